"""The evening: the people, the lobby and the game in play. Every change passes through `Room.take`."""

from __future__ import annotations

import contextlib
import json
import secrets
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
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
from dorehami.web.room import commands, judge, lobbyfile, seatfile
from dorehami.web.room.bots import PACE, Bots
from dorehami.web.room.lobby import Lobby, has_teams
from dorehami.web.room.match import Match
from dorehami.web.room.membership import Membership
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
    kept_words: judge.KeptWords | None = None
    pace: float = PACE
    seed: int | None = None


class Room:
    def __init__(self, laptop: Laptop, save: Path | lobbyfile.KeptLobby | None = None) -> None:
        self.laptop = laptop
        self.key, self.host_key = new_key(), new_key(16)
        self.lexicon = laptop.lexicon
        self.port = 0
        self.people = People()
        self.match: Match | None = None
        self.disk_trouble = False
        # The latest announcement, and its number.
        self.notice = (0, "")
        self.allowed_tonight: list[str] = []
        self.on_change: Callable[[], None] = lambda: None
        self._is_open = False
        self._saving = True
        self._kept: seatfile.Seating | lobbyfile.KeptLobby | None = None
        self._bots = Bots(self._bot_moves, laptop.pace)
        if isinstance(save, lobbyfile.KeptLobby):
            self.key, self.host_key, self.port, self.people = save.key, save.host_key, save.port, People(save.members)
        elif save:
            self._resume(save)
        self.membership = Membership(self.people, self.host_key, self._announce, lambda: self.on_change())
        self.lobby = Lobby(laptop.kits, laptop.decks, self.people, laptop.say)
        if isinstance(save, lobbyfile.KeptLobby):
            self.membership.trust_everyone()
            with contextlib.suppress(InputError, codec.Malformed):
                self.lobby.choose(save.game, codec.parse(save.choices))
        if self.match:
            try:
                self.lobby.follow(self.match.table)
            except InputError as error:
                laptop.tell(laptop.say("web.pictures-missing", cause=laptop.say.error(error)))

    def open(self, port: int) -> None:
        """Call this on the event loop, once the server has its port."""
        self.port, self._is_open = port, True
        with contextlib.suppress(CannotSave):
            self._deal()
        self._changed()

    def close(self) -> None:
        self._is_open = False
        self._bots.close()
        if self.match:
            self.match.table.close()
        # A lobby that nobody came to must not hide an unfinished game from `--resume`.
        if isinstance(self._kept, lobbyfile.KeptLobby) and not any(member.phone for member in self.people):
            lobbyfile.remove()

    def is_key(self, key: str) -> bool:
        return secrets.compare_digest(digest(key), digest(self.key))

    def set_connected(self, phones: Collection[str]) -> None:
        self.membership.connected = phones
        self.membership.update(in_lobby=self.match is None)
        self._keep_seats()
        self.on_change()

    def current(self, match_id: str) -> Match:
        if self.match is None or self.match.id != match_id:
            raise Stale("table.stale")
        return self.match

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
                self.membership.leave(phone)
            case commands.Admit(member_id, yes):
                self.membership.admit(phone, self.people.by_id(member_id), yes=yes)
            case commands.TakeOver():
                self.membership.take_over(phone)
            case commands.AskRematch(match_id):
                self._ask_rematch(sender, self.current(match_id))
            case commands.Act(match_id, prompt):
                self._act(sender, self.current(match_id), prompt, message.get("action"))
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
                self._to_lobby(self.current(match_id), again)
            case commands.GiveSeat():
                self._give_seat(self.current(command.match), command)
            case commands.MakeHost(member_id):
                self.membership.with_phone(member_id).host = True
            case commands.Remove(member_id):
                self.membership.remove(self.people.by_id(member_id))
            case commands.KeepWord(word):
                self._change_house_list(persian_word(word), allow=True)
            case commands.DropWord(word):
                self._change_house_list(persian_word(word), allow=False)
            case commands.PlayUnsaved():
                self._play_unsaved()

    def _need_host(self, phone: str) -> None:
        if not self.membership.is_host(phone):
            raise Forbidden("web.host-only")

    def _announce(self, key: str, /, **facts: object) -> None:
        text = self.laptop.say(key, **facts)
        self.notice = (self.notice[0] + 1, text)
        if self.match:
            self.match.announce(text)

    def _join(self, phone: str, name: str, returning: bool) -> str:
        token = self.membership.join(phone, name, returning=returning)
        member = self.people.by_phone(digest(token))
        if self.match and member and member.seat is None:
            self._announce("web.has-come", name=member.name)
        return token

    def _ask_rematch(self, sender: Member | None, match: Match) -> None:
        if sender is None:
            raise Forbidden("web.no-seat")
        if match.table.outcome is None:
            raise Stale("table.stale")
        sender.playing = True
        if sender.id not in match.rematch:
            match.rematch.add(sender.id)
            self._announce("web.wants-rematch", name=sender.name)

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
        table, seat = match.table, command.seat
        if seat not in range(len(table.players)):
            raise codec.Malformed("seat")
        heir = None if command.member is None else self.membership.with_phone(command.member)
        if heir.seat == seat if heir else table.players[seat].bot:
            raise Stale("table.stale")
        if heir and heir.seat is not None:
            raise InputError("web.already-seated", name=heir.name)
        joins_team = heir and command.beside and has_teams(table.kit) and table.players[seat].bot is None
        if not joins_team:
            with self._writing():
                table.give_seat(seat, None if heir else table.kit.levels[0])
            for member in self.people:
                member.seat = None if member.seat == seat else member.seat
        if heir:
            heir.seat, heir.side = seat, seat if has_teams(table.kit) else heir.side
            is_back = heir.name in table.names[seat].split("+")
            key = "web.back-in-seat" if is_back else "web.joins-team" if joins_team else "web.seat-given"
            self._announce(key, name=heir.name, seat=match.names[seat])
        else:
            self._announce("table.bot-sits", name=match.names[seat])
        match.name_after(seat, self.people)

    def _change_house_list(self, word: str, *, allow: bool) -> None:
        if allow and not judge.can_be_allowed(word):
            raise InputError("web.cannot-allow", word=word)
        if (kept := self.laptop.kept_words) is None:
            raise InputError("web.word-not-kept")
        try:
            self.lexicon = kept.allow(word) if allow else kept.remove(word)
        except InputError as error:
            self.laptop.tell(self.laptop.say.error(error))
            raise InputError("web.word-not-kept") from None
        self.allowed_tonight += [word] * allow
        self._announce("web.word-kept" if allow else "web.word-dropped", word=word)
        if self.match:
            self.match.table.lexicon = self.lexicon
            # On a full disk the dealer's correction follows the next move.
            with contextlib.suppress(CannotSave):
                self._deal()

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
        self.membership.update(in_lobby=self.match is None)
        self._keep_seats()
        self._bots.follow(self.match.table if self.match else None)
        self.on_change()

    def _keep_seats(self) -> None:
        """Write what a restart needs: the seat file of a saved game in play, or else the lobby."""
        match, members = self.match, tuple(map(replace, self.people))
        kept: seatfile.Seating | lobbyfile.KeptLobby
        if match and match.save and match.table.log and match.table.outcome is None:
            table = match.table
            kept = seatfile.Seating(table.kit.name, table.names, match.id, self.key, self.host_key, self.port, members)
        else:
            members = tuple(replace(member, seat=None) for member in members if member.phone or member.bot)
            choices = json.dumps(self.lobby.choices[self.lobby.game].to_json(), ensure_ascii=False)
            kept = lobbyfile.KeptLobby(self.key, self.host_key, self.port, members, self.lobby.game, choices)
        if kept == self._kept or not self._is_open:
            return
        self._kept = kept
        try:
            if isinstance(kept, lobbyfile.KeptLobby):
                lobbyfile.write(kept)
            elif match and match.save:
                seatfile.write(match.save, kept)
                lobbyfile.remove()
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
        for seat in range(len(table.players)):
            self.match.name_after(seat, self.people)
