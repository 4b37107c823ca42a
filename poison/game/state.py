"""A game at one moment. `Round` holds what the whole table has seen; every secret lies in `State` beside it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from dorehami.poison.deck import Card
from dorehami.poison.game.actions import Side, Vote
from dorehami.poison.game.options import Options
from dorehami.poison.game.scoring import Award, Split
from dorehami.table.game import Seat

MAX_QUESTIONS = 3

# Nobody is asked anything in lot, draw, redraw, lucky and mix: they are the dealer's, or pass by themselves.
Phase = Literal[
    "lot", "draw", "fresh", "redraw", "lead", "lucky", "offer", "mix", "choose", "credit", "explain", "vote", "over"
]


@dataclass(frozen=True)
class Remark:
    """A picker's question or the judge's word on the cards."""

    seat: Seat
    side: Side | None
    twist: str = ""
    text: str = ""


@dataclass(frozen=True)
class Ballot:
    seat: Seat
    side: Side
    double: bool


@dataclass(frozen=True)
class Round:
    number: int
    judge: Seat
    fresh: tuple[Seat, ...] = ()
    a: tuple[Card, ...] = ()
    b: tuple[Card, ...] = ()
    # The owner of each B card.
    chosen: tuple[Seat, ...] = ()
    remarks: tuple[Remark, ...] = ()
    awards: tuple[Award, ...] = ()
    # The last three are filled at the reveal.
    ballots: tuple[Ballot, ...] = ()
    split: Split | None = None
    lost_doublers: tuple[Seat, ...] = ()

    def points(self, seat: Seat) -> int:
        return sum(award.points for award in self.awards if award.seat == seat)


@dataclass(frozen=True)
class Offer:
    owner: Seat
    card: Card


@dataclass(frozen=True)
class State:
    options: Options
    names: tuple[str, ...]
    phase: Phase
    round: Round
    scores: tuple[int, ...]
    doublers: tuple[bool, ...]
    hands: tuple[tuple[Card, ...], ...]
    # The top of the pile comes first.
    pile: tuple[Card, ...] = ()
    discards: tuple[Card, ...] = ()
    # The seats that still have to act in a phase where several act at once.
    waiting: frozenset[Seat] = frozenset()
    offers: tuple[Offer, ...] = ()
    votes: Mapping[Seat, Vote] = field(default_factory=dict)
    question: Remark | None = None
    history: tuple[Round, ...] = ()

    @property
    def seats(self) -> range:
        return range(len(self.names))

    @property
    def judge(self) -> Seat:
        return self.round.judge

    @property
    def pickers(self) -> frozenset[Seat]:
        return frozenset(self.seats) - {self.judge}

    @property
    def judge_votes(self) -> bool:
        return "odd-to-even" in self.options.rules and len(self.pickers) % 2 == 1

    def questions_left(self, seat: Seat) -> int:
        return MAX_QUESTIONS - sum(remark.seat == seat for remark in self.round.remarks)
