"""Each headword's parts of speech and paradigm, and the plurals that no rule can predict."""

from collections.abc import Iterator

from dorehami.lexicon.build.rows import Row, Table
from dorehami.lexicon.build.sources import Evidence
from dorehami.lexicon.endings import CLITICS, COMPARATIVE, CONSONANT, PERSONAL, PLURAL, SILENT_H, VOWEL, usual_shape
from dorehami.lexicon.forms import EVERYDAY, NAME
from dorehami.lexicon.text import HALF_SPACE, key_tiles

_TAGS = {
    "N": "noun",
    "AJ": "adjective",
    "ADV": "adverb",
    "PRO": "pronoun",
    "P": "preposition",
    "POSTP": "preposition",
    "CONJ": "conjunction",
}
# Lilak's flags for the possessive endings show how a final و or ه sounds.
_SHAPE_FLAGS = {"و": {"sa": CONSONANT, "sb": VOWEL}, "ه": {"sa": CONSONANT, "sc": SILENT_H}}
_COMPARATIVE_FLAGS = {"st", "su"}
_PERSON_ENDINGS = (
    *("گر", "کار", "دار", "مند", "بان", "شناس", "طلب", "نشین", "نگار", "نویس", "فروش", "پرست", "خواه", "دوست"),
    *("ساز", "گزار", "گذار", "باور", "پرداز", "نواز", "نورد", "آموز", "اندیش", "پژوه", "خوار", "سوار", "باز"),
)

# One letter after a short, uncommon word is more often a slip of the finger than a possessive.
SHORT_STEM = 3
FAMILIAR, FAMILIAR_NAME = 4.7, 4.0
VERY_COMMON = 5.5


def parts_of_speech(word: str, evidence: Evidence) -> set[str]:
    tags, flags = evidence.tags.get(word, set()), evidence.affixes.get(word, set())
    if tags == {"NUM"}:
        return {"numeral"}
    tagged = {_TAGS[tag] for tag in tags if tag in _TAGS}
    if tagged or not flags:
        return tagged
    return {"adjective" if flags & _COMPARATIVE_FLAGS else "noun"}


def paradigm(row: Row, evidence: Evidence, *, is_obscure: bool) -> int:
    word, flags = row.spelling, evidence.affixes.get(row.spelling, set())
    heard = sum(shape for flag, shape in _SHAPE_FLAGS.get(word[-1], {}).items() if flag in flags)
    # Lilak also lets a long و take the spoken endings (زانوم), which are not written.
    shape = VOWEL if heard == CONSONANT | VOWEL and len(word) > SHORT_STEM else heard or usual_shape(word)
    if row.verdict == NAME:
        return shape | (CLITICS if row.zipf >= FAMILIAR_NAME and len(word) > SHORT_STEM else 0)
    is_nominal = not row.pos or bool(row.pos & {"noun", "adjective"})
    size = len(key_tiles(word))
    if not is_nominal or size < 2 or _is_particle(row):
        return shape
    is_familiar = bool(row.flags & EVERYDAY) or (size == SHORT_STEM and row.zipf >= FAMILIAR)
    takes_clitics = is_familiar or size > SHORT_STEM + is_obscure or shape == SILENT_H
    is_person = size > SHORT_STEM + 1 and word.endswith(_PERSON_ENDINGS)
    # hazm calls many nouns adjectives too, so Lilak decides where it has the word.
    compares = bool(flags & _COMPARATIVE_FLAGS) or row.pos == {"adjective"} or (not flags and "adjective" in row.pos)
    is_plural = "PL" in evidence.tags.get(word, ()) and "sg" not in flags and "sd" not in flags
    is_compared = word.endswith(("تر", "ترین")) and "adjective" in row.pos
    kinds = {
        CLITICS: takes_clitics,
        PLURAL: not is_plural,
        COMPARATIVE: compares and not is_compared,
        PERSONAL: is_person,
    }
    return shape | sum(kind for kind, is_taken in kinds.items() if is_taken)


def _is_particle(row: Row) -> bool:
    """hazm tags even را and که as nouns. A very common short word that is also a particle takes no endings."""
    is_tagged_so = bool(row.pos & {"preposition", "conjunction", "pronoun"})
    return is_tagged_so and not row.flags & EVERYDAY and row.zipf >= VERY_COMMON and len(row.spelling) < SHORT_STEM


def plural_stems(word: str, table: Table) -> Iterator[tuple[Row, str]]:
    """Each headword of which this may be the plural in ان or ات, and the ending: مردان، بندگان، دانایان، کلمات."""
    if not word.endswith(("ان", "ات")):
        return
    guesses = [
        (word.removesuffix("گان") + "ه", "گان", SILENT_H),
        (word.removesuffix("یان"), "یان", VOWEL),
        (word.removesuffix("ان"), "ان", 0),
        (word.removesuffix("ات"), "ات", 0),
        (word.removesuffix("ات") + "ه", "ات", SILENT_H),
    ]
    for spelling, ending, shape in guesses:
        stem = table.get(spelling.rstrip(HALF_SPACE)) if word.endswith(ending) and len(spelling) > 1 else None
        if stem and stem.paradigm & PLURAL and (stem.paradigm & shape if shape else not stem.paradigm & SILENT_H):
            yield stem, ending
