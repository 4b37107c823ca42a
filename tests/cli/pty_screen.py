"""Drives the real command through a pseudo-terminal, and shows what a person would see.

    with Console("poison", "play", "--players", "سارا,علی,مینا", columns=40) as console:
        console.wait_for("سارا")
        console.answer("")
        assert "..." not in console.everything

Text is compared with direction marks dropped and white space squeezed, so a sentence is found however it wrapped.
"""

import copy
import os
import re
import select
import signal
import struct
import subprocess
import sys
import time
import unicodedata

import pyte
import pytest

if sys.platform == "win32":
    pytest.skip("Windows has no pseudo-terminals of this kind", allow_module_level=True)
else:
    import fcntl
    import termios

PATIENCE = 30
_ALTERNATE_SCREEN = 1049
_END_OF_FRAME = b"\x1b[?2026l"
_EMPTY_ANSWER = re.compile("█ ◄|► █")
# Pictures and the question about them. pyte would print them as text.
_GRAPHICS = re.compile(rb"\x1b[P_].*?(\x1b\\|\x1b?\Z)", re.DOTALL)
TERMINAL_SIGNS = ("TERM_PROGRAM", "TMUX", "VTE_", "KONSOLE_", "MLTERM", "KITTY_", "WT_", "ALACRITTY_", "XTERM_")
# Makes the pseudo-terminal the controlling one, so that Ctrl-C and Ctrl-Z become signals.
_TAKE_TERMINAL = (
    "import fcntl, os, signal, sys, termios; fcntl.ioctl(0, termios.TIOCSCTTY, 0);"
    "[signal.signal(number, signal.SIG_DFL) for number in (signal.SIGINT, signal.SIGHUP, signal.SIGQUIT)];"
    "os.execvp(sys.argv[1], sys.argv[1:])"
)


def squeezed(text):
    return " ".join(text.replace("\u200e", "").replace("\u200f", "").split())


class Screen(pyte.Screen):
    """pyte with half-spaces, an alternate screen, and a scrollback that keeps all that any real terminal might."""

    def __init__(self, columns, rows, has_alternate):
        self.scrollback = []
        self.overflowed = False
        self._has_alternate = has_alternate
        self._main = None
        super().__init__(columns, rows)

    @property
    def is_alternate(self):
        return self._main is not None

    def line(self, row):
        return "".join(self.buffer[row][column].data for column in range(self.columns)).rstrip()

    def draw(self, data):
        for character in data:
            if unicodedata.category(character) not in ("Cf", "Mn"):
                self.overflowed |= self.cursor.x == self.columns
                super().draw(character)
            elif self.cursor.x:
                line, column = self.buffer[self.cursor.y], self.cursor.x - 1
                line[column] = line[column]._replace(data=line[column].data + character)

    def index(self):
        if self.cursor.y == self.lines - 1 and not self.is_alternate:
            self.scrollback.append(self.line(0))
        super().index()

    def erase_in_display(self, how=0, *args, **kwargs):
        if how == 3:
            self.scrollback.clear()
            return
        # VTE, tmux and Windows Terminal clear the screen by scrolling it away.
        if not self.is_alternate and (how == 2 or (self.cursor.x, self.cursor.y) == (0, 0)):
            self.scrollback += filter(None, map(self.line, range(self.lines)))
        super().erase_in_display(how)

    def set_mode(self, *modes, **kwargs):
        if _ALTERNATE_SCREEN in modes and self._has_alternate and not self.is_alternate:
            self._main = dict(self.buffer), copy.copy(self.cursor)
            self.buffer.clear()
        super().set_mode(*modes, **kwargs)

    def reset_mode(self, *modes, **kwargs):
        if _ALTERNATE_SCREEN in modes and self.is_alternate:
            self.buffer.clear()
            self.buffer.update(self._main[0])
            self.cursor, self._main = self._main[1], None
        super().reset_mode(*modes, **kwargs)


