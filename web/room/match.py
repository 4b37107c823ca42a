"""One game in play: its table, its save, and its story so far."""

from __future__ import annotations

from pathlib import Path

from dorehami.table.game import Line, Seat
from dorehami.table.runner import AnyTable
from dorehami.table.wording import Wording
from dorehami.web.room.people import new_key


class Match:
    def __init__(self, table: AnyTable, save: Path | None, say: Wording, match_id: str | None = None) -> None:
        self.table = table
        self.save = save
        # Prompt ids start again with each game, so a phone names the game that it is answering too.
        self.id = match_id or new_key()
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

    def _catch_up(self) -> None:
        news, self._told = self.table.events[self._told :], len(self.table.events)
        for event in news:
            lines = self.table.kit.narrate(event, self.table.names, self._say)
            for seat, story in self._stories.items():
                if event.seen_by(seat):
                    story += lines
