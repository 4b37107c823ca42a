"""The one exit: all that a phone or the shared view is sent is put together here.

A screen gets its seat's view, prompt and story, and what is public about the room. It gets a part, or a field of
the view, only when that has changed for it, so neither a message's bytes nor its coming depend on what happened out
of its sight.
"""

from __future__ import annotations

import asyncio
import json
from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from dorehami.inputs.errors import InputError
from dorehami.table import codec
from dorehami.table.game import Seat
from dorehami.table.wording import Wording
from dorehami.web.games.registry import web_game
from dorehami.web.room import capacity
from dorehami.web.room.lobby import MAX_BOTS, has_teams
from dorehami.web.room.match import Match
from dorehami.web.room.people import Member
from dorehami.web.room.room import Room

_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


class Crowded(InputError):
    """No room for one more screen."""


class Screen:
    """One open page, and what it has been sent."""

    def __init__(self, phone: str) -> None:
        self.phone = phone
        self.parts: dict[str, str] = {}
        self.view: dict[str, str] = {}
        self.story_of: tuple[str, Seat | None] | None = None
        self.lines_sent = 0
        self.behind = asyncio.Event()
        self.closed = False

    def close(self) -> None:
        self.closed = True
        self.behind.set()


class Screens:
    def __init__(self, room: Room, links: Sequence[str]) -> None:
        self._room = room
        self._links = links
        self._open: list[Screen] = []
        self._drawn: dict[object, str] = {}
        self._views: dict[Seat | None, dict[str, str]] = {}
        self._texts: dict[int, tuple[object, str]] = {}
        self._older_texts = self._texts
        room.on_change = self._changed

    def open(self, phone: str) -> Screen:
        if self.knows(phone):
            # A phone that lost its Wi-Fi leaves a dead connection behind, so its newest screen wins.
            own = [screen for screen in self._open if screen.phone == phone]
            for screen in own[: max(0, len(own) + 1 - capacity.SCREENS_A_PERSON)]:
                self.close(screen)
        elif sum(not self.knows(screen.phone) for screen in self._open) >= capacity.SHARED_SCREENS:
            raise Crowded("web.too-many-screens", limit=capacity.SHARED_SCREENS)
        self._open.append(Screen(phone))
        self._count()
        return self._open[-1]

    def close(self, screen: Screen) -> None:
        screen.close()
        if screen in self._open:
            self._open.remove(screen)
            self._count()

    def close_all(self) -> None:
        while self._open:
            self._open.pop().close()

    def knows(self, phone: str) -> bool:
        return self._room.people.by_phone(phone) is not None or self._room.membership.is_host_link(phone)

    def news(self, screen: Screen) -> str | None:
        """A JSON object of the parts that differ from what this screen has, or None if none does."""
        member = self._room.people.by_phone(screen.phone)
        seat = member.seat if member else None
        if "room" not in self._drawn:
            self._drawn |= {"room": _json(self._public()), "lobby": _json(self._lobby())}
        if seat not in self._drawn:
            self._drawn[seat] = _json(self._room.match and _game(self._room.match, seat, self._room.laptop.say))
        parts = {
            "you": _json(self._you(screen.phone, member)),
            "room": self._drawn["room"],
            "lobby": self._drawn["lobby"],
            "game": self._drawn[seat],
        }
        view = self._view(seat)
        changed, changed_view = _changes(screen.parts, parts), _changes(screen.view, view)
        screen.parts, screen.view = parts, view
        if changed_view:
            changed["view"] = _joined(changed_view)
        if story := self._story(screen, seat):
            changed["story"] = _json(story)
        return _joined(changed) if changed else None

    def _view(self, seat: Seat | None) -> dict[str, str]:
        if seat not in self._views and self._room.match:
            view = self._room.match.table.view(seat)
            self._views[seat] = {part.name: self._encoded(getattr(view, part.name)) for part in fields(view)}
        return self._views.get(seat, {})

    def _encoded(self, value: object) -> str:
        """State is frozen, so a hand or a long history is the same object from seat to seat and move to move."""
        if id(value) not in self._texts:
            # The object is kept beside its text, so that no other can take its id.
            self._texts[id(value)] = self._older_texts.get(id(value)) or (value, _json(codec.encode(value)))
        return self._texts[id(value)][1]

    def _count(self) -> None:
        self._room.set_connected({screen.phone for screen in self._open})

    def _changed(self) -> None:
        self._drawn.clear()
        self._views.clear()
        self._older_texts, self._texts = self._texts, {}
        for screen in self._open:
            screen.behind.set()

    def _you(self, phone: str, member: Member | None) -> dict[str, Any]:
        people, membership = self._room.people, self._room.membership
        asked_for = people.asked_for_by(phone)
        return {
            "id": member.id if member else None,
            "host": membership.is_host(phone),
            "asking": asked_for.name if asked_for else None,
            "dropped": membership.dropped.get(phone),
            "may_take_over": membership.may_take_over(phone),
            "may_answer": [other.id for other in people if other.asking and membership.may_answer(phone, other)],
        }

    def _public(self) -> dict[str, Any]:
        room = self._room
        members = [
            {
                **{name: getattr(member, name) for name in ("id", "name", "bot", "host", "playing", "side", "seat")},
                "free": not member.phone and not member.bot,
                "away": not member.bot and not room.membership.is_here(member),
                "asking": bool(member.asking),
            }
            for member in room.people
        ]
        return {"members": members, "links": self._links, "disk_trouble": room.disk_trouble, "notice": room.notice}

    def _lobby(self) -> dict[str, Any] | None:
        lobby = self._room.lobby
        if self._room.match:
            return None
        try:
            lobby.options()
            obstacle = None
        except InputError as error:
            obstacle = self._room.laptop.say.error(error)
        return {
            "games": [{"name": name, "least": kit.seats[0], "most": kit.seats[-1]} for name, kit in lobby.kits.items()],
            "game": lobby.game,
            "teams": has_teams(lobby.kit),
            "most_bots": MAX_BOTS,
            "choices": lobby.choices[lobby.game].to_json(),
            "offer": lobby.offer(),
            "obstacle": obstacle,
        }

    def _story(self, screen: Screen, seat: Seat | None) -> dict[str, Any] | None:
        if (match := self._room.match) is None:
            return None
        story, fresh = match.story(seat), screen.story_of != (match.id, seat)
        start = 0 if fresh else screen.lines_sent
        screen.story_of, screen.lines_sent = (match.id, seat), len(story)
        return {"from": start, "lines": story[start:]} if fresh or story[start:] else None


