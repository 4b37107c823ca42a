"""Who comes and goes, who is connected, and who is the host. The party must never wait for someone who has gone."""

from __future__ import annotations

import asyncio
import secrets
from collections.abc import Callable, Collection
from typing import Literal

from dorehami.inputs.errors import InputError
from dorehami.table.runner import Stale
from dorehami.web.room import capacity
from dorehami.web.room.people import Forbidden, Member, People, digest

# A host whose phone is connected but lost cannot answer a request. After this long, the others may.
ANSWER_SECONDS = 20.0

Dropped = Literal["refused", "removed", "replaced"]


def window_key(host_key: str) -> str:
    """The key of the window that the computer opens. Unlike the host link, it lets the first phone be a host too."""
    return digest(f"window:{host_key}")[:16]


class Membership:
    """A member is *trusted* once a host has seen them in the lobby, or has seated them.

    Only a trusted member can act for an absent host. So a stranger with the link cannot join under one name and then
    agree to their own request for another's seat.
    """

    def __init__(
        self, people: People, host_key: str, announce: Callable[..., None], changed: Callable[[], None]
    ) -> None:
        self.connected: Collection[str] = ()
        # Why a phone no longer belongs to a member, so that it can be told.
        self.dropped: dict[str, Dropped] = {}
        self._people = people
        self._link, self._window = digest(host_key), digest(window_key(host_key))
        self._announce = announce
        self._changed = changed
        self._trusted: set[int] = set()
        self._unanswered: set[str] = set()

    def is_host_link(self, phone: str) -> bool:
        return secrets.compare_digest(phone, self._link) or secrets.compare_digest(phone, self._window)

    def is_host(self, phone: str) -> bool:
        member = self._people.by_phone(phone)
        return member.host if member else self.is_host_link(phone)

    def is_here(self, member: Member) -> bool:
        return bool(member.phone) and member.phone in self.connected

    def may_take_over(self, phone: str) -> bool:
        return self._is_trusted(self._people.by_phone(phone)) and not self._host_is_here()

    def may_answer(self, phone: str, asked_for: Member) -> bool:
        """Whether this phone may agree that a new phone is that member."""
        sender = self._people.by_phone(phone)
        overdue = asked_for.asking in self._unanswered and self._is_trusted(sender)
        return self.is_host(phone) or sender is asked_for or overdue or self.may_take_over(phone)

    def trust_everyone(self) -> None:
        self._trusted.update(member.id for member in self._people)

    def update(self, *, in_lobby: bool) -> None:
        """Call this after every change. It gives a table that has no host a connected one."""
        self._trusted.update(member.id for member in self._people if member.seat is not None)
        if heir := next((member for member in self._heirs() if self.is_here(member)), None):
            heir.host = True
            self._announce("web.now-host", name=heir.name)
        if in_lobby and (self._host_is_here() or self._window in self.connected):
            self.trust_everyone()

    def join(self, phone: str, name: str, *, returning: bool) -> str:
        if self._people.by_phone(phone) or self._people.asked_for_by(phone):
            raise Stale("table.stale")
        member, token = self._people.join(name, returning=returning)
        if member.asking != digest(token):
            member.host = member.host or self.is_host_link(phone) or member in self._heirs()
        elif self.is_host_link(phone):
            self._change_phone(member, None)
        else:
            asyncio.get_running_loop().call_later(ANSWER_SECONDS, self._open_to_others, member.asking)
        return token

    def leave(self, phone: str) -> None:
        if asked_for := self._people.asked_for_by(phone):
            asked_for.asking = ""
        elif member := self._people.by_phone(phone):
            self._drop(member.asking, "refused")
            self._people.remove(member)
            self._announce("web.has-left", name=member.name)

    def remove(self, member: Member) -> None:
        self._drop(member.phone, "removed")
        self._drop(member.asking, "refused")
        self._people.remove(member)
        self._announce("web.was-removed", name=member.name)

    def admit(self, phone: str, member: Member, *, yes: bool) -> None:
        if not self.may_answer(phone, member):
            raise Forbidden("web.host-only")
        if not member.asking:
            raise Stale("table.stale")
        if yes:
            self._change_phone(member, self._people.by_phone(phone))
        else:
            self._drop(member.asking, "refused")
            member.asking = ""

    def take_over(self, phone: str) -> None:
        """The absent host stays one, since their phone may only be locked."""
        member = self._people.by_phone(phone)
        if member is None or not (member.host or self.may_take_over(phone)):
            raise Forbidden("web.host-only")
        if not member.host:
            member.host = True
            self._announce("web.now-host", name=member.name)

    def with_phone(self, member_id: int) -> Member:
        if not (member := self._people.by_id(member_id)).phone:
            raise InputError("web.has-no-phone", name=member.name)
        return member

    def _is_trusted(self, member: Member | None) -> bool:
        return member is not None and member.id in self._trusted

    def _host_is_here(self) -> bool:
        return self._link in self.connected or any(member.host and self.is_here(member) for member in self._people)

    def _heirs(self) -> list[Member]:
        """Who may become the host, if there is none."""
        if self._link in self.connected or any(member.host for member in self._people):
            return []
        phones = [member for member in self._people if member.phone]
        return list(filter(self._is_trusted, phones)) or phones

    def _change_phone(self, member: Member, witness: Member | None) -> None:
        self._drop(member.phone, "replaced")
        member.phone, member.asking = member.asking, ""
        if witness is None or witness.host or witness is member:
            self._announce("web.new-phone", name=member.name)
        else:
            self._announce("web.new-phone-agreed", name=member.name, other=witness.name)

    def _open_to_others(self, asking: str) -> None:
        self._unanswered = {member.asking for member in self._people} & {*self._unanswered, asking}
        self._changed()

    def _drop(self, phone: str, why: Dropped) -> None:
        if phone:
            self.dropped = dict([*self.dropped.items(), (phone, why)][-capacity.PEOPLE :])
