"""A dictionary that a user added, as its index: one file, which is mapped into memory. `indexing.py` writes it.

The file has three parts. Numbers in the last two are big-endian.

header  `dorehami-dictionary TAB version` on a line, then the fields of `Header` on another, padded to HEADER_BYTES
trie    a marisa BinaryTrie with a byte for each letter (see store.encode), whose entries are
        `SPELLINGS tiles END kind place spelling` for each headword (no spelling if it is the tiles), and
        `rack key END spelling` for each word that it adds to ours if it decides, with every prefix of those keys
texts   at each place, the length of an entry's text and then the text, compressed with zlib
"""

from __future__ import annotations

import mmap
import os
import zlib
from collections.abc import Iterable
from typing import Any, NamedTuple

from dorehami.inputs.errors import InputError
from dorehami.inputs.files import FilePath, shown_name
from dorehami.lexicon.dictionary.senses import Sense
from dorehami.lexicon.forms import WORD
from dorehami.lexicon.search.racks import walk
from dorehami.lexicon.store import END, Index, Store, decode, encode
from dorehami.lexicon.text import HALF_SPACE, key_tiles, without_hamza

FORMAT = "dorehami-dictionary"
VERSION = 1
HEADER_BYTES = 512
NUMBER_BYTES = 4

SPELLINGS = b"s"
# An entry's first headword, another spelling of it, and an inflected form. Converters list the last two alike.
MAIN, OTHER, FORM = range(3)

_MOST_BY_OTHER_HEADWORDS = 5


class Header(NamedTuple):
    """`lexicon` is the fingerprint of our data when the index was made."""

    name: str
    entries: int
    skipped: int
    decides: bool
    lexicon: str
    trie_bytes: int
    text_bytes: int

    def encode(self) -> bytes:
        fields = "\t".join(str(int(field) if isinstance(field, bool) else field) for field in self)
        return f"{FORMAT}\t{VERSION}\n{fields}\n".encode().ljust(HEADER_BYTES)


class _Headword(NamedTuple):
    kind: int
    place: int
    spelling: str


class Dictionary:
    """An indexed dictionary, for `Lexicon(dictionaries=…)`. `index_dictionary` makes the index that this opens.

    `skipped` counts the entries of its source that were left out.
    """

    def __init__(self, path: FilePath) -> None:
        self._path = os.path.abspath(path)
        try:
            with open(path, "rb") as file:
                header = _read_header(file.read(HEADER_BYTES), path)
                content = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
            self._texts = content[HEADER_BYTES + header.trie_bytes :]
            if len(self._texts) != header.text_bytes:
                raise self._damaged()
            self._trie = Index.over(content[HEADER_BYTES : HEADER_BYTES + header.trie_bytes])  # type: ignore[arg-type]
        except InputError:
            raise
        except OSError as error:
            raise InputError("files.cannot-read", file=shown_name(path), cause=error.strerror) from error
        except (ValueError, RuntimeError) as error:
            raise self._damaged() from error
        self.name, self.entries, self.skipped, self.decides, self._lexicon, _, _ = header

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._path,)

    def __repr__(self) -> str:
        return f"Dictionary(name={self.name!r}, entries={self.entries}, decides={self.decides})"

    def senses(self, words: Iterable[str]) -> list[Sense]:
        """The entries for these clean words. Those that only mention one are given if there is no better."""
        found = [headword for word in words for headword in self._spelt_like(word)]
        main = [headword for headword in found if headword.kind == MAIN]
        places = dict.fromkeys(headword.place for headword in main or found[:_MOST_BY_OTHER_HEADWORDS])
        return [Sense(None, None, (), text, self.name) for text in dict.fromkeys(map(self._text, places))]

    def spellings(self, tiles: str) -> list[str]:
        """The words of these tiles that it lists."""
        return [headword.spelling for headword in self._headwords(tiles) if headword.kind != FORM]

    def words_from(self, rack: str, shortest: int, longest: int) -> list[str]:
        """The words that a rack builds, of those that our lexicon lacked when the index was made."""
        keys = (key for key in walk(self._trie, WORD, rack) if shortest < len(key) <= longest + 1)
        spellings = [entry[len(key) + 1 :] for key in keys for entry in self._trie.keys(key + END)]
        return decode(END.join(spellings)).split(decode(END)) if spellings else []

    def was_made_with(self, store: Store) -> bool:
        return self._lexicon == fingerprint(store) != ""

    def _spelt_like(self, word: str) -> list[_Headword]:
        """Older dictionaries write a half-space as a space or not at all, and differ on the hamza."""
        same_tiles = self._headwords(key_tiles(word))
        exact = [headword for headword in same_tiles if headword.spelling == word]
        if any(headword.kind == MAIN for headword in exact):
            return exact
        return [headword for headword in same_tiles if _letters(headword.spelling) == _letters(word)]

    def _headwords(self, tiles: str) -> list[_Headword]:
        key = SPELLINGS + encode(tiles) + END
        records = sorted(entry[len(key) :] for entry in self._trie.keys(key))
        end = 1 + NUMBER_BYTES
        return [
            _Headword(record[0], int.from_bytes(record[1:end]), decode(record[end:]) or tiles) for record in records
        ]

    def _text(self, place: int) -> str:
        start = place + NUMBER_BYTES
        try:
            return zlib.decompress(self._texts[start : start + int.from_bytes(self._texts[place:start])]).decode()
        except zlib.error as error:
            raise self._damaged() from error

    def _damaged(self) -> InputError:
        return InputError("dictionary.damaged-index", file=shown_name(self._path))


def fingerprint(store: Store) -> str:
    try:
        with open(os.path.join(store.folder, "built-from.sha256"), "rb") as file:
            return file.read(16).decode()
    except OSError:
        return ""


def _read_header(start: bytes, path: FilePath) -> Header:
    first, fields, _ = start.split(b"\n", 2)
    kind, version = first.decode().split("\t")
    if kind != FORMAT:
        raise ValueError(kind)
    if int(version) > VERSION:
        raise InputError("dictionary.newer-index", file=shown_name(path), version=int(version), known=VERSION)
    name, entries, skipped, decides, lexicon, trie_bytes, text_bytes = fields.decode().split("\t")
    return Header(name, int(entries), int(skipped), decides == "1", lexicon, int(trie_bytes), int(text_bytes))


def _letters(word: str) -> str:
    return without_hamza(word).replace(" ", "").replace(HALF_SPACE, "").removesuffix("ء")
