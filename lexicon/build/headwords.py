"""Turns the dictionary and the lists into rows. A headword's endings and flags follow from its senses."""

import re
from collections.abc import Collection
from functools import cache

from dorehami.lexicon.build.curated import Curated
from dorehami.lexicon.build.rows import Contents, Row
from dorehami.lexicon.build.sources import Evidence
from dorehami.lexicon.dictionary.derived import Wording
from dorehami.lexicon.dictionary.entries import Entries
from dorehami.lexicon.dictionary.senses import Sense
from dorehami.lexicon.forms import (
    COMMON,
    EVERYDAY,
    INFLECTED,
    NAME,
    OF_NAME,
    OFFENSIVE,
    RARE,
    SPOKEN,
    UNKNOWN,
    VARIANT,
    WORD,
)
from dorehami.lexicon.grammar.endings import (
    ARABIC_PERSONAL,
    ARABIC_PLURAL,
    CLITICS,
    COMPARATIVE,
    NOUN,
    PERSONAL,
    PLURAL,
    POSSESSIVE,
    SOMEONE,
    Ending,
    all_endings,
    shape_of,
)
from dorehami.lexicon.text import HALF_SPACE, clean, key_tiles

KNOWN_TO_MOST = 3.3  # Zipf
FAMILIAR_NAME, SHORT_NAME = 3.8, 3  # a shorter, rarer name with an ending is almost always a slip for a word
SHORT_PREPOSITION = 2
COMPARED_OFTEN = 2.6  # Zipf, below the word itself
SEEN_OFTEN = 5  # times in Wikipedia
# Zipf. A plural much rarer than its singular is a slip in the corpus, and one much commoner is another word.
MOST_TIMES_RARER, MOST_TIMES_COMMONER = 3.3, 1.5

_ENDINGS_OF_A_CLASS = {
    "noun": NOUN,
    "name": NOUN,
    "verb": NOUN,  # an infinitive
    "numeral": NOUN,
    "pronoun": NOUN | SOMEONE,
    "adjective": NOUN | COMPARATIVE | PERSONAL,
    "adverb": NOUN | COMPARATIVE,
    "preposition": POSSESSIVE,
}
_ATTESTED = PERSONAL | ARABIC_PLURAL | ARABIC_PERSONAL
_NOT_FOR_ALL = frozenset({"literary", "old", "technical", "variant"})
_NEVER_OFFERED = frozenset({"offensive", "sensitive"})
# How the meaning of a word for a person or an animal starts. Such a word has a plural in ان.
_ANIMATE = re.compile(
    r"(کسی|آن که|فرد|شخص|آدم|انسان|مردی? |زنی? |پسر|دختر|فرزند|کودک|پیرو|هوادار|اهل|دوستدار|کارمند|کارگر|مأمور|نگهبان"
    r"|ساکن|خواهان|باورمند|پژوهشگر|دشمن|پزشک"
    r"|متخصص|دانشمند|بازیکن|ورزشکار|سرباز|عضو|صاحب|رئیس|جانور|جاندار|موجود|پرنده|حیوان|پستاندار|\S+نده\u200c(ی|ای) )"
)


def listed(entries: Entries, wording: Wording, curated: Curated, evidence: Evidence) -> Contents:
    """The rows that people wrote. `corpus.py` adds the rest."""
    contents = Contents()
    own_words = (word for word, rows in entries.items() if not rows[0].target)
    taken: set[str] = {key_tiles(word) for word in (*own_words, *curated.names)}
    animate = {
        word for word, rows in entries.items() if rows[0].pos == "noun" and _ANIMATE.match(wording.meaning(rows[0]))
    }
    for word, rows in entries.items():
        senses = [Sense(row.reading, row.pos, row.labels, wording.meaning(row)) for row in rows]
        contents.senses[word] = senses
        joined = word.replace(HALF_SPACE, "")
        zipf = evidence.zipf(word) if joined in entries or joined in curated.names else evidence.zipf(word, joined)
        row = contents.add(Row(word, WORD, zipf, paradigm(word, senses, animate), _flags(senses, zipf)))
        row.paradigm |= _attested_plurals(row, evidence, taken)
        row.paradigm |= COMPARATIVE * _is_compared(row, evidence)
        row.flags |= OFFENSIVE * _comes_from_offence(word, entries, wording)
        if all(sense.target and "plural" not in sense.labels for sense in rows if sense.pos != NAME):
            row.flags, row.standard = row.flags | VARIANT, next(filter(None, (sense.target for sense in rows)))
    for name in curated.names:
        zipf = evidence.zipf(name)
        takes_endings = zipf >= FAMILIAR_NAME or len(key_tiles(name)) > SHORT_NAME
        contents.add(Row(name, NAME, zipf, shape_of(name) | NOUN * takes_endings, OF_NAME))
    for words, verdict, flags in (
        (curated.misspellings, UNKNOWN, 0),
        (curated.spoken, RARE, SPOKEN),
        (curated.contractions, INFLECTED, 0),
    ):
        for word, standard in words.items():
            is_offensive = any(contents.rows[part].flags & OFFENSIVE for part in standard.split() if part in entries)
            contents.add(
                Row(word, verdict, evidence.zipf(word), 0, flags | OFFENSIVE * is_offensive)
            ).standard = standard
    return contents


