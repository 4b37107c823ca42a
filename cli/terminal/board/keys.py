"""Reads single keys, so that the board can draw the answer as it is typed. The terminal's replies arrive here too."""

from __future__ import annotations

import codecs
import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
PAGE_UP, PAGE_DOWN = "\x1b[5~", "\x1b[6~"
END_OF_INPUT = "\x04"

_KEY = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1bO.|\x1b_G.*?\x1b\\|\x1b(?=[^\[O_])|[^\x1b]", re.DOTALL)

if sys.platform == "win32":
    import msvcrt

    _SPECIAL = {"H": UP, "P": DOWN, "M": RIGHT, "K": LEFT, "I": PAGE_UP, "Q": PAGE_DOWN}

    @contextmanager
    def single_keys() -> Iterator[None]:
        """The console shows typing only while a whole line is being read."""
        yield

    def _arrived(seconds: float) -> str:
        deadline, text = time.monotonic() + seconds, ""
        while not msvcrt.kbhit() and time.monotonic() < deadline:
            time.sleep(0.01)
        while msvcrt.kbhit():
            key = msvcrt.getwch()
            if key == "\x03":
                raise KeyboardInterrupt
            text += _SPECIAL.get(msvcrt.getwch(), "") if key in "\x00\xe0" else key
        # The console hands over an emoji in two halves, and its end of input is Ctrl-Z.
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").replace("\x1a", END_OF_INPUT)

else:
    import select
    import termios

    _decoder = codecs.getincrementaldecoder("utf-8")("replace")

    @contextmanager
    def single_keys() -> Iterator[None]:
        usual = termios.tcgetattr(sys.stdin)
        wanted = termios.tcgetattr(sys.stdin)
        wanted[3] &= ~(termios.ECHO | termios.ICANON)
        wanted[6][termios.VMIN], wanted[6][termios.VTIME] = 1, 0
        try:
            termios.tcsetattr(sys.stdin, termios.TCSANOW, wanted)
            yield
        finally:
            # Flushed, or half a secret would turn up at the shell's prompt. The window may be closed by now.
            with suppress(termios.error):
                termios.tcflush(sys.stdin, termios.TCIFLUSH)
                termios.tcsetattr(sys.stdin, termios.TCSANOW, usual)

    def _arrived(seconds: float) -> str:
        if not select.select([sys.stdin], [], [], seconds)[0]:
            return ""
        if not (data := os.read(sys.stdin.fileno(), 4096)):
            raise EOFError
        return _decoder.decode(data)


class Keys:
    def __init__(self) -> None:
        self._text = ""

    @property
    def are_waiting(self) -> bool:
        return bool(_KEY.match(self._text))

    def next(self, seconds: float) -> str:
        """A character or a whole escape sequence, or "" if none came in time."""
        if not self.are_waiting:
            # Half a sequence that nothing follows was the Escape key.
            self._text = self._text + more if (more := _arrived(seconds)) else ""
        key = match[0] if (match := _KEY.match(self._text)) else ""
        self._text = self._text[len(key) :]
        return key.replace("\x1bO", "\x1b[")

    def replies(self, last: re.Pattern[str], seconds: float) -> str:
        """All that arrives until the last reply does. It stays to be read, since keys may be among it."""
        deadline = time.monotonic() + seconds
        while not last.search(self._text) and (left := deadline - time.monotonic()) > 0:
            self._text += _arrived(left)
        return self._text

    def discard(self) -> None:
        self._text = ""
