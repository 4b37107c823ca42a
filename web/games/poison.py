"""Poison Party on the phone table."""

from typing import Any

from dorehami.poison.game.options import HOUSE_RULES
from dorehami.poison.setup import Deck, Setup
from dorehami.table.wording import Wording
from dorehami.web.games.registry import WebGame


def _offer(setup: Setup, custom: Deck, say: Wording) -> dict[str, Any]:
    return {"rules": HOUSE_RULES, "decks": ["built-in", *(["own", "both"] if custom else []), "real"]}


GAME = WebGame(custom=lambda decks: decks.poison_cards, offer=_offer)
