"""What can be typed at any prompt of any game: help, rules, check WORD, scores, undo, bot and quit."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, NoReturn

from dorehami.cli.context import Context
from dorehami.cli.games.standings import show_standings
from dorehami.cli.words.check import show_rulings
from dorehami.inputs.errors import InputError
from dorehami.lexicon.text import clean
from dorehami.table.codec import action_name
from dorehami.table.game import Seat
from dorehami.table.runner import AnyTable

_NAMES = {
    "help": ("help", "?", "؟", "کمک"),
    "rules": ("rules", "قانون", "قوانین"),
    "check": ("check", "بررسی"),
    "scores": ("scores", "امتیاز", "امتیازها"),
    "undo": ("undo", "برگردان", "برگرد", "واگرد"),
    "bot": ("bot", "ربات"),
    "quit": ("quit", "exit", "stop", "خروج"),
}


class Stop(Exception):
    """The table is done for now."""


class TableChanged(Exception):
    """The open question no longer stands: a seat has changed hands, or a move was taken back. It says which."""


def is_undo(line: str) -> bool:
    return clean(line.removeprefix("/")).lower() in _NAMES["undo"]


class PromptCommands:
    def __init__(
        self,
        context: Context,
        table: AnyTable,
        seat: Callable[[], Seat | None],
        saving: Callable[[Callable[[], Any]], Any],
    ) -> None:
        self._context, self._table, self._seat, self._saving = context, table, seat, saving
        # A game sets this if an answer may be any phrase, even one that starts with «بررسی».
        self.answers_are_phrases = False

    def take(self, line: str, free_text: bool) -> bool:
        """Run the line if it is a command. Where any word could be an answer, a Persian command needs a `/`."""
        first, _, rest = clean(line.removeprefix("/")).partition(" ")
        name = next((name for name, words in _NAMES.items() if first.lower() in words), None)
        if name is None or (rest and name != "check"):
            return False
        if free_text and not (line.startswith("/") or first.isascii() or first == "؟" or self._is_check(name, rest)):
            return False
        if name == "check":
            self._check(rest)
        elif name == "quit":
            raise Stop
        elif name == "undo":
            self.undo()
        else:
            {"help": self._help, "rules": self._rules, "scores": self._scores, "bot": self._change_seat}[name]()
        return True

    def undo(self) -> NoReturn:
        table, say, moves = self._table, self._context.say, list(self._table.moves)
        seat = self._saving(table.undo)
        _, undone = moves[len(table.moves)]
        named = f"{table.kit.name}.undone-{action_name(undone, table.kit.actions)}"
        raise TableChanged(say(named if say.has(named) else "table.undone", name=table.names[seat]))

    def _is_check(self, name: str, rest: str) -> bool:
        return name == "check" and bool(rest) and not self.answers_are_phrases

    def _help(self) -> None:
        seat = self._seat()
        asked = None if seat is None else self._table.asked.get(seat)
        if asked and self._context.say.has(key := f"{self._table.kit.name}.help-{asked.prompt.kind}"):
            self._context.terminal.tell(key)
        self._context.terminal.tell("table.asides", "dim")

    def _rules(self) -> None:
        self._context.terminal.tell(f"{self._table.kit.name}.rules")

    def _scores(self) -> None:
        show_standings(self._context.terminal, self._table)

    def _check(self, word: str) -> None:
        if not word:
            raise InputError("table.check-needs-word")
        options = self._table.options
        names, inflected = getattr(options, "allow_names", False), getattr(options, "allow_inflected", False)
        show_rulings(self._context, [word], allow_names=names, allow_inflected=inflected)

    def _change_seat(self) -> None:
        say, table = self._context.say, self._table
        ask = self._context.prompter()
        choices = [
            say("table.to-person" if player.bot else "table.to-bot", name=player.name) for player in table.players
        ]
        seat = ask.choose(say("table.which-seat"), [*choices, say("prompt.back")], len(choices))
        if seat == len(choices):
            return
        bot = None if table.players[seat].bot else table.kit.levels[0]
        self._saving(partial(table.give_seat, seat, bot))
        raise TableChanged(say("table.bot-sits" if bot else "table.person-sits", name=table.names[seat]))
