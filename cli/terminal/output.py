"""All terminal output goes through here. Text stays in logical order, and only a screen's is handed to `drawing`."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Protocol, TextIO

from dorehami.cli.terminal.modes import usual_mode
from dorehami.inputs.text import plain
from dorehami.table.wording import Wording

if TYPE_CHECKING:
    from dorehami.cli.terminal.drawing import Canvas

if sys.platform == "win32":
    from dorehami.cli.terminal import windows

# Text with a tone: title, good, bad, dim, accent, or none.
Cell = str | tuple[str, str]
# Something to show, which can be drawn again at another width.
Lines = Callable[["Canvas"], list[str]]

# Longer lines are hard to read, and would set the question far from the answer.
WIDEST = 100


class PrivatePage(Protocol):
    """Takes the output while a private screen is up. `privacy.Page` is the one kind."""

    has_scrolled: bool

    def add(self, lines: list[str]) -> None: ...

    def count_typed(self, rows: list[str]) -> None: ...

    def clear(self) -> None: ...


class Board(Protocol):
    """Takes the output and the keys while a game's board is up. `board.screen.Screen` is the one kind."""

    notes: list[Lines]

    def add(self, lines: Lines) -> None: ...

    def read(self, question: str, *, unseen: bool = False) -> str: ...

    def let_read(self) -> None: ...

    def clear(self) -> None: ...


class Terminal:
    def __init__(self, say: Wording, *, rtl: str | None = None, json: bool = False, plain: bool = False) -> None:
        self.say = say
        # Games go line by line, with no board.
        self.plain = plain or json or bool(os.environ.get("DOREHAMI_PLAIN"))
        self.board: Board | None = None
        # The drawing mode that was asked for by name, with --rtl or at a question.
        self.rtl = rtl
        # With --json nothing else may reach standard output.
        self.stream: TextIO = sys.stderr if json else sys.stdout
        # The private screen, while one is up.
        self.page: PrivatePage | None = None
        # When a line was last typed, by the monotonic clock.
        self.last_line_at = float("-inf")
        self._usual_mode: str | None = None

    @property
    def is_screen(self) -> bool:
        """Whether a person is looking at the output, rather than a pipe or a file taking it."""
        return is_terminal(self.stream)

    @property
    def interactive(self) -> bool:
        return self.is_screen and is_terminal(sys.stdin)

    @property
    def size(self) -> os.terminal_size:
        return _size(self.stream)

    @property
    def width(self) -> int:
        return _width(self.stream)

    @property
    def mode(self) -> str:
        if self.rtl:
            return self.rtl
        self._usual_mode = self._usual_mode or usual_mode()
        return self._usual_mode

    @property
    def has_escape_codes(self) -> bool:
        return _has_escape_codes(self.stream)

    def show(self, text: str = "", tone: str = "") -> None:
        """Sentences, wrapped to the screen."""
        self._sentences(self.stream, text, tone)

    def tell(self, key: str, tone: str = "", /, **values: object) -> None:
        self.show(self.say(key, **values), tone)

    def heading(self, text: str) -> None:
        self.show()
        self.show(text, "title")

    def row(self, cells: Sequence[Cell], gap: int = 1) -> None:
        """Separate items side by side, in reading order: tiles, or a list of words. A long row wraps."""
        toned = [_toned(cell) for cell in cells]
        if self.is_screen:
            self._emit(self.stream, lambda canvas: canvas.row(toned, gap))
        else:
            self.stream.write((" " * gap).join(text for text, _ in toned) + "\n")

    def keys(self, keys: Iterable[tuple[int, str]]) -> None:
        """What each number stands for, side by side."""
        self.row([self.say("prompt.numbered", number=number, text=text) for number, text in keys], gap=3)

    def table(self, rows: Sequence[Sequence[Cell]]) -> None:
        """Rows in columns, where the screen is wide enough. A pipe gets tabs."""
        toned = [[_toned(cell) for cell in row] for row in rows]
        if self.is_screen:
            self._emit(self.stream, lambda canvas: canvas.table(toned))
        else:
            self.stream.writelines("\t".join(text for text, _ in row) + "\n" for row in toned)

    def verbatim(self, text: str) -> None:
        """A picture made of characters, such as a QR code: never wrapped, reordered or aligned."""
        lines = [inert(line) for line in text.split("\n")]
        if self.is_screen:
            self._emit(self.stream, lambda canvas: lines)
        else:
            self.stream.write("".join(line + "\n" for line in lines))
            self.stream.flush()

    def warn(self, text: str) -> None:
        """One line on standard error."""
        sys.stdout.flush()
        self._sentences(sys.stderr, plain(text), "bad")

    def json(self, value: object) -> None:
        import json  # noqa: PLC0415 - only --json needs it

        sys.stdout.write(json.dumps(value, ensure_ascii=False) + "\n")

    def control(self, codes: str) -> None:
        """Our own escape codes and prompt marks. Never a user's text."""
        if self.is_screen:
            self.stream.write(codes)
        self.stream.flush()

    def canvas(self, stream: TextIO | None = None) -> Canvas:
        from dorehami.cli.terminal.drawing import Canvas  # noqa: PLC0415 - slow to load, and a pipe does not need it

        stream = stream or self.stream
        if sys.platform == "win32":
            windows.use_persian_font(stream)
        colour = not os.environ.get("NO_COLOR") and _has_escape_codes(stream)
        return Canvas(_width(stream), self.mode, self.say.language == "fa", colour, turns_lines="MLTERM" in os.environ)

    def lines(self, text: str, tone: str = "") -> Lines:
        return lambda canvas: [drawn for line in text.split("\n") for drawn in canvas.sentence(inert(line), tone)]

    def _sentences(self, stream: TextIO, text: str, tone: str) -> None:
        if is_terminal(stream) or self.board is not None:
            self._emit(stream, self.lines(text, tone))
        else:
            stream.write("\n".join(map(inert, text.split("\n"))) + "\n")

    def _emit(self, stream: TextIO, lines: Lines) -> None:
        if self.board is not None:
            self.board.add(lines)
        elif self.page is not None:
            self.page.add(lines(self.canvas(stream)))
        else:
            stream.write("".join(line + "\n" for line in lines(self.canvas(stream))))
            stream.flush()


