"""Reads a dictionary with an entry a line, as converters write it: `word|other TAB meaning`, or `word = meaning`.

It streams the file, since a dictionary is too large for `inputs.rows`, and takes a spreadsheet's separators and quotes.
"""

import re
from collections.abc import Generator, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from dorehami.inputs.errors import InputError
from dorehami.inputs.files import stream_text
from dorehami.lexicon.added import markup, source
from dorehami.lexicon.added.source import Article, Source
from dorehami.lexicon.text import clean, is_persian

ENDINGS = tuple(f".{kind}{packing}" for kind in ("txt", "tsv", "tab", "csv") for packing in ("", ".gz"))

_SEPARATORS = "\t=,;"
_LINES_SAMPLED = 500
_LINES_ABOVE_A_HEADER = 10
_WORD_COLUMN = {"word", "words", "term", "entry", "headword", "کلمه", "کلمات", "واژه", "واژگان", "لغت", "مدخل"}
_MEANING_COLUMN = {"meaning", "meanings", "definition", "معنی", "معنا", "معانی", "تعریف", "توضیح"}
_TITLES = _WORD_COLUMN, _MEANING_COLUMN
_NAME = re.compile(r"##?(?:name|bookname|title)\t(.+)")
_ESCAPE = re.compile(r"\\([nrt\\|])")
_ESCAPED = {"n": "\n", "r": "", "t": " ", "\\": "\\", "|": "|"}
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"')


class _Columns(NamedTuple):
    separator: str
    word: int = 0
    meaning: int = 1
    total: int = 2


def read(path: Path, name: str, shown: str) -> Source:
    """`name` is used unless the file gives its own. `shown` is the file that messages name."""
    lines = _lines(path, shown)
    start = list(islice(lines, _LINES_SAMPLED))
    texts = [line for line, _ in start]
    own_name = next((match[1] for match in map(_NAME.match, texts) if match), None)
    columns = _Columns(max(_SEPARATORS, key=lambda mark: sum(_starts_entry(line, mark) for line in texts)))
    for place, line in enumerate(texts[:_LINES_ABOVE_A_HEADER]):
        if header := next(filter(None, (_header(line, mark) for mark in _SEPARATORS)), None):
            columns = header
            del start[place]
            break
        if _starts_entry(line.rstrip(_SEPARATORS), columns.separator):
            break
    return Source(own_name or name, _articles(chain(start, lines), columns))


def _lines(path: Path, shown: str) -> Iterator[tuple[str, float]]:
    """Each line that is not empty, with the share of the file that has been read."""
    size, blocks, held = path.stat().st_size, [0], ""
    if size > source.MAX_BYTES:
        raise source.too_large(shown)
    try:
        for chunk in chain(stream_text(path, on_read=blocks.append), "\n"):
            *lines, held = (held + chunk).split("\n")
            if len(held) > source.MAX_ENTRY_BYTES:
                raise source.too_large(shown)
            done = sum(blocks) / (size or 1)
            yield from ((line, done) for line in lines if line.strip(_SEPARATORS + ' "') or line.count('"') == 1)
    except InputError as error:
        error.details["file"] = shown  # not its unpacked copy
        raise


def _starts_entry(line: str, separator: str) -> bool:
    head, found, _ = line.partition(separator)
    return bool(found) and is_persian(clean(_unquoted(head).partition("|")[0]))


def _header(line: str, separator: str) -> _Columns | None:
    titles = [clean(_unquoted(cell)).lower() for cell in line.split(separator)]
    word, meaning = ([place for place, title in enumerate(titles) if title in names] for names in _TITLES)
    return _Columns(separator, word[0], meaning[0], len(titles)) if word and meaning else None


def _cells(row: str, columns: _Columns) -> list[str]:
    """The last cell takes the rest of the row, since a converter does not quote a meaning."""
    cells, start = [], 0
    for _ in range(columns.total - 1):
        quoted = _QUOTED.match(row, start)
        end = row.find(columns.separator, quoted.end() if quoted else start)
        end = len(row) if end < 0 else end
        cells.append(row[start:end])
        start = end + 1
    return [*cells, row[start:].strip(columns.separator + " ")]


def _articles(lines: Iterator[tuple[str, float]], columns: _Columns) -> Generator[Article, None, None]:
    for row, done in _whole_rows(lines, columns.separator):
        if row.startswith("#"):
            continue
        own = columns if columns.separator in row else _Columns("\t" if "\t" in row else "=")
        cells = _cells(row, own)
        head, meaning = cells[own.word], cells[own.meaning]
        text = _ESCAPE.sub(lambda code: _ESCAPED[code[1]], _unquoted(meaning))
        yield Article(_unquoted(head).split("|"), markup.from_text(text), done)


def _whole_rows(lines: Iterator[tuple[str, float]], separator: str) -> Iterator[tuple[str, float]]:
    """A spreadsheet quotes a cell of several lines. A converter's stray quote must not swallow the next entries."""
    row: list[str] = []
    is_open, done = False, 0.0
    for line, done in lines:
        if is_open and not _starts_entry(line, separator):
            row.append(line)
            is_open = line.count('"') % 2 == 0
            continue
        if row:
            yield "\n".join(row), done
        row, is_open = [line], f'{separator}"' in line and line.count('"') % 2 == 1
    if row:
        yield "\n".join(row), done


def _unquoted(cell: str) -> str:
    cell = cell.strip()
    return match[1].replace('""', '"') if (match := _QUOTED.fullmatch(cell)) else cell
