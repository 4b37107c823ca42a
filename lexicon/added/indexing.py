"""Writes the index of a user's dictionary. index.py describes the file."""

import contextlib
import os
import re
import shutil
import tempfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import BinaryIO

import marisa_trie

from dorehami import data
from dorehami.inputs.errors import InputError
from dorehami.inputs.files import FilePath, replace_file, shown_name
from dorehami.inputs.text import plain
from dorehami.lexicon.added import index, source
from dorehami.lexicon.added.formats import open_source
from dorehami.lexicon.added.index import FORM, MAIN, NUMBER_BYTES, OTHER, SPELLINGS, Dictionary, Header
from dorehami.lexicon.dictionary.senses import HOUSE, OURS
from dorehami.lexicon.forms import MAX_TILES, MIN_TILES, OFFENSIVE, WORD
from dorehami.lexicon.grammar.endings import all_endings
from dorehami.lexicon.search.racks import rack_key
from dorehami.lexicon.store import END, Store, encode
from dorehami.lexicon.text import MAX_WORD, clean, is_persian, key_tiles
from dorehami.lexicon.vocabulary import Vocabulary

MAX_NAME = 60

OnProgress = Callable[[float], None]

_READING_SHARE = 0.9  # of the work; building the trie is the rest
_HOMOGRAPH_NUMBER = re.compile(r" ?[(\[]?\d{1,2}[)\]]?$")


def index_dictionary(
    source: FilePath,
    index: FilePath,
    *,
    name: str | None = None,
    decides: bool = False,
    on_progress: OnProgress | None = None,
) -> Dictionary:
    """Index a StarDict or tab file into the file `index`, and open it. `on_progress` is told the share done."""
    if os.path.exists(index) and os.path.exists(source) and os.path.samefile(source, index):
        raise InputError("dictionary.same-file", file=shown_name(index))
    return write_index(source, lambda _: index, name=name, decides=decides, on_progress=on_progress)


def write_index(
    path: FilePath,
    place_for: Callable[[str], FilePath],
    *,
    name: str | None,
    decides: bool,
    on_progress: OnProgress | None,
) -> Dictionary:
    """`place_for` gives the index's path from the dictionary's name. Nothing is written there until all is read."""
    shown = shown_name(path)
    with tempfile.TemporaryDirectory(prefix="dorehami-") as scratch, Path(scratch, "texts").open("w+b") as texts:
        writer = _Writer(texts, decides, shown)
        try:
            with contextlib.closing((read := open_source(Path(path), Path(scratch))).articles) as articles:
                name = checked_name(plain(read.name)[:MAX_NAME] if name is None else name)
                trie = marisa_trie.BinaryTrie(writer.keys(articles, on_progress)).tobytes()
        except OSError as error:
            raise InputError("files.cannot-read", file=shown, cause=error.strerror or str(error)) from error
        if not writer.entries:
            raise InputError("dictionary.no-entries", file=shown, skipped=writer.skipped)
        made_with = index.fingerprint(writer.vocabulary.store)
        header = Header(name, writer.entries, writer.skipped, decides, made_with, len(trie), texts.tell())
        texts.seek(0)
        with replacing(target := Path(place_for(name))) as file:
            file.write(header.encode() + trie)
            shutil.copyfileobj(texts, file)
    return Dictionary(target)


def checked_name(text: str) -> str:
    name = plain(text)
    if not 0 < len(name) <= MAX_NAME or name.lower() in (OURS, HOUSE):
        raise InputError("dictionary.bad-name", name=name[:MAX_NAME], limit=MAX_NAME)
    return name


@contextlib.contextmanager
def replacing(target: Path) -> Iterator[BinaryIO]:
    """A file to write, which takes the target's place once it is whole."""
    draft = target.parent / f".{os.urandom(4).hex()}.tmp"
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        replace_file(draft, target)
    except OSError as error:
        raise InputError("files.cannot-write", file=shown_name(target), cause=error.strerror) from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


class _Writer:
    def __init__(self, texts: BinaryIO, decides: bool, shown: str) -> None:
        self.vocabulary = Vocabulary(Store(data.path("lexicon")), None)
        self.entries = self.skipped = 0
        self._texts = texts
        self._decides = decides
        self._shown = shown
        self._headwords = 0
        self._rack_prefixes: set[bytes] = set()

    def keys(self, articles: Iterable[source.Article], on_progress: OnProgress | None) -> Iterator[bytes]:
        """The trie's entries. The texts are written meanwhile."""
        for headwords, text, done in articles:
            if on_progress:
                on_progress(done * _READING_SHARE)
            words = list(dict.fromkeys(filter(None, map(_persian_word, headwords))))
            if not words or not text:
                self.skipped += 1
                continue
            self.entries += 1
            self._headwords += len(words)
            if self._headwords > source.MAX_HEADWORDS:
                raise source.too_large(self._shown)
            place, packed = self._texts.tell().to_bytes(NUMBER_BYTES), zlib.compress(text.encode())
            self._texts.write(len(packed).to_bytes(NUMBER_BYTES) + packed)
            for word in words:
                tiles, kind = key_tiles(word), self._kind(word, words[0])
                yield SPELLINGS + encode(tiles) + END + bytes([kind]) + place + (b"" if word == tiles else encode(word))
                if self._decides and kind != FORM and self._is_new_to_racks(word, tiles):
                    yield from self._rack_keys(word, tiles)

    def _kind(self, word: str, main: str) -> int:
        """A converter may list whole conjugations beside a headword, with no half-spaces. They are not words."""
        if word == main:
            return MAIN
        tiles, stem = key_tiles(word), key_tiles(main)
        if not self._decides or tiles == stem:
            return OTHER
        if " " in word or (tiles.startswith(stem) and tiles[len(stem) :] in _endings()):
            return FORM
        is_conjugated = stem.endswith(("دن", "تن")) and not tiles.endswith(("دن", "تن"))
        return FORM if is_conjugated or any(self.vocabulary.verbs.spelling(tiles)) else OTHER

    def _is_new_to_racks(self, word: str, tiles: str) -> bool:
        if not MIN_TILES <= len(tiles) <= MAX_TILES or "ء" in tiles or self.vocabulary.right(word):
            return False
        stored = self.vocabulary.store.form(word)
        same_tiles = [*self.vocabulary.listed_with(tiles), *filter(None, [stored])]
        return not any(form.verdict == WORD or form.flags & OFFENSIVE for form in same_tiles)

    def _rack_keys(self, word: str, tiles: str) -> Iterator[bytes]:
        key = rack_key(WORD, tiles)
        yield key + END + encode(word)
        while key and key not in self._rack_prefixes:
            self._rack_prefixes.add(key)
            yield key
            key = key[:-1]


def _persian_word(headword: str) -> str | None:
    if len(headword) > MAX_WORD * 4:
        return None
    word = clean(headword)
    if not is_persian(word):
        word = clean(_HOMOGRAPH_NUMBER.sub("", word))
    return word if is_persian(word) and len(word) <= MAX_WORD else None


@cache
def _endings() -> frozenset[str]:
    return frozenset(ending.tiles for ending in all_endings())
