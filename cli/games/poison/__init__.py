"""Poison Party at one keyboard."""

from dorehami.cli.games.poison.keyboard import Keyboard
from dorehami.cli.games.poison.setup import ask_set_up

__all__ = ["Keyboard", "ask_set_up"]
