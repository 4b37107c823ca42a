"""The one list of games. Each is loaded when it is first wanted, so that one game does not wait for three."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol, cast

from dorehami.cli.context import Context
from dorehami.table.game import AnyKit, Player, Seat

if TYPE_CHECKING:
    from dorehami.cli.games.session import AnySession

GAMES = ("amirza", "poison", "detective")


class Keyboard(Protocol):
    def turn(self, seat: Seat) -> None:
        """Draw what is needed, and submit at least one action: this seat's, or any other that is due."""


class FrontEnd(Protocol):
    """What the package cli/games/GAME offers."""

    Keyboard: Callable[[AnySession], Keyboard]

    def ask_set_up(self, context: Context) -> tuple[list[Player], Any]:
        """Ask who plays and with which options, as `play` does when it has no flags."""


def front_end(game: str) -> FrontEnd:
    return cast(FrontEnd, import_module(f"dorehami.cli.games.{game}"))


class _Kits(Mapping[str, AnyKit]):
    def __getitem__(self, game: str) -> AnyKit:
        if game not in GAMES:
            raise KeyError(game)
        return cast(AnyKit, import_module(f"dorehami.{game}.kit").KIT)

    def __iter__(self) -> Iterator[str]:
        return iter(GAMES)

    def __len__(self) -> int:
        return len(GAMES)


KITS: Mapping[str, AnyKit] = _Kits()
