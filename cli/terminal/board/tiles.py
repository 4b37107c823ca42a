"""Letter tiles and the empty places for them. They run right to left in any language."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from dorehami.cli.terminal.board.layout import Row, Space, Span, beside, gap, joined

# A plain tile, one that is in the word, one that is not, a place for one, and a place that may not exist.
Look = Literal["", "in", "out", "empty", "maybe"]

_WIDTH = 5
_FACES = {"": "tile", "in": "tile-in"}
# Without colour, the outline alone tells the looks apart.
_OUTLINES = {"": "╭─╮││╰─╯", "in": "╔═╗║║╚═╝", "out": " " * 8, "empty": "╭─╮││╰─╯", "maybe": " " * 8}
_SIDES = {"": "│", "in": "║"}


class Tile(NamedTuple):
    letter: str
    look: Look = ""


EMPTY, MAYBE = Tile("", "empty"), Tile("…", "maybe")


def large_tiles(tiles: Sequence[Tile], space: Space) -> list[Row]:
    """Three rows, or one of small tiles where the large ones are too wide for the space."""
    if len(tiles) * (_WIDTH + 1) > space.width + 1:
        return [small_tiles(tiles, space)]
    return beside([_large(tile, space.colour) for tile in _in_order(tiles, space)])


def small_tiles(tiles: Sequence[Tile], space: Space) -> Row:
    """One row, four columns to a tile."""
    return joined((_small(tile, space.colour) for tile in _in_order(tiles, space)), gap(1))


def _in_order(tiles: Sequence[Tile], space: Space) -> Sequence[Tile]:
    return tiles if space.right_to_left else tiles[::-1]


def _large(tile: Tile, colour: bool) -> list[Row]:
    if colour and (face := _FACES.get(tile.look)):
        middle = [gap(2, face), Span(tile.letter, face), gap(2, face)]
        # The foot is in reverse video, since some fonts leave a seam above an upper half-block.
        return [[Span("▄" * _WIDTH, f"{face}-top")], middle, [Span("▄" * _WIDTH, f"{face}-foot")]]
    outline = _OUTLINES["empty" if colour and tile.look == "out" else tile.look]
    top, bottom = (Span(edge[0] + edge[1] * (_WIDTH - 2) + edge[2], "frame") for edge in (outline[:3], outline[5:]))
    side = Span(outline[3], "frame")
    return [[top], [side, gap(1), Span(tile.letter or " ", "dim"), gap(1), side], [bottom]]


def _small(tile: Tile, colour: bool) -> Row:
    if tile.look == "empty":
        return [Span("   " if colour else " _ ", "slot")]
    face = _FACES.get(tile.look, "dim")
    side = Span(" " if colour else _SIDES.get(tile.look, " "), face)
    return [side, Span(tile.letter, face), side]