def _game(match: Match, seat: Seat | None, say: Wording) -> dict[str, Any]:
    """Other seats' prompts are left out: who is still deciding is for the view to say, where it is no secret."""
    table = match.table
    asked = None if seat is None else table.asked.get(seat)
    return {
        "name": table.kit.name,
        "match": match.id,
        "players": [vars(player) | {"name": name} for player, name in zip(table.players, match.names, strict=True)],
        "teams": has_teams(table.kit),
        "bots_can_play": table.kit.bots_can_play(table.options),
        "saved": table.log is not None,
        "seat": seat,
        "captions": web_game(table.kit.name).captions(table, seat, match.names, say),
        "rematch": sorted(match.rematch),
        "asked": asked and {"id": asked.id, "kind": asked.prompt.kind, "optional": asked.prompt.optional},
        "outcome": codec.encode(table.outcome),
        "unit": table.outcome and table.kit.standings(table.state, table.names).unit,
    }


def _changes(sent: dict[str, str], current: dict[str, str]) -> dict[str, str]:
    return {name: text for name, text in current.items() if sent.get(name) != text}


def _joined(parts: dict[str, str]) -> str:
    """A JSON object, from values that are JSON already."""
    return "{" + ",".join(f'"{name}":{text}' for name, text in parts.items()) + "}"
