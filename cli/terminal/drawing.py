"""Lays out sentences, rows and tables for one screen: wrap first, then order, and `painting` does the rest."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from rich.cells import cell_len, chop_cells

from dorehami.cli.terminal.direction import GLUE, Run, glued, has_latin, has_persian, is_left_to_right, runs
from dorehami.cli.terminal.painting import coloured, paint

Cell = tuple[str, str]

COLUMN_GAP = 2
# Each of the two direction marks around a Persian line may need a space to sit on.
MARGIN = 2
# A column of sentences is not squeezed below this. The table's rows are then set one under another.
NARROWEST_COLUMN = 14

_HANGING = re.compile(r" *(?:(?:[-•·*]|\d{1,2}[.)]) +)?")
_SPACED_WORD = re.compile(r"( *)([^ ]+)")


class Canvas(NamedTuple):
    width: int
    mode: str
    right_aligned: bool
    colour: bool
    # The terminal picks each line's direction and aligns it, so our margins and marks would only be in its way.
    turns_lines: bool = False

    @property
    def room(self) -> int:
        """Some terminals wrap on the last column, so it stays empty."""
        return self.width - MARGIN - 1

    def sentence(self, text: str, tone: str = "") -> list[str]:
        backwards = self.runs_backwards(text)
        text = glued(text.expandtabs(4))
        hanging = _HANGING.match(text)
        lines = wrap(text, self.room, min(hanging.end() if hanging else 0, self.room // 2))
        return [self._line([(line, tone)], backwards, one_direction=True) for line in lines]

    def row(self, cells: Sequence[Cell], gap: int, hanging: int = 0) -> list[str]:
        # Tiles that spell a word run right to left in any language.
        backwards = self.right_aligned or self.runs_backwards("".join(text for text, _ in cells))
        lines: list[list[Cell]] = [[]]
        used = 0
        for text, tone in cells:
            for place, part in enumerate(wrap(glued(text), self.room - hanging) if text else ()):
                if lines[-1] and (place or used + gap + cell_len(part) > self.room):
                    lines.append([(" " * hanging, "")])
                    used = hanging
                elif lines[-1]:
                    lines[-1].append((" " * gap, ""))
                    used += gap
                lines[-1].append((part, tone))
                used += cell_len(part)
        return [self._line(line, backwards) for line in lines]

    def table(self, rows: Sequence[Sequence[Cell]]) -> list[str]:
        columns = [column for column in zip_longest(*rows, fillvalue=("", "")) if any(text for text, _ in column)]
        widths = _column_widths([[glued(text) for text, _ in column] for column in columns], self.room)
        if widths is None:
            return [line for row in rows for line in self.row(row, COLUMN_GAP, hanging=2 * COLUMN_GAP)]
        return [line for row in zip(*columns, strict=True) for line in self._table_row(row, widths)]

    def _table_row(self, row: Sequence[Cell], widths: Sequence[int]) -> list[str]:
        lines = []
        wrapped = [wrap(glued(text), width) for (text, _), width in zip(row, widths, strict=True)]
        for parts in zip_longest(*wrapped, fillvalue=""):
            cells: list[Cell] = []
            for part, (_, tone), width in zip(parts, row, widths, strict=True):
                cells += [(part, tone), (" " * (width - cell_len(part) + COLUMN_GAP), "")]
            while cells and not cells[-1][0].strip():
                cells.pop()
            lines.append(self._line(cells, self.right_aligned))
        return lines

    def runs_backwards(self, text: str) -> bool:
        return bool(has_persian(text)) and (self.right_aligned or not has_latin(text))

    def _line(self, cells: Sequence[Cell], backwards: bool, *, one_direction: bool = False) -> str:
        if self.turns_lines and self.mode == "logical":
            return coloured([Run(text.replace(GLUE, " "), tone) for text, tone in cells], colour=self.colour)
        line: list[Run] = []
        for text, tone in reversed(cells) if backwards else cells:
            line += runs(text, tone, right_to_left=backwards or (not one_direction and self.runs_backwards(text)))
        if not line:
            return ""
        spare = self.room - sum(cell_len(text) for text, _ in cells)
        margin = spare + MARGIN if self.right_aligned and spare >= 0 else MARGIN * backwards * (spare >= 0)
        return paint([Run(" " * margin, "", backwards), *line], self.mode, colour=self.colour).rstrip(" ")


def wrap(text: str, width: int, hanging: int = 0) -> list[str]:
    """A path, an address or a command is never cut: the terminal folds it, and it can be copied in one piece."""
    if cell_len(text) <= width:
        return [text]
    lines, used = [""], 0
    for space, word in _SPACED_WORD.findall(text):
        fits = cell_len(word) <= width - hanging
        for part in [word] if fits or is_left_to_right(word) else chop_cells(word, width - hanging):
            if used and used + len(space) + cell_len(part) > width:
                lines.append("")
                space, used = " " * hanging, 0
            lines[-1] += space + part
            used += len(space) + cell_len(part)
            space = ""
    return lines


def _column_widths(columns: Sequence[Sequence[str]], room: int) -> list[int] | None:
    """Narrow the widest columns until all fit, or give None where that would leave them unreadable."""
    room -= COLUMN_GAP * (len(columns) - 1)
    widths = [max(map(cell_len, column)) for column in columns]
    if sum(widths) <= room:
        return widths
    longest_words = [max(cell_len(word) for text in column for word in text.split(" ")) for column in columns]
    least = [min(width, max(word, NARROWEST_COLUMN)) for width, word in zip(widths, longest_words, strict=True)]
    if sum(least) > room:
        return None
    widths = [min(width, room) for width in widths]
    while sum(widths) > room:
        widest = max((place for place, width in enumerate(widths) if width > least[place]), key=widths.__getitem__)
        widths[widest] -= 1
    return widths
