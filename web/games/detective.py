"""Detective Club on the phone table."""

from itertools import takewhile
from typing import Any

from dorehami.detective.game.narration import narrate
from dorehami.detective.setup import Pictures, Setup
from dorehami.table.game import Event, Seat
from dorehami.table.runner import AnyTable
from dorehami.table.wording import Wording
from dorehami.web.games.registry import WebGame


def _captions(table: AnyTable, seat: Seat | None, say: Wording) -> dict[str, Any]:
    """What the bots have said of their cards in this round. People speak aloud."""
    said: dict[Seat, list[str]] = {}
    for event in takewhile(lambda event: event.kind != "round", reversed(table.events_for(seat))):
        if event.kind == "explained":
            # The terminal points at a card by its emoji. Here the picture itself is beside the sentence.
            facts = {**event.facts, "reasons": [{**reason, "emoji": ""} for reason in event.facts["reasons"]]}
            lines = narrate(Event(event.kind, facts), table.names, say)
            said[facts["seat"]] = [line.text.strip() for line in lines if not line.tone]
    return {"said": said}


def _offer(setup: Setup, custom: Pictures, say: Wording) -> dict[str, Any]:
    return {"decks": ["built-in", *(["own"] if custom.cards else []), "real"]}


GAME = WebGame(
    custom=lambda decks: Pictures(decks.picture_folder, decks.picture_cards), offer=_offer, captions=_captions
)