def is_terminal(stream: TextIO) -> bool:
    if sys.platform == "win32" and stream.isatty():
        return windows.is_console(stream)
    return stream.isatty()


def use_utf8() -> None:
    """UTF-8 in and out, whatever the locale says: cp1256 has no ی, and a Windows pipe defaults to cp1252."""
    for name, mode, errors in (("stdin", "r", "replace"), ("stdout", "w", "replace"), ("stderr", "w", "replace")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
        if reconfigure := getattr(getattr(sys, name), "reconfigure", None):
            reconfigure(encoding="utf-8", errors=errors)


def _size(stream: TextIO) -> os.terminal_size:
    try:
        columns, lines = os.get_terminal_size(stream.fileno())
    except (OSError, ValueError):
        columns = lines = 0
    return os.terminal_size((columns or 80, lines or 24))


def _width(stream: TextIO) -> int:
    return max(20, min(WIDEST, _size(stream).columns))


def _has_escape_codes(stream: TextIO) -> bool:
    if os.environ.get("TERM") == "dumb":
        return False
    if sys.platform == "win32":
        return windows.enable_escape_codes(stream)
    return True


def _toned(cell: Cell) -> tuple[str, str]:
    text, tone = (cell, "") if isinstance(cell, str) else cell
    return inert(text).replace("\t", " "), tone


_CONTROLS = dict.fromkeys(
    [
        *range(9),
        *range(10, 32),
        *range(0x7F, 0xA0),
        0x61C,
        0x200E,
        0x200F,
        *range(0x2028, 0x202F),
        *range(0x2066, 0x206A),
    ]
)


def inert(text: str) -> str:
    """No escape code or direction override in a name, a card or a word takes effect."""
    return text if text.isprintable() else text.translate(_CONTROLS)
