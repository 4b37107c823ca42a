"""Plays puzzles, level after level, from a keyboard or a pipe."""

from __future__ import annotations

import datetime
from contextlib import nullcontext, suppress
from dataclasses import asdict, replace
from random import Random

from dorehami.amirza.hints.cards import read_built_word
from dorehami.amirza.solo import progress
from dorehami.amirza.solo.puzzles import MOST_LEVELS, Which
from dorehami.amirza.solver.familiar import meaning_as_hint
from dorehami.cli.context import Context
from dorehami.cli.games.amirza.puzzle.scene import Shown, draw, show_lines
from dorehami.cli.terminal.board.screen import can_show_board, open_board
from dorehami.cli.terminal.mode_question import settle_mode
from dorehami.cli.terminal.prompts import read_yes
from dorehami.inputs.errors import InputError
from dorehami.inputs.numbers import read_number
from dorehami.lexicon.text import clean, missing_tiles, tiles
from dorehami.table.rulings import brief_meaning, sentence

_COMMANDS = {
    "shuffle": ("", "shuffle", "بر بزن"),
    "hint": ("hint", "راهنما", "راهنمایی"),
    "help": ("help", "rules", "?", "؟", "کمک", "قانون"),
    "quit": ("quit", "exit", "stop", "خروج"),
}


class _Quit(Exception):
    pass


def run(context: Context, level: int | None = None, *, daily: bool = False, seed: int | None = None) -> None:
    if level is None and seed is None and not daily:
        level = progress.FILE.read().level
    which = Which.of(level, seed, datetime.date.today() if daily else None)
    if context.json:
        context.terminal.json(asdict(progress.take_up(which, context.lexicon)[0]))
        return
    settle_mode(context.terminal)
    game, terminal = _Game(context, which), context.terminal
    board = open_board(terminal, lambda space: draw(game.shown, space)) if can_show_board(terminal) else nullcontext()
    with suppress(_Quit, EOFError, KeyboardInterrupt), board:
        game.play()
    game.sum_up()


class _Game:
    def __init__(self, context: Context, which: Which) -> None:
        self._lexicon, self._terminal, self._say = context.lexicon, context.terminal, context.say
        self._ask = context.prompter()
        self._is_kept = True
        self.shown = self._take_up(which)

    def play(self) -> None:
        self._terminal.tell("puzzle.tip", "dim")
        self._solve()
        while self._wants_next():
            self.shown = self._take_up(Which(self.shown.which.level + 1))
            self._solve()

    def sum_up(self) -> None:
        """What is left in the scrollback."""
        attempt, terminal = self.shown.attempt, self._terminal
        found = [word for word in attempt.words if word in attempt.found]
        status = self._say("puzzle.status", found=len(found), count=len(attempt.words))
        terminal.heading(f"{self.shown.title(self._say)}: {status}")
        for line in filter(None, (self._say.value(found), self.shown.bonus(self._say))):
            terminal.show(line)
        if self._is_kept and attempt.missing:
            terminal.tell("puzzle.kept", "dim")

    def _take_up(self, which: Which) -> Shown:
        puzzle, attempt = progress.take_up(which, self._lexicon)
        return Shown(which, puzzle, attempt, puzzle.tiles)

    def _solve(self) -> None:
        terminal, drawn = self._terminal, None
        if not terminal.board:
            terminal.heading(self.shown.title(self._say))
        while self.shown.attempt.missing:
            if not terminal.board and drawn != (drawn := (self.shown.attempt, self.shown.rack)):
                show_lines(self.shown, terminal)
            self._ask.text(self._say("puzzle.ask"), self._take)
        self._keep()
        attempt = self.shown.attempt
        terminal.tell(
            "puzzle.solved-with-hints" if attempt.hinted else "puzzle.solved", "good", count=len(attempt.hinted)
        )

    def _wants_next(self) -> bool:
        which = self.shown.which
        if not self._terminal.interactive:
            return False
        if which.is_level and which.level < MOST_LEVELS:
            return self._ask.text(self._say("puzzle.ask-next"), self._read_next, free_text=False)
        if self._terminal.board:
            self._ask.pause(self._say("puzzle.come-tomorrow") if which.day else "")
        return False

    def _read_next(self, line: str) -> bool:
        return self._command(line) != "quit" and read_yes(line, default=True)

    def _command(self, line: str) -> str | None:
        """What the tiles can build is a word, unless it follows a `/`."""
        typed = clean(line.removeprefix("/")).lower()
        name = next((name for name, words in _COMMANDS.items() if typed in words), None)
        is_word = typed.isalpha() and not line.startswith("/") and not missing_tiles(typed, self.shown.rack)
        return None if is_word else name

    def _take(self, line: str) -> None:
        shown = self.shown
        match self._command(line):
            case "quit":
                raise _Quit
            case "help":
                self._terminal.tell("puzzle.rules")
                if self._terminal.board:
                    self._terminal.board.let_read()
            case "shuffle":
                shown.rack = "".join(Random().sample(shown.rack, len(shown.rack)))
            case "hint":
                self._hint(min(shown.attempt.missing, key=shown.attempt.hinted.count))
            case _ if line.isdecimal():
                self._hint(shown.attempt.words[read_number(line, 1, len(shown.attempt.words)) - 1])
            case _:
                self._try(read_built_word(self._ask.in_persian(line), shown.rack))

    def _try(self, typed: str) -> None:
        puzzle, attempt = self.shown.puzzle, self.shown.attempt
        word = next((word for word in (*puzzle.words, *puzzle.bonus) if tiles(word) == tiles(typed)), None)
        if word is None:
            ruling = self._lexicon.check(typed)
            why = self._say("puzzle.not-counted") if ruling.playable else sentence(ruling, self._say)
            self._terminal.show(why, "bad")
        elif word in attempt.found:
            self._terminal.tell("puzzle.found-before", "dim", word=word)
        else:
            self.shown.attempt = replace(attempt, found=(*attempt.found, word))
            self._keep()
            if word in puzzle.words:
                self._terminal.tell("puzzle.found", "good", word=word)
            else:
                self._tell_bonus(word)

    def _tell_bonus(self, word: str) -> None:
        """Its meaning is left out if it would give away a slot's word."""
        meaning = brief_meaning(word, self._lexicon) or ""
        spoils = any(tiles(missing) in tiles(meaning) for missing in self.shown.attempt.missing)
        self._terminal.tell("puzzle.found-bonus", "accent", word=word, meaning="" if spoils else meaning)

    def _hint(self, word: str) -> None:
        """The meaning, then a tile each time, but never the last tile."""
        attempt = self.shown.attempt
        if word in attempt.found:
            self._terminal.tell("words.means", word=word, meaning=brief_meaning(word, self._lexicon) or "")
            return
        if attempt.hinted.count(word) < len(tiles(word)):
            self.shown.attempt = replace(attempt, hinted=(*attempt.hinted, word))
            self._keep()
        else:
            self._terminal.tell("puzzle.last-tile", "dim")
        meaning = meaning_as_hint(word, self._lexicon) or self._say("puzzle.no-meaning")
        self._terminal.tell("puzzle.hint", "title", number=attempt.words.index(word) + 1, meaning=meaning)

    def _keep(self) -> None:
        """Say once that progress cannot be kept, and play on."""
        try:
            progress.keep(self.shown.which, self.shown.attempt)
        except InputError as error:
            if self._is_kept:
                self._terminal.warn(self._say.error(error))
            self._is_kept = False
