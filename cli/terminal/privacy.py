"""A screen that leaves nothing behind."""

from collections.abc import Iterator
from contextlib import contextmanager

from dorehami.cli.terminal.output import Terminal

_CLEAR = "\x1b[2J\x1b[H"


@contextmanager
def private_screen(terminal: Terminal) -> Iterator[None]:
    """The alternate screen has no scrollback, and is wiped before the public one returns, also on Ctrl-C."""
    terminal.control("\x1b[?1049h" + _CLEAR)
    try:
        yield
    finally:
        terminal.control(_CLEAR + "\x1b[?1049l")


def clear(terminal: Terminal) -> None:
    terminal.control(_CLEAR)
