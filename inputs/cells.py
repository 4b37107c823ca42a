"""The cells of one row: how they are split and quoted, and the marks that editors put around them."""

import csv
import re

from dorehami.inputs.text import INVISIBLE

WHOLE_LINE = "\0"  # a separator that no text holds
SEPARATORS = "\t,;،؛|"
PADDING = " \t\u00a0" + INVISIBLE.replace("ـ", "")

_EMPTY = PADDING + SEPARATORS + '"'
_MAX_CELLS = 1000
_NUMBER = r"(?:\d{1,5}(?:\.\d{1,3})*|[A-Za-z]|[ivx]{2,4}|[IVX]{2,4}|الف|[ب-ی])"
_BULLET = r"[*+>•◦▪▫■□●○·‣⁃§✓✔➢➤►❖◆\uf000-\uf0ff]"  # Word's own bullets are private characters
_DASH = "[-−–—‐ـ]"
_MARK_AND_TAB = re.compile(rf"[{PADDING}]*(?:\(?{_NUMBER} ?(?:[.)]|{_DASH})|{_BULLET}|o|({_DASH}))[{PADDING}]*\t")
_LIST_MARK = re.compile(rf"(?:(?:\(?\d{{1,5}} ?(?:[.)]|{_DASH})|{_BULLET}|{_DASH}|\[[ xX]\])[ \t]+|[•●▪◦] ?)+")
_TIGHT_NUMBER = re.compile(r"\d{1,5}[.)-](?=[^\W\d])")
_MARKDOWN = re.compile(r"##.*|```.*|~~~.*|<!--.*-->|[-*_=—–ـ─|:+ \t]{3,}")
_FORMULA = re.compile(r"'*[-=+@#]")
_ERROR_VALUE = re.compile(r"#[¿¡]?[A-ZА-Я/0]{3,10}[?!؟]|#N/A|#نام[?؟]|Err:\d{3}|#ERROR")


def as_cell(text: str) -> str:
    """Text for a cell between tabs, written so that it reads back the same, and is no formula in a spreadsheet."""
    if _FORMULA.match(text) or is_error_value(text):
        text = "'" + text
    return quoted(text)


def quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"' if '"' in text else text


def text_of(cell: str) -> str:
    """A cell without the apostrophe that keeps it from being a formula, or the `=` that a spreadsheet gave `-word`."""
    is_escaped = cell.startswith("'") and (_FORMULA.match(cell) or is_error_value(cell[1:]))
    return cell[1:] if is_escaped or cell.startswith("=-") else cell


def is_error_value(cell: str) -> bool:
    """Whether it is what a spreadsheet shows for a formula that failed, such as #NAME?."""
    return bool(_ERROR_VALUE.fullmatch(cell))


def is_empty(line: str) -> bool:
    return not line.strip(_EMPTY)


def is_decoration(line: str) -> bool:
    """A comment, or a Markdown heading, rule or fence."""
    line = line.strip(PADDING)
    return line == "#" or line.startswith("# ") or bool(_MARKDOWN.fullmatch(line))


def without_mark_and_tab(line: str) -> str:
    """Word copies an item of a list as its number or bullet, a tab and the text. A dash stays: it may be a ban."""
    mark = _MARK_AND_TAB.match(line)
    return ("- " if mark[1] else "") + line[mark.end() :] if mark else line


def without_list_mark(cell: str) -> str:
    """The text of a list item that was typed by hand or in Markdown."""
    if mark := _LIST_MARK.match(cell) or _TIGHT_NUMBER.match(cell):
        cell = cell[mark.end() :]
    return re.sub(r"(\*\*|__)(\S.*?)\1", r"\2", cell)


def split(line: str, separator: str) -> list[str]:
    if '"' in line:
        return split_quoted([line], separator)[0]
    return [cell.strip(PADDING) for cell in line.split(separator, _MAX_CELLS)]


def split_quoted(lines: list[str], separator: str) -> tuple[list[str], int]:
    """The cells of a row that holds quotes, and the lines it took. Quotes that no spreadsheet wrote are text."""
    ended = (line.rstrip(" ") + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        cells, taken = next(reader), reader.line_num
    except csv.Error:
        cells, taken = lines[0].split(separator, _MAX_CELLS), 1
    return [cell.replace("\n", " ").strip(PADDING) for cell in cells], taken
