"""Opens the built lexicon. Every file is mapped into memory on first use, so nothing is parsed at start-up.

words.marisa    every stored spelling; its number in the trie is its row
facts.bin       FACTS_HEADER, then a column for each fact of the rows
senses.marisa   `word TAB number TAB reading TAB class TAB labels TAB meaning`
links.marisa    `word TAB text`: the standard spelling of a variant, a spoken form or a misspelling
verbs.marisa    the tiles of each verb stem, and `tiles TAB its record` (see grammar/verbs.py)
sounds.marisa   an index of the right spellings by sound key (see `sound`)
near.marisa     an index of the commonest spellings by their sound keys with letters deleted
racks.marisa    the spellings under their sorted tiles, with every prefix of those (see search/racks.py)

An index is a trie of byte strings. An entry is `key END row`, with a byte for each letter (see `encode`).

facts.bin is the one file that is not a trie. A suggestion ranks some hundred rows by frequency, and the array gives
that many times as fast as a RecordTrie (docs/benchmarks.md). Its numbers are little-endian.
build/writing.py writes these files.
"""

from __future__ import annotations

import codecs
import mmap
import os
from collections.abc import Callable
from typing import Self, TypeVar

import marisa_trie

from dorehami.inputs.errors import InputError
from dorehami.lexicon.forms import VERDICTS, Form

Opened = TypeVar("Opened")

FACTS_HEADER = b"dorehami facts 2"
BYTES_A_ROW = 6
ZIPF_STEPS = 25

RAREST_FIRST = "ءظژثضذغچطصحعجقپخفگزکشلبستمودهنریا"
END = b"\t"
ROW_BYTES = 3

_SOUND = str.maketrans("صثذضظطحغ", "سسزززتهق", "ء")
_CHARACTERS = ("".join(map(chr, range(ord("A")))) + RAREST_FIRST + "آأإؤئة\u200c").ljust(256, "\ufffe")
_CODES = codecs.charmap_build(_CHARACTERS)


def sound(tiles: str) -> str:
    """Tiles with one letter standing for all that sound like it."""
    return tiles.translate(_SOUND)


def encode(tiles: str) -> bytes:
    """A byte for each letter, lowest for the rarest tile. It halves the depth of a trie, against UTF-8."""
    return codecs.charmap_encode(tiles, "replace", _CODES)[0]


def decode(code: bytes) -> str:
    return codecs.charmap_decode(code, "strict", _CHARACTERS)[0]


def mapped(path: str, reader: Callable[[mmap.mmap], Opened]) -> Opened:
    """A data file, mapped into memory and handed to its reader."""
    try:
        with open(path, "rb") as file:
            return reader(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
    except (OSError, ValueError, TypeError, IndexError, RuntimeError) as error:
        raise InputError("build.damaged", file=path) from error


class _Mapped:
    """A trie that owns its mapping. marisa's own `mmap` cannot open a Persian path on Windows."""

    map: Callable[[mmap.mmap], object]
    mapping: mmap.mmap

    @classmethod
    def over(cls, mapping: mmap.mmap) -> Self:
        trie = cls()
        trie.map(mapping)
        trie.mapping = mapping  # closing it would crash the process
        return trie


class MappedTrie(marisa_trie.Trie, _Mapped):  # type: ignore[misc]
    def after(self, key: str) -> list[str]:
        """What follows `key TAB` in each entry that starts so, in order."""
        return sorted(entry[len(key) + 1 :] for entry in self.keys(key + "\t"))


class Index(marisa_trie.BinaryTrie, _Mapped):  # type: ignore[misc]
    def rows(self, *keys: bytes) -> list[int]:
        entries, number = self.keys, int.from_bytes
        return [number(entry[-ROW_BYTES:]) for key in keys for entry in entries(key + END)]


class Store:
    def __init__(self, folder: str) -> None:
        self.folder = folder
        self._tries: dict[str, MappedTrie] = {}
        self._indexes: dict[str, Index] = {}
        self.words = self.trie("words")
        path, rows = os.path.join(folder, "facts.bin"), len(self.words)
        content = mapped(path, lambda mapping: memoryview(mapping))
        facts = content[len(FACTS_HEADER) :]
        if content[: len(FACTS_HEADER)] != FACTS_HEADER or len(facts) != rows * BYTES_A_ROW:
            raise InputError("build.damaged", file=path)
        self.paradigms = facts[: 2 * rows].cast("H")
        self.verdicts, self.zipfs, self.flags, self.sources = (facts[n * rows : (n + 1) * rows] for n in range(2, 6))

    def form(self, word: str) -> Form | None:
        row = self.words.get(word)
        return None if row is None else self._form(word, row)

    def form_at(self, row: int) -> Form:
        return self._form(self.words.restore_key(row), row)

    def sounding(self, key: str) -> list[Form]:
        return list(map(self.form_at, self.index("sounds").rows(encode(key))))

    def link(self, word: str) -> str | None:
        return next(iter(self.trie("links").after(word)), None)

    def trie(self, name: str) -> MappedTrie:
        if name not in self._tries:
            self._tries[name] = mapped(os.path.join(self.folder, f"{name}.marisa"), MappedTrie.over)
        return self._tries[name]

    def index(self, name: str) -> Index:
        if name not in self._indexes:
            self._indexes[name] = mapped(os.path.join(self.folder, f"{name}.marisa"), Index.over)
        return self._indexes[name]

    def _form(self, word: str, row: int) -> Form:
        zipf = self.zipfs[row] / ZIPF_STEPS
        return Form(word, VERDICTS[self.verdicts[row]], zipf, self.paradigms[row], self.flags[row])
