"""The one list of games. All else about a game is found by its name, and loaded when it is first needed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from dorehami.cli.games.front_end import FrontEnd
    from dorehami.table.game import AnyKit

GAMES = ("amirza", "poison", "detective")


def front_end(game: str) -> FrontEnd:
    return cast("FrontEnd", import_module(f"dorehami.cli.games.{game}.front_end").FRONT_END)


class _Kits(Mapping[str, "AnyKit"]):
    def __getitem__(self, game: str) -> AnyKit:
        if game not in GAMES:
            raise KeyError(game)
        return cast("AnyKit", import_module(f"dorehami.{game}.kit").KIT)

    def __iter__(self) -> Iterator[str]:
        return iter(GAMES)

    def __len__(self) -> int:
        return len(GAMES)


KITS: Mapping[str, AnyKit] = _Kits()
