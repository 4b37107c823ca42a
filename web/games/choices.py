"""What the lobby lets a host choose for each game, and the game's own `Options` that come of it.

A phone never sends `Options`, since those hold decks, prices and a folder's path.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol, Self

from dorehami.amirza.game import state as amirza
from dorehami.amirza.hints.box import Box
from dorehami.amirza.hints.cards import STARTER
from dorehami.detective.game import state as detective
from dorehami.detective.game.checks import read_phrase
from dorehami.inputs.errors import InputError
from dorehami.poison.deck import builtin_deck, joined
from dorehami.poison.game import options as poison
from dorehami.table.game import Player
from dorehami.table.wording import Wording
from dorehami.web.games.captions import card_caption
from dorehami.web.games.custom_decks import CustomDecks
from dorehami.web.room.people import Member

Seats = Sequence[Sequence[Member]]


class Choices(Protocol):
    @classmethod
    def usual(cls, decks: CustomDecks) -> Self:
        """What the lobby starts with: whatever the laptop brought is in use."""

    @classmethod
    def like(cls, options: Any, players: Sequence[Player]) -> Self:
        """The choices that give another game like a saved one."""

    def offer(self, decks: CustomDecks, say: Wording) -> dict[str, Any]:
        """What the page needs in order to show these choices."""

    def options(self, decks: CustomDecks, seats: Seats) -> Any: ...


@dataclass(frozen=True)
class AmirzaChoices:
    level: Literal["easy", "normal", "expert"] = "normal"
    cards: Literal["starter", "random", "picked"] = "starter"
    picked: tuple[str, ...] = STARTER
    best_of: int = 1
    allow_names: bool = False
    allow_inflected: bool = False
    referee: bool = False
    own_box: bool = False

    @classmethod
    def usual(cls, decks: CustomDecks) -> Self:
        return cls(own_box=decks.box != Box())

    @classmethod
    def like(cls, options: amirza.Options, players: Sequence[Player]) -> Self:
        levels = {player.bot for player in players}
        return cls(
            "easy" if "easy" in levels else "expert" if "expert" in levels else "normal",
            "starter" if options.cards == STARTER else "picked" if options.cards else "random",
            options.cards or STARTER,
            options.best_of,
            options.allow_names,
            options.allow_inflected,
            options.referee,
            options.box != Box(),
        )

    def offer(self, decks: CustomDecks, say: Wording) -> dict[str, Any]:
        return {"own_box": decks.box != Box(), "cards": [card_caption(card, say) for card in self._box(decks).cards]}

    def options(self, decks: CustomDecks, seats: Seats) -> amirza.Options:
        if self.cards == "picked" and not self.picked:
            raise InputError("amirza.no-cards")
        if self.referee and not all(seats):
            raise InputError("table.no-bots-here")
        return amirza.Options(
            cards={"starter": STARTER, "random": (), "picked": self.picked}[self.cards],
            best_of=self.best_of,
            allow_names=self.allow_names,
            allow_inflected=self.allow_inflected,
            referee=self.referee,
            box=self._box(decks),
        )

    def _box(self, decks: CustomDecks) -> Box:
        return decks.box if self.own_box else Box()


@dataclass(frozen=True)
class PoisonChoices:
    rules: frozenset[poison.HouseRule] = frozenset()
    deck: Literal["built-in", "own", "both", "real"] = "built-in"
    open_vote: bool = False
    # The member whose birthday is nearest. With nobody, the dealer draws lots.
    first_judge: int | None = None

    @classmethod
    def usual(cls, decks: CustomDecks) -> Self:
        return cls(deck="own" if decks.poison_cards else "built-in")

    @classmethod
    def like(cls, options: poison.Options, players: Sequence[Player]) -> Self:
        ours = options.deck == builtin_deck()
        return cls(options.rules, "real" if options.own_cards else "built-in" if ours else "own", options.open_vote)

    def offer(self, decks: CustomDecks, say: Wording) -> dict[str, Any]:
        offered = ["built-in", *(["own", "both"] if decks.poison_cards else []), "real"]
        return {"rules": poison.HOUSE_RULES, "decks": offered}

    def options(self, decks: CustomDecks, seats: Seats) -> poison.Options:
        judges = [seat for seat, members in enumerate(seats) for member in members if member.id == self.first_judge]
        own = decks.poison_cards
        return poison.Options(
            deck=joined(builtin_deck(), own) if self.deck == "both" else own if self.deck == "own" else builtin_deck(),
            rules=self.rules,
            first_judge=judges[0] if judges else None,
            open_vote=self.open_vote,
            own_cards=self.deck == "real",
        )


@dataclass(frozen=True)
class DetectiveChoices:
    theme: str = ""
    discussion: bool = True
    deck: Literal["built-in", "own", "real"] = "built-in"

    def __post_init__(self) -> None:
        # Everyone sees the theme before the game has started and cleaned it.
        object.__setattr__(self, "theme", read_phrase(self.theme, may_be_empty=True))

    @classmethod
    def usual(cls, decks: CustomDecks) -> Self:
        return cls(deck="own" if decks.picture_cards else "built-in")

    @classmethod
    def like(cls, options: detective.Options, players: Sequence[Player]) -> Self:
        return cls(
            options.theme, options.discussion, "real" if options.own_cards else "own" if options.cards else "built-in"
        )

    def offer(self, decks: CustomDecks, say: Wording) -> dict[str, Any]:
        return {"decks": ["built-in", *(["own"] if decks.picture_cards else []), "real"]}

    def options(self, decks: CustomDecks, seats: Seats) -> detective.Options:
        if self.deck != "own":
            return detective.Options(self.theme, self.discussion, own_cards=self.deck == "real")
        if not decks.picture_cards:
            raise InputError("web-detective.own-deck-how")
        return detective.Options(self.theme, self.discussion, cards=decks.picture_cards, folder=decks.picture_folder)


CHOICES: dict[str, type[Choices]] = {"amirza": AmirzaChoices, "poison": PoisonChoices, "detective": DetectiveChoices}
