"""Poison cards, and the files that hold them: a card a line, or a table of text, themes and dread."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from dorehami import data
from dorehami.inputs.cells import without_list_mark
from dorehami.inputs.errors import InputError
from dorehami.inputs.files import shown_name
from dorehami.inputs.rows import Row, read_rows
from dorehami.inputs.text import ascii_digits, plain
from dorehami.lexicon.text import HALF_SPACE, tiles

MAX_CARDS = 10_000
MAX_TEXT = 300
MAX_THEMES = 12
MAX_THEME = 24
LEAST_DREAD, MOST_DREAD = 0, 10

_HEADERS = {
    "text": ("card", "cards", "poison", "card text", "متن", "کارت", "کارت‌ها", "سم", "متن کارت", "کارت سم"),
    "themes": ("theme", "tags", "موضوع", "موضوع‌ها", "موضوعات", "برچسب", "دسته"),
    "dread": ("ترس", "وحشت", "شدت", "سختی"),
}
_LOOSE_HEADERS = {
    "text": (
        *("sentence", "sentences", "phrase", "description", "prompt", "question"),
        *("جمله", "جمله‌ها", "جملات", "عبارت", "شرح", "توضیح", "توضیحات", "عنوان", "سوال", "سؤال", "سم‌ها", "زهر"),
    )
}


@dataclass(frozen=True)
class Card:
    """One unpleasant fate. The labels are for the bots, and a table's own cards need none."""

    text: str
    themes: tuple[str, ...] = ()
    dread: float | None = None


@cache
def builtin_deck() -> tuple[Card, ...]:
    return read_deck(data.path("poison", "cards.tsv"))


def read_deck(path: str | os.PathLike[str]) -> tuple[Card, ...]:
    file = shown_name(path)
    rows = read_rows(path, headers=_HEADERS, loose=_LOOSE_HEADERS, max_rows=MAX_CARDS)
    if not rows:
        raise InputError("poison.empty-deck", file=file)
    return joined(_card(cells, file, line) for line, cells in _without_row_numbers(rows))


def joined(*decks: Iterable[Card]) -> tuple[Card, ...]:
    """One deck, with the first copy of each card however its repeats are spaced or typed."""
    cards: dict[str, Card] = {}
    for deck in decks:
        for card in deck:
            cards.setdefault(tiles(ascii_digits(card.text)).casefold().rstrip(".!"), card)
    if len(cards) > MAX_CARDS:
        raise InputError("poison.deck-too-large", limit=MAX_CARDS)
    return tuple(cards.values())


def check_deck(deck: Sequence[Card]) -> None:
    """A deck may also come from a save or a phone, and must be one that a file could have given."""
    if len(deck) > MAX_CARDS:
        raise InputError("poison.deck-too-large", limit=MAX_CARDS)
    for number, card in enumerate(deck, 1):
        text_is_fit = 0 < len(card.text) <= MAX_TEXT and _is_safe_to_show(card.text)
        themes_are_fit = len(card.themes) <= MAX_THEMES and all(len(theme) <= MAX_THEME for theme in card.themes)
        if not (text_is_fit and themes_are_fit and LEAST_DREAD <= (card.dread or 0) <= MOST_DREAD):
            raise InputError("poison.bad-card", number=number)


def _is_safe_to_show(text: str) -> bool:
    # The first test is the quick one, and settles nearly every card.
    return text.replace(HALF_SPACE, "").isprintable() or text == plain(text)


def _without_row_numbers(rows: list[Row]) -> list[Row]:
    """A sheet with no header that we know may count its rows in the first column, which puts cards under `themes`."""
    numbered = [(line, cells) for line, cells in rows if cells["text"].isdigit() and cells["themes"]]
    has_header = len(numbered) > 1 and numbered == rows[1:] and rows[0][1]["themes"]
    if numbered == rows or has_header:
        return [(line, {"text": cells["themes"], "themes": cells["dread"], "dread": ""}) for line, cells in numbered]
    return rows


def _card(cells: dict[str, str], file: str, line: int) -> Card:
    if len(cells["text"]) > MAX_TEXT:
        raise InputError("poison.card-too-long", file=file, line=line, limit=MAX_TEXT)
    text = without_list_mark(plain(cells["text"]))
    # A number or a mark with more cells after it is not the card.
    if not tiles(text) or (cells["themes"] and re.fullmatch(r"[\d.()-]+|\W", text)):
        raise InputError("poison.card-without-text", file=file, line=line)
    themes = re.findall(r"[^\s,،;؛|/]+", plain(cells["themes"][: MAX_THEMES * MAX_THEME]).casefold())
    return Card(text, tuple(theme[:MAX_THEME] for theme in themes[:MAX_THEMES]), _dread(cells["dread"], file, line))


def _dread(cell: str, file: str, line: int) -> float | None:
    if not cell:
        return None
    with suppress(ValueError):
        if LEAST_DREAD <= (dread := float(re.sub("[٫,]", ".", cell))) <= MOST_DREAD:
            return dread
    value = plain(cell[:40])
    raise InputError("poison.bad-dread", file=file, line=line, value=value, least=LEAST_DREAD, most=MOST_DREAD)
