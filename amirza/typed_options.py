"""Reads a box, cards and racks as people type them in flags and at prompts."""

from __future__ import annotations

import re
from pathlib import Path

from dorehami.amirza.game.opening import check_card_ids, sorted_rack
from dorehami.amirza.hints import box as boxes
from dorehami.amirza.hints.box import Box
from dorehami.amirza.hints.cards import STARTER, Card, read_card
from dorehami.inputs.errors import InputError
from dorehami.inputs.numbers import read_number
from dorehami.lexicon.text import clean, tiles
from dorehami.table.players import split_list


def read_box(path: str | Path | None) -> Box:
    return boxes.read(Path(path)) if path else boxes.kept()


def read_cards(text: str, box: Box) -> tuple[str, ...]:
    """Card ids from ids, names or the numbers of `amirza cards`. Empty means that no set is fixed."""
    if (wanted := clean(text).lower()) in ("starter", "شروع", "آغازین"):
        return STARTER
    if wanted in ("random", "all", "تصادفی", "همه"):
        return ()
    items = text.split() if text.replace(" ", "").isdecimal() else split_list(text)
    if not items:
        raise InputError("amirza.no-cards")
    ids = tuple(by_number_or_name(item, box.cards).id for item in items)
    check_card_ids(ids)
    return ids


def by_number_or_name(text: str, cards: tuple[Card, ...]) -> Card:
    return cards[read_number(text, 1, len(cards)) - 1] if text.isdecimal() else read_card(text, cards)


def read_racks(text: str) -> tuple[str, ...]:
    """Pairs of racks. A rack typed with commas between its tiles is separated from the next by another mark."""
    racks = split_list(text)
    if any(len(tiles(rack)) == 1 for rack in racks):
        racks = max((text.split(mark) for mark in ";؛/|,، " if _parts_racks(text, mark)), key=len, default=[text])
    if not racks or len(racks) % 2:
        raise InputError("amirza.two-racks")
    return tuple(map(sorted_rack, racks))


def _parts_racks(text: str, mark: str) -> bool:
    return mark in text and all(len(re.findall(r"\w", part)) > 1 for part in text.split(mark))
