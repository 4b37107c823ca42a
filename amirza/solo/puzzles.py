"""Makes a puzzle from a key. Every choice is a hash of the key, so it is the same on every machine and every Python."""

from __future__ import annotations

import datetime
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from hashlib import blake2b
from typing import NamedTuple

from dorehami.amirza.hints.cards import BAG, in_alphabet_order
from dorehami.amirza.solver.familiar import is_childs, is_well_known, meaning_as_hint
from dorehami.inputs.errors import InputError
from dorehami.lexicon import Lexicon
from dorehami.lexicon.text import sort_key, tiles

MOST_LEVELS = 100_000
# The level of the daily puzzle, and of a seed with no level.
MIDDLE_LEVEL = 20

# The longest word is looked for among this many tiles of the bag.
_DRAWN = 20
_MOST_DRAWS = 400
# Each rack belongs to one in so many levels, so that it does not soon come again.
_LEVELS_APART = 16
# On the Zipf scale.
_TOO_RARE, _VERY_COMMON = 3.0, 6.0


class _Stage(NamedTuple):
    from_level: int
    tiles: int
    slots: range
    shortest: int = 3
    # Whether the slots hold only words that a child knows.
    for_children: bool = False


_STAGES = (
    _Stage(1, 3, range(2, 4), shortest=2, for_children=True),
    _Stage(4, 4, range(3, 6), shortest=2, for_children=True),
    _Stage(11, 5, range(4, 7), for_children=True),
    _Stage(16, 5, range(6, 8)),
    _Stage(21, 6, range(7, 9)),
    _Stage(36, 7, range(9, 11)),
    _Stage(61, 7, range(10, 11), shortest=4),
)


@dataclass(frozen=True)
class WordPuzzle:
    """`words` fill the slots, shortest first. `bonus` holds the other playable words of the tiles."""

    tiles: str
    words: tuple[str, ...]
    bonus: tuple[str, ...]


@dataclass(frozen=True)
class Which:
    """A level, a level dealt by a seed, or a day's puzzle."""

    level: int = MIDDLE_LEVEL
    seed: int | None = None
    day: datetime.date | None = None

    @classmethod
    def of(cls, level: int | None, seed: int | None, day: datetime.date | None) -> Which:
        if day and not (level is None and seed is None):
            raise InputError("puzzle.daily-alone")
        if level is not None and not 1 <= level <= MOST_LEVELS:
            raise InputError("puzzle.no-such-level", most=MOST_LEVELS)
        return cls(level or (1 if seed is None and day is None else MIDDLE_LEVEL), seed, day)

    @property
    def key(self) -> str:
        if self.day:
            return f"day {self.day:%Y-%m-%d}"
        return f"level {self.level}" + ("" if self.seed is None else f" seed {self.seed}")

    @property
    def is_level(self) -> bool:
        return self.day is None and self.seed is None


def make(which: Which, lexicon: Lexicon) -> WordPuzzle:
    """The tiles come from our lexicon alone, so a house list changes no more than it names."""
    ours, stage = Lexicon(), next(stage for stage in reversed(_STAGES) if stage.from_level <= which.level)
    for longest in _longest_words(which, stage, ours):
        rack = in_alphabet_order(tiles(longest))
        others = [w for w in ours.find(rack, min_length=stage.shortest) if w != longest and _suits(w, stage, ours)]
        if len(others) + 1 >= stage.slots.start:
            others.sort(key=lambda word: (not ours.is_everyday(word), -len(tiles(word))))
            made = with_slots(_mixed(rack, which.key, ours), [longest, *others][: stage.slots[-1]], lexicon)
            if made.words:
                return made
    raise InputError("puzzle.none-found")


def with_slots(rack: str, words: Iterable[str], lexicon: Lexicon) -> WordPuzzle:
    """The puzzle as this table's house list has it: a banned word gets no slot, and an added one is a bonus."""
    playable = {tiles(word): word for word in lexicon.find(rack)}
    slots = {spelt: word for word in words if (spelt := tiles(word)) in playable}
    in_order = sorted(slots.values(), key=lambda word: (len(tiles(word)), sort_key(word)))
    return WordPuzzle(rack, tuple(in_order), tuple(word for spelt, word in playable.items() if spelt not in slots))


def _longest_words(which: Which, stage: _Stage, lexicon: Lexicon) -> Iterator[str]:
    """Words that could use all of a puzzle's tiles."""
    for draw in range(_MOST_DRAWS):
        places = sorted(range(len(BAG)), key=lambda place: _hash(which.key, draw, place))[:_DRAWN]
        words = lexicon.find("".join(BAG[place] for place in places), length=stage.tiles, common=True)
        for word in sorted(words, key=lambda word: _hash(which.key, word)):
            is_due = not which.is_level or (_hash(in_alphabet_order(tiles(word))) - which.level) % _LEVELS_APART == 0
            if is_due and _suits(word, stage, lexicon):
                yield word


def _suits(word: str, stage: _Stage, lexicon: Lexicon) -> bool:
    is_known = is_childs if stage.for_children else is_well_known
    if not is_known(word, lexicon) or (frequency := lexicon.frequency(word)) < _TOO_RARE:
        return False
    # A word that is also a form of another, as «کرد» is, may be frequent only as that form.
    is_plain = lexicon.lemmas(word) == (word,) or (lexicon.is_everyday(word) and frequency < _VERY_COMMON)
    return is_plain and meaning_as_hint(word, lexicon) is not None


def _mixed(rack: str, key: str, lexicon: Lexicon) -> str:
    """The tiles in an order that spells no word, if they have one."""
    for attempt in range(_MOST_DRAWS):
        mixed = "".join(tile for _, tile in sorted((_hash(key, attempt, at), tile) for at, tile in enumerate(rack)))
        if not (lexicon.check(mixed).playable or lexicon.is_offensive(mixed)):
            return mixed
    return rack


def _hash(*parts: object) -> int:
    return int.from_bytes(blake2b(" ".join(map(str, parts)).encode(), digest_size=8).digest())
