"""Reads the built-in deck's text files in data/detective/. docs/detective-deck.md describes their format."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from dorehami import data

DRAWN = "drawn"


@dataclass(frozen=True, slots=True)
class Thing:
    """Something that can stand on a card. The first of its words is its Persian name."""

    picture: str
    emoji: str
    words: tuple[str, ...]
    themes: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Placement:
    """A thing on a card of 100 by 150. `x` is its middle, `y` its foot, and `size` its longer side."""

    thing: str
    x: float
    y: float
    size: float
    turn: float = 0
    flipped: bool = False
    shadow: bool = False
    glow: bool = False
    afloat: bool = False


@dataclass(frozen=True, slots=True)
class Scene:
    """A card as it is written. Its placements run from back to front."""

    caption: str
    backdrop: tuple[str, ...]
    placements: tuple[Placement, ...]
    themes: tuple[str, ...]

    @property
    def things(self) -> tuple[str, ...]:
        """Each thing once, the largest first."""
        return tuple(dict.fromkeys(spot.thing for spot in sorted(self.placements, key=lambda spot: -spot.size)))


@cache
def scenes() -> Mapping[str, Scene]:
    lines = list(_lines("cards.txt"))
    return dict(_scene(*lines[start : start + 3]) for start in range(0, len(lines), 3))


@cache
def things() -> Mapping[str, Thing]:
    return dict(map(_thing, _lines("things.txt")))


@cache
def word_lists(file_name: str) -> Mapping[str, tuple[str, ...]]:
    """A file whose lines are `name: word word ...`."""
    return {name: _words(words) for name, _, words in (line.partition(":") for line in _lines(file_name))}


def _lines(file_name: str) -> Iterator[str]:
    with open(data.path("detective", file_name), encoding="utf-8") as file:
        yield from (line for line in map(str.strip, file) if line and not line.startswith("#"))


def _words(text: str) -> tuple[str, ...]:
    return tuple(word.replace("_", " ") for word in text.split())


def _thing(line: str) -> tuple[str, Thing]:
    head, words, themes = line.split("|")
    name, picture, *stand_in = head.split()
    emoji = stand_in[0].strip("-") if stand_in else picture
    return name, Thing(picture, emoji, _words(words), _words(themes))


def _scene(title: str, picture: str, themes: str) -> tuple[str, Scene]:
    card_id, caption = title.split(": ", 1)
    backdrop, placements = picture.split(": ", 1)
    spots = tuple(map(_placement, placements.split(",")))
    return card_id, Scene(caption, tuple(backdrop.split()), spots, _words(themes))


def _placement(text: str) -> Placement:
    thing, x, y, size, *marks = text.split()
    turn = sum(float(mark) for mark in marks if mark not in ("flip", "stand", "glow", "float"))
    return Placement(
        thing,
        float(x),
        float(y),
        float(size),
        turn,
        flipped="flip" in marks,
        shadow="stand" in marks,
        glow="glow" in marks,
        afloat="float" in marks,
    )
