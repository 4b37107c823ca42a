"""What a game provides to have a board at the terminal: a `scene` on its `Keyboard`. With none it goes line by line."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from dorehami.cli.terminal.board.layout import Draw
from dorehami.table.game import Event


@dataclass(frozen=True)
class Scene:
    # It draws `session.table.view(session.viewer)`, and nothing else of the table's state.
    draw: Draw
    # The kind of event that starts a result. The last result is left in the scrollback.
    result_starts: str
    # The kind that ends one in mid-game. The game waits there for Enter, with `session.shows_result` set.
    result_ends: str = ""
    # Whether the board itself shows an event, so that the recent moves leave it out.
    draws: Callable[[Event], bool] = lambda event: False
    has_pictures: bool = False


@runtime_checkable
class HasScene(Protocol):
    scene: Scene
