"""What a game provides to be played at the terminal: `FRONT_END` in cli/games/NAME/front_end.py."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from dorehami.cli.context import Context
from dorehami.cli.games import seating
from dorehami.cli.games.session import AnySession, Keyboard
from dorehami.table.game import AnyKit, Player

Check = Callable[[Context, Sequence[Player], Any], None]


def _nothing(context: Context, players: Sequence[Player], options: object) -> None:
    return None


@dataclass(frozen=True)
class FrontEnd:
    keyboard: Callable[[AnySession], Keyboard]
    # Who plays: by asking, and from the flags. Both also get the kit and the game's `Setup`.
    ask_players: Callable[[Context, AnyKit, Any], list[Player]] = seating.ask_players
    seat_players: Callable[[Context, AnyKit, Any, Mapping[str, Any]], list[Player]] = seating.seat_players
    # Raises an InputError for options that the rules allow but a terminal cannot play. It may get no players yet.
    check: Check = _nothing
    # Runs once before the game starts.
    warn: Check = _nothing
