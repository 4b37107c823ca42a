"""The state of a game of Detective Club."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from dorehami.detective.deck.cards import Card
from dorehami.detective.game.options import Options
from dorehami.table.game import Seat

SEATS = range(4, 9)
HAND = 6
LAPS = 2
# With fewer players than this, each is the witness twice.
LARGE_TABLE = 6
# The most columns that a word or a theme may take. Every notebook is drawn this wide.
MAX_PHRASE = 30
# The most characters in a person's defence of their cards.
MAX_DEFENCE = 200

Step = Literal[
    "shuffle",  # the dealer stocks or refills the pile
    "word",  # the witness writes a word
    "verdict",  # the dealer says whether the bots know it
    "related",  # they do not, and the witness has been told
    "lead",  # the witness plays the first card
    "deal",  # the dealer picks the blank notebook
    "notebook",  # real cards only: each reads a notebook
    "laps",  # real cards only: the two laps are played off the screen
    "card",
    "explain",
    "vote",
    "ready",  # between rounds
    "agree",  # a new theme has been proposed
    "over",
]


@dataclass(frozen=True)
class Played:
    seat: Seat
    card: Card


@dataclass(frozen=True)
class Ballot:
    voter: Seat
    suspect: Seat


@dataclass(frozen=True)
class Defence:
    """What a person typed about their cards."""

    seat: Seat
    text: str


@dataclass(frozen=True)
class Excuse:
    """A stock sentence that a bot has used."""

    seat: Seat
    kind: str
    phrasing: int


@dataclass(frozen=True)
class Reveal:
    """A finished round. `points` holds each seat's award, or 0."""

    witness: Seat
    traitor: Seat
    word: str
    played: tuple[Played, ...]
    votes: tuple[Ballot, ...]
    points: tuple[int, ...]
    caught: bool


@dataclass(frozen=True)
class Round:
    witness: Seat
    word: str = ""
    # A word that the bots know, standing in for one that they do not.
    related: str = ""
    # The last word that the witness was warned about.
    unknown: str = ""
    traitor: Seat | None = None
    announced: bool = False
    played: tuple[Played, ...] = ()
    votes: tuple[Ballot, ...] = ()
    defences: tuple[Defence, ...] = ()


@dataclass(frozen=True)
class State:
    options: Options
    theme: str
    hands: tuple[tuple[Card, ...], ...]
    step: Step = "shuffle"
    # Who has yet to act in this step, in order.
    queue: tuple[Seat, ...] = ()
    round: Round = Round(witness=0)
    pile: tuple[Card, ...] = ()
    discards: tuple[Card, ...] = ()
    proposal: str = ""
    proposals: int = 0
    history: tuple[Reveal, ...] = ()
    excuses: tuple[Excuse, ...] = ()

    @property
    def seats(self) -> range:
        return range(len(self.hands))

    @property
    def rounds(self) -> int:
        return len(self.seats) * (1 if len(self.seats) >= LARGE_TABLE else 2)

    @property
    def from_witness(self) -> tuple[Seat, ...]:
        """Everyone, clockwise, the witness first."""
        return tuple((self.round.witness + place) % len(self.seats) for place in self.seats)


def cards_needed(players: int) -> int:
    """Full hands, and the cards that one round draws."""
    return players * (HAND + LAPS)
