"""Detective Club at one keyboard."""

from dorehami.cli.games.detective.keyboard import Keyboard
from dorehami.cli.games.detective.setup import ask_set_up

__all__ = ["Keyboard", "ask_set_up"]
