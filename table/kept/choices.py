"""The names and choices of the last games at the keyboard. They only save typing, so a failure here is no error."""

from __future__ import annotations

import contextlib
import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from dorehami.inputs.errors import InputError
from dorehami.table import codec
from dorehami.table.game import Player
from dorehami.table.kept.files import KeptFile
from dorehami.table.options import AnySetup


@dataclass(frozen=True)
class LastTable:
    players: tuple[Player, ...]
    # The options that the menu asks about, as JSON, and the table's own files.
    choices: str = "{}"
    paths: tuple[str, ...] = ()

    def applied_to(self, setup: AnySetup) -> AnySetup:
        """Raises `codec.Malformed` for choices that this version does not know."""
        if not isinstance(choices := codec.parse(self.choices), dict):
            raise codec.Malformed("choices")
        return codec.decode(codec.encode(setup) | choices, type(setup))


@dataclass(frozen=True)
class Choices:
    # The people of the last game of any kind.
    names: tuple[str, ...] = ()
    # By game. A game with the real box has its own entry.
    tables: Mapping[str, LastTable] = field(default_factory=dict)


FILE = KeptFile("choices", Choices)


def last() -> Choices:
    try:
        return FILE.read()
    except InputError:
        return Choices()


def remember_names(players: Sequence[Player]) -> None:
    if names := tuple(player.name for player in players if not player.bot):
        with contextlib.suppress(InputError):
            FILE.update(lambda kept: replace(kept, names=names))


def remember_table(key: str, players: Sequence[Player], setup: AnySetup, paths: Sequence[str]) -> None:
    asked = {name: value for name, value in codec.encode(setup).items() if setup.declared()[name].labels}
    table = LastTable(tuple(players), json.dumps(asked, ensure_ascii=False), tuple(map(os.path.abspath, paths)))
    with contextlib.suppress(InputError, UnicodeError):
        FILE.update(lambda kept: replace(kept, tables={**kept.tables, key: table}))
