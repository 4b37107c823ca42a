"""Poison Party at the terminal."""

from dorehami.cli.games.front_end import FrontEnd
from dorehami.cli.games.poison.keyboard import Keyboard

FRONT_END = FrontEnd(Keyboard)
