"""What the engine answers: a ruling on a word, and the fuller entry that says why."""

from __future__ import annotations

from dorehami.lexicon.forms import INFLECTED, MAX_TILES, MIN_TILES, NAME, SPELT_RIGHT, UNKNOWN, WORD
from dorehami.lexicon.text import is_persian, key_tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from dorehami.lexicon.forms import Form
    from dorehami.lexicon.text import Key
    from dorehami.lexicon.vocabulary import Vocabulary


class Ruling:
    """`verdict` is about spelling; `playable` is what the game does, and `reason` says why."""

    __slots__ = ("_suggest", "_suggestions", "input", "played_as", "reason", "standard", "verdict", "word")

    def __init__(
        self,
        text: str,
        word: Key,
        verdict: str,
        reason: str,
        played_as: str | None,
        standard: str | None,
        suggest: Callable[[str], list[str]],
    ) -> None:
        self.input = text
        self.word = word
        self.verdict = verdict
        self.reason = reason
        self.played_as = played_as
        self.standard = standard
        self._suggest = suggest
        self._suggestions: tuple[str, ...] | None = None

    @property
    def playable(self) -> bool:
        return self.played_as is not None

    @property
    def spelt_right(self) -> bool:
        return self.verdict in SPELT_RIGHT

    @property
    def suggestions(self) -> tuple[str, ...]:
        """Best first. They are worked out on first use, and a right word has none."""
        if self._suggestions is None:
            self._suggestions = () if self.spelt_right else tuple(self._suggest(self.input))
        return self._suggestions

    def __repr__(self) -> str:
        return f"Ruling(word='{self.word}', verdict='{self.verdict}', playable={self.playable}, reason='{self.reason}')"


class Entry:
    """All that the lexicon knows of a word. `analysis` holds (piece, label) pairs, and `frequency` is a Zipf value."""

    __slots__ = (
        "analysis",
        "frequency",
        "lemma",
        "meaning",
        "offensive",
        "pos",
        "pronunciation",
        "ruling",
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

    def __repr__(self) -> str:
        return f"Entry({self.ruling!r}, lemma={self.lemma!r}, pos={self.pos!r})"


def play(
    vocabulary: Vocabulary, word: Key, form: Form | None, allow_names: bool, allow_inflected: bool
) -> tuple[str, str | None]:
    """Why a word is playable or not, and the spelling in which it is played. `form` is the word's own, if any."""
    tiles = key_tiles(word)
    if vocabulary.is_banned(form) if form else tiles in vocabulary.banned:
        return "banned", None
    # A spelling that is right by itself is judged as itself, and any other by its tiles.
    readings = [form] if form else vocabulary.spellings(tiles) if is_persian(word) else []
    if not readings:
        return UNKNOWN, None
    allowed = [reading for reading in readings if reading.is_allowed(allow_names, allow_inflected)]
    if not allowed:
        return _held_back_as(readings[0], allow_names), None
    if len(tiles) < MIN_TILES:
        return "too-short", None
    if len(tiles) > MAX_TILES:
        return "too-long", None
    if "ء" in tiles:
        return "no-tile", None
    if form is None:
        headwords_first = min(allowed, key=lambda reading: reading.verdict != WORD)
        return "joined" if " " in word else "same-tiles", headwords_first.spelling
    stored = vocabulary.store.form(word) if word in vocabulary.allowed else form
    return form.verdict if stored and stored.verdict == form.verdict else "house", word


def _held_back_as(form: Form, allow_names: bool) -> str:
    return NAME if form.verdict == INFLECTED and form.is_of_name and not allow_names else form.verdict
