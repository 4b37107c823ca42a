"""Chance and outside facts: the deal, the lexicon's rulings, the owner's free choices and the bots' race times."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from dorehami.amirza.game import turns
from dorehami.amirza.game.actions import Action, Answer, Deal, Hint, Judged, Propose, RaceTimes, Rejudged
from dorehami.amirza.game.options import Options
from dorehami.amirza.game.state import SEATS, Hand, State, other
from dorehami.amirza.hints import answers
from dorehami.amirza.hints.cards import DECKS, EXCHANGES, RACK_SIZE, in_alphabet_order
from dorehami.lexicon import InputError, Lexicon
from dorehami.lexicon.text import tiles
from dorehami.table.game import Player, Seat

CARDS_FROM_EACH_DECK = 4
MOST_REDEALS = 200
# Typing counts against a person, so even the expert is not instant.
RACE_SECONDS = {"easy": (25, 45), "normal": (14, 28), "expert": (8, 16)}


def deal(state: State, players: Sequence[Player], lexicon: Lexicon, random: Random) -> Action:
    hand, move = state.hand, state.hand.waiting
    if move is None and hand.phase == "deal":
        return _deal(state.options, len(state.results), any(player.bot for player in players), lexicon, random)
    if move is None:
        first, second = (random.randint(*RACE_SECONDS[player.bot or "normal"]) for player in players)
        return RaceTimes((first, second))
    if move.needs == "answer" and isinstance(move.action, Hint):
        return _answer(hand, move.seat, move.action, lexicon, random)
    must_be_known = isinstance(move.action, Propose) and players[other(move.seat)].bot is not None
    return _judge(move.word, state.options, lexicon, must_be_known=must_be_known)


def correct(state: State, players: Sequence[Player], lexicon: Lexicon) -> Rejudged | None:
    """A new ruling on a word in play, if the lexicon no longer agrees with the old one."""
    hand, options = state.hand, state.options
    for seat in SEATS:
        for old in hand.rulings(seat):
            now = lexicon.check(old.word, allow_names=options.allow_names, allow_inflected=options.allow_inflected)
            if now.playable != old.playable and tiles(old.word) not in hand.accepted:
                must_be_known = old is hand.sides[seat].draft and players[other(seat)].bot is not None
                return Rejudged(seat, old.word, _judge(old.word, options, lexicon, must_be_known=must_be_known))
    return None


def _deal(options: Options, hands_played: int, with_bot: bool, lexicon: Lexicon, random: Random) -> Deal:
    # A real table deals again for each hand, so the cards and racks given at the start apply only to the first.
    ids = () if options.referee and hands_played else options.cards
    if not ids and not options.referee:
        decks = ([card for card in DECKS if DECKS[card] == deck] for deck in ("sugar", "tea"))
        drawn = {card for deck in decks for card in random.sample(deck, CARDS_FROM_EACH_DECK)}
        ids = tuple(card for card in DECKS if card in drawn)
    # A bot cannot answer aloud, so against one every card has our effect.
    cards = tuple(replace(card, aloud=card.aloud and not with_bot) for card in map(options.box.card, ids))
    pair = hands_played * len(SEATS)
    if options.referee:
        return Deal(cards, options.racks[pair : pair + len(SEATS)])
    if options.racks:
        return Deal(cards, options.racks[pair % len(options.racks) :][: len(SEATS)])
    return Deal(cards, _draw_racks(options.box.tiles, lexicon, random))


def _draw_racks(bag: str, lexicon: Lexicon, random: Random) -> tuple[str, ...]:
    for _ in range(MOST_REDEALS):
        drawn = "".join(random.sample(bag, len(SEATS) * RACK_SIZE))
        racks = in_alphabet_order(drawn[:RACK_SIZE]), in_alphabet_order(drawn[RACK_SIZE:])
        if all(map(lexicon.find, racks)):
            return racks
    raise InputError("box.bag-makes-no-words")


def _judge(word: str, options: Options, lexicon: Lexicon, *, must_be_known: bool) -> Judged:
    ruling = lexicon.check(word, allow_names=options.allow_names, allow_inflected=options.allow_inflected)
    if ruling.playable:
        shown = ruling.played_as or word
        return Judged(shown if tiles(shown) == tiles(word) else word, True, ruling.verdict)
    verdict = "banned" if ruling.reason == "banned" else ruling.verdict
    if ruling.reason == "spoken":
        return Judged(word, False, verdict, barred=must_be_known, written=ruling.standard or "")
    return Judged(word, False, verdict, tuple(ruling.suggestions[:3]), must_be_known)


def _answer(hand: Hand, seat: Seat, hint: Hint, lexicon: Lexicon, random: Random) -> Answer:
    if turns.card_on_table(hand, hint.card).aloud:
        return Answer("")
    if hint.card == "rhyme":
        return Answer(random.choice(answers.rhymes(hand.sides[other(seat)].word, lexicon)))
    answer = random.choice(turns.possible_answers(hand, seat, hint))
    if hint.card in EXCHANGES:
        return Answer(answer, random.choice(turns.possible_answers(hand, other(seat), hint)))
    return Answer(answer)
