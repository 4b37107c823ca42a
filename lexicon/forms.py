"""A form is one spelling and what is known of it. This module also names the verdicts and the stored facts."""

from __future__ import annotations

WORD, INFLECTED, NAME, RARE, UNKNOWN = VERDICTS = "word", "inflected", "name", "rare", "unknown"
SPELT_RIGHT = (WORD, INFLECTED, NAME)

# The data stores each of these as a bit, by its place.
SOURCES = ("hazm", "lilak", "parsivar", "shekar", "wordfreq", "finglish", "name-lists", "curated")

OFFENSIVE = 1  # offensive or sensitive, so never offered unasked
EVERYDAY = 2
VARIANT = 4
COMMON = 8
OF_NAME = 16  # a name, or a form of one
SPOKEN = 32
SLIP = 64  # only an untrusted source has it, and it is one likely slip from a far commoner word
COMPOUND = 128  # joined by rule
ADDED = 256  # only a dictionary that the user added makes it a word; never stored
INHERITED = OFFENSIVE | VARIANT | OF_NAME | COMPOUND

MIN_TILES, MAX_TILES = 2, 12

# How much rarer, on the Zipf scale, a form that no corpus has seen is taken to be than its stem.
UNSEEN_FORM = 2.5
UNSEEN_CEILING = 1.2

Pieces = tuple[tuple[str, str], ...]


class Form:
    """`paradigm` says which endings it takes.

    A form that the grammar made also has the headword or name that it is built on (`lemma`), its `pieces`, and a
    `weight` on the Zipf scale that says how likely this analysis is. `standard` is set for a variant or a spoken form.
    """

    __slots__ = ("flags", "lemma", "paradigm", "pieces", "spelling", "standard", "verdict", "weight", "zipf")

    def __init__(self, spelling: str, verdict: str, zipf: float = 0.0, paradigm: int = 0, flags: int = 0) -> None:
        self.spelling = self.lemma = spelling
        self.verdict = verdict
        self.zipf = self.weight = zipf
        self.paradigm = paradigm
        self.flags = flags
        self.pieces: Pieces = ()
        self.standard: str | None = None

    def derive(self, spelling: str, pieces: Pieces, paradigm: int = 0) -> Form:
        """An inflected form of this one."""
        zipf = min(UNSEEN_CEILING, self.zipf - UNSEEN_FORM)
        form = Form(spelling, INFLECTED, zipf, paradigm, self.flags & INHERITED)
        form.lemma, form.pieces, form.weight = self.lemma, pieces, self.weight
        return form

    def analysis(self) -> Pieces:
        return self.pieces or ((self.spelling, "stem"),)

    @property
    def is_everyday(self) -> bool:
        return bool(self.flags & EVERYDAY)

    @property
    def is_of_name(self) -> bool:
        return bool(self.flags & OF_NAME)

    def is_allowed(self, allow_names: bool, allow_inflected: bool) -> bool:
        """Whether a table with these agreements plays it. An inflected name needs both."""
        if self.verdict not in SPELT_RIGHT or (self.verdict == INFLECTED and not allow_inflected):
            return False
        return allow_names or not self.is_of_name

    def preference(self) -> tuple[int, int, float, str]:
        """Sorts spellings of the same tiles, with the one to show first."""
        return self.flags & OFFENSIVE, self.flags & VARIANT, -self.zipf, self.spelling

    def likelihood(self) -> tuple[int, int, float]:
        """Sorts analyses of the same spelling, the likeliest first. Each further piece makes one less likely."""
        return self.flags & (OF_NAME | COMPOUND), self.flags & (OFFENSIVE | VARIANT), len(self.pieces) / 2 - self.weight


def names_of(bits: int, names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name for place, name in enumerate(names) if bits >> place & 1)
