"""Writes the files that store.py describes. The same contents give the same bytes."""

import struct
from collections.abc import Iterable, Iterator
from pathlib import Path

import marisa_trie

from dorehami.lexicon.build.rows import Contents, Row
from dorehami.lexicon.dictionary import senses
from dorehami.lexicon.edits import deletions
from dorehami.lexicon.forms import MAX_TILES, MIN_TILES, OFFENSIVE, SPELT_RIGHT, VARIANT, VERDICTS
from dorehami.lexicon.search.racks import INDEXED, rack_entry, rack_key
from dorehami.lexicon.store import END, FACTS_HEADER, ROW_BYTES, ZIPF_STEPS, encode, sound
from dorehami.lexicon.text import key_tiles

NEAR_SHARE = 5  # near.marisa indexes the commonest fifth of the right spellings
TEXT_LEVELS = 8  # each nested trie shares more of the text: the meanings take half the room that three would


def write(contents: Contents, folder: Path, *, searches: bool = True) -> None:
    """Without `searches`, it writes only what a verdict needs."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in dict(_files(contents, searches)).items():
        replace(folder / name, content)


def replace(file: Path, content: bytes) -> None:
    """A running program keeps the file that it has mapped, so never write into one."""
    draft = file.with_name(file.name + ".new")
    draft.write_bytes(content)
    draft.replace(file)


def trie(keys: Iterable[str]) -> bytes:
    content: bytes = marisa_trie.Trie(
        sorted(set(keys)), num_tries=TEXT_LEVELS, cache_size=marisa_trie.TINY_CACHE
    ).tobytes()
    return content


def _files(contents: Contents, searches: bool) -> Iterator[tuple[str, bytes]]:
    # One level of tries is a little larger than the usual three, and gives a row's spelling back sooner.
    words = marisa_trie.Trie(sorted(contents.rows), num_tries=1)
    rows = sorted(contents.rows.values(), key=lambda row: words[row.spelling])
    yield "words.marisa", words.tobytes()
    yield "facts.bin", _facts(rows)
    yield "links.marisa", trie(f"{row.spelling}\t{row.standard}" for row in rows if row.standard)
    stems = [(key, stem.record()) for stem in contents.stems for key in map(stem.tiles_after, ("", "ب"))]
    yield "verbs.marisa", trie(entry for key, record in stems for entry in (key, f"{key}\t{record}"))
    right = [(number, row) for number, row in enumerate(rows) if row.verdict in SPELT_RIGHT]
    sounds = [(encode(sound(key_tiles(row.spelling))), number) for number, row in right]
    yield "sounds.marisa", _index(sounds, (key for key, _ in sounds))
    if searches:
        worded = contents.senses.items()
        yield (
            "senses.marisa",
            trie(senses.record(word, *numbered) for word, own in worded for numbered in enumerate(own)),
        )
        yield "near.marisa", _near(right)
        yield "racks.marisa", _racks(rows)


def _facts(rows: list[Row]) -> bytes:
    columns = [
        struct.pack(f"<{len(rows)}H", *(row.paradigm for row in rows)),
        bytes(VERDICTS.index(row.verdict) for row in rows),
        bytes(round(row.zipf * ZIPF_STEPS) for row in rows),
        bytes(row.flags for row in rows),
        bytes(row.sources for row in rows),
    ]
    return b"".join([FACTS_HEADER, *columns])


def _index(entries: Iterable[tuple[bytes, int]], nodes: Iterable[bytes] = ()) -> bytes:
    """`nodes` are the keys that a search asks about by themselves."""
    return _binary_trie({*nodes, *(key + END + row.to_bytes(ROW_BYTES) for key, row in entries)})


def _near(right: list[tuple[int, Row]]) -> bytes:
    offered = [(number, row) for number, row in right if not row.flags & (OFFENSIVE | VARIANT)]
    common = sorted(offered, key=lambda pair: (-pair[1].zipf, pair[1].spelling))[: len(right) // NEAR_SHARE + 1]
    return _index((key, number) for number, row in common for key in deletions(encode(sound(key_tiles(row.spelling)))))


def _racks(rows: list[Row]) -> bytes:
    """Of the spellings of one verdict that have the same tiles, it holds the one to show."""
    chosen: dict[tuple[str, str], Row] = {}
    for row in sorted(rows, key=Row.preference):
        tiles = key_tiles(row.spelling)
        if row.verdict in INDEXED and MIN_TILES <= len(tiles) <= MAX_TILES and "ء" not in tiles:
            chosen.setdefault((row.verdict, tiles), row)
    keyed = [(rack_key(verdict, tiles), row) for (verdict, tiles), row in chosen.items()]
    prefixes = {key[:size] for key, _ in keyed for size in range(2, len(key) + 1)}
    return _binary_trie(prefixes.union(rack_entry(key, row) for key, row in keyed))


def _binary_trie(keys: set[bytes]) -> bytes:
    content: bytes = marisa_trie.BinaryTrie(sorted(keys), num_tries=1).tobytes()
    return content
