"""Finds the table in a text: its separator, its header and its rows. Reach it through `files.read_rows`.

A header settles the separator and the order of the columns, and what stands above it is a title. With no header the
columns come in their usual order, and a comma separates them only where it cannot be part of a sentence.
"""

from __future__ import annotations

import csv
from collections.abc import Collection, Iterator, Mapping
from itertools import islice
from typing import TypeAlias

from dorehami.inputs.errors import InputError
from dorehami.inputs.text import INVISIBLE, ascii_digits, fold

Row: TypeAlias = tuple[int, dict[str, str]]

_WHOLE_LINE = "\0"  # a separator that no text holds
_SEPARATORS = "\t,;،؛|"
_PADDING = " \t\u00a0" + INVISIBLE.replace("ـ", "")
_EMPTY = _PADDING + _SEPARATORS + '"'
_MAX_TITLE_LINES = 10
_MAX_HEADER_LENGTH = 2000
_MAX_CELL_LINES = 50
_MAX_CELLS = 1000
_SAMPLE_LINES = 200
_LINES_THAT_MAKE_A_PATTERN = 3


def parse_rows(text: str, file: str, headers: Mapping[str, Collection[str]], max_rows: int, prose: bool) -> list[Row]:
    # Room for empty lines and comments, yet a file of nothing but line ends is refused before it is split.
    if text.count("\n") > max_rows * 4 + 100_000:
        raise InputError("files.too-many-rows", file=file, limit=max_rows)
    lines = text.split("\n")
    if lines[0].strip('"').lower().startswith("sep="):  # Excel's hint
        lines[0] = ""
    if header := _find_header(lines, headers, file):
        start, separator, columns = header
    else:
        sample = list(islice((line for line in lines if not _is_skipped(line, prose)), _SAMPLE_LINES))
        start, separator = 0, _guess_separator(sample, file, next(iter(headers)), prose)
        margin = min((len(line) - len(line.lstrip(separator)) for line in sample), default=0)
        columns = [*[""] * margin, *headers]
    rows: list[Row] = []
    empty = dict.fromkeys(headers, "")
    for number, cells in _records(lines, start, separator, prose):
        if any(cells[len(columns) :]):
            raise InputError("files.too-many-cells", file=file, line=number)
        row = {column: cell for column, cell in zip(columns, cells, strict=False) if column and cell}
        if row:
            rows.append((number, empty | row))
        if len(rows) > max_rows:
            raise InputError("files.too-many-rows", file=file, limit=max_rows)
    return rows


def as_cell(text: str) -> str:
    """Text for a cell between tabs, quoted so that it reads back the same."""
    return '"' + text.replace('"', '""') + '"' if '"' in text else text


def _find_header(
    lines: list[str], headers: Mapping[str, Collection[str]], file: str
) -> tuple[int, str, list[str]] | None:
    """The header's line number, its separator, and the column of each of its cells (nothing for one not ours)."""
    known = {_heading(word): column for column, words in headers.items() for word in (column, *words)}
    above: list[int] = []
    for index, line in enumerate(lines):
        if not line.strip(_EMPTY):
            continue
        if len(above) > _MAX_TITLE_LINES or len(line) > _MAX_HEADER_LENGTH:
            break
        if not line.startswith("# "):
            separator = max(_WHOLE_LINE + _SEPARATORS, key=lambda mark: _headings(line, mark, known))
            cells = _split(line, separator)
            columns = [known.get(_heading(cell), "") for cell in cells]
            named = [cell for cell, column in zip(cells, columns, strict=True) if column]
            if len(set(columns) - {""}) > 1 or (named and _heads_alone(named[0], cells, lines, above)):
                if twice := [cell for cell in named if columns.count(known[_heading(cell)]) > 1]:
                    raise InputError("files.column-twice", file=file, line=index + 1, column=twice[-1])
                return index + 1, separator, columns
            above.append(index)
    return None


def _headings(line: str, separator: str, known: Mapping[str, str]) -> int:
    if separator not in line and separator != _WHOLE_LINE:
        return 0
    return sum(_heading(cell) in known for cell in _split(line, separator))


def _heading(cell: str) -> str:
    return "".join(fold(cell).casefold().split()).replace("\u200c", "").replace("_", "").strip("-:*").lstrip("#")


def _heads_alone(heading: str, cells: list[str], lines: list[str], above: list[int]) -> bool:
    """Whether one known word makes a header. «کلمه» may as well be an entry, so it needs a header's place and shape."""
    if heading.startswith("-") or any(cell.count(" ") > 1 for cell in cells):
        return False
    if heading.isascii() or not above:
        return True
    return len(above) <= 2 and all(" " in lines[index] or not lines[index + 1].strip(_EMPTY) for index in above)


def _guess_separator(sample: list[str], file: str, first_column: str, prose: bool) -> str:
    if any("\t" in line.strip() for line in sample):
        return "\t"
    if not prose:
        firsts = [next((mark for mark in line if mark in ",;"), "") for line in sample]
        return max(_WHOLE_LINE + ",;", key=firsts.count)
    for separator in ",;":
        table = [_split(line, separator) for line in sample]
        if len({len(cells) for cells in table}) != 1 or len(table[0]) == 1:
            continue
        # Sentences put a space after a comma and go on in words; a spreadsheet quotes, pads and counts.
        tight = all(separator + " " not in line for line in sample)
        quoted = any(line.startswith('"') for line in sample)
        if quoted or all(not cell or ascii_digits(cell).isdigit() for cells in table for cell in cells[1:]):
            return separator
        if tight and len(table) >= _LINES_THAT_MAKE_A_PATTERN:
            raise InputError("files.unclear-columns", file=file, separator=separator, header=first_column)
    return _WHOLE_LINE


def _is_skipped(line: str, prose: bool) -> bool:
    """An empty row, a comment, or the fence around a list copied from a chat. A sentence may start with a hashtag."""
    return not line.strip(_EMPTY) or line.startswith(("# " if prose else "#", "```")) or line == "#"


def _records(lines: list[str], index: int, separator: str, prose: bool) -> Iterator[tuple[int, list[str]]]:
    while index < len(lines):
        line, taken = lines[index], 1
        if not _is_skipped(line, prose):
            if line.count('"') % 2:
                cells, taken = _quoted(lines[index : index + _MAX_CELL_LINES], separator)
            else:
                cells = _split(line, separator)
            yield index + 1, cells
        index += taken


def _split(line: str, separator: str) -> list[str]:
    if '"' in line:
        return _quoted([line], separator)[0]
    return [cell.strip(_PADDING) for cell in line.split(separator, _MAX_CELLS)]


def _quoted(lines: list[str], separator: str) -> tuple[list[str], int]:
    """The cells of a row that holds quotes, and the lines it took. Quotes that no spreadsheet wrote are text."""
    ended = (line.rstrip(" ") + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        cells, taken = next(reader), reader.line_num
    except csv.Error:
        cells, taken = lines[0].split(separator, _MAX_CELLS), 1
    return [cell.replace("\n", " ").strip(_PADDING) for cell in cells], taken
