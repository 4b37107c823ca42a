"""A match of Amirza, frozen. Players see only its `view`."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Literal

from dorehami.amirza.game.actions import Claim, Guess, Hint, Judged, Propose
from dorehami.amirza.game.options import Options
from dorehami.amirza.hints.answers import Clue
from dorehami.amirza.hints.cards import Card
from dorehami.table.game import Event, Seat

SEATS = (0, 1)

Phase = Literal["deal", "cards", "secrets", "play", "dispute", "draw", "timing", "race", "over"]
Reason = Literal["solved", "paid-into-lead", "resigned", "challenge", "invalid-secret", "void", "draw", "race"]


@dataclass(frozen=True)
class Doubt:
    """A guess that drew a warning, and has cost nothing yet."""

    judged: Judged
    repeated: bool


@dataclass(frozen=True)
class Dispute:
    """A word that is not playable, unless both sides accept it."""

    seat: Seat
    about: Literal["hint", "secret", "race"]
    judged: Judged
    # The card that a hint word was meant for.
    card: str = ""


@dataclass(frozen=True)
class Side:
    # The rack from which this side makes its secret, and with which the other side hunts for it.
    rack: str = ""
    draft: Judged | None = None
    secret: Judged | None = None
    coins: int = 0
    # What this side has learnt of the other's secret.
    clues: tuple[Clue, ...] = ()
    wrong: tuple[str, ...] = ()
    solved: bool = False
    doubt: Doubt | None = None

    @property
    def word(self) -> str:
        return self.secret.word if self.secret else ""


@dataclass(frozen=True)
class Move:
    """A move that waits for the dealer's verdict on its word, or for its answer."""

    seat: Seat
    action: Propose | Hint | Guess | Claim
    needs: Literal["verdict", "answer"]

    @property
    def word(self) -> str:
        return self.action.arg if isinstance(self.action, Hint) else self.action.word


@dataclass(frozen=True)
class Ending:
    """How a hand ends if the secrets, now shown, are sound. `rejected` holds the owners of those that are not."""

    winner: Seat | None
    reason: Reason
    rejected: frozenset[Seat] = frozenset()


@dataclass(frozen=True)
class Hand:
    phase: Phase = "deal"
    cards: tuple[Card, ...] = ()
    sides: tuple[Side, ...] = (Side(), Side())
    turn: Seat = 0
    turns_taken: int = 0
    waiting: Move | None = None
    dispute: Dispute | None = None
    ending: Ending | None = None
    # Who has said yes to the open question.
    answered: frozenset[Seat] = frozenset()
    left_race: frozenset[Seat] = frozenset()
    # In tiles: the words that both sides accepted, and those that the race may not use.
    accepted: frozenset[str] = frozenset()
    used: frozenset[str] = frozenset()
    race_seconds: tuple[int, ...] = (0, 0)

    def rulings(self, seat: Seat) -> list[Judged]:
        """The rulings on this side's words that can still decide something."""
        side, dispute = self.sides[seat], self.dispute
        doubted = side.doubt.judged if side.doubt else None
        disputed = dispute.judged if dispute and dispute.seat == seat else None
        return [judged for judged in (side.draft, side.secret, doubted, disputed) if judged and self.phase != "over"]

    def with_side(self, seat: Seat, **changes: Any) -> Hand:
        sides = tuple(replace(side, **changes) if place == seat else side for place, side in enumerate(self.sides))
        return replace(self, sides=sides)


@dataclass(frozen=True)
class Result:
    """A finished hand. All of it is public."""

    winner: Seat | None
    reason: Reason
    secrets: tuple[str, ...]
    racks: tuple[str, ...]
    coins: tuple[int, ...]


@dataclass(frozen=True)
class State:
    options: Options
    hand: Hand = Hand()
    results: tuple[Result, ...] = ()

    @property
    def wins(self) -> tuple[int, ...]:
        return tuple(sum(result.winner == seat for result in self.results) for seat in SEATS)


Step = tuple[Hand, tuple[Event, ...]]


def other(seat: Seat) -> Seat:
    return 1 - seat
