"""A turn: one hint or one guess, paid for by the bank to the other side."""

from __future__ import annotations

from dataclasses import replace

from dorehami.amirza.game import ending
from dorehami.amirza.game.actions import Answer, Guess, Hint, Judged
from dorehami.amirza.game.state import Doubt, Hand, Move, Step, other
from dorehami.amirza.hints import answers
from dorehami.amirza.hints.answers import NONE, Clue
from dorehami.amirza.hints.cards import EXCHANGES, WRONG_GUESS, Card, read_argument, read_built_word, why_unusable
from dorehami.lexicon.text import tiles
from dorehami.table.game import Event, Refusal, Seat, public


def card_on_table(hand: Hand, card_id: str) -> Card:
    for card in hand.cards:
        if card.id == card_id:
            return card
    raise Refusal("amirza.not-on-table")


def ask(hand: Hand, seat: Seat, hint: Hint) -> Step:
    card, asker, owner = card_on_table(hand, hint.card), hand.sides[seat], hand.sides[other(seat)]
    if reason := why_unusable(card, owner.rack, asker.rack, found_out=owner.solved):
        raise Refusal(reason)
    arg = read_argument(card, hint.arg, owner.rack, asker.rack)
    free = [tiles(clue.arg) for clue in asker.clues if clue.card == card.id and clue.answer == NONE]
    if card.priced_by_tile and tiles(arg) in free:
        raise Refusal("amirza.asked-for-free")
    return replace(hand, waiting=Move(seat, Hint(card.id, arg), "verdict" if card.takes == "word" else "answer")), ()


def possible_answers(hand: Hand, seat: Seat, hint: Hint) -> tuple[str, ...]:
    """What `seat` may be told about the other side's secret."""
    secret = tiles(hand.sides[other(seat)].word)
    return answers.truthful(hint.card, secret, tiles(hint.arg), answers.shown_tiles(hand.sides[seat].clues, secret))


def answer(hand: Hand, seat: Seat, hint: Hint, given: Answer) -> Step:
    card = card_on_table(hand, hint.card)
    exchange = card.id in EXCHANGES and not card.aloud
    if not card.aloud and card.id != "rhyme" and given.answer not in possible_answers(hand, seat, hint):
        raise Refusal("amirza.untrue")
    if given.back not in (possible_answers(hand, other(seat), hint) if exchange else ("",)):
        raise Refusal("amirza.untrue")
    coins = answers.price(card, given.answer)
    hand = replace(_pay(hand, other(seat), coins), used=hand.used | {tiles(hint.arg)})
    asked = public("asked", seat=seat, card=card, arg=hint.arg, coins=coins)
    if _paid_into_lead(hand, other(seat)):
        return ending.end(hand, other(seat), "paid-into-lead", asked)
    clues = [(seat, Clue(card.id, hint.arg, "" if card.aloud else given.answer))]
    clues += [(other(seat), Clue(card.id, hint.arg, given.back))] * exchange
    for learner, clue in clues:
        hand = hand.with_side(learner, clues=(*hand.sides[learner].clues, clue))
    return _next_turn(hand), (asked, *(public("answered", seat=other(learner), clue=clue) for learner, clue in clues))


def offer_guess(hand: Hand, seat: Seat, guess: Guess) -> Step:
    word = read_built_word(guess.word, hand.sides[other(seat)].rack)
    return replace(hand, waiting=Move(seat, Guess(word, guess.sure), "verdict")), ()


def guess(hand: Hand, seat: Seat, judged: Judged, *, sure: bool) -> Step:
    side, spelt = hand.sides[seat], tiles(judged.word)
    repeated = spelt in map(tiles, side.wrong)
    # Warn before comparing with the secret. Otherwise a missing warning would reveal a right guess.
    if not sure and (repeated or not judged.playable):
        return hand.with_side(seat, doubt=Doubt(judged, repeated)), ()
    hand = replace(hand, used=hand.used | {spelt})
    if spelt == tiles(hand.sides[other(seat)].word):
        return _solved(hand.with_side(seat, solved=True), seat)
    hand = _pay(hand.with_side(seat, wrong=(*side.wrong, judged.word)), other(seat), WRONG_GUESS)
    missed = public("wrong-guess", seat=seat, word=judged.word, coins=WRONG_GUESS)
    if _paid_into_lead(hand, other(seat)):
        return ending.end(hand, other(seat), "paid-into-lead", missed)
    return _next_turn(hand), (missed,)


def _solved(hand: Hand, seat: Seat) -> Step:
    solver, opponent = hand.sides[seat], hand.sides[other(seat)]
    found: Event = public("right-guess", seat=seat, word=opponent.word)
    if solver.coins > opponent.coins:
        return ending.end(hand, seat, "solved", found)
    if opponent.solved:
        # It must be level: a solver who was ahead would have won already.
        return ending.end(hand, None, "draw", found)
    return _next_turn(hand), (found, public("waits", seat=seat, coins=opponent.coins - solver.coins + 1))


def _pay(hand: Hand, seat: Seat, coins: int) -> Hand:
    return hand.with_side(seat, coins=hand.sides[seat].coins + coins)


def _paid_into_lead(hand: Hand, seat: Seat) -> bool:
    return hand.sides[seat].solved and hand.sides[seat].coins > hand.sides[other(seat)].coins


def _next_turn(hand: Hand) -> Hand:
    turn = hand.turn if hand.sides[other(hand.turn)].solved else other(hand.turn)
    return replace(hand.with_side(hand.turn, doubt=None), turn=turn, turns_taken=hand.turns_taken + 1)
