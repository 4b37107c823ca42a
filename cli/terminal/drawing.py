"""Lines for a screen: wrap, reshape, reorder, and only then colour, since reordering scrambles colour codes."""

import os
import textwrap

from rich.cells import cell_len

_COLOURS = {"title": "1;36", "good": "1;32", "bad": "1;31", "dim": "2", "accent": "1;33"}


def draw(cells: list[tuple[str, str]], gap: int, width: int, mode: str, *, right_to_left: bool) -> str:
    lines: list[list[tuple[str, str]]] = [[]]
    for text, tone in cells:
        for part in [text] if cell_len(text) < width else textwrap.wrap(text, width - 1):
            if lines[-1] and sum(cell_len(other) + gap for other, _ in lines[-1]) + cell_len(part) >= width:
                lines.append([])
            lines[-1].append((part, tone))
    return "".join((" " * gap).join(_coloured(text, tone) for text, tone in line) + "\n" for line in lines)


def aligned(rows: list[list[tuple[str, str]]], width: int) -> list[list[tuple[str, str]]]:
    columns = range(max(map(len, rows), default=0))
    widths = [max(cell_len(row[column][0]) for row in rows if column < len(row)) for column in columns]
    if sum(widths) + 2 * len(widths) > width:
        return rows
    return [[(text + " " * (widths[i] - cell_len(text)), tone) for i, (text, tone) in enumerate(row)] for row in rows]


def _coloured(text: str, tone: str) -> str:
    return f"\x1b[{_COLOURS[tone]}m{text}\x1b[0m" if tone and text and not os.environ.get("NO_COLOR") else text