def paradigm(word: str, senses: list[Sense], animate: Collection[str] = ()) -> int:
    """The shapes of the word's readings, and the endings of its classes. `animate` are words for people and animals."""
    bits = 0
    for sense in senses:
        reading = sense.pronunciation or ""
        endings = _ENDINGS_OF_A_CLASS.get(sense.pos or "", 0)
        kind = clean(sense.meaning.split()[0].rstrip("،")).removesuffix(HALF_SPACE + "ی")  # سرمربی is a مربی
        if sense.pos == "noun" and (kind in animate or _ANIMATE.match(sense.meaning)):
            endings |= PERSONAL | SOMEONE
        if sense.pos == "verb" and not word.endswith("ن"):  # است and باید, unlike an infinitive, take none
            endings = 0
        if sense.pos == "preposition" and len(word) > SHORT_PREPOSITION:  # درباره‌ی
            endings |= CLITICS
        if "plural" in sense.labels:
            endings &= CLITICS | POSSESSIVE
        if word.endswith(("تر", "ترین")) and reading.endswith(("tar", "tarin")):
            endings &= ~COMPARATIVE
        has_tanvin = word.endswith(("ا", "أ")) and reading.endswith("an")
        if len(word) > 1 and not has_tanvin:
            bits |= shape_of(word, reading) | endings
    return bits


def _flags(senses: list[Sense], zipf: float) -> int:
    labels = {label for sense in senses for label in sense.labels}
    # The frequency of a word that is also a name is mostly the name's.
    is_frequent = zipf >= KNOWN_TO_MOST and all(sense.pos != NAME for sense in senses)
    is_everyday = "everyday" in labels
    is_common = is_everyday or (is_frequent and _NOT_FOR_ALL.isdisjoint(senses[0].labels))
    return EVERYDAY * is_everyday | COMMON * is_common | OFFENSIVE * bool(labels & _NEVER_OFFERED)


def _comes_from_offence(word: str, entries: Entries, wording: Wording) -> bool:
    """Whether it points to, or is built on, a word whose usual sense is never offered."""
    for source in filter(None, map(wording.source, entries.get(word, ()))):
        if source in entries and _NEVER_OFFERED.intersection(entries[source][0].labels):
            return True
        if source in entries and not entries[source][0].is_written and _comes_from_offence(source, entries, wording):
            return True
    return False


def _attested_plurals(row: Row, evidence: Evidence, taken: set[str]) -> int:
    """No rule says which other nouns take ان, ات or ین, so a source must have the plural, as no word of its own."""
    bits = 0
    for ending in _plurals(row.paradigm) if row.paradigm & PLURAL else ():
        plural = ending.after(row.spelling)
        gap = row.zipf - evidence.zipf(plural)
        is_seen = evidence.is_seen(plural, SEEN_OFTEN) and -MOST_TIMES_COMMONER < gap < MOST_TIMES_RARER
        # Speech has ین and ون too (خوبین), so for those a written corpus must have it.
        if ending.needs & ARABIC_PERSONAL:
            is_seen = is_seen and evidence.wikipedia[plural] >= SEEN_OFTEN and bool(row.paradigm & PERSONAL)
        if key_tiles(plural) not in taken and ((is_seen and len(row.spelling) > 2) or evidence.is_core(plural)):
            bits |= ending.needs & _ATTESTED
    return bits | SOMEONE * bool(bits & PERSONAL)


def _is_compared(row: Row, evidence: Evidence) -> bool:
    """Some nouns are used as adjectives often enough to compare: عقب‌تر. The half-space shows that تر is an ending."""
    more = row.spelling + HALF_SPACE + "تر"
    return evidence.is_seen(more, SEEN_OFTEN) and row.zipf - evidence.zipf(more) < COMPARED_OFTEN


@cache
def _plurals(paradigm: int) -> list[Ending]:
    plurals = (ending for ending in all_endings() if ending.needs & _ATTESTED and len(ending.pieces) == 1)
    return [ending for ending in plurals if ending.fits(paradigm | _ATTESTED)]
