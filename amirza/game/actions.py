"""What a side or the dealer can do."""

from __future__ import annotations

from dataclasses import dataclass

from dorehami.amirza.hints.cards import Card


@dataclass(frozen=True)
class LayCards:
    """At a real table: the ids of the cards that were dealt there."""

    cards: tuple[str, ...]


@dataclass(frozen=True)
class TakeRack:
    """At a real table: the tiles that this side drew."""

    tiles: str


@dataclass(frozen=True)
class Propose:
    """A word for the secret. It is judged in private, and counts once it is kept."""

    word: str


@dataclass(frozen=True)
class Keep:
    pass


@dataclass(frozen=True)
class Hint:
    card: str
    arg: str = ""


@dataclass(frozen=True)
class Guess:
    """Unless the side is `sure`, a non-word or a repeat only draws a warning."""

    word: str
    sure: bool = False


@dataclass(frozen=True)
class Challenge:
    pass


@dataclass(frozen=True)
class Resign:
    pass


@dataclass(frozen=True)
class Agree:
    """To accept a disputed word, or to race after a draw. In the race, no gives it up."""

    yes: bool


@dataclass(frozen=True)
class Claim:
    """A word for the race."""

    word: str


@dataclass(frozen=True)
class Deal:
    """The cards with their prices, and the racks. A real table leaves empty what it will type in."""

    cards: tuple[Card, ...]
    racks: tuple[str, ...]


@dataclass(frozen=True)
class Judged:
    """The lexicon's ruling on a word. A secret that is `barred` cannot be kept: a bot could never find it."""

    word: str
    playable: bool
    verdict: str = "word"
    suggestions: tuple[str, ...] = ()
    barred: bool = False
    # The written form, if it is a spoken one.
    written: str = ""


@dataclass(frozen=True)
class Rejudged:
    """A new ruling on a side's word, after the house list has changed."""

    seat: int
    word: str
    judged: Judged


@dataclass(frozen=True)
class Answer:
    """A card's answer, and `back` the asker's own on a card that both sides answer."""

    answer: str
    back: str = ""


@dataclass(frozen=True)
class RaceTimes:
    """How long a bot in each seat would take to find its word."""

    seconds: tuple[int, int]


DealerAction = Deal | Judged | Rejudged | Answer | RaceTimes
Action = LayCards | TakeRack | Propose | Keep | Hint | Guess | Challenge | Resign | Agree | Claim | DealerAction

ACTIONS: dict[str, type[Action]] = {
    "lay-cards": LayCards,
    "take-rack": TakeRack,
    "propose": Propose,
    "keep": Keep,
    "hint": Hint,
    "guess": Guess,
    "challenge": Challenge,
    "resign": Resign,
    "agree": Agree,
    "claim": Claim,
    "deal": Deal,
    "judged": Judged,
    "rejudged": Rejudged,
    "answer": Answer,
    "race-times": RaceTimes,
}
