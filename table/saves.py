"""Saved games: a header, then every action, undo and change of who plays a seat. docs/saves.md has the format."""

from __future__ import annotations

import codecs
import contextlib
import io
import os
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dorehami.inputs.errors import InputError
from dorehami.inputs.files import write_atomically
from dorehami.inputs.text import plain
from dorehami.lexicon import Lexicon
from dorehami.table import codec, finished
from dorehami.table.errors import CannotSave
from dorehami.table.game import AnyKit, Player
from dorehami.table.runner import AnyTable, Table
from dorehami.table.savefile import SaveFile, read_bytes
from dorehami.table.settings import user_path

FORMAT = "dorehami-save"
VERSION = 2
MAX_LINES = 20_000
_REMEMBERED = 50

Kits = Mapping[str, AnyKit]


@dataclass(frozen=True)
class _Seating:
    players: tuple[Player, ...]


@dataclass(frozen=True)
class _SeatChange:
    seat: int
    bot: str | None


@dataclass(frozen=True)
class _Saving:
    """A table's log. It notes a finished game when it closes."""

    table: AnyTable
    file: SaveFile

    def append(self, records: Sequence[dict[str, Any]]) -> None:
        self.file.append(records)

    def close(self) -> None:
        if self.table.outcome is not None:
            with contextlib.suppress(InputError):
                finished.note(read_bytes(self.file.path))
        self.file.close()


def start_saving(table: AnyTable, path: Path | None = None) -> Path:
    """Save a game that has not been dealt yet, by default in the user's data folder."""
    target = path or _new_path(table.kit.name)
    header = {"format": FORMAT, "version": VERSION, "game": table.kit.name}
    header |= {"players": codec.encode(table.players), "options": codec.encode(table.options)}
    table.log = _Saving(table, SaveFile.create(target, header))
    if path:
        _remember(path)
    return target


def load(path: Path, kits: Kits, lexicon: Lexicon) -> AnyTable:
    """The game as it stood, to look at. Nothing more is written."""
    return _replay(path, _without_torn_line(read_bytes(path)), kits, lexicon)


def resume(path: Path, kits: Kits, lexicon: Lexicon) -> AnyTable:
    """The game as it stood, locked and saving again. Call `deal` on it next."""
    read_bytes(path)
    file = SaveFile.open(path)
    with contextlib.ExitStack() as on_failure:
        on_failure.callback(file.close)
        data = _without_torn_line(read_bytes(path))
        table = _replay(path, data, kits, lexicon)
        file.end_at(len(data), whole_line=data.endswith(b"\n"))
        on_failure.pop_all()
    table.log = _Saving(table, file)
    _remember(path)
    return table


def known_paths() -> list[Path]:
    """The files in the saves folder, and those lately saved elsewhere, latest first."""
    paths = {*Path(user_path("saves")).absolute().glob("*.jsonl"), *map(Path, _remembered())}
    return sorted(filter(os.path.isfile, paths), key=os.path.getmtime, reverse=True)


def recent(
    kits: Kits, lexicon: Lexicon, *, unfinished: bool = False, on_damage: Callable[[InputError], None] | None = None
) -> Iterator[tuple[Path, AnyTable]]:
    """The saves that open, latest first, or only the unfinished ones. `on_damage` is told of each that does not."""
    known = finished.noted()
    for path in known_paths():
        try:
            digest = finished.digest(data := read_bytes(path))
            if unfinished and digest in known:
                continue
            table = _replay(path, _without_torn_line(data), kits, lexicon)
        except InputError as error:
            if on_damage:
                on_damage(error)
            continue
        if table.outcome is not None and digest not in known:
            known.add(digest)
            finished.note(data)
        if table.outcome is None or not unfinished:
            yield path, table


def latest_unfinished(kits: Kits, lexicon: Lexicon) -> Path:
    """A later save that does not open may be the game that is wanted, so it is an error and is not passed over."""
    damaged: list[InputError] = []
    older = next((path for path, _ in recent(kits, lexicon, unfinished=True, on_damage=damaged.append)), None)
    if damaged:
        raise InputError("table.older-save", cause=damaged[0], older=str(older)) if older else damaged[0]
    if older is None:
        raise InputError("table.nothing-to-resume")
    return older


def _without_torn_line(data: bytes) -> bytes:
    whole, newline, last = data.rpartition(b"\n")
    try:
        codec.parse(last)
    except codec.Malformed:
        return whole + newline if newline else data
    return data


def _replay(path: Path, data: bytes, kits: Kits, lexicon: Lexicon) -> AnyTable:
    if data.count(b"\n") > MAX_LINES:
        raise InputError("table.save-too-long", path=str(path), limit=MAX_LINES)
    lines = io.BytesIO(data.removeprefix(codecs.BOM_UTF8))
    with _blaming(path, 1):
        table = _set_up(path, lines.readline(), kits, lexicon)
    for number, line in enumerate(lines, 2):
        if line.strip():
            with _blaming(path, number):
                _restore(table, codec.parse(line))
    return table


def _set_up(path: Path, line: bytes, kits: Kits, lexicon: Lexicon) -> AnyTable:
    header = codec.parse(line) if line.lstrip().startswith((b"{", b"[")) else None
    if not isinstance(header, dict) or header.get("format") != FORMAT:
        raise _Unreadable("table.not-a-save", path=str(path))
    if (version := codec.decode(header.get("version"), int)) > VERSION:
        raise _Unreadable("table.newer-save", path=str(path), version=version, known=VERSION)
    if (game := codec.decode(header.get("game"), str)) not in kits:
        raise _Unreadable("table.unknown-game", path=str(path), game=plain(game[:30]))
    players = codec.decode({"players": header.get("players")}, _Seating).players
    return Table(kits[game], players, codec.decode(header.get("options"), kits[game].options), lexicon)


def _restore(table: AnyTable, record: Any) -> None:
    if isinstance(record, dict) and "action" in record:
        table.restore(codec.decode(record.get("seat"), int), codec.decode_action(record["action"], table.kit.actions))
    elif isinstance(record, dict) and "undo" in record:
        table.drop_actions(codec.decode(record["undo"], int))
    elif (change := codec.decode(record, _SeatChange)).seat in range(len(table.players)):
        table.give_seat(change.seat, change.bot)
    else:
        raise codec.Malformed("seat")


class _Unreadable(InputError):
    """A file that is whole, but not a save that this version can open."""


@contextlib.contextmanager
def _blaming(path: Path, line: int) -> Iterator[None]:
    """Name the damaged line, and never quote it: it may hold a secret."""
    try:
        yield
    except _Unreadable:
        raise
    except codec.TooDeep:
        raise InputError("table.save-too-deep", path=str(path), line=line, limit=codec.MAX_DEPTH) from None
    except (ValueError, LookupError):
        raise InputError("table.damaged-save", path=str(path), line=line) from None


def _new_path(game: str) -> Path:
    folder = Path(user_path("saves"))
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise CannotSave.because(error, folder) from None
    return folder / f"{game}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}.jsonl"


def _remembered() -> list[str]:
    try:
        return Path(user_path("recent-saves.txt")).read_text("utf-8", "replace").splitlines()
    except OSError:
        return []


def _remember(path: Path) -> None:
    """Let a plain `resume` find a game saved elsewhere. It is a convenience, so a failure is no error."""
    paths = list(dict.fromkeys([str(path.absolute()), *_remembered()]))[:_REMEMBERED]
    with contextlib.suppress(OSError, ValueError):
        os.makedirs(user_path(), exist_ok=True)
        write_atomically(user_path("recent-saves.txt"), "\n".join(paths) + "\n")
