"""How a game declares its options. The flags, the menu's questions and the lobby's choices are made from this.

A game's `setup.py` has one frozen dataclass, `Setup`. Each field is an option: the field gives its name, type and
default, and `option` adds its flags, its wording and its restrictions.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, Generic, Self, TypeVar

from dorehami.table import codec

T = TypeVar("T")
# What the rules start from. It is saved with the game.
Options = TypeVar("Options")
# What a table brings in files, such as its own cards. A phone can choose to use it, but cannot send it.
Custom = TypeVar("Custom")

# A wording key, or the keys of a name and its explanation.
Label = str | tuple[str, str]


@dataclass(frozen=True)
class Switch:
    """A flag with no argument, which sets its option to `value`."""

    name: str
    help: str
    value: object = True


@dataclass(frozen=True)
class Value:
    """A flag whose argument is the option's value. If it is repeated, the arguments are joined with commas."""

    name: str
    metavar: str
    help: str
    parse: Callable[[str], object] = str
    repeats: bool = False


@dataclass(frozen=True)
class File:
    """A flag that names the table's own file or folder, and sets its option to `value`."""

    name: str
    metavar: str
    help: str
    value: object = True
    repeats: bool = False
    # The wording key with which the menu asks for the path.
    question: str = ""


Flag = Switch | Value | File


@dataclass(frozen=True)
class Option:
    flags: Sequence[Flag] = ()
    # The values that the menu offers. For a set these are its members; for a text, `True` offers to type one.
    labels: Mapping[Any, Label] = field(default_factory=dict)
    # The wording key of the option's own question. Without one, its labels join the list of extras.
    question: str = ""
    # The values that bots cannot play with.
    no_bots: Collection[object] = ()
    # The wording key of the error for a `Switch` together with a `File`.
    conflict: str = ""
    # The menu skips the option at a table with fewer people.
    least_people: int = 0
    # The value is a seat, or None. It is typed as a name or a number, and the lobby sends a member's id.
    is_seat: bool = False
    # A seat that is asked for even when the game was set up by flags.
    always_asked: bool = False
    # Phones neither see nor set the option.
    terminal_only: bool = False

    def flag(self, kind: type[T]) -> T:
        return next(flag for flag in self.flags if isinstance(flag, kind))


def option(default: T, declared: Option) -> T:
    return field(default=default, metadata={"option": declared})


@dataclass(frozen=True)
class BaseSetup(Generic[Options, Custom]):
    """A table's choices for one game. Only `options` has to be overridden."""

    def options(self, custom: Custom) -> Options:
        """The options that the rules start from. Choices that cannot be played raise an InputError."""
        raise NotImplementedError

    @classmethod
    def usual(cls, custom: Custom) -> Self:
        """The choices to start from. If the table brought its own files, they are in use."""
        return cls()

    @classmethod
    def like(cls, options: Options, levels: Collection[str | None]) -> Self:
        """The choices for another game like a saved one, whose bots had these levels."""
        return cls(**{name: getattr(options, name) for name in cls.declared() if hasattr(options, name)})

    @classmethod
    def read_custom(cls, paths: Sequence[str]) -> Custom | None:
        """Read the paths that the `File` flags gave. There may be none."""
        return None

    def with_typed(self, name: str, text: str, custom: Custom) -> Self:
        return self.changed({name: self.declared()[name].flag(Value).parse(text)})

    @classmethod
    def declared(cls) -> dict[str, Option]:
        return {each.name: each.metadata.get("option", Option()) for each in fields(cls)}

    @property
    def allows_bots(self) -> bool:
        return not any(getattr(self, name) in each.no_bots for name, each in self.declared().items())

    def changed(self, changes: Mapping[str, Any]) -> Self:
        return replace(self, **changes)

    def to_json(self) -> dict[str, Any]:
        return {name: value for name, value in codec.encode(self).items() if not self.declared()[name].terminal_only}

    def with_json(self, changes: Mapping[str, Any]) -> Self:
        """Apply a phone's changes. An unknown name or a value of the wrong type raises `codec.Malformed`."""
        current = self.to_json()
        if not changes.keys() <= current.keys():
            raise codec.Malformed("choices")
        return codec.decode({**current, **changes}, type(self))


AnySetup = BaseSetup[Any, Any]
