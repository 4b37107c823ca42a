"""What a board is made of: rows of spans in reading order. `frames` mirrors them for Persian, so never reverse one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import Literal, NamedTuple

from rich.cells import cell_len, chop_cells

from dorehami.cli.terminal.drawing import wrap
from dorehami.table.wording import Wording

Protocol = Literal["kitty", "sixel", "blocks", "none"]
Align = Literal["start", "centre", "end"]

TRUE_COLOUR = 1 << 24


class Graphics(NamedTuple):
    """How this terminal shows a picture."""

    protocol: Protocol = "none"
    # A character cell, in pixels.
    cell: tuple[int, int] = (10, 20)
    colours: int = 256


class Picture(NamedTuple):
    # The text of an SVG, or an image file.
    source: str | Path
    width: int
    height: int


class Span(NamedTuple):
    """Text in one tone, or the room that one row of a picture takes."""

    text: str
    tone: str = ""
    picture: Picture | None = None
    picture_row: int = 0


Row = list[Span]


@dataclass(frozen=True)
class Space:
    """What a board may fill. The rows that it leaves go to the recent moves."""

    width: int
    height: int
    say: Wording
    colour: bool = True
    graphics: Graphics = Graphics()  # noqa: RUF009 - it is immutable
    # Steps taken with the left and right arrows since the last answer, or None if neither was pressed.
    browsed: int | None = None
    # The answer so far.
    typed: str = ""

    @property
    def right_to_left(self) -> bool:
        return self.say.language == "fa"


Draw = Callable[[Space], list[Row]]


def width_of(row: Row) -> int:
    return sum(cell_len(span.text) for span in row)


def gap(width: int, tone: str = "") -> Span:
    return Span(" " * width, tone)


def cut(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    return chop_cells(text, width - 1)[0].rstrip(" \u200c") + "…" if width > 2 else ""


def fitted(row: Row, width: int, align: Align = "start", tone: str = "") -> Row:
    """The row at exactly this width: padded in `tone`, or cut."""
    kept: Row = []
    for span in row:
        if cell_len(span.text) > width:
            kept.append(Span(cut(span.text, width) if span.text.strip() else "", span.tone))
            width -= cell_len(kept[-1].text)
            break
        kept.append(span)
        width -= cell_len(span.text)
    before = {"start": 0, "centre": width // 2, "end": width}[align]
    return [gap(before, tone), *kept, gap(width - before, tone)]


def centred(rows: Iterable[Row], width: int) -> list[Row]:
    return [fitted(row, width, "centre") for row in rows]


def apart(start: Row, end: Row, width: int, tone: str = "") -> Row:
    """One part at each end of a row. Where they would meet, the first is cut."""
    return [*fitted(start, max(0, width - width_of(end) - 1), tone=tone), gap(1, tone), *end]


def joined(parts: Iterable[Row], between: Span) -> Row:
    return [span for part in parts for span in (between, *part)][1:]


def paragraph(text: str, width: int, tone: str = "", label: Sequence[Span] = ()) -> list[Row]:
    """Wrapped text. The lines after the first are indented by the label's width."""
    indent = width_of(list(label))
    lines = enumerate(wrap(text, max(2, width - indent)))
    return [[*([gap(indent)] if place else label), Span(line, tone)] for place, line in lines]


def beside(blocks: Sequence[Sequence[Row]], between: int = 1) -> list[Row]:
    """Blocks side by side, each as wide as its widest row."""
    widths = [max(map(width_of, block), default=0) for block in blocks]
    return [
        joined((fitted(row or [], width) for row, width in zip(rows, widths, strict=True)), gap(between))
        for rows in zip_longest(*blocks)
    ]


def grid(cells: Sequence[Row], width: int, columns: int, between: int = 2) -> list[Row]:
    each = (width - between * (columns - 1)) // columns
    lines = (cells[first : first + columns] for first in range(0, len(cells), columns))
    return [joined((fitted(cell, each) for cell in line), gap(between)) for line in lines]


def rule(title: str, width: int, note: str = "", tone: str = "title", line: str = "frame") -> Row:
    """A line across, with a title near its start and a note near its end."""
    note = cut(note, max(width // 3, width - cell_len(title) - 7))
    end = [gap(1), Span(note, "dim"), gap(1), Span("─", line)] if note else []
    start = [Span("─", line), gap(1), Span(cut(title, width - width_of(end) - 4), tone), gap(1)] if title else []
    return [*start, Span("─" * (width - width_of(start) - width_of(end)), line), *end]


def panel(title: str, rows: Sequence[Row], width: int, height: int = 0, note: str = "", tone: str = "") -> list[Row]:
    """A frame around the rows, which get `width - 4` columns and are padded to `height`. A tone colours the frame."""
    line = tone or "frame"
    side = Span("│", line)
    inner = [*rows, *[[]] * (height - len(rows))]
    return [
        [Span("╭", line), *rule(title, width - 2, note, tone or "title", line), Span("╮", line)],
        *([side, gap(1), *fitted(row, width - 4), gap(1), side] for row in inner),
        [Span(f"╰{'─' * (width - 2)}╯", line)],
    ]


def title_bar(title: str, status: str, width: int) -> Row:
    end = [Span(cut(status, width - cell_len(title) - 4), "bar"), gap(1, "bar")]
    return apart([gap(1, "bar"), Span(title, "bar")], end, width, "bar")


def picture(source: str | Path, width: int, height: int) -> list[Row]:
    """Keep a column free between a picture and any text: the text's direction marks need a cell."""
    return [[Span(" " * width, "", Picture(source, width, height), row)] for row in range(height)]
