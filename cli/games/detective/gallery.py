"""Lays out picture cards with their captions: side by side where there is room, or as a list with one card shown."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from dorehami.cli.terminal.board import layout
from dorehami.cli.terminal.board.layout import Row, Space, Span, gap
from dorehami.detective.deck.cards import Card

# A card is 2 wide to 3 high.
_SHAPE = 2 / 3
_NARROWEST_CAPTION = 12
# Fewer rows than this, and a picture cannot be made out.
_FEWEST_ROWS = {"blocks": 8, "kitty": 6, "sixel": 6}
_NARROWEST_LIST = 50
_WIDEST_LABEL = 12


class Entry(NamedTuple):
    """A card under its number, or the name of who played it."""

    label: Span
    card: Card
    picture: str | Path


class Group(NamedTuple):
    title: str
    entries: Sequence[Entry]
    # How many cards it will come to hold, so that those already there keep their size.
    places: int


def gallery(groups: Sequence[Group], space: Space, shown: Entry, height: int) -> list[Row]:
    """It takes `height` rows if it can. The arrows enlarge one card after another, starting from `shown`."""
    entries = [entry for group in groups for entry in group.entries]
    shown = entries[(entries.index(shown) + (space.browsed or 0)) % len(entries)]
    if space.graphics.protocol == "none":
        return _lists(groups, space, shown, height)
    if space.browsed is not None:
        return _list_and_picture(groups, space, shown)
    share = height // len(groups)
    spreads = [_spread(group, space, share) for group in groups]
    if all(spreads):
        return [row for spread in spreads for row in spread]
    listed = _lists(groups[:-1], space, None, height)
    if groups[1:] and (last := _spread(groups[-1], space, height - len(listed))):
        return listed + last
    rows = max(height, len(_lists(groups, _list_space(space, height), shown, height)))
    return _list_and_picture(groups, replace(space, height=min(rows, space.height)), shown)


def _spread(group: Group, space: Space, height: int) -> list[Row]:
    """Every card's picture above its caption, in one line of cards or two. Empty if they would be too small."""
    best: tuple[int, list[Row]] = (_FEWEST_ROWS[space.graphics.protocol] - 1, [])
    for lines in (1, 2):
        across = -(-group.places // lines)
        width = (space.width + 1) // across - 1
        if width < _NARROWEST_CAPTION:
            continue
        captions = [layout.paragraph(entry.card.caption, width - 1) for entry in group.entries]
        rows = min((height - 1) // lines - 1 - max(map(len, captions)), _rows_for(width, space))
        if rows <= best[0]:
            continue
        cards = [
            layout.centred([_tag(entry), *_picture(entry, rows, width, space), *caption], width)
            for entry, caption in zip(group.entries, captions, strict=True)
        ]
        strips = (layout.beside(cards[first : first + across]) for first in range(0, len(cards), across))
        best = rows, [_heading(group, space, browsable=True), *(row for strip in strips for row in strip)]
    return best[1]


def _tag(entry: Entry) -> Row:
    return [entry.label, gap(1), Span(entry.card.emoji)] if entry.card.emoji else [entry.label]


def _list_and_picture(groups: Sequence[Group], space: Space, shown: Entry) -> list[Row]:
    narrow = _list_space(space, space.height)
    width = space.width - narrow.width - 2
    picture = _picture(shown, min(space.height, _rows_for(width, space)), width, space)
    listed = [layout.fitted(row, narrow.width) for row in _lists(groups, narrow, shown, space.height)]
    return layout.beside([listed, picture], 2)


def _list_space(space: Space, height: int) -> Space:
    return replace(space, width=max(_NARROWEST_LIST, space.width - 2 - _columns_for(height, space)))


def _lists(groups: Sequence[Group], space: Space, shown: Entry | None, height: int) -> list[Row]:
    """Whole captions if they fit `height`. Otherwise a row to a card, a row to a player, or one group at a time."""
    rows: list[Row] = []
    for style, most in (("whole", height), ("cut", space.height), ("paired", space.height)):
        rows = []
        for group in groups:
            rows += [_heading(group, space, shown is not None and group is groups[0])]
            rows += _list(group, space, shown, style)
        if shown and style != "whole" and not _has_whole(rows, shown.card.caption, space.width):
            rows += layout.paragraph(shown.card.caption, space.width, "accent")[: max(1, most - len(rows))]
        if len(rows) <= most:
            return rows
    own = [group for group in groups if shown in group.entries]
    return _lists(own, space, shown, height) if own and groups[1:] else rows


def _has_whole(rows: Sequence[Row], caption: str, width: int) -> bool:
    return any(span.text == caption for row in rows for span in layout.fitted(row, width))


def _list(group: Group, space: Space, shown: Entry | None, style: str) -> list[Row]:
    label_width = min(_WIDEST_LABEL, max(layout.width_of([entry.label]) for entry in group.entries))
    rows: list[Row] = []
    for label, same in groupby(group.entries, lambda entry: entry.label):
        entries = list(same)
        start = [*layout.fitted([label], label_width), gap(1)]
        room = space.width - label_width - 1
        if style == "paired":
            cards = [_item(entry, entry == shown, space.width * 2)[0] for entry in entries]
            lines = layout.grid(cards, room, len(cards), 1)
        else:
            wraps_at = room if style == "whole" else space.width * 4
            lines = [row for entry in entries for row in _item(entry, entry == shown, wraps_at)]
        rows += [[*([gap(label_width + 1)] if place else start), *line] for place, line in enumerate(lines)]
    return rows


def _item(entry: Entry, is_shown: bool, width: int) -> list[Row]:
    mark = [Span("►" if is_shown else " ", "accent"), gap(1)]
    emoji = [Span(entry.card.emoji), gap(1)] if entry.card.emoji else []
    return layout.paragraph(entry.card.caption, width, "accent" if is_shown else "", mark + emoji)


def _heading(group: Group, space: Space, browsable: bool) -> Row:
    return layout.rule(group.title, space.width, space.say("detective.browse") if browsable else "")


def _picture(entry: Entry, rows: int, most_columns: int, space: Space) -> list[Row]:
    return layout.picture(entry.picture, min(most_columns, _columns_for(rows, space)), rows)


def _columns_for(rows: int, space: Space) -> int:
    across, down = space.graphics.cell
    return round(rows * down * _SHAPE / across)


def _rows_for(columns: int, space: Space) -> int:
    across, down = space.graphics.cell
    return round(columns * across / _SHAPE / down)
