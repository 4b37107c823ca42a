"""Reads a dictionary with an entry a line, as converters write it: `word|other TAB meaning`, or `word = meaning`.

It streams the file, since a dictionary is too large for `inputs.rows`, and takes a spreadsheet's separators and quotes.
"""

import re
from collections.abc import Generator, Iterator
from itertools import chain, islice
from pathlib import Path

from dorehami.inputs.errors import InputError
from dorehami.inputs.files import stream_text
from dorehami.lexicon.added import markup, source
from dorehami.lexicon.added.source import Article, Source
from dorehami.lexicon.text import clean, is_persian

ENDINGS = tuple(f".{kind}{packing}" for kind in ("txt", "tsv", "tab", "csv") for packing in ("", ".gz"))

_SEPARATORS = "\t=,;"
_LINES_SAMPLED = 500
_WORD_COLUMN = {"word", "words", "term", "entry", "headword", "کلمه", "کلمات", "واژه", "واژگان", "لغت", "مدخل"}
_MEANING_COLUMN = {"meaning", "meanings", "definition", "معنی", "معنا", "معانی", "تعریف", "توضیح"}
_NAME = re.compile(r"##?(?:name|bookname|title)\t(.+)")
_ESCAPE = re.compile(r"\\([nrt\\|])")
_ESCAPED = {"n": "\n", "r": "", "t": " ", "\\": "\\", "|": "|"}
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"')


def read(path: Path, name: str, shown: str) -> Source:
    """`name` is used unless the file gives its own. `shown` is the file that messages name."""
    lines = _lines(path, shown)
    start = list(islice(lines, _LINES_SAMPLED))
    texts = [line for line, _ in start]
    separator = max(_SEPARATORS, key=lambda mark: sum(_starts_entry(line, mark) for line in texts))
    own_name = next((match[1] for match in map(_NAME.match, texts) if match), None)
    return Source(own_name or name, _articles(chain(start, lines), separator))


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


def _articles(lines: Iterator[tuple[str, float]], separator: str) -> Generator[Article, None, None]:
    is_first = True
    for line, done in _whole_rows(lines, separator):
        if line.startswith("#"):
            continue
        head, _, rest = line.partition(separator if separator in line else "\t" if "\t" in line else "=")
        head, meaning = _unquoted(head), _unquoted(rest.strip(separator + " "))
        if is_first and meaning:
            is_first = False
            if clean(head).lower() in _WORD_COLUMN and clean(meaning).lower() in _MEANING_COLUMN:
                continue
        yield Article(head.split("|"), markup.from_text(_ESCAPE.sub(lambda code: _ESCAPED[code[1]], meaning)), done)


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
