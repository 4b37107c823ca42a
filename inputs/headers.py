"""Finds a table's header, which settles the separator and the order of the columns. Above it may stand a title."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple, TypeAlias

from dorehami.inputs.cells import SEPARATORS, WHOLE_LINE, is_decoration, is_empty, split
from dorehami.inputs.errors import InputError
from dorehami.inputs.text import fold

Headings: TypeAlias = Mapping[str, Collection[str]]

_MAX_TITLE_LINES = 10
_MAX_HEADER_LENGTH = 2000
_ROW_NUMBER = frozenset({"ردیف", "شماره", "شمارهردیف", "ش", "no", "no.", "nr", "number", "row", "index", "id", "№"})
_TABLE_RULE = re.compile(r"[| :]*-[-| :]*\|[-| :]*")


class Header(NamedTuple):
    """`columns` has the column of each cell, or nothing. `unknown` has the cells that mean nothing to us, by place."""

    line: int
    separator: str
    columns: list[str]
    unknown: dict[int, str]


def find_header(lines: list[str], headers: Headings, loose: Headings, file: str) -> Header | None:
    exact = {_key(word): column for column, words in headers.items() for word in (column, *words)}
    known = {_key(word): column for column, words in loose.items() for word in words} | exact
    first = next(iter(headers))
    above: list[int] = []
    for index, line in enumerate(lines):
        if is_empty(line) or is_decoration(line):
            continue
        if len(above) > _MAX_TITLE_LINES or len(line) > _MAX_HEADER_LENGTH:
            break
        below = [line for line in lines[index + 1 : index + 20] if not is_empty(line)]
        is_ruled = "|" in line and bool(below and _TABLE_RULE.fullmatch(below[0]))
        separator = "|" if is_ruled else max(WHOLE_LINE + SEPARATORS, key=lambda mark: _headings(line, mark, known))
        cells = split(line, separator)
        columns = _columns(cells, exact, known)
        named = [cell for cell, column in zip(cells, columns, strict=True) if column]
        if (
            is_ruled
            or len(set(columns) - {""}) > 1
            or (named and _heads_alone(named[0], cells, lines, above) and (first in columns or _key(named[0]) in exact))
            or (len(cells) > 1 and _is_row_number(cells[0]) and _are_numbered(below, separator))
        ):
            if twice := [cell for cell in named if columns.count(known[_key(cell)]) > 1]:
                raise InputError("files.column-twice", file=file, line=index + 1, column=twice[-1])
            return _header(index + 1, separator, cells, columns, first, file)
        above.append(index)
    return None


def _header(line: int, separator: str, cells: list[str], columns: list[str], first: str, file: str) -> Header:
    unknown = {place: cell for place, cell in enumerate(cells) if cell and not (columns[place] or _is_row_number(cell))}
    if first not in columns:
        # Beside the row numbers there is one column, so that is the one, whatever its name.
        if len(unknown) != 1 or (any(columns) and not _is_row_number(cells[0])):
            raise InputError("files.no-column", file=file, line=line, column=first)
        columns[unknown.popitem()[0]] = first
    return Header(line, separator, columns, unknown)


def _columns(cells: list[str], exact: Mapping[str, str], known: Mapping[str, str]) -> list[str]:
    """A loose heading counts only if no other names its column: «توضیح» beside «معنی» is a remark."""
    columns = [exact.get(_key(cell), "") for cell in cells]
    for place, cell in enumerate(cells):
        if (column := known.get(_key(cell))) and column not in columns:
            columns[place] = column
    return columns


def _headings(line: str, separator: str, known: Mapping[str, str]) -> int:
    if separator not in line and separator != WHOLE_LINE:
        return 0
    return sum(_key(cell) in known or _is_row_number(cell) for cell in split(line, separator))


def _key(cell: str) -> str:
    return "".join(fold(cell).casefold().split()).replace("\u200c", "").replace("_", "").strip("-:*").lstrip("#")


def _is_row_number(heading: str) -> bool:
    return heading == "#" or _key(heading) in _ROW_NUMBER


def _are_numbered(lines: list[str], separator: str) -> bool:
    return bool(lines) and all(split(line, separator)[0].rstrip(".)-").isdigit() for line in lines[:2])


def _heads_alone(heading: str, cells: list[str], lines: list[str], above: list[int]) -> bool:
    """Whether one known word makes a header. «کلمه» may as well be an entry, so it needs a header's place and shape."""
    if heading.startswith("-") or any(cell.count(" ") > 1 for cell in cells):
        return False
    if heading.isascii() or not above:
        return True
    return len(above) <= 2 and all(" " in lines[index] or is_empty(lines[index + 1]) for index in above)
