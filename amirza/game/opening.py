"""The start of a hand: the cards, the racks and the two secrets."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from dorehami.amirza.game.actions import Deal, Judged, Propose
from dorehami.amirza.game.state import Hand, Move, Side, Step
from dorehami.amirza.hints.box import Box, check_card
from dorehami.amirza.hints.cards import CARDS, WORD_SIZES, Card, in_alphabet_order, read_built_word
from dorehami.inputs.text import plain
from dorehami.lexicon.text import read_rack, tiles
from dorehami.table.game import Refusal, Seat, public


def check_card_ids(ids: Sequence[str]) -> None:
    if unknown := [card for card in ids if card not in CARDS]:
        raise Refusal("amirza.unknown-card", card=plain(unknown[0][:40]))
    if len(set(ids)) < len(ids):
        raise Refusal("amirza.card-twice")


def sorted_rack(typed: str) -> str:
    """People often type their secret first, so the rack is sorted to hide it."""
    rack = read_rack(typed, blanks=0)
    if len(rack) < WORD_SIZES[0]:
        raise Refusal("amirza.rack-too-small")
    return in_alphabet_order(rack)


def deal(hand: Hand, dealt: Deal, number: int) -> Step:
    check_card_ids([card.id for card in dealt.cards])
    for card in dealt.cards:
        check_card(card)
    first, second = (Side(sorted_rack(rack) if rack else "") for rack in dealt.racks or ("", ""))
    hand = replace(hand, phase="secrets" if dealt.cards else "cards", cards=dealt.cards, sides=(first, second))
    return hand, (public("hand", number=number),)


def lay_cards(hand: Hand, ids: Sequence[str], box: Box) -> Step:
    check_card_ids(ids)
    if not ids:
        raise Refusal("amirza.no-cards")
    cards: tuple[Card, ...] = tuple(map(box.card, ids))
    return replace(hand, phase="secrets", cards=cards), ()


def take_rack(hand: Hand, seat: Seat, typed: str) -> Step:
    return hand.with_side(seat, rack=sorted_rack(typed), draft=None), ()


def propose(hand: Hand, seat: Seat, text: str) -> Step:
    word = read_built_word(text, hand.sides[seat].rack, secret=True)
    return replace(hand, waiting=Move(seat, Propose(word), "verdict")), ()


def draft(hand: Hand, seat: Seat, judged: Judged) -> Step:
    return hand.with_side(seat, draft=judged), ()


def keep(hand: Hand, seat: Seat) -> Step:
    secret = hand.sides[seat].draft
    if secret is None or secret.barred:
        raise Refusal("amirza.bot-needs-known-word")
    hand = replace(hand.with_side(seat, secret=secret, draft=None), used=hand.used | {tiles(secret.word)})
    events = (public("secret-kept", seat=seat),)
    if not all(side.secret for side in hand.sides):
        return hand, events
    return replace(hand, phase="play"), (*events, public("swapped", seat=hand.turn))
