"""Checks the dictionary's rows. `problems` must find nothing; `refused_words` shows typos and gaps in the lexicon."""

import re
from collections.abc import Callable, Collection, Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from dorehami.lexicon.dictionary import entries as source
from dorehami.lexicon.dictionary.derived import Wording
from dorehami.lexicon.dictionary.entries import CLASSES, LABELS, Entries, Row
from dorehami.lexicon.dictionary.vowels import marked
from dorehami.lexicon.search.sounds import is_reading
from dorehami.lexicon.text import HALF_SPACE, LETTERS, clean, is_persian, key_tiles, sort_key

FEWEST_WORDS, MOST_WORDS = 2, 20

_WORD = re.compile(f"[{LETTERS}{HALF_SPACE}]+")
_QUOTED = re.compile("«[^»]*»")
_PLAIN_PERSIAN = re.compile(f"[{LETTERS}{HALF_SPACE}\u064b-\u0654 ۰-۹،؛:()«»؟!./-]+")
# They say nothing of a meaning by themselves.
_EMPTY_WORDS = frozenset(
    {"و", "یا", "که", "به", "از", "با", "در", "را", "آن", "همان", "نوعی", "کسی", "چیزی", "حالت", "کار", "است", "دارد"}
    | {"بودن", "کردن", "شدن", "داشتن"}
)


class Problem(NamedTuple):
    """`kind` is the key of its wording, under `build.problem-`."""

    row: Row
    kind: str


def problems(folder: Path, names: Collection[str] = ()) -> list[Problem]:
    """`names` are the listed names, which a `=` row may build on."""
    rows, entries = list(source.rows(folder)), source.read(folder)
    wording = Wording(entries, folder, names)
    found = [Problem(row, "order") for before, row in pairwise(rows) if sort_key(row.word) < sort_key(before.word)]
    for row in rows:
        kinds = list(_format(row)) or [*_repeats(row, entries), *_explanation(row, entries, wording)]
        found += (Problem(row, kind) for kind in kinds)
    return sorted(found, key=lambda problem: (problem.row.file, problem.row.line))


def refused_words(entries: Entries, is_right: Callable[[str], bool]) -> dict[str, list[Row]]:
    """Each word of a meaning that is not spelt right, with the rows that use it. Quoted letters are left out."""
    used: dict[str, list[Row]] = {}
    for row in (row for senses in entries.values() for row in senses if row.is_written):
        for word in _words(_QUOTED.sub("", row.meaning)):
            used.setdefault(word, []).append(row)
    return {word: rows for word, rows in used.items() if len(word) > 1 and not is_right(word)}


def _format(row: Row) -> Iterator[str]:
    word = clean(row.word)
    if word != row.word or not is_persian(word) or " " in word:
        yield "headword"
    elif source.file_of(word) != row.file:
        yield "file"
    elif not all(is_reading(said) and marked(word, said) for said in (row.reading, *row.other_readings)):
        yield "reading"
    if row.pos not in CLASSES:
        yield "class"
    if list(row.labels) != [label for label in LABELS if label in row.labels]:
        yield "labels"
    if row.is_written and not _PLAIN_PERSIAN.fullmatch(row.meaning):
        yield "characters"
    elif row.is_written and not FEWEST_WORDS <= len(row.meaning.split()) <= MOST_WORDS:
        yield "length"


def _repeats(row: Row, entries: Entries) -> Iterator[str]:
    senses = entries[row.word]
    if any(other._replace(line=row.line) == row and other.line < row.line for other in senses):
        yield "repeated"
    if all(sense.pos == "name" for sense in senses):
        yield "only-a-name"


def _explanation(row: Row, entries: Entries, wording: Wording) -> Iterator[str]:
    if row.is_written:
        if _is_circular(row, entries):
            yield "circular"
    elif wording.source(row) is None:
        yield "unresolved"
    elif _returns_to_itself(row, entries, wording):
        yield "circular"
    elif row.target is not None and not {"variant", "plural"}.intersection(row.labels):
        yield "pointer"
    elif row.parts and not _is_spelt_by_parts(row):
        yield "parts"


def _is_circular(row: Row, entries: Entries) -> bool:
    """A meaning that says nothing but the word itself, or but one word whose only meaning is this one."""
    others = _telling_words(row) - {row.word}
    if len(others) != 1 or len(entries.get(min(others), ())) != 1:
        return not others and row.word in _words(row.meaning) and len(entries[row.word]) == 1
    other = entries[min(others)][0]
    says_only = _telling_words(other) if other.is_written else {other.target or other.parts[0]}
    return len(entries[row.word]) == 1 and says_only == {row.word}


def _returns_to_itself(row: Row, entries: Entries, wording: Wording) -> bool:
    """A pointer shows all its target's senses, so no chain of pointers may come back. Other rows need one way out."""
    reached, waiting = set(), [wording.source(row)]
    while waiting:
        if (word := waiting.pop()) is not None and word not in reached:
            reached.add(word)
            senses = entries.get(word, ())
            is_explained = any(sense.is_written for sense in senses)
            waiting += (wording.source(sense) for sense in senses if sense.target is not None or not is_explained)
    return row.word in reached


def _is_spelt_by_parts(row: Row) -> bool:
    """A joint may change the last letters of the first part: بی‌مزه + گی, رمیدن + ه."""
    first, second = map(key_tiles, row.parts)
    tiles = key_tiles(row.word)
    if second == "نده":  # it follows the present stem, which the infinitive does not show
        return tiles.endswith(second)
    return tiles.startswith(first[:-1]) and tiles.endswith(second) and abs(len(first + second) - len(tiles)) <= 2


def _telling_words(row: Row) -> set[str]:
    return set(_words(row.meaning)) - _EMPTY_WORDS


def _words(meaning: str) -> list[str]:
    return _WORD.findall(clean(meaning))
