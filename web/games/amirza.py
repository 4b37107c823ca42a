"""Amirza on the phone table."""

from __future__ import annotations

from typing import Any

from dorehami.amirza.game import narration
from dorehami.amirza.game.view import View
from dorehami.amirza.hints.box import Box
from dorehami.amirza.hints.cards import DECKS, Card
from dorehami.amirza.setup import Setup
from dorehami.table.game import Seat
from dorehami.table.runner import AnyTable
from dorehami.table.wording import Wording
from dorehami.web.games.registry import WebGame


def _card_caption(card: Card, say: Wording) -> dict[str, str]:
    return {
        "id": card.id,
        "deck": DECKS[card.id],
        "title": card.title(say),
        "price": narration.price_text(card, say),
        "effect": narration.effect_text(card, say),
    }


def _captions(table: AnyTable, seat: Seat | None, say: Wording) -> dict[str, Any]:
    view: View = table.view(seat)
    box, events, names = table.options.box, table.events_for(seat), table.names
    own = view.own
    questioned = {
        "draft": own and own.draft,
        "doubt": own and own.doubt and own.doubt.judged,
        "dispute": view.dispute and view.dispute.judged,
    }

    def latest(*kinds: str) -> str:
        event = next((event for event in reversed(events) if event.kind in kinds), None)
        return narration.narrate(event, names, say)[0].text if event else ""

    return {
        "cards": [_card_caption(card, say) for card in (box.cards if view.phase == "cards" else view.cards)],
        "clues": [[narration.clue_text(clue, say) for clue in hunt.clues] for hunt in view.hunts],
        "rulings": {
            name: narration.ruling_text(word, say) for name, word in questioned.items() if word and not word.playable
        },
        "ending": latest("hand-over"),
        "last_move": latest("swapped", "asked", "wrong-guess", "waits", "rejected"),
    }


def _offer(setup: Setup, custom: Box, say: Wording) -> dict[str, Any]:
    return {"own_box": custom != Box(), "cards": [_card_caption(card, say) for card in setup.box(custom).cards]}


GAME = WebGame(custom=lambda decks: decks.box, offer=_offer, captions=_captions)
