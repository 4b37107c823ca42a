"""Names and seats."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import Any

from dorehami.inputs.errors import InputError
from dorehami.inputs.text import ascii_digits, plain
from dorehami.lexicon.text import clean
from dorehami.table.game import AnyKit, Player, Seat
from dorehami.table.options import AnySetup
from dorehami.table.wording import Wording

MAX_NAME = 30
MAX_TEAM = 16

_AND = re.compile(r"\s+(?:و|and)\s+")


def split_list(text: str) -> list[str]:
    """The items of a list typed with commas of either script."""
    return [item.strip() for item in re.split("[,،؛;]", text) if item.strip()]


def read_name(text: str) -> str:
    """A player's name, or a team's: `NAME+NAME`."""
    members = [name for part in text.split("+") if (name := plain(part).strip("\u200c "))]
    if not members or not clean("".join(members)):
        raise InputError("table.empty-name")
    if len(members) > MAX_TEAM or any(len(name) > MAX_NAME for name in members):
        raise InputError("table.name-too-long", limit=MAX_NAME)
    return "+".join(members)


def same_name(one: str, other: str) -> bool:
    return clean(one).casefold() == clean(other).casefold()


def read_people(text: str) -> list[Player]:
    return [Player(read_name(name)) for name in split_list(text)]


def read_said_people(line: str) -> list[Player]:
    """Names as people type them at a prompt, where «و» may stand for the last comma: سارا، علی و مینا.

    A line with «و» before a comma is naming teams, and is left alone.
    """
    *firsts, last = split_list(line) or [""]
    are_teams = any(_AND.search(name) for name in firsts)
    return read_people(line if are_teams else ",".join([*firsts, *_AND.split(last)]))


def with_bots(people: Sequence[Player], count: int, level: str, say: Wording) -> list[Player]:
    """The people, then as many bots, under names that nobody has taken."""
    names = [name for name in split_list(say("table.bot-names")) if not any(same_name(name, p.name) for p in people)]
    if not 0 <= count <= len(names):
        raise InputError("table.bot-count", limit=len(names))
    return [*people, *(Player(name, level) for name in names[:count])]


def check_seats(kit: AnyKit, players: Sequence[Player]) -> None:
    if len(players) not in kit.seats:
        key = "table.seat-range" if len(kit.seats) > 1 else "table.seat-count"
        raise InputError(key, least=kit.seats[0], most=kit.seats[-1], count=len(players))
    for place, player in enumerate(players):
        if read_name(player.name) != player.name:
            raise InputError("table.empty-name")
        if any(same_name(player.name, other.name) for other in players[:place]):
            raise InputError("table.same-name", name=player.name)


def refuse_bots(levels: Iterable[str | None]) -> None:
    """For a game that bots cannot play. A person's level is None."""
    if any(levels):
        raise InputError("table.no-bots-here")


def checked_options(kit: AnyKit, players: Sequence[Player], setup: AnySetup, custom: object) -> Any:
    """The options that a setup gives. If these players cannot start with them, an InputError says why."""
    check_seats(kit, players)
    options = setup.options(custom)
    if not (setup.allows_bots and kit.bots_can_play(options)):
        refuse_bots(player.bot for player in players)
    kit.rules.start(players, options)
    return options


def read_seats(line: str, names: Sequence[str]) -> list[Seat]:
    """Players by name or by number, with repeats kept. An empty line is nobody."""
    seats: list[Seat] = []
    for item in split_list(line):
        whole = any(same_name(item, name) for name in names)
        for word in [item] if whole else item.split():
            seats += _seats_of(word, names)
    return seats


def _seats_of(word: str, names: Sequence[str]) -> list[Seat]:
    digits = ascii_digits(plain(word))
    numbers = {str(seat + 1): seat for seat in range(len(names))}
    parts = list(digits) if len(names) < 10 else [digits]
    if all(part in numbers for part in parts):
        return [numbers[part] for part in parts]
    if named := [seat for seat, name in enumerate(names) if same_name(word, name)]:
        return named
    if digits.isdigit():
        raise InputError("prompt.number-between", least=1, most=len(names))
    raise InputError("table.unknown-player", name=plain(word[:40]), names=tuple(names))


def read_seat(line: str, names: Sequence[str]) -> Seat | None:
    seats = read_seats(line, names)
    if len(seats) > 1:
        raise InputError("prompt.number-between", least=1, most=len(names))
    return seats[0] if seats else None
