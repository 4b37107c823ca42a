"""Finds a game's module in this package by its name. A game whose page needs only its view has no module."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, cast

from dorehami.table.game import Seat
from dorehami.table.runner import AnyTable
from dorehami.table.wording import Wording
from dorehami.web.games.custom_decks import CustomDecks

Names = Sequence[str]


@dataclass(frozen=True)
class WebGame:
    """`GAME` in web/games/NAME.py."""

    # The game's part of the files that the laptop brought.
    custom: Callable[[CustomDecks], Any] = lambda decks: None
    # What the lobby page needs to show the choices, from the game's `Setup` and its custom files.
    offer: Callable[[Any, Any, Wording], dict[str, Any]] = lambda setup, custom, say: {}
    # Sentences for the page. They must be made only from what the seat may see.
    captions: Callable[[AnyTable, Seat | None, Names, Wording], dict[str, Any]] = lambda table, seat, names, say: {}
    # How each seat played a finished hand, or nothing. It may take seconds, and runs off the event loop.
    review: Callable[[AnyTable, int, Names, Wording], list[dict[str, Any]]] = lambda table, hand, names, say: []
    # Whether the bots let the people answer first.
    bots_wait: Callable[[AnyTable], bool] = lambda table: False


@cache
def web_game(game: str) -> WebGame:
    module = f"dorehami.web.games.{game}"
    return cast(WebGame, import_module(module).GAME) if find_spec(module) else WebGame()
