"""How far the puzzles have got, kept in the data folder after every word."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from dorehami.amirza.solo.puzzles import MOST_LEVELS, Which, WordPuzzle, make, with_slots
from dorehami.lexicon import Lexicon
from dorehami.table.kept.files import KeptFile

_ATTEMPTS_KEPT = 50


@dataclass(frozen=True)
class Attempt:
    """A puzzle in play. It holds its own tiles and slots, so a newer lexicon cannot change it midway."""

    tiles: str
    words: tuple[str, ...]
    # Slot words and bonus words, in the order found.
    found: tuple[str, ...] = ()
    # A word for each hint taken. Its first hint is the meaning, and each later one shows a tile.
    hinted: tuple[str, ...] = ()

    @property
    def missing(self) -> list[str]:
        return [word for word in self.words if word not in self.found]

    @property
    def bonus_found(self) -> list[str]:
        return [word for word in self.found if word not in self.words]


@dataclass(frozen=True)
class Progress:
    # The first level that is not solved.
    level: int = 1
    # By the puzzle's key, the latest last. A solved one is kept only if it is a day's.
    attempts: Mapping[str, Attempt] = field(default_factory=dict)


FILE = KeptFile("puzzle", Progress)


def take_up(which: Which, lexicon: Lexicon) -> tuple[WordPuzzle, Attempt]:
    """The puzzle as it was left, or else a new one."""
    kept = FILE.read().attempts.get(which.key)
    if kept and (puzzle := with_slots(kept.tiles, kept.words, lexicon)).words:
        return puzzle, replace(kept, words=puzzle.words)
    puzzle = make(which, lexicon)
    return puzzle, Attempt(puzzle.tiles, puzzle.words)


def keep(which: Which, attempt: Attempt) -> None:
    """Solving the current level opens the next. Any other level leaves the current one as it is."""

    def changed(old: Progress) -> Progress:
        attempts = [(key, other) for key, other in old.attempts.items() if key != which.key]
        attempts += [(which.key, attempt)] * bool(attempt.missing or which.day)
        moves_on = which.is_level and which.level == old.level and not attempt.missing
        level = min(MOST_LEVELS, old.level + moves_on)
        # The current level's attempt is never the one to go.
        attempts.sort(key=lambda pair: pair[0] == Which(level).key)
        return Progress(level, dict(attempts[-_ATTEMPTS_KEPT:]))

    FILE.update(changed)
