"""Questions at the keyboard. Each asks again, saying why, until the answer can be used. End of input is EOFError."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from typing import TypeVar

from dorehami.cli.terminal.keyboard import line_is_waiting, unseen_typing
from dorehami.cli.terminal.output import Terminal, is_terminal
from dorehami.inputs.errors import InputError
from dorehami.inputs.numbers import read_number, read_numbers
from dorehami.inputs.text import ascii_digits, plain
from dorehami.lexicon.text import LETTERS, clean, from_english_keyboard
from dorehami.table.errors import CannotSave

T = TypeVar("T")

MAX_LINE = 4096
_MARK = "> "
_ERASE_ROW_ABOVE = "\x1b[A\r\x1b[2K"
_YES = {"بله", "بلی", "آره", "اره", "آری", "ب", "باشه", "y", "yes", "1", "fgi"}
_NO = {"نه", "خیر", "ن", "نخیر", "n", "no", "2", "0", "ki"}


class Prompter:
    def __init__(self, terminal: Terminal) -> None:
        self.terminal = terminal
        self.say = terminal.say
        # A game sets this, to take the commands that work at every prompt. It says whether it took the line.
        self.interject: Callable[[str, bool], bool] = lambda line, free_text: False

    def text(self, question: str, parse: Callable[[str], T], *, free_text: bool = True, unseen: bool = False) -> T:
        """Ask until `parse` raises no InputError. Where any word could be the answer, say so with `free_text`."""
        board = self.terminal.board
        # On a board, what was shown for a question goes with each answer, so it is put back for the next try.
        shown = list(board.notes) if board else []
        while True:
            try:
                line = _checked(board.read(question, unseen=unseen)) if board else self._read(question, unseen)
                if not self.interject(line, free_text):
                    return parse(line)
                if board:
                    board.let_read()
            except CannotSave:
                raise
            except InputError as error:
                self.terminal.warn(self.say.error(error))
            if board:
                board.notes[:0] = shown

    def word(self, question: str, parse: Callable[[str], T], *, unseen: bool = False) -> T:
        """As `text`, for Persian: what was typed with the keyboard in English is offered back first."""
        return self.text(question, lambda line: parse(line if unseen else self.in_persian(line)), unseen=unseen)

    def in_persian(self, line: str) -> str:
        meant = from_english_keyboard(line)
        if meant and self.terminal.interactive and self.yes(self.say("input.english-keyboard", meant=meant), True):
            return meant
        return line

    def yes(self, question: str, default: bool | None = None) -> bool:
        hint = self.say({None: "prompt.yes-or-no", True: "prompt.enter-is-yes", False: "prompt.enter-is-no"}[default])
        return self.text(f"{question} {hint}", lambda line: read_yes(line, default), free_text=False)

    def number(self, question: str, least: int, most: int, default: int | None = None) -> int:
        if default is not None:
            question += " " + self.say("prompt.enter-is", default=default)
        return self.text(question, lambda line: read_number(line, least, most, default), free_text=False)

    def numbers(self, question: str, most: int, count: int | None = None) -> list[int]:
        """Different numbers from 1 to `most` on one line: exactly `count`, or with None as many as they like."""
        return self.text(question, lambda line: read_numbers(line, most, count), free_text=False)

    def choose(self, question: str, choices: Sequence[str], default: int | None = None) -> int:
        """The index of the choice made from a numbered list."""
        self.terminal.show(question, "title")
        if self.terminal.board:
            self.terminal.keys(enumerate(choices, 1))
        else:
            self.numbered(choices)
        first = None if default is None else default + 1
        return self.number(self.say("prompt.which-number"), 1, len(choices), first) - 1

    def numbered(self, choices: Sequence[str]) -> None:
        self.terminal.table([[(self.say.value(number), "accent"), text] for number, text in enumerate(choices, 1)])

    def pause(self, text: str = "") -> None:
        """Wait for Enter, but only where a person is there to press it."""
        if self.terminal.interactive:
            self.text(text or self.say("prompt.press-enter"), str, free_text=False)

    def _read(self, question: str, unseen: bool) -> str:
        terminal = self.terminal
        if not is_terminal(sys.stdin):
            terminal.control("")
            return _next_line()
        if question:
            terminal.show(question, "accent")
        typed_ahead = line_is_waiting()
        with unseen_typing() if unseen else nullcontext():
            try:
                terminal.control(_MARK)
                line = _next_line()
            except (EOFError, KeyboardInterrupt, SystemExit):
                terminal.control("\n")
                raise
        terminal.last_line_at = time.monotonic()
        if unseen:
            terminal.control("\n")
        if terminal.is_screen:
            self._echo("" if unseen else line, in_place=not typed_ahead and not line_is_waiting())
        return line

    def _echo(self, line: str, *, in_place: bool) -> None:
        """Most terminals show typed Persian backwards, so it is drawn again: over the typed row, if that is known."""
        terminal, typed = self.terminal, plain(line)
        rows = 1 + (len(_MARK) + len(line)) // terminal.size.columns
        redraw = terminal.mode != "logical" and any(letter in LETTERS for letter in typed)
        if redraw and in_place and rows == 1 and terminal.has_escape_codes:
            terminal.control(_ERASE_ROW_ABOVE)
        elif terminal.page is not None:
            terminal.page.count_typed([(_MARK + typed).rstrip()[: terminal.size.columns - 1], *[""] * (rows - 1)])
        if redraw:
            terminal.show(_MARK + typed)


def _next_line() -> str:
    # Not `input`: with readline loaded, the up arrow would bring back another player's secret.
    line = rest = sys.stdin.readline(MAX_LINE)
    if not line:
        if sys.platform == "win32":
            # There Ctrl-C first ends the read, and arrives as KeyboardInterrupt a moment later.
            time.sleep(0.1)
        raise EOFError
    while len(rest) == MAX_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(MAX_LINE)
    return _checked(line)


def _checked(line: str) -> str:
    if len(line) >= MAX_LINE:
        raise InputError("prompt.line-too-long", limit=MAX_LINE)
    return line.strip().lstrip("\ufeff")


def read_yes(line: str, default: bool | None = None) -> bool:
    answer = ascii_digits(clean(line)).lower()
    if answer in _YES | _NO:
        return answer in _YES
    if answer or default is None:
        raise InputError("prompt.say-yes-or-no")
    return default
