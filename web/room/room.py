"""The evening: the people, the lobby and the game in play. Every change passes through `Room.take`."""

from __future__ import annotations

import contextlib
import secrets
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dorehami.inputs.errors import InputError
from dorehami.lexicon import Lexicon
from dorehami.lexicon.house import persian_word
from dorehami.table import codec, saves
from dorehami.table.errors import CannotSave
from dorehami.table.game import Seat
from dorehami.table.runner import Stale, Table
from dorehami.table.wording import Wording
from dorehami.web.games.custom_decks import CustomDecks
from dorehami.web.room import commands, seatfile
from dorehami.web.room.bots import PACE, Bots
from dorehami.web.room.lobby import Lobby, has_teams
from dorehami.web.room.match import Match
from dorehami.web.room.people import Forbidden, Member, People, digest, new_key


@dataclass(frozen=True)
class Laptop:
    """What the computer that hosts brings to the table."""

    kits: saves.Kits
    lexicon: Lexicon
    say: Wording
    decks: CustomDecks
    # Paths and the system's own words go to the laptop's terminal, never to a phone.
    tell: Callable[[str], None] = lambda text: None
    # Puts a word on the house list that is kept between runs, and returns the lexicon that knows it.
    keep_word: Callable[[str], Lexicon] | None = None
    pace: float = PACE
    seed: int | None = None


