"""What the players and the dealer can do."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from dorehami.detective.deck.cards import Card
from dorehami.table.game import Seat

Strength = Literal["shown", "fits", "stretch", "bluff"]


@dataclass(frozen=True)
class Choose:
    """The witness's word. It can be changed until the first card is played."""

    word: str


@dataclass(frozen=True)
class Relate:
    """A word that the bots may know, to stand in for the witness's. With none, the bots play blind."""

    word: str = ""


@dataclass(frozen=True)
class Play:
    card: str


@dataclass(frozen=True)
class Reason:
    """What ties a card to the word: a thing on it, how firmly, and which of the catalogue's sentences says so."""

    thing: str
    strength: Strength
    phrasing: int = 0
    # An idea that leads from the thing to the word, if there is one.
    link: str = ""

    @property
    def kind(self) -> str:
        """Which set of sentences can say it. With no thing, the whole scene is the reason."""
        return "link" if self.link else self.strength if self.thing else "whole"


@dataclass(frozen=True)
class Explain:
    """A bot gives a reason for each card. People speak aloud, and may type a few words for the bots to weigh."""

    reasons: tuple[Reason, ...] = ()
    said: str = ""


@dataclass(frozen=True)
class Vote:
    suspect: Seat


@dataclass(frozen=True)
class Ready:
    """Go on: the notebook has been read, the real cards have been played, or the next round can start."""


@dataclass(frozen=True)
class Propose:
    """A new theme, between rounds. An empty one means playing without a theme."""

    theme: str


@dataclass(frozen=True)
class Agree:
    yes: bool = True


@dataclass(frozen=True)
class Shuffle:
    """The dealer's cards for the bottom of the pile: the deck at first, and later the earlier rounds' cards."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Verdict:
    """The dealer's verdict on whether the bots at the table, if any, can follow the witness."""

    known: bool


@dataclass(frozen=True)
class Deal:
    """The dealer hands out the notebooks."""

    traitor: Seat


Action = Choose | Relate | Play | Explain | Vote | Ready | Propose | Agree | Shuffle | Verdict | Deal

ACTIONS: dict[str, type[Action]] = {
    "choose": Choose,
    "relate": Relate,
    "play": Play,
    "explain": Explain,
    "vote": Vote,
    "ready": Ready,
    "propose": Propose,
    "agree": Agree,
    "shuffle": Shuffle,
    "verdict": Verdict,
    "deal": Deal,
}
