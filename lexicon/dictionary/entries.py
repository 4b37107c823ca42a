"""Reads data/dictionary/: a tab file for each initial letter, with a sense a row. docs/lexicon.md has the format."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from dorehami.inputs.errors import InputError
from dorehami.lexicon.text import ALPHABET, key_tiles

CLASSES = (
    *("noun", "adjective", "adverb", "verb", "pronoun", "numeral", "preposition", "conjunction", "interjection"),
    "name",
)
LABELS = ("everyday", "literary", "old", "technical", "slang", "variant", "plural", "offensive", "sensitive")
POINTS_TO, BUILT_FROM = "→ ", "= "

_FIELDS = 5
_LETTER_NAMES = (
    *("alef", "be", "pe", "te", "se", "jim", "che", "he-jimi", "khe", "dal", "zal", "re", "ze", "zhe", "sin", "shin"),
    *("sad", "zad", "ta", "za", "eyn", "gheyn", "fe", "qaf", "kaf", "gaf", "lam", "mim", "nun", "vav", "he", "ye"),
)
# Latin names, since some Windows tools mangle Persian ones. The number keeps them in the alphabet's order.
FILES = {
    letter: f"{number:02}-{name}.tsv"
    for number, (letter, name) in enumerate(zip(ALPHABET, _LETTER_NAMES, strict=True), 1)
}


class Row(NamedTuple):
    word: str
    reading: str
    pos: str
    labels: tuple[str, ...]
    meaning: str
    file: str = ""
    line: int = 0
    other_readings: tuple[str, ...] = ()

    @property
    def target(self) -> str | None:
        """The headword that a `→` row points to."""
        return self.meaning.removeprefix(POINTS_TO) if self.meaning.startswith(POINTS_TO) else None

    @property
    def parts(self) -> list[str]:
        """The parts of a `=` row."""
        return self.meaning.removeprefix(BUILT_FROM).split(" + ") if self.meaning.startswith(BUILT_FROM) else []

    @property
    def is_written(self) -> bool:
        return not self.meaning.startswith((POINTS_TO, BUILT_FROM))


Entries = dict[str, list[Row]]


def file_of(word: str) -> str | None:
    return FILES.get(key_tiles(word)[:1])


def rows(folder: Path) -> Iterator[Row]:
    """Every row, in the order of the files. Only the number of its fields is checked here."""
    for file in filter(Path.exists, (folder / name for name in FILES.values())):
        for number, line in enumerate(file.read_text("utf-8-sig").splitlines(), 1):
            if len(fields := line.split("\t")) != _FIELDS:
                raise InputError("build.bad-list", file=file.name, line=number, text=line.strip())
            word, readings, pos, labels, meaning = fields
            usual, *others = readings.split(" ")
            yield Row(word, usual, pos, tuple(labels.split()), meaning, file.name, number, tuple(others))


def read(folder: Path) -> Entries:
    entries: Entries = {}
    for row in rows(folder):
        entries.setdefault(row.word, []).append(row)
    return entries
