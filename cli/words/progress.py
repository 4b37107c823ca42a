"""A progress bar on standard error, shown only on a terminal and only once the work has proved long."""

import sys
import time

from dorehami.cli.context import Context
from dorehami.cli.terminal.output import Terminal, is_terminal
from dorehami.inputs.files import MEGABYTE

_QUIET_SECONDS = 0.5
_SECONDS_BETWEEN_FRAMES = 0.1
_BAR_WIDTH = 12


class Progress:
    """Counts bytes towards a total, or with none just counts. The bar is ASCII, so every terminal draws it alike."""

    def __init__(self, context: Context, total: int) -> None:
        self._terminal = Terminal(context.say, json=True)
        self._total = total
        self._done = 0
        self._shown = ""
        self._next_frame = time.monotonic() + _QUIET_SECONDS

    def advance(self, size: int) -> None:
        self._done += size
        if (now := time.monotonic()) >= self._next_frame:
            self._next_frame = now + _SECONDS_BETWEEN_FRAMES
            self._shown = self._frame()
            self._terminal.control("\r" + self._shown)

    def make_room(self) -> None:
        """Call this before printing a result, which may go to the same screen."""
        if self._shown and is_terminal(sys.stdout):
            self.clear()

    def clear(self) -> None:
        if self._shown:
            self._terminal.control("\r" + " " * len(self._shown) + "\r")
            self._shown = ""

    def _frame(self) -> str:
        if not self._total:
            return f"{self._done / MEGABYTE:.1f} MB"
        share = min(1.0, self._done / self._total)
        return f"[{'#' * round(share * _BAR_WIDTH):.<{_BAR_WIDTH}}] {share:4.0%}"
