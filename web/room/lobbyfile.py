"""The file that lets phones back into the lobby after a restart. It exists only while no saved game is in play."""

from __future__ import annotations

import contextlib
import json
from dataclasses import dataclass
from pathlib import Path

from dorehami.inputs.errors import InputError
from dorehami.inputs.files import read_text, write_atomically
from dorehami.table import codec
from dorehami.table.settings import user_path
from dorehami.web.room import seatfile
from dorehami.web.room.people import Member

FORMAT = "dorehami-lobby"
VERSION = 1


@dataclass(frozen=True)
class KeptLobby:
    key: str
    host_key: str
    port: int
    members: tuple[Member, ...]
    game: str
    # The chosen game's choices, as JSON. The lobby checks them as it checks a phone's.
    choices: str
    format: str = FORMAT
    version: int = VERSION


def path() -> Path:
    return Path(user_path("lobby.json"))


def write(lobby: KeptLobby) -> None:
    with contextlib.suppress(OSError):
        path().parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path(), json.dumps(codec.encode(lobby), ensure_ascii=False, indent=1) + "\n")


def remove() -> None:
    with contextlib.suppress(OSError):
        path().unlink()


def read() -> KeptLobby:
    with contextlib.suppress(ValueError):
        lobby = codec.decode(codec.parse(read_text(path(), max_bytes=seatfile.MAX_BYTES)), KeptLobby)
        is_sound = seatfile.is_sound((lobby.key, lobby.host_key), lobby.port, lobby.members, seats=0)
        if is_sound and (lobby.format, lobby.version) == (FORMAT, VERSION):
            return lobby
    raise InputError("web.bad-lobby-file", path=str(path()))
