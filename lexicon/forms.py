"""A form is one spelling and what is known of it. This module also names the verdicts and the stored facts."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dorehami.lexicon.endings import Ending

WORD, INFLECTED, NAME, RARE, UNKNOWN = VERDICTS = "word", "inflected", "name", "rare", "unknown"
SPELT_RIGHT = (WORD, INFLECTED, NAME)

# The data stores each of these as a bit, by its place.
PARTS_OF_SPEECH = ("noun", "adjective", "adverb", "verb", "pronoun", "numeral", "preposition", "conjunction")
SOURCES = ("hazm", "lilak", "parsivar", "shekar", "wordfreq", "finglish", "name-lists", "curated")
OFFENSIVE, EVERYDAY, VARIANT = 1, 2, 4

MIN_TILES, MAX_TILES = 2, 12

# How much rarer, on the Zipf scale, a form that no corpus has seen is taken to be than its stem.
UNSEEN_FORM = 2.5
UNSEEN_CEILING = 2.0


class Form:
    """`paradigm` says which endings it takes. `stem` and `ending` are set when a rule made it."""

    __slots__ = ("ending", "flags", "paradigm", "spelling", "stem", "verdict", "zipf")

    def __init__(self, spelling: str, verdict: str, zipf: float = 0.0, paradigm: int = 0, flags: int = 0) -> None:
        self.spelling = spelling
        self.verdict = verdict
        self.zipf = zipf
        self.paradigm = paradigm
        self.flags = flags
        self.stem: Form | None = None
        self.ending: Ending | None = None

    def inflected(self, ending: Ending) -> Form:
        zipf = min(UNSEEN_CEILING, self.zipf - UNSEEN_FORM)
        flags = self.flags & (OFFENSIVE | VARIANT) | (VARIANT if ending.is_variant else 0)
        form = Form(ending.after(self.spelling), INFLECTED, zipf, 0, flags)
        form.stem, form.ending = self, ending
        return form

    @property
    def is_of_name(self) -> bool:
        return (self.stem or self).verdict == NAME

    def is_allowed(self, allow_names: bool, allow_inflected: bool) -> bool:
        """Whether a table with these agreements plays it. An inflected name needs both."""
        if self.verdict not in SPELT_RIGHT or (self.verdict == INFLECTED and not allow_inflected):
            return False
        return allow_names or not self.is_of_name

    def preference(self) -> tuple[int, int, float, str]:
        """Sorts spellings of the same tiles, with the one to show first."""
        return self.flags & OFFENSIVE, self.flags & VARIANT, -self.zipf, self.spelling


def names_of(bits: int, names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name for place, name in enumerate(names) if bits >> place & 1)
