"""Who has won how often. Each game is noted once, under its save's path, and still counts after the save is deleted."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from dorehami.inputs.errors import InputError
from dorehami.lexicon import Lexicon
from dorehami.lexicon.text import clean, sort_key
from dorehami.table import saves
from dorehami.table.kept.files import KeptFile
from dorehami.table.runner import AnyTable


@dataclass(frozen=True)
class Game:
    """`people` is empty while the game is unfinished. `size` is the save's, which grows with every move."""

    game: str
    people: tuple[str, ...] = ()
    winners: tuple[str, ...] = ()
    save: str = ""
    size: int = 0


@dataclass(frozen=True)
class Record:
    games: tuple[Game, ...] = ()

    def with_games(self, *games: Game) -> Record:
        changed = {game.save for game in games} - {""}
        return Record((*(game for game in self.games if game.save not in changed), *games))


@dataclass(frozen=True)
class Tally:
    name: str
    played: int
    won: int


FILE = KeptFile("record", Record)


def note(table: AnyTable, save: Path | None, *, last: bool = False) -> None:
    """A game with no save has nothing to be known by, so only its `last` note is taken.

    A game must not fail over its record, and `tallies` catches up from the saves, so a failure is no error.
    """
    if save or last:
        with contextlib.suppress(InputError, OSError):
            FILE.update(lambda record: record.with_games(_game(table, save)))


def release(save: Path) -> None:
    """A new game is being saved at this path, so an earlier one there keeps its result under no path."""
    path = _key(save)
    with contextlib.suppress(InputError):
        FILE.update(lambda old: Record(tuple(replace(g, save="") if g.save == path else g for g in old.games)))


def tallies(kits: saves.Kits, lexicon: Lexicon, game: str | None = None) -> list[Tally]:
    """Each person's finished games, most wins first. Games on phones and older saves are counted too."""
    record = FILE.read()
    if fresh := list(_not_yet_noted(record, kits, lexicon)):
        record = record.with_games(*fresh)
        with contextlib.suppress(InputError):
            FILE.update(lambda latest: latest.with_games(*fresh))
    people: dict[str, Tally] = {}
    for played in (played for played in record.games if game in (None, played.game)):
        for key, name in {clean(name).casefold(): name for name in played.people}.items():
            before = people.get(key, Tally(name, 0, 0))
            people[key] = Tally(before.name, before.played + 1, before.won + (name in played.winners))
    return sorted(people.values(), key=lambda tally: (-tally.won, tally.played, sort_key(tally.name)))


def _not_yet_noted(record: Record, kits: saves.Kits, lexicon: Lexicon) -> Iterator[Game]:
    sizes = {game.save: game.size for game in record.games}
    for key, path in {_key(path): path for path in reversed(saves.known_paths())}.items():
        with contextlib.suppress(InputError, OSError):
            if sizes.get(key) != path.stat().st_size:
                yield _game(saves.load(path, kits, lexicon), path)


def _game(table: AnyTable, save: Path | None) -> Game:
    """Each member of a team counts. A seat that a bot holds at the end does not."""
    outcome = table.outcome
    teams = {seat: player.name.split("+") for seat, player in enumerate(table.players) if outcome and not player.bot}
    people = tuple(name for team in teams.values() for name in team)
    winners = tuple(name for seat in (outcome.winners if outcome else ()) for name in teams.get(seat, ()))
    return Game(table.kit.name, people, winners, _key(save) if save else "", save.stat().st_size if save else 0)


def _key(save: Path) -> str:
    return os.path.realpath(save).encode("utf-8", "replace").decode()
