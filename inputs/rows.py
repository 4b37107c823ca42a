"""Reads a list or table from a text or a document: house lists, decks, captions and box files. Start at `read_rows`.

With no header (see headers.py) the columns come in their usual order, and a comma separates them only where it cannot
be part of a sentence.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple, TypeAlias

from dorehami.inputs.cells import (
    WHOLE_LINE,
    is_decoration,
    is_empty,
    is_error_value,
    quoted,
    split,
    split_quoted,
    text_of,
    without_mark_and_tab,
)
from dorehami.inputs.documents.parts import Paragraph, Part
from dorehami.inputs.errors import InputError
from dorehami.inputs.files import MAX_BYTES, FilePath, read_parts, shown_name
from dorehami.inputs.headers import Header, Headings, find_header
from dorehami.inputs.text import ARABIC_SCRIPT, ascii_digits, plain, with_true_half_spaces, without_escape_codes

Row: TypeAlias = tuple[int, dict[str, str]]

_MAX_CELL_LINES = 50
_SAMPLE_LINES = 200
_LINES_THAT_MAKE_A_PATTERN = 3
_NOTES_SHEET = re.compile("read ?me|notes?|info|about|help|instructions|راهنما|یادداشت", re.IGNORECASE)
# Markdown's front matter, and a heading that is underlined.
_MARKDOWN_TITLE = r"(?m)\A---\n(?:[\w-]+:.*\n)+---$|^.+\n={3,}$"
# Persian that was saved in a Western encoding, and UTF-8 that was opened as Windows-1252 or 1256 and saved again.
_RUINED = re.compile(r"\?{2,}(?: \?+)+$|\?{3,}$|.*?(?:(?:[ØÙÚÛ][^\x00-\x7f]){3}|(?:[طظ][\xa1-\xbf„…†‡ˆ]){2})")


class _Layout(NamedTuple):
    headers: Headings
    loose: Headings
    prose: bool
    second_holds: str | None
    max_rows: int
    unchecked: str


def read_rows(
    path: FilePath,
    *,
    headers: Headings,
    max_rows: int,
    loose: Headings | None = None,
    max_bytes: int = MAX_BYTES,
    prose: bool = True,
    second_holds: str | None = None,
    unchecked: str = "",
) -> list[Row]:
    """The rows of a list or table, each as its line number and a cell (perhaps empty) for every column.

    `headers` gives the words that may head each column, in the columns' order for a file with no header. `loose`
    gives more, which count only if the column has no other heading.
    `prose` says that the first column may hold commas, so that a plain list of sentences stays whole.
    `second_holds` is a pattern for the second column's cells. If the header lacks that column, one with an unknown
    heading and such cells is refused, since it may be that column.
    `unchecked` names a column in which a spreadsheet's error value is just text.
    """
    file, layout = shown_name(path), _Layout(headers, loose or {}, prose, second_holds, max_rows, unchecked)
    content = read_parts(path, max_bytes=max_bytes)
    if not isinstance(content, list):
        return _rows("".join(content), file, layout)
    rows: list[Row] = []
    parts = [part for part in content if not part.is_aside and any(row.cells for row in part.paragraphs)]
    parts = [part for part in parts if not _NOTES_SHEET.fullmatch(plain(part.sheet))] or parts
    for part in parts:
        rows += _rows("\n".join(map(_as_line, part.paragraphs)), file, layout, part, is_alone=len(parts) == 1)
        if len(rows) > max_rows:
            raise InputError("files.too-many-rows", file=file, limit=max_rows)
    return rows


def _as_line(paragraph: Paragraph) -> str:
    if paragraph.is_heading:
        return ""
    if not paragraph.is_row:
        return "".join(paragraph.cells)
    return "\t".join(quoted(re.sub("[\t\r\n]+", " ", cell)) for cell in paragraph.cells)


def _rows(text: str, file: str, layout: _Layout, part: Part | None = None, *, is_alone: bool = True) -> list[Row]:
    lines = _lines(text, file, layout)
    header = find_header(lines, layout.headers, layout.loose, file)
    if part and not (header or is_alone):
        raise InputError("files.unclear-sheet", file=file, sheet=plain(part.sheet), header=next(iter(layout.headers)))
    if "\t" in text and (header is None or header.columns[0]):
        lines = list(map(without_mark_and_tab, lines))
    has_cells = part is not None and any(paragraph.is_row for paragraph in part.paragraphs)
    header = header or _usual_order(lines, file, layout, has_cells)
    columns, empty = header.columns, dict.fromkeys(layout.headers, "")
    rows: list[Row] = []
    for number, cells in _records(lines, header.line, header.separator, layout.prose):
        if any(cells[len(columns) :]):
            raise InputError("files.too-many-cells", file=file, line=number)
        if header.unknown:
            _check_unknown_columns(cells, header, file, layout)
        row = {}
        for column, cell in zip(columns, cells, strict=False):
            if column and cell:
                if is_error_value(cell) and column != layout.unchecked:
                    raise InputError("files.error-value", file=file, line=number, value=cell)
                row[column] = text_of(cell)
        if row:
            rows.append((number, empty | row))
            if _RUINED.match(row.get(next(iter(empty)), "")[:200]):
                raise InputError("files.lost-letters", file=file, line=number)
        if len(rows) > layout.max_rows:
            raise InputError("files.too-many-rows", file=file, limit=layout.max_rows)
    return rows


def _lines(text: str, file: str, layout: _Layout) -> list[str]:
    # Room for empty lines and comments, yet a file of nothing but line ends is refused before it is split.
    if text.count("\n") > layout.max_rows * 4 + 100_000:
        raise InputError("files.too-many-rows", file=file, limit=layout.max_rows)
    text = with_true_half_spaces(without_escape_codes(text))
    # The file lost its ی in Windows-1256, and was then saved as Unicode.
    has_no_yeh = layout.prose and "ی" not in text and "ي" not in text
    if has_no_yeh and (lost := re.search(rf"[{ARABIC_SCRIPT}]\?[{ARABIC_SCRIPT}]", text)):
        raise InputError("files.lost-letters", file=file, line=text.count("\n", 0, lost.start()) + 1)
    if text.startswith("---") or "\n===" in text:
        text = re.sub(_MARKDOWN_TITLE, lambda title: "\n" * title[0].count("\n"), text)
    lines = text.split("\n")
    if lines[0].strip('"').lower().startswith("sep="):  # Excel's hint
        lines[0] = ""
    return lines


def _usual_order(lines: list[str], file: str, layout: _Layout, has_cells: bool) -> Header:
    sample = list(islice((line for line in lines if not _is_skipped(line, layout.prose)), _SAMPLE_LINES))
    separator = "\t" if has_cells else _guess_separator(sample, file, next(iter(layout.headers)), layout.prose)
    margin = min((len(line) - len(line.lstrip(separator)) for line in sample), default=0)
    return Header(0, separator, [*[""] * margin, *layout.headers], {})


def _check_unknown_columns(cells: list[str], header: Header, file: str, layout: _Layout) -> None:
    if layout.second_holds and (second := list(layout.headers)[1]) not in header.columns:
        for place, heading in header.unknown.items():
            if place < len(cells) and re.search(layout.second_holds, cells[place]):
                unknown = plain(heading[:40])
                raise InputError("files.unknown-column", file=file, line=header.line, heading=unknown, column=second)


def _guess_separator(sample: list[str], file: str, first_column: str, prose: bool) -> str:
    if any("\t" in line.strip() for line in sample):
        return "\t"
    if not prose:
        firsts = [next((mark for mark in line if mark in ",;"), "") for line in sample]
        return max(WHOLE_LINE + ",;", key=firsts.count)
    for separator in ",;":
        table = [split(line, separator) for line in sample]
        if len({len(cells) for cells in table}) != 1 or len(table[0]) == 1:
            continue
        # Sentences put a space after a comma and go on in words; a spreadsheet quotes, pads and counts.
        tight = all(separator + " " not in line for line in sample)
        quoted = any(line.startswith('"') for line in sample)
        if quoted or all(not cell or ascii_digits(cell).isdigit() for cells in table for cell in cells[1:]):
            return separator
        if tight and len(table) >= _LINES_THAT_MAKE_A_PATTERN:
            raise InputError("files.unclear-columns", file=file, separator=separator, header=first_column)
    return WHOLE_LINE


def _is_skipped(line: str, prose: bool) -> bool:
    """An empty row or a comment. A sentence may start with a hashtag, and a spreadsheet's error is no comment."""
    if is_empty(line) or is_decoration(line):
        return True
    return not prose and line.startswith("#") and not is_error_value(re.split("[\t,;،؛| ]", line, maxsplit=1)[0])


def _records(lines: list[str], index: int, separator: str, prose: bool) -> Iterator[tuple[int, list[str]]]:
    while index < len(lines):
        line, taken = lines[index], 1
        if not _is_skipped(line, prose):
            if line.count('"') % 2:
                cells, taken = split_quoted(lines[index : index + _MAX_CELL_LINES], separator)
            else:
                cells = split(line, separator)
            yield index + 1, cells
        index += taken
