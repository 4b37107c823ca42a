"""What a game provides to have a board at the terminal: a `scene` on its `Keyboard`. With none it goes line by line."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from dorehami.cli.terminal.board.layout import Draw, Row, Span, gap
from dorehami.table.game import Event, Seat
from dorehami.table.wording import Wording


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


def seat_label(seat: Seat, name: str, awaited: bool, say: Wording) -> Row:
    """A player under the number that questions take for them, marked if the game is waiting for them."""
    mark = Span("►" if awaited else " ", "accent")
    return [mark, gap(1), Span(say.value(seat + 1), "dim"), gap(1), Span(name, "accent" if awaited else "")]
