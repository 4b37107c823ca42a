"""Writes the rows as the files that store.py and racks.py read. The same rows give the same bytes."""

import struct
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain
from pathlib import Path

import marisa_trie

from dorehami.lexicon.build.rows import Row
from dorehami.lexicon.forms import MAX_TILES, MIN_TILES, OFFENSIVE, PARTS_OF_SPEECH, SOURCES, SPELT_RIGHT, VERDICTS
from dorehami.lexicon.racks import SHELVES
from dorehami.lexicon.store import ZIPF_STEPS, sound
from dorehami.lexicon.suggest import bucket, deletions
from dorehami.lexicon.text import ALPHABET, key_tiles

NEAR_SHARE = 4  # near.bin indexes the commonest quarter of the sound keys
BUCKETS_FOR_A_KEY = 6


def write(rows: Iterable[Row], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in dict(_files(sorted(rows, key=lambda row: row.spelling))).items():
        # A running program keeps the file that it has mapped, so never write into one.
        draft = folder / f"{name}.new"
        draft.write_bytes(content)
        draft.replace(folder / name)


def _files(rows: list[Row]) -> Iterator[tuple[str, bytes]]:
    words = marisa_trie.Trie([row.spelling for row in rows])
    rows.sort(key=lambda row: words[row.spelling])
    yield "words.marisa", words.tobytes()
    yield "facts.bin", bytes(chain.from_iterable(zip(*map(_facts, rows), strict=True)))
    links = sorted(f"{row.spelling}\t{kind}\t{text}" for row in rows for kind, text in row.links)
    yield "links.marisa", marisa_trie.Trie(links).tobytes()
    yield from _sound_files(rows)
    for verdict in SHELVES:
        yield f"rack-{verdict}.bin", _shelf(rows, verdict)


def _facts(row: Row) -> tuple[int, ...]:
    pos, sources = _bits(row.pos, PARTS_OF_SPEECH), _bits(row.sources, SOURCES)
    return VERDICTS.index(row.verdict), _steps(row), row.paradigm, row.flags, pos, sources


def _steps(row: Row) -> int:
    return round(row.zipf * ZIPF_STEPS)


def _bits(chosen: set[str], names: tuple[str, ...]) -> int:
    return sum(1 << names.index(name) for name in chosen)


def _sound_files(rows: list[Row]) -> Iterator[tuple[str, bytes]]:
    sounding: defaultdict[str, list[int]] = defaultdict(list)
    for number, row in enumerate(rows):
        if row.verdict in SPELT_RIGHT:
            sounding[sound(key_tiles(row.spelling))].append(number)
    keys = marisa_trie.Trie(sorted(sounding))
    yield "sounds.marisa", keys.tobytes()
    yield "sounds.bin", _groups([sounding[key] for key in sorted(sounding, key=keys.get)])

    by_frequency = sorted(sounding, key=lambda key: (-max(rows[number].zipf for number in sounding[key]), key))
    common = by_frequency[: len(sounding) // NEAR_SHARE]
    buckets: list[set[int]] = [set() for _ in range(1 + len(common) * BUCKETS_FOR_A_KEY)]
    for key in common:
        for deletion in deletions(key):
            buckets[bucket(deletion, len(buckets))].add(keys[key])
    yield "near.bin", _groups(list(map(sorted, buckets)))


def _groups(groups: Sequence[Sequence[int]]) -> bytes:
    return _numbers([len(groups), 0, *accumulate(map(len, groups)), *chain.from_iterable(groups)])


def _numbers(numbers: Sequence[int]) -> bytes:
    return struct.pack(f"<{len(numbers)}I", *numbers)


def _shelf(rows: list[Row], verdict: str) -> bytes:
    chosen: dict[str, int] = {}
    for number, row in sorted(enumerate(rows), key=lambda pair: pair[1].preference()):
        tiles = key_tiles(row.spelling)
        if row.verdict == verdict and MIN_TILES <= len(tiles) <= MAX_TILES and "ء" not in tiles:
            chosen.setdefault(tiles, number)
    order = sorted(chosen, key=lambda tiles: (-len(tiles), -_steps(rows[chosen[tiles]]), tiles))

    def empty() -> bytearray:
        return bytearray((len(order) + 7) // 8)

    offensive, needing = empty(), defaultdict[str, defaultdict[int, bytearray]](lambda: defaultdict(empty))
    for place, spelt in enumerate(reversed(order)):
        marked = [needing[letter][spelt.count(letter, 0, at)] for at, letter in enumerate(spelt)]
        for bitset in [*marked, offensive] if rows[chosen[spelt]].flags & OFFENSIVE else marked:
            bitset[place >> 3] |= 1 << (place & 7)
    lengths = Counter(map(len, order))
    longer_than = [sum(count for size, count in lengths.items() if size > limit) for limit in range(MAX_TILES + 1)]
    firsts = accumulate((len(needing[letter]) for letter in ALPHABET), initial=1)
    bitsets = [needing[letter][copy] for letter in ALPHABET for copy in range(len(needing[letter]))]
    spellings = [rows[chosen[tiles]].spelling for tiles in order]
    numbers = _numbers([len(order), *longer_than, *firsts, *accumulate(map(len, spellings), initial=0)])
    return b"".join([numbers, "".join(spellings).encode("utf-16-le"), offensive, *bitsets])
