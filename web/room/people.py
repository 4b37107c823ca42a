"""Who is at the table. A phone is known by its token alone, and only a digest of that is kept."""

from __future__ import annotations

import hashlib
import secrets
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from dorehami.inputs.errors import InputError
from dorehami.table.game import Player, Seat
from dorehami.table.players import read_name, same_name
from dorehami.web.room import capacity

# No two of these look alike, since the key may have to be typed on a television.
_KEY_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


class Forbidden(InputError):
    """A request from someone who may not make it."""


@dataclass
class Member:
    """A person or a bot. The fields are part of the seat file's format."""

    id: int
    name: str
    bot: bool = False
    host: bool = False
    # What the next game is to be like for this member: in it or watching, and on which side where there are sides.
    playing: bool = True
    side: int = 0
    seat: Seat | None = None
    # The digest of this person's token. It is empty for a name in a save that no phone has taken yet.
    phone: str = ""
    # The digest of a new phone that says it is this person, until the request is answered.
    asking: str = ""


def new_key(length: int = 10) -> str:
    return "".join(secrets.choice(_KEY_LETTERS) for _ in range(length))


def digest(token: str) -> str:
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


class People:
    """The members, in seating order."""

    def __init__(self, members: Iterable[Member] = ()) -> None:
        self._members = list(members)
        self._last_id = max((member.id for member in self._members), default=0)

    @classmethod
    def awaited_by(cls, players: Sequence[Player], *, teams: bool) -> People:
        """A place for everyone named in a save, to be taken by the first phone that joins under that name."""
        people = cls()
        for seat, player in enumerate(players):
            for name in player.name.split("+") if teams else [player.name]:
                member = people.add(name, bot=player.bot is not None)
                member.side, member.seat = seat % 2, None if player.bot else seat
        return people

    def __iter__(self) -> Iterator[Member]:
        return iter(self._members)

    def by_id(self, member_id: int) -> Member:
        if member := next((member for member in self if member.id == member_id), None):
            return member
        raise InputError("web.gone")

    def by_phone(self, phone: str) -> Member | None:
        return next((member for member in self if phone and member.phone == phone), None)

    def asked_for_by(self, phone: str) -> Member | None:
        return next((member for member in self if phone and member.asking == phone), None)

    def add(self, name: str, *, bot: bool = False) -> Member:
        sides = [member.side for member in self if member.playing and not member.bot]
        self._last_id += 1
        self._members.append(Member(self._last_id, name, bot, side=int(sides.count(0) > sides.count(1))))
        return self._members[-1]

    def join(self, typed: str, *, returning: bool) -> tuple[Member, str]:
        """The member of that name, and a new phone's token. A name that a phone holds needs someone's consent."""
        if not typed.strip():
            raise InputError("web.name-needed")
        name, token = read_name(typed), secrets.token_urlsafe(24)
        member = next((member for member in self if same_name(member.name, name)), None)
        if member is None:
            if "+" in name:
                raise InputError("web.name-has-plus")
            if sum(not member.bot for member in self) >= capacity.PEOPLE:
                raise InputError("web.too-many-people", limit=capacity.PEOPLE)
            member = self.add(name)
        if member.bot:
            raise InputError("web.name-of-a-bot", name=member.name)
        if not member.phone:
            member.phone = digest(token)
        elif not returning:
            raise InputError("web.name-taken", name=member.name)
        elif member.asking:
            raise InputError("web.already-asked", name=member.name)
        else:
            member.asking = digest(token)
        return member, token

    def remove(self, member: Member) -> None:
        self._members.remove(member)

    def arrange(self, ids: Sequence[int]) -> None:
        if sorted(ids) != sorted(member.id for member in self):
            raise InputError("table.stale")
        self._members = [self.by_id(member_id) for member_id in ids]
