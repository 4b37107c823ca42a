"""The solver's moves and its review in words, for the terminal and the phone."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from dorehami.amirza.game.actions import Guess, Hint
from dorehami.amirza.game.narration import clue_text
from dorehami.amirza.game.state import other
from dorehami.amirza.hints.cards import Card
from dorehami.amirza.solver.review import ReviewedHand, ReviewedMove
from dorehami.lexicon.text import tiles
from dorehami.table.game import Line, Seat
from dorehami.table.wording import Wording

WORDS_NAMED = 5


def card_of(hint: Hint, cards: Sequence[Card]) -> Card:
    return next(card for card in cards if card.id == hint.card)


def move_text(move: Hint | Guess, cards: Sequence[Card], say: Wording) -> str:
    if isinstance(move, Guess):
        return say("solver.a-guess", word=move.word)
    return say(
        "solver.a-card-with" if move.arg else "solver.a-card", card=card_of(move, cards).title(say), arg=move.arg
    )


def hunt_lines(hand: ReviewedHand, seat: Seat, say: Wording) -> Iterator[Line]:
    """Each of a side's moves, with what it left and what the solver would have played."""
    moves = [move for move in hand.moves if move.seat == seat]
    for number, move in enumerate(moves, 1):
        if number > 1 and move.words_before < len(moves[number - 2].words_left):
            yield Line(say("solver.gift", count=move.words_before), "dim")
        yield from _move_lines(number, move, hand.cards, say)


def cost_lines(hand: ReviewedHand, seat: Seat, name: str, say: Wording) -> Iterator[Line]:
    """What a side paid, and what the solver would have paid."""
    found = any(move.found for move in hand.moves if move.seat == seat)
    key = "solver.paid-to-find" if found else "solver.paid-in-vain"
    yield Line(say(key, name=name, coins=hand.result.coins[other(seat)]), "accent")
    if (coins := hand.solver_coins[seat]) is not None:
        yield Line(say("solver.solver-pays", coins=coins), "accent")


def _move_lines(number: int, move: ReviewedMove, cards: Sequence[Card], say: Wording) -> Iterator[Line]:
    played, left = move_text(move.move, cards, say), move.words_left
    if move.found:
        yield Line(say("solver.move-found", number=number, move=played), "good")
    else:
        yield Line(say("solver.move", number=number, move=played, coins=move.coins))
        if isinstance(move.move, Hint):
            yield Line(clue_text(move.clue, say) if move.clue else say("solver.unanswered"))
        key = "solver.left-none" if not left else "solver.left-these" if len(left) <= WORDS_NAMED else "solver.left"
        yield Line(say(key, before=move.words_before, count=len(left), words=left), "dim")
    if move.solver and _is_same(move.move, move.solver):
        yield Line(say("solver.solver-agrees"), "dim")
    elif move.solver:
        yield Line(say("solver.solver-would", move=move_text(move.solver, cards, say)), "dim")


def _is_same(played: Hint | Guess, advised: Hint | Guess) -> bool:
    if isinstance(played, Hint) and isinstance(advised, Hint) and played.card == advised.card:
        # Any word of the same length asks the same.
        if played.card == "compare-length":
            return len(tiles(played.arg)) == len(tiles(advised.arg))
        return sorted(tiles(played.arg)) == sorted(tiles(advised.arg))
    return isinstance(played, Guess) and isinstance(advised, Guess) and tiles(played.word) == tiles(advised.word)
