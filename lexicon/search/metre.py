"""Metre (وزن): a word's pattern of short and long syllables, and other words that share it.

Two tries hold the data. `readings` has the keys `word TAB place TAB reading`. `answers` has the common words that
`rhymes` may offer, as `metre TAB vowels TAB reading TAB rank TAB word`, so that a prefix finds those that scan alike.
sounds.py says how readings are written, and build/pronunciations.py makes both tries.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from functools import cache
from itertools import islice, zip_longest

from dorehami.data import path
from dorehami.lexicon.forms import OFFENSIVE
from dorehami.lexicon.search import sounds
from dorehami.lexicon.store import MappedTrie, mapped
from dorehami.lexicon.text import HALF_SPACE, clean, is_persian, tiles
from dorehami.lexicon.vocabulary import Vocabulary

# How an ending sounds after a consonant and after a vowel.
_ENDINGS = {
    "ترین": ("tarin", "tarin"),
    "هایی": ("hâyi", "hâyi"),
    "های": ("hâye", "hâye"),
    "مان": ("emân", "mân"),
    "تان": ("etân", "tân"),
    "شان": ("ešân", "šân"),
    "ها": ("hâ", "hâ"),
    "تر": ("tar", "tar"),
    "ان": ("ân", "yân"),
    "یم": ("im", "yam"),
    "ید": ("id", "yad"),
    "ند": ("and", "nd"),
    "ای": ("i", "'i"),
    "ام": ("am", "'am"),
    "ی": ("i", "ye"),
    "م": ("am", "m"),
    "ت": ("at", "t"),
    "ش": ("aš", "š"),
}
_SHORTEST_STEM = 3
SECOND = "z"  # it marks the place of a second accepted reading, and sorts after the digits


def readings(word: str, *, usual: bool = False) -> tuple[str, ...]:
    """The stored readings of a word, the usual one first: کشتی is `kašti` and `košti`.

    `usual` leaves out the second accepted readings, and keeps one for each sense.
    """
    key = clean(word)
    entries = _trie("readings").after(joined(key)) if is_persian(key) else []
    return tuple(entry.partition("\t")[2] for entry in entries if not (usual and entry.startswith(SECOND)))


def is_guessed(word: str) -> bool:
    return not readings(word)


def metres(word: str) -> frozenset[str]:
    """The metre of each reading, or of a guessed one. Empty only for what is not written in Persian."""
    return frozenset(map(sounds.metre, readings_or_guess(word)))


def readings_or_guess(word: str) -> tuple[str, ...]:
    key = clean(word)
    return readings(key) or ((_guess(key),) if is_persian(key) else ())


def rhymes(vocabulary: Vocabulary, word: str, spellings: list[str], limit: int) -> list[str]:
    """Common words of the same metre: those with the same vowels first, then the same ending, then the commonest.

    A word with two readings gets matches for each in turn. None sounds just like the word, which would give it away,
    and none is a form of any of its `spellings`.
    """
    own = readings_or_guess(word)
    family = {tiles(kin) for spelling in spellings for kin in (spelling, *vocabulary.lemmas(spelling))}
    seen: set[str] = set()

    def may_offer(match: str) -> bool:
        if match in seen or family.intersection(map(tiles, (match, *vocabulary.lemmas(match)))):
            return False
        seen.add(match)
        form = vocabulary.listed(match)
        return form is not None and not form.flags & OFFENSIVE and not vocabulary.is_banned(form)

    usual = readings(word, usual=True) or own
    turns = zip_longest(*(filter(may_offer, _scanning_like(reading, own)) for reading in usual))
    return list(islice((match for turn in turns for match in turn if match), min(max(limit, 0), sys.maxsize)))


def joined(word: str) -> str:
    """The key of a word's readings. Spaces and half-spaces make no sound."""
    return word.replace(HALF_SPACE, "").replace(" ", "")


def _scanning_like(reading: str, own: tuple[str, ...]) -> Iterator[str]:
    metre, vowels, ending = sounds.metre(reading), sounds.vowels(reading), sounds.ending(reading)

    def unlikeness(entry: list[str]) -> tuple[int, int, str]:
        _, its_vowels, its_reading, rank, _ = entry
        return -_shared_ending(vowels, its_vowels), -_shared_ending(ending, its_reading), rank

    # The wider search is seldom reached. What it finds again, `rhymes` has already seen.
    for prefix in (f"{metre}\t{vowels}\t", f"{metre}\t"):
        entries = [key.split("\t") for key in _trie("answers").keys(prefix)]
        yield from (entry[4] for entry in sorted(entries, key=unlikeness) if entry[2] not in own)


def _shared_ending(one: str, other: str) -> int:
    return next(size for size in range(len(one), -1, -1) if other.endswith(one[len(one) - size :]))


def _guess(word: str) -> str:
    """A reading built from the stored ones of a word's stem or parts, and from its spelling where there are none."""
    if stored := readings(word):
        return stored[0]
    for ending, (after_consonant, after_vowel) in _ENDINGS.items():
        stem = word.removesuffix(ending)
        if stem != word and (stem.endswith(HALF_SPACE) or (len(stem) >= _SHORTEST_STEM and readings(stem))):
            start = _guess(stem.rstrip(HALF_SPACE))
            return start + (after_vowel if start[-1] in sounds.VOWELS else after_consonant)
    parts = word.replace(HALF_SPACE, " ").split()
    return "".join(map(_guess, parts)) if len(parts) > 1 else sounds.guess(word)


@cache
def _trie(name: str) -> MappedTrie:
    return mapped(path("metre", f"{name}.marisa"), MappedTrie.over)
