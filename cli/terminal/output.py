"""The one way out to the terminal. Text stays in logical order until `_emit` hands it to `drawing`."""

from __future__ import annotations

import os
import sys

from dorehami.lexicon.text import plain
from dorehami.table.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TextIO

    # Text with a tone: title, good, bad, dim, accent, or none.
    Cell = str | tuple[str, str]


class Terminal:
    def __init__(self, say: Wording, *, rtl: str | None = None, json: bool = False) -> None:
        self.say = say
        self.rtl = rtl
        # With --json nothing else may reach standard output.
        self.stream: TextIO = sys.stderr if json else sys.stdout

    @property
    def is_screen(self) -> bool:
        """Whether a person is looking at the output, rather than a pipe or a file taking it."""
        return self.stream.isatty()

    @property
    def interactive(self) -> bool:
        return self.is_screen and sys.stdin.isatty()

    @property
    def width(self) -> int:
        try:
            return max(20, min(100, os.get_terminal_size(self.stream.fileno()).columns or 80))
        except (OSError, ValueError):
            return 80

    def show(self, text: str = "", tone: str = "") -> None:
        """Sentences, wrapped to the screen."""
        for line in text.split("\n"):
            self._emit(self.stream, [(line, tone)])

    def tell(self, key: str, tone: str = "", /, **values: object) -> None:
        self.show(self.say(key, **values), tone)

    def heading(self, text: str) -> None:
        self.show()
        self.show(text, "title")

    def row(self, cells: Sequence[Cell], gap: int = 1) -> None:
        """Separate items side by side, in reading order: tiles, or a list of words. A long row wraps."""
        self._emit(self.stream, [_toned(cell) for cell in cells], gap)

    def table(self, rows: Sequence[Sequence[Cell]]) -> None:
        """Rows in columns, where the screen is wide enough. A pipe gets tabs."""
        toned = [[_toned(cell) for cell in row] for row in rows]
        if not self.is_screen:
            self.stream.writelines("\t".join(_inert(text) for text, _ in row) + "\n" for row in toned)
            return
        from dorehami.cli.terminal.drawing import aligned

        for row in aligned(toned, self.width):
            self._emit(self.stream, row, 2)

    def warn(self, text: str) -> None:
        """One line on standard error."""
        sys.stdout.flush()
        self._emit(sys.stderr, [(plain(text), "bad")])

    def json(self, value: object) -> None:
        import json

        sys.stdout.write(json.dumps(value, ensure_ascii=False) + "\n")

    def control(self, codes: str) -> None:
        """Our own escape codes and prompt marks. Never a user's text."""
        if self.is_screen:
            self.stream.write(codes)
        self.stream.flush()

    def _emit(self, stream: TextIO, cells: list[tuple[str, str]], gap: int = 1) -> None:
        cells = [(_inert(text), tone) for text, tone in cells]
        if not stream.isatty():
            stream.write((" " * gap).join(text for text, _ in cells) + "\n")
            return
        from dorehami.cli.terminal.drawing import draw
        from dorehami.cli.terminal.modes import chosen_mode

        self.rtl = chosen_mode(self.rtl)
        stream.write(draw(cells, gap, self.width, self.rtl, right_to_left=self.say.language == "fa"))
        stream.flush()


def use_utf8() -> None:
    """UTF-8 in and out, whatever the locale says: cp1256 has no ی, and a Windows pipe defaults to cp1252."""
    for name, mode, errors in (("stdin", "r", "replace"), ("stdout", "w", "replace"), ("stderr", "w", "replace")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
        if reconfigure := getattr(getattr(sys, name), "reconfigure", None):
            reconfigure(encoding="utf-8", errors=errors)


def _toned(cell: Cell) -> tuple[str, str]:
    return (cell, "") if isinstance(cell, str) else cell


_CONTROLS = dict.fromkeys(
    [*range(9), *range(10, 32), *range(0x7F, 0xA0), *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
)


def _inert(text: str) -> str:
    """No escape code or direction override in a name, a card or a word takes effect."""
    return text if text.isprintable() else text.translate(_CONTROLS)
