"""Who plays, from `--players` and `--bots` or by asking."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from dorehami.cli.context import Context
from dorehami.cli.terminal.mode_question import settle_mode
from dorehami.inputs.errors import InputError
from dorehami.table.game import AnyKit, Player
from dorehami.table.kept import choices
from dorehami.table.options import AnySetup
from dorehami.table.players import check_seats, read_people, read_said_people, with_bots

T = TypeVar("T")


def seat_players(context: Context, kit: AnyKit, setup: AnySetup, flags: Mapping[str, Any]) -> list[Player]:
    if "--players" not in flags and "--bots" not in flags:
        return ask_players(context, kit, setup)
    return with_bots(read_people(flags.get("--players", "")), flags.get("--bots", 0), kit.levels[0], context.say)


def ask_players(context: Context, kit: AnyKit, setup: AnySetup) -> list[Player]:
    if not context.terminal.interactive:
        raise InputError("table.name-the-players")
    settle_mode(context.terminal)
    ask, say, least, most = context.prompter(), context.say, kit.seats[0], kit.seats[-1]

    def read(line: str) -> list[Player]:
        people = read_said_people(line)
        check_seats(kit, with_bots(people, max(0, least - len(people)) * setup.allows_bots, kit.levels[0], say))
        return people

    question = say("table.ask-players" if setup.allows_bots else "table.ask-people", least=least, most=most)
    people = ask_names(context, question, read, last_people())
    needed, room = max(0, least - len(people)), (most - len(people)) * setup.allows_bots
    bots = ask.number(say("table.ask-bots", least=needed, most=room), needed, room, needed) if room else 0
    return with_bots(people, bots, kit.levels[0], say)


def last_people() -> list[str]:
    """The people of the last game, with teams taken apart."""
    return [name for side in choices.last().names for name in side.split("+")]


def ask_names(context: Context, question: str, read: Callable[[str], T], usual: list[str]) -> T:
    """Enter alone stands for the usual names, if `read` takes them."""
    try:
        read(typed := ",".join(usual))
    except InputError:
        typed = ""
    if typed:
        question += "\n" + context.say("table.last-names", names=usual)
    return context.prompter().text(question, lambda line: read(line or typed))