class Room:
    def __init__(self, laptop: Laptop, save: Path | None = None) -> None:
        self.laptop = laptop
        self.key, self.host_key = new_key(), new_key(16)
        self.lexicon = laptop.lexicon
        self.port = 0
        self.people = People()
        self.match: Match | None = None
        self.disk_trouble = False
        self.host_link_used = False
        self.on_change: Callable[[], None] = lambda: None
        self._saving = True
        self._seating: seatfile.Seating | None = None
        self._bots = Bots(self._bot_moves, laptop.pace)
        if save:
            self._resume(save)
        self.lobby = Lobby(laptop.kits, laptop.decks, self.people, laptop.say)
        if self.match:
            try:
                self.lobby.follow(self.match.table)
            except InputError as error:
                laptop.tell(laptop.say("web.pictures-missing", cause=laptop.say.error(error)))

    def open(self, port: int) -> None:
        """Call this on the event loop, once the server has its port."""
        self.port = port
        with contextlib.suppress(CannotSave):
            self._deal()
        self._changed()

    def close(self) -> None:
        self._bots.close()
        if self.match:
            self.match.table.close()

    def is_key(self, key: str) -> bool:
        return secrets.compare_digest(digest(key), digest(self.key))

    def is_host_link(self, phone: str) -> bool:
        return secrets.compare_digest(phone, digest(self.host_key))

    def is_host(self, phone: str) -> bool:
        member = self.people.by_phone(phone)
        return member.host if member else self.is_host_link(phone)

    def take(self, phone: str, message: object) -> dict[str, Any]:
        """Carry out a phone's message, and return its answer. InputError or Malformed says why not."""
        if not isinstance(message, dict):
            raise codec.Malformed("type")
        fields = {name: value for name, value in message.items() if name not in ("action", "choices")}
        command, sender = codec.decode_action(fields, commands.COMMANDS), self.people.by_phone(phone)
        answer: dict[str, Any] = {}
        match command:
            case commands.Join(name, returning):
                answer["token"] = self._join(phone, name, returning)
            case commands.Leave():
                self._leave(phone)
            case commands.Act(match_id, prompt):
                self._act(sender, self._current(match_id), prompt, message.get("action"))
            case commands.Place(member_id, playing, side):
                if not (sender and sender.id == member_id):
                    self._need_host(phone)
                member = self.people.by_id(member_id)
                member.playing, member.side = playing, side % 2
            case _:
                self._need_host(phone)
                self._obey_host(command, message.get("choices", {}))
        self._changed()
        return answer

    def _obey_host(self, command: commands.HostCommand, choices: object) -> None:
        match command:
            case commands.ChooseGame(game):
                self.lobby.choose(game, choices)
            case commands.SetBots(count):
                self.lobby.set_bots(count)
            case commands.Arrange(members):
                self.people.arrange(members)
            case commands.Start():
                self._start()
            case commands.ToLobby(match_id, again):
                self._to_lobby(self._current(match_id), again)
            case commands.GiveSeat():
                self._give_seat(self._current(command.match), command)
            case commands.Admit(member_id, yes):
                self._admit(self.people.by_id(member_id), yes)
            case commands.MakeHost(member_id):
                self._with_phone(member_id).host = True
            case commands.Remove(member_id):
                self.people.remove(self.people.by_id(member_id))
            case commands.KeepWord(word):
                self._keep_word(persian_word(word))
            case commands.PlayUnsaved():
                self._play_unsaved()

    def _need_host(self, phone: str) -> None:
        if not self.is_host(phone):
            raise Forbidden("web.host-only")

    def _current(self, match_id: str) -> Match:
        if self.match is None or self.match.id != match_id:
            raise Stale("table.stale")
        return self.match

    def _with_phone(self, member_id: int) -> Member:
        if not (member := self.people.by_id(member_id)).phone:
            raise InputError("web.has-no-phone", name=member.name)
        return member

    def _join(self, phone: str, name: str, returning: bool) -> str:
        if self.people.by_phone(phone) or self.people.asked_for_by(phone):
            raise Stale("table.stale")
        member, token = self.people.join(name, returning=returning)
        unhosted = not self.host_link_used and not any(other.host for other in self.people)
        if not member.asking and (unhosted or self.is_host_link(phone)):
            member.host = True
        return token

    def _leave(self, phone: str) -> None:
        if asked_for := self.people.asked_for_by(phone):
            asked_for.asking = ""
        elif member := self.people.by_phone(phone):
            self.people.remove(member)

    def _admit(self, member: Member, yes: bool) -> None:
        if not member.asking:
            raise Stale("table.stale")
        member.phone, member.asking = member.asking if yes else member.phone, ""
        if yes and self.match:
            self.match.announce(self.laptop.say("web.new-phone", name=member.name))

    def _act(self, sender: Member | None, match: Match, prompt: int, action: object) -> None:
        if sender is None or sender.seat is None:
            raise Forbidden("web.no-seat")
        with self._writing():
            match.table.submit(sender.seat, prompt, codec.decode_action(action, match.table.kit.actions))

    def _bot_moves(self, seat: Seat, prompt: int, action: object) -> None:
        if self.match:
            with self._writing():
                self.match.table.submit(seat, prompt, action)
            self._changed()

    def _start(self) -> None:
        if self.match:
            raise Stale("table.stale")
        options, (players, seats) = self.lobby.options(), self.lobby.line_up()
        table = Table(self.lobby.kit, players, options, self.lexicon, self.laptop.seed)
        with contextlib.ExitStack() as on_failure, self._writing():
            on_failure.callback(table.close)
            save = saves.start_saving(table) if self._saving else None
            table.deal()
            on_failure.pop_all()
        self.match = Match(table, save, self.laptop.say)
        for seat, members in enumerate(seats):
            for member in members:
                member.seat = seat
        if save:
            self.laptop.tell(f"{self.laptop.say('table.saved-at')}\n{save}")

    def _to_lobby(self, match: Match, again: bool) -> None:
        match.table.close()
        self._bots.follow(None)
        self.match, self._saving, self.disk_trouble = None, True, False
        for member in list(self.people):
            member.seat = None
            if not member.phone and not member.bot:
                self.people.remove(member)
        if again:
            # The lobby shows what keeps the next game from starting.
            with contextlib.suppress(InputError):
                self._start()

    def _give_seat(self, match: Match, command: commands.GiveSeat) -> None:
        table, seat, say = match.table, command.seat, self.laptop.say
        if seat not in range(len(table.players)):
            raise codec.Malformed("seat")
        heir = None if command.member is None else self._with_phone(command.member)
        if heir.seat == seat if heir else table.players[seat].bot:
            raise Stale("table.stale")
        if heir and heir.seat is not None:
            raise InputError("web.already-seated", name=heir.name)
        if not (heir and command.beside and has_teams(table.kit) and table.players[seat].bot is None):
            with self._writing():
                table.give_seat(seat, None if heir else table.kit.levels[0])
            for member in self.people:
                member.seat = None if member.seat == seat else member.seat
        if heir:
            heir.seat = seat
            key = "web.back-in-seat" if heir.name == table.names[seat] else "web.seat-given"
            match.announce(say(key, name=heir.name, seat=table.names[seat]))
        else:
            match.announce(say("table.bot-sits", name=table.names[seat]))

    def _keep_word(self, word: str) -> None:
        if self.laptop.keep_word is None:
            raise InputError("web.word-not-kept")
        try:
            self.lexicon = self.laptop.keep_word(word)
        except InputError as error:
            self.laptop.tell(self.laptop.say.error(error))
            raise InputError("web.word-not-kept") from None
        if self.match:
            self.match.table.lexicon = self.lexicon
            self.match.announce(self.laptop.say("web.word-kept", word=word))

    def _play_unsaved(self) -> None:
        if not self.disk_trouble:
            raise Stale("table.stale")
        self._saving = self.disk_trouble = False
        if self.match:
            self.match.table.close()
            self.match.save = None
            self._deal()
        else:
            self._start()

    def _deal(self) -> None:
        if self.match:
            with self._writing():
                self.match.table.deal()

    @contextlib.contextmanager
    def _writing(self) -> Iterator[None]:
        """When the disk refuses, nothing has changed: the move can be tried again, or the host can give up saving."""
        try:
            yield
        except CannotSave as error:
            if not self.disk_trouble:
                self.disk_trouble = True
                self.laptop.tell(self.laptop.say.error(error))
                self.on_change()
            raise CannotSave("web.cannot-save") from None
        self.disk_trouble = False

    def _changed(self) -> None:
        self._keep_seats()
        self._bots.follow(self.match.table if self.match else None)
        self.on_change()

    def _keep_seats(self) -> None:
        if not (self.match and self.match.save and self.match.table.log):
            return
        table, members = self.match.table, tuple(Member(**vars(member)) for member in self.people)
        seating = seatfile.Seating(
            table.kit.name, table.names, self.match.id, self.key, self.host_key, self.port, members
        )
        if seating != self._seating:
            self._seating = seating
            try:
                seatfile.write(self.match.save, seating)
            except InputError as error:
                self.laptop.tell(self.laptop.say("web.seats-not-kept", cause=self.laptop.say.error(error)))

    def _resume(self, save: Path) -> None:
        laptop = self.laptop
        table = saves.resume(save, laptop.kits, laptop.lexicon)
        try:
            seating = seatfile.read(save, table)
        except InputError as error:
            laptop.tell(laptop.say.error(error))
            seating = None
        self.match = Match(table, save, laptop.say, seating.match if seating else None)
        if seating is None:
            self.people = People.awaited_by(table.players, teams=has_teams(table.kit))
            return
        self.key, self.host_key, self.port = seating.key, seating.host_key, seating.port
        self.people = People(seating.members)
        for member in self.people:
            # The game may have gone on at the keyboard, and given this seat to a bot.
            if member.seat is not None and table.players[member.seat].bot:
                member.seat = None
