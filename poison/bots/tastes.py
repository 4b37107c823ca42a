"""How bad a card seems: to people at large, and to one bot.

A bot's tastes are drawn from its name, so it is the same character in every round and every game, with no memory.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2b

from dorehami.poison.deck import Card
from dorehami.poison.game.actions import WORSE, Side
from dorehami.poison.game.state import Round

USUAL_DREAD = 5.5
TWIST = 0.5

_UNLABELLED_SPREAD = 1.0
_THEME_SPREAD = 1.8
_CARD_SPREAD = 1.5


def common_dread(cards: Sequence[Card]) -> float:
    """A card with no label gets a medium dread, plus an offset that is the same for all bots."""
    return sum(
        USUAL_DREAD + _UNLABELLED_SPREAD * _leaning("", card.text) if card.dread is None else card.dread
        for card in cards
    )


def own_dread(name: str, cards: Sequence[Card]) -> float:
    themes = sum(_leaning(name, theme) / len(card.themes) ** 0.5 for card in cards for theme in card.themes)
    return common_dread(cards) + _THEME_SPREAD * themes + _CARD_SPREAD * sum(_leaning(name, c.text) for c in cards)


def common_gap(played: Round) -> float:
    """How much worse B is than A, for people at large."""
    return common_dread(played.b) - common_dread(played.a) + _twists(played, "B") - _twists(played, "A")


def own_gap(name: str, played: Round) -> float:
    return own_dread(name, played.b) - own_dread(name, played.a) + _twists(played, "B") - _twists(played, "A")


def _twists(played: Round, side: Side) -> float:
    twists = [remark.twist for remark in played.remarks if remark.twist and remark.side == side]
    return sum(TWIST if twist in WORSE else -TWIST for twist in twists)


@lru_cache(maxsize=8192)
def _leaning(name: str, subject: str) -> float:
    """A fixed number from -1 to 1."""
    digest = blake2b(f"{name}\n{subject}".encode(errors="replace"), digest_size=2).digest()
    return int.from_bytes(digest) / 0xFFFF * 2 - 1
