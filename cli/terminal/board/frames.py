"""Turns rows into escape codes. Only what differs from the last frame is sent, in one write, so nothing flickers."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from dorehami.cli.terminal.board.layout import Graphics, Picture, Row, Span, fitted, gap, width_of
from dorehami.cli.terminal.direction import Run, runs
from dorehami.cli.terminal.drawing import Canvas
from dorehami.cli.terminal.output import inert
from dorehami.cli.terminal.painting import paint

# A row and a column of the screen, from 1.
Place = tuple[int, int]

# A terminal that knows these shows all that lies between them at once.
BEGIN_UPDATE, END_UPDATE = "\x1b[?2026h", "\x1b[?2026l"
_ERASE_TO_END = "\x1b[K"
_ORNAMENT = re.compile("[ _·\u2190-\u2193\u2500-\u25ff]*").fullmatch
_MIRRORED = str.maketrans("╭╮╰╯╔╗╚╝►◄", "╮╭╯╰╗╔╝╚◄►")
# The classic Windows console's fonts have no round corners.
_SQUARE = str.maketrans("╭╮╰╯", "┌┐└┘") if sys.platform == "win32" and "WT_SESSION" not in os.environ else {}


@dataclass
class Frame:
    """One whole screen. Its texts cover every cell of the board that no picture does."""

    size: os.terminal_size
    graphics: Graphics
    texts: dict[Place, str] = field(default_factory=dict)
    pictures: dict[Place, Picture] = field(default_factory=dict)


def compose(lines: Sequence[Row | str], canvas: Canvas, size: os.terminal_size, graphics: Graphics) -> Frame:
    """Centre the lines on the screen. A string is a line that the canvas has drawn."""
    frame, left = Frame(size, graphics), 1 + max(0, size.columns - canvas.width) // 2
    for number, line in enumerate(lines, 1):
        if isinstance(line, str):
            frame.texts[number, left] = " " * (not canvas.right_aligned) + line + _ERASE_TO_END
            continue
        row, column = [gap(1), *fitted(line, canvas.width - 2), gap(1)], left
        spans = [span for span in (row[::-1] if canvas.right_aligned else row) if span.text]
        # A picture is left out if its lower part is covered.
        whole = [span if _is_whole(span, lines[number - 1 :]) else Span(span.text, span.tone) for span in spans]
        for picture, group in groupby(whole, lambda span: span.picture):
            same = list(group)
            if picture is None:
                frame.texts[number, column] = _painted(same, canvas)
            elif same[0].picture_row == 0:
                frame.pictures[number, column] = picture
            column += width_of(same)
    return frame


def update(old: Frame | None, new: Frame) -> str:
    """The codes that turn one frame into the next."""
    if old is None or (old.size, old.graphics) != (new.size, new.graphics):
        wipe, old = erase(old, new.size), Frame(new.size, new.graphics)
    else:
        gone = [place for place, picture in old.pictures.items() if new.pictures.get(place) != picture]
        wipe = "".join(_remove(place, old.pictures[place], old.graphics) for place in gone)
    texts = (_move(*place) + text for place, text in new.texts.items() if old.texts.get(place) != text)
    added = [(place, picture) for place, picture in new.pictures.items() if old.pictures.get(place) != picture]
    codes = wipe + "".join(texts) + "".join(_show(place, picture, new.graphics) for place, picture in added)
    return BEGIN_UPDATE + codes + END_UPDATE if codes else ""


def erase(old: Frame | None, size: os.terminal_size) -> str:
    """Row by row, because many terminals answer "clear the screen" by scrolling it into their history."""
    pictures = "".join(_remove(place, picture, old.graphics) for place, picture in old.pictures.items()) if old else ""
    return pictures + "".join(f"{_move(row, 1)}\x1b[2K" for row in range(1, size.lines + 1))


def _is_whole(span: Span, lines: Sequence[Row | str]) -> bool:
    if span.picture is None:
        return True
    below = span.picture.height - 1 - span.picture_row
    last = lines[below] if below < len(lines) else ""
    return not isinstance(last, str) and span._replace(picture_row=span.picture.height - 1) in last


def _painted(spans: Row, canvas: Canvas) -> str:
    """The spans come from left to right. Each is ordered by itself, so that no column can swap with its neighbour."""
    line: list[Run] = []
    for text, tone, *_ in spans:
        if _ORNAMENT(text):
            shape = text[::-1].translate(_MIRRORED) if canvas.right_aligned else text
            line.append(Run(shape.translate(_SQUARE), tone))
        else:
            line += runs(inert(text), tone, right_to_left=canvas.right_aligned or canvas.runs_backwards(text))
    return paint(line, canvas.mode, colour=canvas.colour)


def _show(place: Place, picture: Picture, graphics: Graphics) -> str:
    from dorehami.cli.terminal.board import images  # noqa: PLC0415 - slow to load, and most boards have no pictures

    row, column = place
    if graphics.protocol == "blocks":
        return "".join(_move(row + down, column) + line for down, line in enumerate(images.blocks(picture, graphics)))
    if graphics.protocol == "kitty":
        return _blank(place, picture) + _move(row, column) + images.kitty(picture, graphics, _image_number(place))
    return _blank(place, picture) + _move(row, column) + images.sixel(picture, graphics)


def _remove(place: Place, picture: Picture, graphics: Graphics) -> str:
    """Half-blocks need nothing: whatever takes their cells is written over them."""
    if graphics.protocol == "kitty":
        return f"\x1b_Ga=d,d=I,i={_image_number(place)},q=2\x1b\\"
    return _blank(place, picture) if graphics.protocol == "sixel" else ""


def _blank(place: Place, picture: Picture) -> str:
    return "".join(f"{_move(place[0] + down, place[1])}\x1b[{picture.width}X" for down in range(picture.height))


def _image_number(place: Place) -> int:
    return place[0] * 10_000 + place[1]


def _move(row: int, column: int) -> str:
    return f"\x1b[{row};{column}H"
