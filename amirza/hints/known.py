"""What a hunter's clues plainly say, with no search: which tiles are in the word, and which questions are answered."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from dorehami.amirza.hints.answers import DRAWS, FIXED, NONE, Clue, marks
from dorehami.amirza.hints.cards import Card
from dorehami.lexicon.text import tiles

Mark = Literal["in", "out", ""]

_COUNTS = ("count-copies", "share-letter")
_BUILDS = ("build-word", "dynamic-build")


def copies(letter: str, clues: Sequence[Clue], rack: str) -> range:
    """How many copies of a letter the secret may have."""
    ruled_in, ruled_out = marks(clues, rack)
    least, most = [int(letter in ruled_in)], [0 if letter in ruled_out else rack.count(letter)]
    places = set()
    for clue in (clue for clue in clues if clue.answer):
        if clue.card in _COUNTS and clue.arg == letter:
            return range(int(clue.answer), int(clue.answer) + 1)
        if clue.card in _BUILDS:
            least.append(clue.answer.count(letter))
            most += [least[-1]] * (least[-1] < tiles(clue.arg).count(letter))
        elif clue.card == "ask-position" and clue.arg == letter and clue.answer.isdigit():
            places.add(clue.answer)
        elif clue.card == "first-letter" and clue.answer == letter:
            places.add("1")
    # A tile is never drawn twice, and a word has at least two tiles.
    drawn = sum(clue.card in DRAWS and clue.answer == letter for clue in clues)
    ends = {clue.card for clue in clues if clue.card in ("first-letter", "last-letter") and clue.answer == letter}
    return range(max(*least, len(places), drawn, len(ends)), min(most) + 1)


def tile_marks(clues: Sequence[Clue], rack: str) -> list[Mark]:
    """A mark for each tile. Of two equal tiles, one can be in the word and the other not."""
    possible = {letter: copies(letter, clues, rack) for letter in set(rack)}
    earlier = [(rack[:place].count(letter), possible[letter]) for place, letter in enumerate(rack)]
    return ["in" if count < known.start else "out" if count + 1 >= known.stop else "" for count, known in earlier]


def is_answered(card: Card, arg: str, clues: Sequence[Clue], rack: str) -> bool:
    """Whether the clues already hold this card's answer, so that it would be paid for in vain."""
    clues, asked = [clue for clue in clues if clue.answer], tiles(arg)
    if card.aloud:
        return False
    if card.id in ("ask-letter", "rare-letter"):
        return 0 not in (count := copies(asked, clues, rack)) or len(count) == 1
    if card.id in _COUNTS:
        return len(copies(asked, clues, rack)) == 1
    if card.id in _BUILDS:
        counts = {letter: copies(letter, clues, rack) for letter in asked}
        return all(len(count) == 1 or count.start >= asked.count(letter) for letter, count in counts.items())
    if card.id == "ask-position":
        places = {clue.answer for clue in clues if clue.card == card.id and clue.arg == asked} - {"no"}
        places |= {"1" for clue in clues if clue.card == "first-letter" and clue.answer == asked}
        return len(places) >= copies(asked, clues, rack).stop - 1
    if card.id in ("length", "compare-length"):
        return _length_is_answered(len(asked), clues)
    if card.id in FIXED:
        return any(clue.card == card.id for clue in clues)
    same = (card.id, "give-and-take") if card.id in DRAWS else (card.id,)
    return any(clue.card in same and clue.answer == NONE for clue in clues)


def _length_is_answered(compared_with: int, clues: Sequence[Clue]) -> bool:
    """With 0, the question is the length itself."""
    if {"vowel-count", "consonant-count"} <= {clue.card for clue in clues}:
        return True
    return any(
        clue.card == "length"
        or clue.answer == "equal"
        or (clue.answer == "longer" and 0 < compared_with <= len(tiles(clue.arg)))
        or (clue.answer == "shorter" and compared_with >= len(tiles(clue.arg)))
        for clue in clues
    )
