"""Makes a puzzle from a key. Every choice is a hash of the key, so it is the same on every machine and every Python."""

from __future__ import annotations

import datetime
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from hashlib import blake2b
from itertools import islice
from typing import NamedTuple

from dorehami.amirza.solver.familiar import is_childs, is_well_known, meaning_as_hint
from dorehami.inputs.errors import InputError
from dorehami.lexicon import Lexicon
from dorehami.lexicon.text import key_tiles, sort_key, tiles

MOST_LEVELS = 100_000
# The level of the daily puzzle, and of a seed with no level.
MIDDLE_LEVEL = 20

# The racks are parted into groups, so that a puzzle tries only a few. Levels and days take the groups in turn.
_LEVEL_GROUPS, _DAY_GROUPS = 8, 64
_MOST_SHUFFLES = 400
# A shorter word that a child does not know often owes its frequency to a name or to speech, as تون does.
_SHORTEST_UNFAMILIAR = 4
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
    turn = (which.level - stage.from_level) // _LEVEL_GROUPS if which.is_level else 0
    puzzles = (with_slots(_mixed(rack, which.key, ours), words, lexicon) for rack, words in _racks(which, stage, ours))
    so_far = list(islice((puzzle for puzzle in puzzles if puzzle.words), turn + 1))
    if not so_far:
        raise InputError("puzzle.none-found")
    return so_far[turn % len(so_far)]


def with_slots(rack: str, words: Iterable[str], lexicon: Lexicon) -> WordPuzzle:
    """The puzzle as this table's house list has it: a banned word gets no slot, and an added one is a bonus."""
    playable = {tiles(word): word for word in lexicon.find(rack)}
    slots = {spelt: word for word in words if (spelt := tiles(word)) in playable}
    in_order = sorted(slots.values(), key=lambda word: (len(tiles(word)), sort_key(word)))
    return WordPuzzle(rack, tuple(in_order), tuple(word for spelt, word in playable.items() if spelt not in slots))


def _racks(which: Which, stage: _Stage, lexicon: Lexicon) -> Iterator[tuple[str, list[str]]]:
    """Each rack of this puzzle's group that can fill the slots, with the words for them."""
    taken: set[str] = set()
    for rack, longest in _longest_words(which, stage, lexicon):
        if rack in taken or not _suits(longest, stage, lexicon):
            continue
        taken.add(rack)
        made = lexicon.find(rack, min_length=stage.shortest)
        others = [word for word in made if word != longest and _suits(word, stage, lexicon)]
        if len(others) + 1 >= stage.slots.start:
            others.sort(key=lambda word: (not lexicon.is_everyday(word), -len(tiles(word))))
            yield rack, [longest, *others][: stage.slots[-1]]


def _longest_words(which: Which, stage: _Stage, lexicon: Lexicon) -> list[tuple[str, str]]:
    """The words that could use all of a puzzle's tiles, each after its rack, in the order to try them."""
    words = (word for word in lexicon.frequent(_TOO_RARE) if len(key_tiles(word)) == stage.tiles)
    pairs = [("".join(sorted(key_tiles(word))), word) for word in words if "ء" not in word]
    if which.seed is None:
        place, groups = (which.day.toordinal(), _DAY_GROUPS) if which.day else (which.level, _LEVEL_GROUPS)
        pairs = [pair for pair in pairs if (_hash(pair[0]) - place) % groups == 0]
    # Two stages with as many tiles start from opposite ends, so that the second does not repeat the first.
    order, is_reversed = "levels" if which.is_level else which.key, _STAGES.index(stage) % 2 == 1
    return sorted(pairs, key=lambda pair: (_hash(order, pair[0]), pair[1]), reverse=is_reversed)


def _suits(word: str, stage: _Stage, lexicon: Lexicon) -> bool:
    is_known = is_childs if stage.for_children or len(tiles(word)) < _SHORTEST_UNFAMILIAR else is_well_known
    if not is_known(word, lexicon) or (frequency := lexicon.frequency(word)) < _TOO_RARE:
        return False
    # A word that is also a form of another, as «کرد» is, may be frequent only as that form.
    is_plain = lexicon.lemmas(word) == (word,) or (lexicon.is_everyday(word) and frequency < _VERY_COMMON)
    return is_plain and meaning_as_hint(word, lexicon) is not None


def _mixed(rack: str, key: str, lexicon: Lexicon) -> str:
    """The tiles in an order that spells no word, if they have one."""
    for attempt in range(_MOST_SHUFFLES):
        mixed = "".join(tile for _, tile in sorted((_hash(key, attempt, at), tile) for at, tile in enumerate(rack)))
        if not (lexicon.check(mixed).playable or lexicon.is_offensive(mixed)):
            return mixed
    return rack


def _hash(*parts: object) -> int:
    return int.from_bytes(blake2b(" ".join(map(str, parts)).encode(), digest_size=8).digest())
