"""Compares each move of a game with the solver's.

Only finished hands are reviewed: in an unfinished one, even a count of the words left would help a player.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from dorehami.amirza.game import rules
from dorehami.amirza.game.actions import Action, Guess, Hint
from dorehami.amirza.game.options import Options
from dorehami.amirza.game.state import SEATS, Result, State, other
from dorehami.amirza.game.view import View
from dorehami.amirza.hints.answers import Clue, choices, price, shown_tiles
from dorehami.amirza.hints.cards import WRONG_GUESS, Card
from dorehami.amirza.solver.advice import Stakes, advise, puzzle_of, stakes_of
from dorehami.amirza.solver.candidates import Puzzle, candidates
from dorehami.lexicon import Lexicon
from dorehami.lexicon.text import tiles
from dorehami.table.game import Event, Seat
from dorehami.table.runner import Table

# What an exchange card's leak is taken to be worth when the solver hunts with no word of its own.
USUAL_LEAK = 1.0

_MOVES = ("asked", "wrong-guess", "right-guess")


@dataclass(frozen=True)
class ReviewedMove:
    seat: Seat
    move: Hint | Guess
    coins: int
    # None for a guess, and for a card whose price ended the hand before it was answered.
    clue: Clue | None
    found: bool
    words_before: int
    # Likeliest first.
    words_left: tuple[str, ...]
    # None where no word that the solver knows still fitted.
    solver: Hint | Guess | None


@dataclass(frozen=True)
class ReviewedHand:
    result: Result
    cards: tuple[Card, ...]
    moves: tuple[ReviewedMove, ...]
    # For each seat: what the solver, starting afresh, pays for the word that this seat hunted. None if it cannot.
    solver_coins: tuple[int | None, ...]


def review(table: Table[State, Action, View, Options]) -> list[ReviewedHand]:
    state = rules.start(table.players, table.options)
    hands: list[ReviewedHand] = []
    moves: list[ReviewedMove] = []
    for seat, action in table.moves:
        if len(hands) == len(table.state.results):
            break
        before, (state, events) = state, rules.apply(state, seat, action)
        moves += [_reviewed(before, event, events, table.lexicon) for event in events if event.kind in _MOVES]
        if len(state.results) > len(hands):
            result = state.results[-1]
            paid = tuple(_solver_coins(before, hunter, table.lexicon) for hunter in SEATS)
            hands.append(ReviewedHand(result, before.hand.cards, tuple(moves), paid))
            moves = []
    return hands


def solver_hunt(
    puzzle: Puzzle, secret: str, lexicon: Lexicon, random: Random, stakes: Stakes | None = None
) -> Iterator[tuple[Hint | Guess | None, int]]:
    """The solver's moves against a secret, each with its price. The last is the right guess, or None if it gave up."""
    spelt = tiles(secret)
    while (move := advise(puzzle, lexicon, stakes)[1]) and not (isinstance(move, Guess) and tiles(move.word) == spelt):
        if isinstance(move, Guess):
            yield move, WRONG_GUESS
            puzzle = puzzle.after(move.word)
            continue
        card = next(card for card in puzzle.cards if card.id == move.card)
        answer = random.choice(choices(card, secret, move.arg, shown_tiles(puzzle.clues, spelt), lexicon))
        yield move, price(card, answer)
        puzzle = puzzle.after(Clue(move.card, move.arg, answer))
    yield move, 0


def _reviewed(before: State, event: Event, events: Sequence[Event], lexicon: Lexicon) -> ReviewedMove:
    facts, seat = event.facts, event.facts["seat"]
    view = rules.view(before, seat)
    puzzle = puzzle_of(view, seat)
    words, advised = advise(puzzle, lexicon, stakes_of(view, lexicon))
    if event.kind == "right-guess":
        return ReviewedMove(seat, Guess(facts["word"]), 0, None, True, len(words), (facts["word"],), advised)
    move = Hint(facts["card"].id, facts["arg"]) if event.kind == "asked" else Guess(facts["word"])
    told = (one.facts["clue"] for one in events if one.kind == "answered" and one.facts["seat"] == other(seat))
    clue: Clue | None = next(told, None)
    learnt = move.word if isinstance(move, Guess) else clue
    left = tuple(word.spelling for word in (candidates(puzzle.after(learnt), lexicon) if learnt else words))
    return ReviewedMove(seat, move, facts["coins"], clue, False, len(words), left, advised)


def _solver_coins(state: State, seat: Seat, lexicon: Lexicon) -> int | None:
    hand, options = state.hand, state.options
    hunter, owner = hand.sides[seat], hand.sides[other(seat)]
    puzzle = Puzzle(owner.rack, hand.cards, (), (), hunter.rack, False, options.allow_names, options.allow_inflected)
    if not (hunter.secret and owner.secret) or tiles(owner.word) not in (w.tiles for w in candidates(puzzle, lexicon)):
        return None
    return sum(coins for _, coins in solver_hunt(puzzle, owner.word, lexicon, Random(0), Stakes(lambda _: USUAL_LEAK)))
