"""Amirza at one keyboard, and the tools for a table with the real box."""

from dorehami.cli.games.amirza.keyboard import Keyboard
from dorehami.cli.games.amirza.setup import ask_set_up

__all__ = ["Keyboard", "ask_set_up"]
