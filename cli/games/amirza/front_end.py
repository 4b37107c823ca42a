"""Amirza at the terminal. It is played by two sides, so it has its own way to seat them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from dorehami.amirza.game.options import Options
from dorehami.amirza.game.state import SEATS
from dorehami.amirza.setup import LEVELS, Setup
from dorehami.cli.context import Context
from dorehami.cli.games.amirza.keyboard import Keyboard
from dorehami.cli.games.front_end import FrontEnd
from dorehami.cli.games.seating import ask_names, last_people
from dorehami.cli.terminal.mode_question import settle_mode
from dorehami.inputs.errors import InputError
from dorehami.table.game import AnyKit, Player
from dorehami.table.kept import choices
from dorehami.table.players import check_seats, read_name, read_people, read_said_people, with_bots


def referee_preset(context: Context, flags: Mapping[str, Any]) -> dict[str, Any]:
    """A referee asks which cards were dealt. Given the racks, a pipe holds only what `play` would read."""
    piped = "--tiles" in flags and not context.terminal.interactive
    return {"referee": True, "cards": "starter" if piped else "random"}


def _seat_sides(context: Context, kit: AnyKit, setup: Setup, flags: Mapping[str, Any]) -> list[Player]:
    """People who are not named get a name, and bots sit last."""
    say = context.say
    bots = flags.get("--bots", int("--bot" in flags))
    if "--players" in flags:
        people = read_people(flags["--players"])
        # One person alone can only mean a game against the bot.
        bots = bots or int(len(people) == 1)
    elif bots:
        people = [Player(say("hunt.lone-player"))] * (len(SEATS) - bots)
    else:
        people = [Player(say("hunt.first-side")), Player(say("hunt.second-side"))]
    return with_bots(people, bots, setup.level or kit.levels[0], say)


def _ask_sides(context: Context, kit: AnyKit, setup: Setup) -> list[Player]:
    settle_mode(context.terminal)
    ask, say = context.prompter(), context.say
    opponents = [say("hunt.two-sides"), *(say("hunt.against", level=say(f"hunt.level-{level}")) for level in LEVELS)]
    if setup.allows_bots and (choice := ask.choose(say("hunt.ask-opponent"), opponents, 0)):
        guest = say("hunt.lone-player")
        name = ask_names(context, say("hunt.ask-own-name"), lambda line: read_name(line or guest), last_people()[:1])
        return with_bots([Player(name)], 1, LEVELS[choice - 1], say)

    def read(line: str) -> list[Player]:
        players = read_said_people(line) or _seat_sides(context, kit, setup, {})
        check_seats(kit, players)
        return players

    return ask_names(context, say("hunt.ask-sides"), read, list(choices.last().names))


def _check_bot_racks(context: Context, players: Sequence[Player], options: Options) -> None:
    for place, rack in enumerate(options.racks):
        if len(players) == len(SEATS) and players[place % len(SEATS)].bot and not context.lexicon.find(rack):
            raise InputError("amirza.rack-makes-no-word")


FRONT_END = FrontEnd(Keyboard, ask_players=_ask_sides, seat_players=_seat_sides, check=_check_bot_racks)
