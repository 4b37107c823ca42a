"""Reads .xlsx with openpyxl: each sheet's rows, with the values that the cells show."""

import io
import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from dorehami.inputs.documents.parts import Paragraph, Part
from dorehami.inputs.text import ARABIC_SCRIPT

# Excel turns a typed `-word` into this formula, and shows #NAME? for it.
_TYPED_TEXT = re.compile(f"=[-+][{ARABIC_SCRIPT}\u200c ]+")


def read_xlsx(content: bytes) -> list[Part]:
    parts = []
    shown = None
    for sheet in _workbook(content, data_only=False).worksheets:
        rows = list(_rows(sheet))
        if any(_is_formula(value) for row in rows for value in row):
            shown = shown or _workbook(content, data_only=True)
            pairs = zip(rows, _rows(shown[sheet.title]), strict=True)
            rows = [tuple(_result(*cell) for cell in zip_longest(*pair)) for pair in pairs]
        parts.append(Part(list(map(_paragraph, rows)), sheet.title, is_aside=sheet.sheet_state != "visible"))
    return parts


def _workbook(content: bytes, *, data_only: bool) -> Any:
    return openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=data_only, keep_links=False)


def _rows(sheet: Any) -> Iterator[tuple[object, ...]]:
    sheet.reset_dimensions()  # some programs store a wrong size
    for row in sheet.iter_rows(values_only=True):
        end = len(row)
        while end and row[end - 1] is None:
            end -= 1
        yield tuple(row[:end])


def _is_formula(value: object) -> bool:
    return value.startswith("=") if isinstance(value, str) else hasattr(value, "ref")


def _result(stored: object, shown: object) -> object:
    if isinstance(stored, str) and _TYPED_TEXT.fullmatch(stored):
        return stored[1:]
    return shown


def _paragraph(row: tuple[object, ...]) -> Paragraph:
    return Paragraph(tuple("" if value is None else unescape(str(value)) for value in row), is_row=True)
