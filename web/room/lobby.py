"""The next game: which one, with what choices, and who sits where."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from dorehami.inputs.errors import InputError
from dorehami.table import codec
from dorehami.table.game import AnyKit, Player
from dorehami.table.options import AnySetup
from dorehami.table.players import checked_options, with_bots
from dorehami.table.runner import AnyTable
from dorehami.table.saves import Kits
from dorehami.table.wording import Wording
from dorehami.web.games.custom_decks import CustomDecks
from dorehami.web.games.registry import web_game
from dorehami.web.room.people import Member, People

MAX_BOTS = 16


def has_teams(kit: AnyKit) -> bool:
    """A game for exactly two is played by two sides, of any size."""
    return list(kit.seats) == [2]


class Lobby:
    def __init__(self, kits: Kits, decks: CustomDecks, people: People, say: Wording) -> None:
        self.kits = kits
        self.decks = decks
        self.game = next(iter(kits))
        self.choices: dict[str, AnySetup] = {game: kit.setup.usual(self._custom(game)) for game, kit in kits.items()}
        self._people = people
        self._say = say

    @property
    def kit(self) -> AnyKit:
        return self.kits[self.game]

    def follow(self, table: AnyTable) -> None:
        """Offer a saved game again, with its own cards or pictures."""
        self.game = table.kit.name
        self.choices[self.game] = table.kit.setup.like(table.options, [player.bot for player in table.players])
        self.decks = self.decks.with_saved(table.options)

    def choose(self, game: str, changes: object) -> None:
        """Choose a game, and change some of its choices. The others stay as they were."""
        if game not in self.kits or not isinstance(changes, Mapping):
            raise codec.Malformed("game")
        self.choices[game] = self.choices[game].with_json(changes)
        self.game = game

    def set_bots(self, count: int) -> None:
        if count not in range(MAX_BOTS + 1):
            raise InputError("table.bot-count", limit=MAX_BOTS)
        bots = [member for member in self._people if member.bot]
        for player in self._new_bots(max(0, count - len(bots)), self.kit.levels[0]):
            self._people.add(player.name, bot=True)
        for bot in bots[count:]:
            self._people.remove(bot)

    def line_up(self) -> tuple[list[Player], list[list[Member]]]:
        """The players, and the people behind each of them. A side that nobody took gets a bot."""
        playing = [member for member in self._people if member.playing]
        level = getattr(self.choices[self.game], "level", self.kit.levels[0])
        if has_teams(self.kit):
            seats = [[member for member in playing if member.side == side and not member.bot] for side in (0, 1)]
            bots = iter(self._new_bots(seats.count([]), level, beside_bots=False))
            players = [Player("+".join(member.name for member in team)) if team else next(bots) for team in seats]
        else:
            seats = [[] if member.bot else [member] for member in playing]
            players = [Player(member.name, level if member.bot else None) for member in playing]
        return players, seats

    def options(self) -> Any:
        """The chosen game's own options. If it cannot start as things stand, an InputError says why."""
        players, seats = self.line_up()
        setup = self.choices[self.game]
        # A phone names a player by a member's id, and the rules need a seat.
        seat_of = {member.id: seat for seat, members in enumerate(seats) for member in members}
        named = {name: seat_of.get(getattr(setup, name)) for name, option in setup.declared().items() if option.is_seat}
        return checked_options(self.kit, players, setup.changed(named), self._custom(self.game))

    def offer(self) -> dict[str, Any]:
        """What the page needs in order to show the chosen game's choices."""
        return web_game(self.game).offer(self.choices[self.game], self._custom(self.game), self._say)

    def _custom(self, game: str) -> Any:
        return web_game(game).custom(self.decks)

    def _new_bots(self, count: int, level: str, *, beside_bots: bool = True) -> list[Player]:
        named = [Player(member.name) for member in self._people if beside_bots or not member.bot]
        return with_bots(named, count, level, self._say)[len(named) :]
