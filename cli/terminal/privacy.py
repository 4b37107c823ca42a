"""A screen that leaves nothing behind.

The alternate screen has no scrollback, but some terminals lack it or have it turned off, and none says so. So
nothing here relies on it: a private page never scrolls, and it is erased row by row, because many terminals
answer "clear the screen" by scrolling it into their history.
"""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from dorehami.cli.terminal.keyboard import discard_keys, forget_typed_lines, tidy_exits, unseen_typing, wait_for_quiet
from dorehami.cli.terminal.output import Terminal

if sys.platform == "win32":
    from dorehami.cli.terminal.windows import wipe

_ENTER, _LEAVE = "\x1b[?1049h", "\x1b[?1049l"
_ERASE_ROW, _HOME, _CLEAR, _CLEAR_HISTORY = "\x1b[2K", "\x1b[H", "\x1b[2J", "\x1b[3J"
# The prompt's row, and the one that Enter moves to.
_ROWS_TO_ANSWER = 2


@contextmanager
def private_screen(terminal: Terminal) -> Iterator[None]:
    """All that is shown or typed inside is gone afterwards, however the block is left."""
    if not terminal.is_screen:
        yield
        return
    if terminal.page is not None or terminal.board is not None:
        clear(terminal)
        try:
            yield
        finally:
            clear(terminal)
        return
    with tidy_exits():
        try:
            _enter(terminal)
            yield
        finally:
            try:
                _leave(terminal)
            except KeyboardInterrupt:
                # A second Ctrl-C must not cut the wiping short.
                _leave(terminal)
                raise
    _rest(terminal)


def clear(terminal: Terminal) -> None:
    """An empty screen. On a private one, keys pressed before it appears are dropped."""
    if terminal.board is not None:
        terminal.board.clear()
    elif terminal.page is not None:
        terminal.page.clear()
        _rest(terminal)
    elif terminal.is_screen and terminal.has_escape_codes:
        terminal.control(_CLEAR + _HOME)
    elif terminal.is_screen and sys.platform == "win32":
        _wipe(terminal)


class Page:
    """The rows of a private screen. When it is full it is drawn anew without its oldest rows, and so never scrolls."""

    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._rows: list[str] = []
        self._unread = 0
        # Only a long typed line can still push rows off the top.
        self.has_scrolled = False

    @property
    def _room(self) -> int:
        return max(1, self._terminal.size.lines - _ROWS_TO_ANSWER)

    def add(self, lines: list[str]) -> None:
        for line in lines:
            if self._unread >= self._room and self._terminal.interactive:
                self._wait_until_read()
            self._unread += bool(line or self._unread)
            self._rows.append(line)
            if len(self._rows) > self._room:
                self._redraw()
            else:
                self._terminal.control(line + "\n")

    def count_typed(self, rows: list[str]) -> None:
        """The terminal drew these itself."""
        self._unread = 0
        self._rows += rows
        self.has_scrolled |= len(self._rows) >= self._terminal.size.lines
        if len(self._rows) > self._room:
            self._redraw()

    def clear(self) -> None:
        self._rows, self._unread = [], 0
        _wipe(self._terminal)

    def _redraw(self) -> None:
        self._rows = self._rows[-self._room :]
        _wipe(self._terminal)
        self._terminal.control("".join(row + "\n" for row in self._rows))

    def _wait_until_read(self) -> None:
        """Nobody can scroll back to a row that has left the top."""
        terminal = self._terminal
        more = terminal.canvas().sentence(terminal.say("terminal.more"), "dim")[0]
        with unseen_typing():
            terminal.control(f"{more}\n> ")
            if not sys.stdin.readline():
                raise EOFError
        terminal.last_line_at, self._unread = time.monotonic(), 0
        _rest(terminal)


def _enter(terminal: Terminal) -> None:
    terminal.page = Page(terminal)
    if _takes_codes(terminal):
        # Where there is no alternate screen, the line breaks move the public lines safely into the history.
        terminal.control(_ENTER + "\n" * terminal.size.lines)
    clear(terminal)
    if os.environ.get("TERM") == "dumb":
        terminal.tell("terminal.cannot-hide", "bad")


def _leave(terminal: Terminal) -> None:
    has_scrolled = terminal.page is not None and terminal.page.has_scrolled
    terminal.page = None
    _wipe(terminal)
    if _takes_codes(terminal):
        terminal.control(_CLEAR_HISTORY * has_scrolled + _LEAVE)
    if os.environ.get("TERM") == "dumb":
        terminal.control("\n" * 2 * terminal.size.lines)
    if terminal.interactive:
        # Half a typed secret would otherwise turn up at the shell's prompt.
        discard_keys()
    forget_typed_lines()


def _wipe(terminal: Terminal) -> None:
    if _takes_codes(terminal):
        rows = (f"\x1b[{row}H{_ERASE_ROW}" for row in range(1, terminal.size.lines + 1))
        terminal.control("".join(rows) + _CLEAR + _HOME)
    elif sys.platform == "win32":
        wipe(terminal.stream)


def _takes_codes(terminal: Terminal) -> bool:
    """Even TERM=dumb is sent them: a few stray characters matter less than a secret."""
    return sys.platform != "win32" or terminal.has_escape_codes


def _rest(terminal: Terminal) -> None:
    if terminal.interactive:
        wait_for_quiet(terminal.last_line_at)
