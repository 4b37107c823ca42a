"""Opens the built lexicon. Every file is mapped into memory on first use, so nothing is parsed at start-up.

words.marisa    every stored spelling; its number in the trie is its row in facts.bin
facts.bin       one column of bytes after another, in the order of COLUMNS
links.marisa    `word TAB kind TAB text`: a standard or right spelling, or how an irregular form is made
sounds.*        the right spellings under each sound key (see `sound`)
near.bin        the commonest sound keys, under a hash of each with up to two letters deleted
rack-*.bin      the index of words by their tiles (see racks.py)

Numbers are little-endian. build/writing.py writes these files.
"""

from __future__ import annotations

import mmap
import os

import marisa_trie

from dorehami.inputs.errors import InputError
from dorehami.lexicon.forms import VERDICTS, Form

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeVar

    Opened = TypeVar("Opened")

COLUMNS = ("verdict", "zipf", "paradigm", "flags", "pos", "sources")
ZIPF_STEPS = 25
STANDARD, CORRECTION, ANALYSIS = "s", "c", "a"

_SOUND = str.maketrans("صثذضظطحغ", "سسزززتهق", "ء")


def sound(tiles: str) -> str:
    """Tiles with one letter standing for all that sound like it."""
    return tiles.translate(_SOUND)


def mapped(path: str, reader: Callable[[mmap.mmap], Opened]) -> Opened:
    """A data file, mapped into memory and handed to its reader."""
    try:
        with open(path, "rb") as file:
            return reader(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
    except (OSError, ValueError, TypeError, IndexError, RuntimeError) as error:
        raise InputError("build.damaged", file=path) from error


class MappedTrie(marisa_trie.Trie):  # type: ignore[misc]
    """A trie that owns its mapping. marisa's own `mmap` cannot open a Persian path on Windows."""

    @classmethod
    def over(cls, mapping: mmap.mmap) -> MappedTrie:
        trie = cls()
        trie.map(mapping)
        trie.mapping = mapping  # closing it would crash the process
        return trie


class Groups:
    """Lists of numbers in one buffer: how many lists there are, where each starts, then the numbers."""

    __slots__ = ("_members", "_starts", "count")

    def __init__(self, mapping: mmap.mmap) -> None:
        numbers = memoryview(mapping).cast("I")
        self.count = numbers[0]
        self._starts = numbers[1 : self.count + 2]
        self._members = numbers[self.count + 2 :]
        if self._starts[self.count] != len(self._members):
            raise ValueError("the file is cut short")

    def __getitem__(self, group: int) -> Sequence[int]:
        return self._members[self._starts[group] : self._starts[group + 1]]


class Store:
    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._tries: dict[str, MappedTrie] = {}
        self._groups: dict[str, Groups] = {}
        self.words = self.trie("words")
        facts, rows = self.opened("facts.bin", lambda mapping: memoryview(mapping)), len(self.words)
        if len(facts) != rows * len(COLUMNS):
            raise InputError("build.damaged", file=os.path.join(folder, "facts.bin"))
        self.verdicts, self.zipfs, self.paradigms, self.flags, self.pos, self.sources = (
            facts[start : start + rows] for start in range(0, len(facts), rows)
        )

    def form(self, word: str) -> Form | None:
        row = self.words.get(word)
        return None if row is None else self._form(word, row)

    def sounding(self, key: str) -> list[Form]:
        number = self.trie("sounds").get(key)
        if number is None:
            return []
        return [self._form(self.words.restore_key(row), row) for row in self.groups("sounds")[number]]

    def links(self, word: str, kind: str) -> list[str]:
        prefix = f"{word}\t{kind}\t"
        return sorted(link[len(prefix) :] for link in self.trie("links").keys(prefix))

    def trie(self, name: str) -> MappedTrie:
        if name not in self._tries:
            self._tries[name] = self.opened(f"{name}.marisa", MappedTrie.over)
        return self._tries[name]

    def groups(self, name: str) -> Groups:
        if name not in self._groups:
            self._groups[name] = self.opened(f"{name}.bin", Groups)
        return self._groups[name]

    def opened(self, name: str, reader: Callable[[mmap.mmap], Opened]) -> Opened:
        return mapped(os.path.join(self._folder, name), reader)

    def _form(self, word: str, row: int) -> Form:
        zipf = self.zipfs[row] / ZIPF_STEPS
        return Form(word, VERDICTS[self.verdicts[row]], zipf, self.paradigms[row], self.flags[row])
