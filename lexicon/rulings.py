"""What the engine answers: a ruling on a word, and the fuller entry that says why. Both are values."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from dorehami.lexicon.dictionary.senses import Sense
from dorehami.lexicon.forms import (
    ADDED,
    INFLECTED,
    MAX_TILES,
    MIN_TILES,
    NAME,
    SPELT_RIGHT,
    SPOKEN,
    UNKNOWN,
    WORD,
    Form,
)
from dorehami.lexicon.text import Key, is_persian, key_tiles
from dorehami.lexicon.vocabulary import Vocabulary

FAR_COMMONER = 1.0  # on the Zipf scale


class _Value:
    """Equal when the facts are equal. A dataclass would do, but importing one adds half to a quick `check`."""

    __slots__ = ()

    def __getstate__(self) -> dict[str, Any]:
        raise NotImplementedError

    def __setstate__(self, state: dict[str, Any]) -> None:
        for name, value in state.items():
            setattr(self, name, value)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.__getstate__() == other.__getstate__()

    def __hash__(self) -> int:
        return hash(tuple(self.__getstate__().values()))


class Ruling(_Value):
    """`verdict` is about spelling, and `rule` decided it. `playable` is what the game does, and `reason` says why.

    `said_for` is the written word that a right form mostly stands for in speech: می‌روم for میرم.
    """

    __slots__ = (
        "_advise",
        "_others",
        "input",
        "played_as",
        "reason",
        "rule",
        "said_for",
        "standard",
        "verdict",
        "word",
    )

    def __init__(
        self,
        text: str,
        word: Key,
        verdict: str,
        reason: str,
        played_as: str | None,
        standard: str | None,
        suggest: Callable[[str], list[str]],
        rule: str = "none",
        said_for: str | None = None,
    ) -> None:
        self.input = text
        self.word = word
        self.verdict = verdict
        self.reason = reason
        self.played_as = played_as
        self.standard = standard
        self.rule = rule
        self.said_for = said_for
        self._advise = suggest
        self._others: tuple[str, ...] | None = None

    @property
    def playable(self) -> bool:
        return self.played_as is not None

    @property
    def spelt_right(self) -> bool:
        return self.verdict in SPELT_RIGHT

    @property
    def suggestions(self) -> tuple[str, ...]:
        """Best first. They are worked out on first use, and a right word has none."""
        return () if self.spelt_right else self._other_words()

    @property
    def maybe_meant(self) -> str | None:
        """A far commoner word that is one slip from this right one. It is a note, and changes no verdict."""
        return next(iter(self._other_words()), None) if self.spelt_right and not self.said_for else None

    def _other_words(self) -> tuple[str, ...]:
        if self._others is None:
            self._others = tuple(self._advise(self.input))
        return self._others

    def __getstate__(self) -> dict[str, Any]:
        self._other_words()
        return {name: getattr(self, name) for name in self.__slots__ if name != "_advise"}

    def __repr__(self) -> str:
        return f"Ruling(word='{self.word}', verdict='{self.verdict}', playable={self.playable}, reason='{self.reason}')"


class Entry(_Value):
    """All that the lexicon knows of a word.

    `senses` are those of `headword`. `analysis` holds (piece, label) pairs, and `frequency` is a Zipf value.
    """

    __slots__ = (
        "analysis",
        "frequency",
        "headword",
        "lemma",
        "meaning",
        "offensive",
        "pos",
        "pronunciation",
        "ruling",
        "senses",
        "sources",
        "tiles",
    )

    def __init__(
        self,
        ruling: Ruling,
        *,
        lemma: str | None,
        pos: tuple[str, ...],
        frequency: float,
        sources: tuple[str, ...],
        analysis: tuple[tuple[str, str], ...],
        pronunciation: tuple[str, ...],
        meaning: str | None,
        offensive: bool,
        senses: tuple[Sense, ...] = (),
        headword: str | None = None,
    ) -> None:
        self.ruling = ruling
        self.lemma = lemma
        self.pos = pos
        self.frequency = frequency
        self.sources = sources
        self.analysis = analysis
        self.pronunciation = pronunciation
        self.tiles = key_tiles(ruling.word)
        self.meaning = meaning
        self.offensive = offensive
        self.senses = senses
        self.headword = headword

    @property
    def rule(self) -> str:
        return self.ruling.rule

    def __getstate__(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.__slots__}

    def __repr__(self) -> str:
        return f"Entry({self.ruling!r}, lemma={self.lemma!r}, pos={self.pos!r})"


def play(
    vocabulary: Vocabulary, word: Key, form: Form | None, allow_names: bool, allow_inflected: bool
) -> tuple[str, str | None]:
    """Why a word is playable or not, and the spelling in which it is played. `form` is the word's own, if any."""
    tiles = key_tiles(word)
    if vocabulary.is_banned(form) if form else tiles in vocabulary.banned:
        return "banned", None
    if form and form.is_allowed(allow_names, allow_inflected):
        if unfit := _unfit(tiles):
            return unfit, None
        if form.flags & ADDED:
            return "dictionary", word
        stored = vocabulary.store.form(word) if word in vocabulary.allowed else form
        return form.verdict if stored and stored.verdict == form.verdict else "house", word
    # The game compares words by their tiles, so any other spelling of them may be the one that is played.
    readings = vocabulary.spellings(tiles) if is_persian(word) else []
    if form and form.verdict in SPELT_RIGHT:
        # A right spelling is judged as itself, unless another is far commoner: ایران is not played as آیران.
        readings = [reading for reading in readings if reading.zipf > form.zipf + FAR_COMMONER]
        readings += vocabulary.parses(word) if form.verdict == NAME else ()
    allowed = [reading for reading in readings if reading.is_allowed(allow_names, allow_inflected)]
    played = min(allowed, key=lambda reading: reading.verdict != WORD).spelling if allowed else None
    if form and form.flags & SPOKEN:
        return "spoken", None if _unfit(tiles) else played
    if played is None:
        own = form or next(iter(readings), None)
        return _held_back_as(own, allow_names) if own else UNKNOWN, None
    if unfit := _unfit(tiles):
        return unfit, None
    return "joined" if " " in word else INFLECTED if played == word else "same-tiles", played


def _unfit(tiles: str) -> str | None:
    """Why no rack can hold these tiles."""
    if len(tiles) < MIN_TILES:
        return "too-short"
    if len(tiles) > MAX_TILES:
        return "too-long"
    return "no-tile" if "ء" in tiles else None


def _held_back_as(form: Form, allow_names: bool) -> str:
    return NAME if form.verdict == INFLECTED and form.is_of_name and not allow_names else form.verdict
