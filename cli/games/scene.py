"""What a game provides to have a board at the terminal: a `scene` on its `Keyboard`. With none it goes line by line."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from dorehami.cli.terminal.board.layout import Draw


@dataclass(frozen=True)
class Scene:
    # It draws `session.table.view(session.viewer)`, and nothing else of the table's state.
    draw: Draw
    # The kind of event that starts a result. The last result is left in the scrollback.
    result_starts: str
    # The kind that ends one in mid-game. The game waits there for Enter, with `session.shows_result` set.
    result_ends: str = ""
    # The kinds that the board itself shows, and the recent moves leave out.
    drawn: frozenset[str] = frozenset()
    has_pictures: bool = False


@runtime_checkable
class HasScene(Protocol):
    scene: Scene
