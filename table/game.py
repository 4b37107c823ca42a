"""The game protocol: the rules as a pure state machine, and the kit that the runner needs.

Rules have no clock, no I/O, no random source and no sentences. Whatever comes from outside (a shuffle, a word's
verdict) is an action of the dealer's seat, and is logged like any move.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from dorehami.inputs.errors import InputError
from dorehami.lexicon import Lexicon
from dorehami.table.options import BaseSetup
from dorehami.table.wording import Wording

Seat = int
DEALER: Seat = -1

State = TypeVar("State")
Action = TypeVar("Action")
View = TypeVar("View")
Options = TypeVar("Options")
_Action_contra = TypeVar("_Action_contra", contravariant=True)
_View_co = TypeVar("_View_co", covariant=True)
_Options_contra = TypeVar("_Options_contra", contravariant=True)


class Refusal(InputError):
    """An action against the rules. It changes nothing."""


@dataclass(frozen=True)
class Player:
    """Who plays a seat: a person, or a bot of the level named."""

    name: str
    bot: str | None = None


@dataclass(frozen=True)
class Prompt:
    """What a seat is asked for. `turn` distinguishes repeated prompts, and must not depend on a secret."""

    kind: str
    turn: int = 0
    # The seat may act, but the game is not waiting for it.
    optional: bool = False
    # How long a bot takes to answer, where time is part of the game.
    seconds: float = 0


@dataclass(frozen=True)
class Event:
    """Something that happened. Only `audience` may see it; None is everyone."""

    kind: str
    facts: Mapping[str, Any] = field(default_factory=dict)
    audience: frozenset[Seat] | None = None

    def seen_by(self, seat: Seat | None) -> bool:
        return self.audience is None or seat in self.audience


@dataclass(frozen=True)
class Outcome:
    winners: tuple[Seat, ...]
    scores: tuple[int, ...]
    reason: str


@dataclass(frozen=True)
class Standings:
    """What anyone may know of a game so far: a score for each seat (none while hidden) and the finished rounds."""

    scores: tuple[int, ...]
    rounds: tuple[Mapping[str, Any], ...]
    # The entry of the game's wording that puts a score into words.
    unit: str = "score"


Tone = Literal["", "title", "good", "bad", "dim", "accent"]


class Line(NamedTuple):
    """A sentence for the terminal or the phone."""

    text: str
    tone: Tone = ""


class Game(Protocol[State, _Action_contra, _View_co, _Options_contra]):
    """The rules. A module with these five functions is a game."""

    def start(self, players: Sequence[Player], options: _Options_contra) -> State: ...

    def pending(self, state: State) -> Mapping[Seat, Prompt]: ...

    def apply(self, state: State, seat: Seat, action: _Action_contra) -> tuple[State, tuple[Event, ...]]: ...

    def view(self, state: State, seat: Seat | None) -> _View_co: ...

    def outcome(self, state: State) -> Outcome | None: ...


@dataclass(frozen=True)
class Kit(Generic[State, Action, View, Options]):
    """All that a table needs in order to run a game."""

    name: str
    rules: Game[State, Action, View, Options]
    options: type[Options]
    setup: type[BaseSetup[Options, Any]]
    # The names under which actions are saved and sent. They are part of the save format.
    actions: Mapping[str, type[Action]]
    seats: range
    # The first level is the one that takes over an empty seat.
    levels: tuple[str, ...]
    dealer: Callable[[State, Sequence[Player], Lexicon, Random], Action]
    bot: Callable[[str, View, Lexicon, Random], Action]
    narrate: Callable[[Event, Sequence[str], Wording], Sequence[Line]]
    standings: Callable[[State, Sequence[str]], Standings]
    # False where the cards are real, or otherwise beyond a bot.
    bots_can_play: Callable[[Options], bool] = lambda options: True
    # The dealer's action, unasked, when a fact that it gave no longer holds: the house list can change during a game.
    correction: Callable[[State, Sequence[Player], Lexicon], Action | None] = lambda state, players, lexicon: None
    # The words of an event whose meanings are shown after it.
    glossary: Callable[[Event, Sequence[Player], Lexicon], Sequence[str]] = lambda event, players, lexicon: ()
    # Whether `undo` stops here: given the state before a player's action, and the events that followed it.
    # False for an action that only completes a move, such as a confirmation or the second vote on one typed line.
    starts_move: Callable[[State, Action, Sequence[Event]], bool] = lambda state, action, events: True
    # The options of another game at the same table.
    rematch: Callable[[Options], Options] = lambda options: options


AnyKit = Kit[Any, Any, Any, Any]


def private(seat: Seat, kind: str, /, **facts: Any) -> Event:
    return Event(kind, facts, frozenset({seat}))


def public(kind: str, /, **facts: Any) -> Event:
    return Event(kind, facts)
