"""Names and seats."""

from __future__ import annotations

import re
from collections.abc import Sequence

from dorehami.inputs.errors import InputError
from dorehami.inputs.text import plain
from dorehami.lexicon.text import clean
from dorehami.table.game import AnyKit, Player
from dorehami.table.wording import Wording

MAX_NAME = 30
MAX_TEAM = 16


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
