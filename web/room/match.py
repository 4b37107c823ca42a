"""One game in play: its table, its save, and its story so far."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from dorehami.table.game import Line, Seat
from dorehami.table.runner import AnyTable
from dorehami.table.wording import Wording
from dorehami.web.room.people import Member, new_key


class Match:
    def __init__(self, table: AnyTable, save: Path | None, say: Wording, match_id: str | None = None) -> None:
        self.table = table
        self.save = save
        # Prompt ids start again with each game, so a phone names the game that it is answering too.
        self.id = match_id or new_key()
        # What the screens call each seat. The save keeps the names that the game began with.
        self.names = table.names
        # The ids of the members who have asked for another game like this one.
        self.rematch: set[int] = set()
        self._say = say
        self._told = 0
        self._stories: dict[Seat | None, list[Line]] = {seat: [] for seat in (None, *range(len(table.players)))}

    def story(self, seat: Seat | None) -> list[Line]:
        """Every line that this seat may read. Each seat has its own list, so its length tells nothing either."""
        self._catch_up()
        return self._stories[seat]

    def announce(self, text: str) -> None:
        self._catch_up()
        for story in self._stories.values():
            story.append(Line(text, "accent"))

    def name_after(self, seat: Seat, members: Iterable[Member]) -> None:
        """A seat goes by the names of those who hold it, once any of them is new to it."""
        holders, first = [member.name for member in members if member.seat == seat], self.table.names[seat]
        name = first if set(holders) <= {first, *first.split("+")} else "+".join(holders)
        self.names = (*self.names[:seat], name, *self.names[seat + 1 :])

    def _catch_up(self) -> None:
        news, self._told = self.table.events[self._told :], len(self.table.events)
        for event in news:
            lines = self.table.kit.narrate(event, self.names, self._say)
            for seat, story in self._stories.items():
                if event.seen_by(seat):
                    story += lines
