"""The end of a hand: both secrets are shown and judged, and a draw may go to the race."""

from __future__ import annotations

from dataclasses import replace

from dorehami.amirza.game.actions import Claim
from dorehami.amirza.game.state import SEATS, Dispute, Ending, Hand, Move, Reason, Step, other
from dorehami.amirza.hints.cards import read_built_word
from dorehami.lexicon.text import tiles
from dorehami.table.game import Event, Refusal, Seat, public

RACE_TILES = 4


def end(hand: Hand, winner: Seat | None, reason: Reason, cause: Event) -> Step:
    """`winner` takes the hand, provided that its secret stands."""
    if hand.phase != "play":
        return close(hand, winner, reason), (cause,)
    hand, events = judge_secrets(hand, Ending(winner, reason))
    return hand, (cause, public("shown", words=tuple(side.word for side in hand.sides)), *events)


def judge_secrets(hand: Hand, ending: Ending) -> Step:
    """An invalid secret loses and two void the hand. The loser's is checked only if the winner's is invalid."""
    first = ending.winner or 0
    both_matter = ending.winner is None or first in ending.rejected
    for seat in (first, other(first)) if both_matter else (first,):
        secret = hand.sides[seat].secret
        if secret and not secret.playable and tiles(secret.word) not in hand.accepted and seat not in ending.rejected:
            return open_dispute(replace(hand, ending=ending), Dispute(seat, "secret", secret))
    if len(ending.rejected) == len(SEATS):
        return close(hand, None, "void"), ()
    if ending.rejected:
        return close(hand, other(min(ending.rejected)), "invalid-secret"), ()
    if ending.winner is None:
        return replace(hand, phase="draw", ending=ending, answered=frozenset()), (public("level"),)
    return close(hand, ending.winner, ending.reason), ()


def open_dispute(hand: Hand, dispute: Dispute) -> Step:
    return replace(hand, phase="dispute", dispute=dispute, answered=frozenset()), (public("disputed", dispute=dispute),)


def answer_draw(hand: Hand, seat: Seat, *, race: bool) -> Step:
    if not race:
        return close(hand, None, "draw"), ()
    if other(seat) in hand.answered:
        return replace(hand, phase="timing", answered=frozenset()), ()
    return replace(hand, answered=frozenset({seat})), ()


def start_race(hand: Hand, seconds: tuple[int, int]) -> Step:
    return replace(hand, phase="race", race_seconds=seconds), (public("race", tiles=RACE_TILES),)


def claim(hand: Hand, seat: Seat, text: str) -> Step:
    word = read_built_word(text, hand.sides[other(seat)].rack)
    if len(tiles(word)) != RACE_TILES:
        raise Refusal("amirza.race-size", tiles=RACE_TILES)
    if tiles(word) in hand.used:
        raise Refusal("amirza.race-used", word=word)
    return replace(hand, waiting=Move(seat, Claim(word), "verdict")), ()


def win_race(hand: Hand, seat: Seat, word: str) -> Step:
    return close(hand, seat, "race"), (public("race-word", seat=seat, word=word),)


def leave_race(hand: Hand, seat: Seat) -> Step:
    left = (public("left-race", seat=seat),)
    if other(seat) in hand.left_race:
        return close(hand, None, "draw"), left
    return replace(hand, left_race=frozenset({seat})), left


def close(hand: Hand, winner: Seat | None, reason: Reason) -> Hand:
    return replace(hand, phase="over", ending=Ending(winner, reason))
