"""What can be typed at any prompt of any game: help, rules, check WORD, scores, bot and quit."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from dorehami.cli.games.standings import show_standings
from dorehami.inputs.errors import InputError
from dorehami.lexicon.text import clean

if TYPE_CHECKING:
    from dorehami.cli.games.session import AnySession

_NAMES = {
    "help": ("help", "?", "؟", "کمک"),
    "rules": ("rules", "قانون", "قوانین"),
    "check": ("check", "بررسی"),
    "scores": ("scores", "امتیاز", "امتیازها"),
    "bot": ("bot", "ربات"),
    "quit": ("quit", "exit", "stop", "خروج"),
}


class Stop(Exception):
    """The table is done for now."""


class SeatChanged(Exception):
    """The open question may no longer be a person's to answer."""


class Asides:
    def __init__(self, session: AnySession) -> None:
        self._session = session

    def take(self, line: str, free_text: bool) -> bool:
        """Run the line if it is an aside. Where any Persian word could be an answer, a Persian aside needs a `/`."""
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
        else:
            {"help": self._help, "rules": self._rules, "scores": self._scores, "bot": self._change_seat}[name]()
        return True

    def _is_check(self, name: str, rest: str) -> bool:
        # A picture's clue may be any phrase, even one that starts with «بررسی».
        return name == "check" and bool(rest) and self._session.table.kit.name != "detective"

    def _help(self) -> None:
        session = self._session
        asked = None if session.seat is None else session.table.asked.get(session.seat)
        if asked and session.say.has(key := f"{session.table.kit.name}.help-{asked.prompt.kind}"):
            session.terminal.tell(key)
        session.terminal.tell("table.asides", "dim")

    def _rules(self) -> None:
        self._session.terminal.tell(f"{self._session.table.kit.name}.rules")

    def _scores(self) -> None:
        show_standings(self._session.terminal, self._session.table)

    def _check(self, word: str) -> None:
        from dorehami.cli.words.check import show_rulings

        if not word:
            raise InputError("table.check-needs-word")
        options = self._session.table.options
        names, inflected = getattr(options, "allow_names", False), getattr(options, "allow_inflected", False)
        show_rulings(self._session.context, [word], allow_names=names, allow_inflected=inflected)

    def _change_seat(self) -> None:
        session, say, table = self._session, self._session.say, self._session.table
        ask = session.context.prompter()
        choices = [
            say("table.to-person" if player.bot else "table.to-bot", name=player.name) for player in table.players
        ]
        seat = ask.choose(say("table.which-seat"), [*choices, say("prompt.back")], len(choices))
        if seat == len(choices):
            return
        bot = None if table.players[seat].bot else table.kit.levels[0]
        session.saving(partial(table.give_seat, seat, bot))
        raise SeatChanged(say("table.bot-sits" if bot else "table.person-sits", name=session.name(seat)))
