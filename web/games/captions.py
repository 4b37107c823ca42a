"""Sentences that the games already know how to word, made here so that the page need not word them again.

They are made from what the seat may see, and nothing else.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from dorehami.amirza.game import narration as amirza
from dorehami.amirza.game.view import View as AmirzaView
from dorehami.amirza.hints.box import Box
from dorehami.amirza.hints.cards import DECKS, Card
from dorehami.detective.game import narration as detective
from dorehami.detective.game.view import View as DetectiveView
from dorehami.table.game import Event, Seat
from dorehami.table.runner import AnyTable
from dorehami.table.wording import Wording


def captions(table: AnyTable, seat: Seat | None, say: Wording) -> dict[str, Any]:
    view = table.view(seat)
    if isinstance(view, AmirzaView):
        return _amirza(view, table.options.box, table.events_for(seat), table.names, say)
    if isinstance(view, DetectiveView):
        return _detective(table.events_for(seat), table.names, say)
    return {}


def card_caption(card: Card, say: Wording) -> dict[str, str]:
    return {
        "id": card.id,
        "deck": DECKS[card.id],
        "title": card.title(say),
        "price": amirza.price_text(card, say),
        "effect": amirza.effect_text(card, say),
    }


def _amirza(view: AmirzaView, box: Box, events: Sequence[Event], names: Sequence[str], say: Wording) -> dict[str, Any]:
    own = view.own
    questioned = {
        "draft": own and own.draft,
        "doubt": own and own.doubt and own.doubt.judged,
        "dispute": view.dispute and view.dispute.judged,
    }

    def latest(*kinds: str) -> str:
        event = next((event for event in reversed(events) if event.kind in kinds), None)
        return amirza.narrate(event, names, say)[0].text if event else ""

    return {
        "cards": [card_caption(card, say) for card in (box.cards if view.phase == "cards" else view.cards)],
        "clues": [[amirza.clue_text(clue, say) for clue in hunt.clues] for hunt in view.hunts],
        "rulings": {
            name: amirza.ruling_text(word, say) for name, word in questioned.items() if word and not word.playable
        },
        "ending": latest("hand-over"),
        "last_move": latest("swapped", "asked", "wrong-guess", "waits", "rejected"),
    }


def _detective(events: Sequence[Event], names: Sequence[str], say: Wording) -> dict[str, Any]:
    """What the bots have said of their cards in this round. People speak aloud."""
    said: dict[Seat, list[str]] = {}
    for event in takewhile(lambda event: event.kind != "round", reversed(events)):
        if event.kind == "explained":
            # The terminal points at a card by its emoji. Here the picture itself is beside the sentence.
            facts = {**event.facts, "reasons": [{**reason, "emoji": ""} for reason in event.facts["reasons"]]}
            lines = detective.narrate(Event(event.kind, facts), names, say)
            said[facts["seat"]] = [line.text.strip() for line in lines if not line.tone]
    return {"said": said}
