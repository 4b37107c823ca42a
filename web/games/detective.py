"""What Detective Club's page needs beside the view: what the bots have said, and what their words mean."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from dorehami.detective.game.narration import narrate
from dorehami.detective.game.view import View
from dorehami.detective.setup import Pictures, Setup
from dorehami.table.game import Event, Seat
from dorehami.table.runner import AnyTable
from dorehami.table.wording import Wording
from dorehami.web.games.meanings import meanings
from dorehami.web.games.registry import WebGame


def _captions(table: AnyTable, seat: Seat | None, names: Sequence[str], say: Wording) -> dict[str, Any]:
    view: View = table.view(seat)
    chosen = [(view.witness, view.word), *([(view.last.witness, view.last.word)] if view.last else [])]
    hard = [
        word for witness, word in chosen if word and table.players[witness].bot and not table.lexicon.is_everyday(word)
    ]
    return {"said": _said(table.events_for(seat), names, say), "meanings": meanings(hard, table.lexicon, say)}


def _said(events: Sequence[Event], names: Sequence[str], say: Wording) -> dict[Seat, list[str]]:
    """What the bots have said of their cards in this round. People speak aloud."""
    said: dict[Seat, list[str]] = {}
    for event in takewhile(lambda event: event.kind != "round", reversed(events)):
        if event.kind == "explained":
            # The terminal points at a card by its emoji. Here the picture itself is beside the sentence.
            facts = {**event.facts, "reasons": [{**reason, "emoji": ""} for reason in event.facts["reasons"]]}
            lines = narrate(Event(event.kind, facts), names, say)
            said[facts["seat"]] = [line.text.strip() for line in lines if not line.tone]
    return said


def _offer(setup: Setup, custom: Pictures, say: Wording) -> dict[str, Any]:
    return {"decks": ["built-in", *(["own"] if custom.cards else []), "real"]}


GAME = WebGame(
    custom=lambda decks: Pictures(decks.picture_folder, decks.picture_cards), offer=_offer, captions=_captions
)
