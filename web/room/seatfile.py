"""The file beside a hosted save that lets phones back in after a restart.

It is apart from the save so that a save can be passed around without the way into anyone's seat.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from dorehami.inputs.errors import InputError
from dorehami.inputs.files import read_text, write_atomically
from dorehami.table import codec
from dorehami.table.runner import AnyTable
from dorehami.web.room.people import Member

FORMAT = "dorehami-seats"
VERSION = 1
MAX_BYTES = 100_000
_SHORTEST_KEY = 10


@dataclass(frozen=True)
class Seating:
    game: str
    names: tuple[str, ...]
    match: str
    key: str
    host_key: str
    port: int
    members: tuple[Member, ...]
    format: str = FORMAT
    version: int = VERSION


def beside(save: Path) -> Path:
    return save.with_name(save.name + ".seats")


def write(save: Path, seating: Seating) -> None:
    write_atomically(beside(save), json.dumps(codec.encode(seating), ensure_ascii=False, indent=1) + "\n")


def read(save: Path, table: AnyTable) -> Seating | None:
    """None if this save was never hosted. A file that is there but of no use is an InputError."""
    path = beside(save)
    if not path.is_file():
        return None
    try:
        seating = codec.decode(codec.parse(read_text(path, max_bytes=MAX_BYTES)), Seating)
    except ValueError:
        seating = None
    if seating is None or not _fits(seating, table):
        raise InputError("web.bad-seat-file", path=str(path))
    return seating


def _fits(seating: Seating, table: AnyTable) -> bool:
    expected = (FORMAT, VERSION, table.kit.name, table.names)
    return (seating.format, seating.version, seating.game, seating.names) == expected and is_sound(
        (seating.key, seating.host_key), seating.port, seating.members, len(table.players)
    )


def is_sound(keys: Sequence[str], port: int, members: Sequence[Member], seats: int) -> bool:
    return (
        all(key.isascii() and key.isalnum() and len(key) >= _SHORTEST_KEY for key in keys)
        and port in range(65536)
        and all(member.seat in (None, *range(seats)) and member.side in (0, 1) for member in members)
        and len({member.id for member in members}) == len(members)
    )
