"""What a phone can send. None names its sender, and each sets a value, so that a double tap counts once."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Join:
    name: str
    # The name is taken, and this phone says that it is the same person.
    returning: bool = False


@dataclass(frozen=True)
class Leave:
    pass


@dataclass(frozen=True)
class Act:
    """Answer a prompt. The game's action travels beside these fields, under `action`."""

    match: str
    prompt: int


@dataclass(frozen=True)
class Place:
    """Play in the next game or watch it, and on which side. Only the host may place someone else."""

    member: int
    playing: bool
    side: int


@dataclass(frozen=True)
class TakeOver:
    """Become a host, while no host is connected."""


@dataclass(frozen=True)
class AskRematch:
    match: str


@dataclass(frozen=True)
class ChooseGame:
    """Choose the game. Its lobby choices may travel beside this field, under `choices`."""

    game: str


@dataclass(frozen=True)
class SetBots:
    count: int


@dataclass(frozen=True)
class Arrange:
    members: tuple[int, ...]


@dataclass(frozen=True)
class Start:
    pass


@dataclass(frozen=True)
class ToLobby:
    """Leave this game, over or not. With `again`, start the next one at once."""

    match: str
    again: bool = False


@dataclass(frozen=True)
class GiveSeat:
    """Hand a seat to a member's phone, or with None to a bot. With `beside`, the member joins the team there."""

    match: str
    seat: int
    member: int | None
    beside: bool = False


@dataclass(frozen=True)
class Admit:
    """Answer a new phone that says it is this member."""

    member: int
    yes: bool


@dataclass(frozen=True)
class MakeHost:
    member: int


@dataclass(frozen=True)
class Remove:
    member: int


@dataclass(frozen=True)
class KeepWord:
    """Put a word that the table accepts on the house list."""

    word: str


@dataclass(frozen=True)
class DropWord:
    """Take a word off the house list."""

    word: str


@dataclass(frozen=True)
class PlayUnsaved:
    pass


HostCommand = (
    ChooseGame | SetBots | Arrange | Start | ToLobby | GiveSeat | MakeHost | Remove | KeepWord | DropWord | PlayUnsaved
)
Command = Join | Leave | Act | Place | Admit | TakeOver | AskRematch | HostCommand

COMMANDS: dict[str, type[Command]] = {
    "join": Join,
    "leave": Leave,
    "act": Act,
    "place": Place,
    "take-over": TakeOver,
    "ask-rematch": AskRematch,
    "choose-game": ChooseGame,
    "set-bots": SetBots,
    "arrange": Arrange,
    "start": Start,
    "to-lobby": ToLobby,
    "give-seat": GiveSeat,
    "admit": Admit,
    "make-host": MakeHost,
    "remove": Remove,
    "keep-word": KeepWord,
    "drop-word": DropWord,
    "play-unsaved": PlayUnsaved,
}
