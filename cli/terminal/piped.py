"""Reads from a pipe without waiting for it."""

import os
import select
import sys

from dorehami.cli.terminal.output import is_terminal
from dorehami.cli.terminal.prompts import MAX_LINE

_PATIENCE_SECONDS = 0.1


def line_already_sent() -> str:
    """The next line that is not blank, or "" if none has come. A program may hold the pipe open to await our end."""
    if is_terminal(sys.stdin):
        return ""
    if sys.stdin.seekable():
        return _next_line()
    if sys.platform == "win32" and sys.version_info < (3, 12):
        # There a pipe cannot be read without blocking.
        return ""
    else:  # noqa: RET505 - mypy skips a branch, and not the code after one
        descriptor = sys.stdin.fileno()
        was_blocking = os.get_blocking(descriptor)
        os.set_blocking(descriptor, False)
        try:
            if not (line := _next_line()) and sys.platform != "win32":
                select.select([descriptor], [], [], _PATIENCE_SECONDS)
            return line or _next_line()
        finally:
            os.set_blocking(descriptor, was_blocking)


def _next_line() -> str:
    try:
        return next(filter(None, map(str.strip, iter(lambda: sys.stdin.readline(MAX_LINE), ""))), "").lstrip("\ufeff")
    except OSError:
        return ""