class Console:
    """`dorehami ARGUMENTS` on a terminal, or with `script` some Python. In `env`, None unsets a variable.

    Games go line by line, as with --plain, unless `board` is set.
    """

    program = (sys.executable,)

    def __init__(
        self, *arguments, columns=80, rows=24, rtl="logical", alternate_screen=True, env=None, script=None, board=False
    ):
        self.screen = Screen(columns, rows, alternate_screen)
        self.raw = b""
        self._stream = pyte.ByteStream(self.screen)
        self._answered_at = 0
        self._unfinished = b""
        self._ended = False
        self._master, slave = os.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(TERMINAL_SIGNS)}
        variables = inherited | {"TERM": "xterm-256color", "DOREHAMI_RTL": rtl, "DOREHAMI_PLAIN": None if board else 1}
        variables |= env or {}
        program = [*self.program, "-c", script] if script else [*self.program, "-m", "dorehami.cli"]
        self.process = subprocess.Popen(
            [sys.executable, "-S", "-c", _TAKE_TERMINAL, *program, *map(str, arguments)],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env={name: str(value) for name, value in variables.items() if value is not None},
            start_new_session=True,
        )
        os.close(slave)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.hang_up()
        self.process.wait()

    @property
    def lines(self):
        """The rows now on the screen, as they lie, without direction marks."""
        rows = map(self.screen.line, range(self.screen.lines))
        return [row.replace("\u200e", "").replace("\u200f", "") for row in rows]

    @property
    def text(self):
        return squeezed("\n".join(self.lines))

    @property
    def everything(self):
        """All that someone could find by scrolling back."""
        return squeezed("\n".join([*self.screen.scrollback, *self.lines]))

    @property
    def echoes(self):
        """Whether typing would show."""
        return bool(termios.tcgetattr(self._master)[3] & termios.ECHO)

    def wait_for(self, text):
        """Wait until the text is on the screen."""
        self._wait(lambda: squeezed(text) in self.text, repr(text))

    def wait_for_bytes(self, codes):
        self._wait(lambda: codes in self.raw, repr(codes))

    def wait_for_prompt(self):
        """Wait for a new question. False if the command ended instead."""
        self._wait(lambda: self._is_asking() or self._ended, "a prompt")
        return not self._ended

    def answer(self, line=""):
        """Answer the next question, and wait for the one after it. False if the command then ended."""
        assert self.wait_for_prompt(), f"the command has ended:\n{self}"
        self.send(line)
        return self.wait_for_prompt()

    def send(self, line=""):
        self.press(line + "\r")

    def press(self, keys):
        """Keys as they are: Ctrl-C is "\\x03", Ctrl-D "\\x04" and Ctrl-Z "\\x1a"."""
        self._answered_at = len(self.raw)
        os.write(self._master, keys.encode())

    def resize(self, columns, rows):
        self._answered_at = len(self.raw)
        self.screen.resize(rows, columns)
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def signal(self, number=signal.SIGTERM):
        self.process.send_signal(number)

    def hang_up(self):
        """Close the terminal's window."""
        if self._master is not None:
            os.close(self._master)
        self._master, self._ended = None, True

    def finish(self):
        """Wait for the command to end, and return its exit code."""
        self._wait(lambda: self._ended, "the end")
        return self.process.wait(PATIENCE)

    def __str__(self):
        return "\n".join(self.lines).rstrip()

    def _is_asking(self):
        on_board = self.raw.endswith(_END_OF_FRAME) and any(_EMPTY_ANSWER.search(line) for line in self.lines)
        return len(self.raw) > self._answered_at and (on_board or self.raw.endswith(b"> "))

    def _wait(self, is_done, what):
        deadline = time.monotonic() + PATIENCE
        while not is_done():
            assert not self._ended, f"the command ended before {what}:\n{self}"
            assert time.monotonic() < deadline, f"gave up waiting for {what}:\n{self}"
            if select.select([self._master], [], [], 0.1)[0]:
                self._take_output()

    def _take_output(self):
        try:
            data = os.read(self._master, 65536)
        except OSError:
            data = b""
        self._ended = not data
        self.raw += data
        data = self._unfinished + data
        cut_short = [found for found in _GRAPHICS.finditer(data) if found[1] != b"\x1b\\"]
        self._unfinished = cut_short[0][0] if cut_short else b""
        self._stream.feed(_GRAPHICS.sub(b"", data))
