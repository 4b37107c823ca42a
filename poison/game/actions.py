"""What a seat can do. A card is named by its place, from 0, in the hand or the offers that the view shows."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

Side = Literal["A", "B"]
SIDES: tuple[Side, ...] = ("A", "B")

# Stock remarks that make any card worse or milder. The catalogue words each as `poison.twist-ID`.
WORSE = tuple(f"worse-{number}" for number in range(1, 17))
MILDER = tuple(f"milder-{number}" for number in range(1, 17))


@dataclass(frozen=True)
class Fresh:
    """Before a round, under fresh-start: take six new cards for a point, or keep the hand."""

    take: bool


@dataclass(frozen=True)
class Play:
    """Cards from the hand: A from the judge, an offer from a picker."""

    cards: tuple[int, ...]


@dataclass(frozen=True)
class Choose:
    """The judge takes B from the offers."""

    cards: tuple[int, ...]


@dataclass(frozen=True)
class Credit:
    """At a table with its own cards, the judge names the owner of each B card."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class Explain:
    """The judge opens the vote or answers a question: aloud (all empty), in writing, or with a stock twist."""

    side: Side | None = None
    twist: str = ""
    text: str = ""


@dataclass(frozen=True)
class Ask:
    """A picker who has not voted asks the judge about a side."""

    side: Side
    text: str = ""


@dataclass(frozen=True)
class Vote:
    side: Side
    double: bool = False


@dataclass(frozen=True)
class FirstJudge:
    """The dealer's lot, when the table named nobody."""

    seat: int


@dataclass(frozen=True)
class Shuffle:
    """The dealer's new order for the discards or the offers, as their old places."""

    order: tuple[int, ...]


Action = Fresh | Play | Choose | Credit | Explain | Ask | Vote | FirstJudge | Shuffle

ACTIONS: dict[str, type[Action]] = {
    "fresh": Fresh,
    "play": Play,
    "choose": Choose,
    "credit": Credit,
    "explain": Explain,
    "ask": Ask,
    "vote": Vote,
    "first-judge": FirstJudge,
    "shuffle": Shuffle,
}
