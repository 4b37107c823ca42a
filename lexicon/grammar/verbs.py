"""The one-word forms of a verb: a preverb, prefixes, a stem and a person, as in برنمی‌گردم.

verbs.marisa holds each stem under its tiles. A word is parsed by taking off each prefix that it starts with, asking
the trie which stems the rest starts with, and matching what is left to a person. Start reading at `Verbs.spelling`.
Object pronouns, and the endings of an infinitive or a participle, are added by endings.py.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, Self

from dorehami.lexicon.forms import WORD, Form, Pieces
from dorehami.lexicon.grammar.endings import (
    COMPARATIVE,
    CONSONANT,
    NOUN,
    OBJECT,
    PERSONAL,
    SILENT_H,
    VOWEL,
    YEH,
    joined,
)
from dorehami.lexicon.store import Store
from dorehami.lexicon.text import HALF_SPACE, key_tiles

PREVERBS = ("بر", "در", "باز", "فرو", "فرا", "وا", "ور", "دربر")

# The kinds of stem.
PAST, PRESENT, COMMAND = "past", "present", "command"
IMPERSONAL_PAST, IMPERSONAL_PRESENT = "impersonal-past", "impersonal-present"  # بایست، باید
COPULA, NEGATIVE_COPULA, THIRD_PERSON = "copula", "negative-copula", "third-person"  # هست، نیست، است
NO_PERSON = "no-person"  # می‌توان
FUTURE = "future"  # the خواه of برخواهد گشت

PRESENT_PERSONS = ("م", "ی", "د", "یم", "ید", "ند")
PAST_PERSONS = ("م", "ی", "", "یم", "ید", "ند")
PERFECT_PERSONS = tuple(person and HALF_SPACE + person for person in ("ام", "ای", "", "ایم", "اید", "اند", "است", "ست"))

_NOT: Pieces = (("ن", "negative"),)
_CONTINUOUS: Pieces = (("می" + HALF_SPACE, "continuous"),)
_INDICATIVE = ((), _NOT, _CONTINUOUS, _NOT + _CONTINUOUS)
_SUBJUNCTIVE: Pieces = (("ب", "subjunctive"),)
_IMPERATIVE: Pieces = (("ب", "imperative"),)
_LITERARY: Pieces = (("ب", "emphatic"),)
_PROHIBITIVE: Pieces = (("م", "prohibitive"),)
_BEFORE_VOWEL = ("ب", "ن", "م")


class Stem(NamedTuple):
    """`said` is how it is spelt in speech, for a spoken stem. `weight` is how common its verb is, as a Zipf value."""

    text: str
    kind: str
    preverb: str
    infinitive: str
    weight: float
    said: str = ""

    def record(self) -> str:
        return "\t".join(map(str, self))

    @classmethod
    def of(cls, record: str) -> Self:
        text, kind, preverb, infinitive, weight, said = record.split("\t")
        return cls(text, kind, preverb, infinitive, float(weight), said)

    def tiles_after(self, prefix: str) -> str:
        spelt = self.said or self.text
        return key_tiles(after_prefix(spelt) if prefix in _BEFORE_VOWEL else spelt)


class Slot(NamedTuple):
    """One place in a conjugation. `paradigm` says which endings may follow it."""

    prefixes: Pieces
    suffixes: Pieces
    paradigm: int


class Verbs:
    def __init__(self, store: Store) -> None:
        self._store = store

    def spelling(self, tiles: str) -> Iterator[Form]:
        """The verb forms that these tiles spell."""
        for stem, prefix, suffix in self.splits(tiles):
            if not stem.said:
                made = (self.form(stem, slot) for slot in slots(stem.kind).get((prefix, suffix), ()))
                yield from (form for form in made if key_tiles(form.spelling) == tiles)

    def splits(self, tiles: str, suffixes: frozenset[str] | None = None) -> Iterator[tuple[Stem, str, str]]:
        """Each stem that stands in these tiles, with the tiles before it (less its preverb) and after it."""
        trie, suffixes = self._store.trie("verbs"), suffixes or _suffixes()
        for start, preverb, prefix in _starts().get(tiles[:1], _NO_START):
            if tiles.startswith(start):
                rest = tiles[len(start) :]
                for key in trie.prefixes(rest):
                    if (suffix := rest[len(key) :]) in suffixes:
                        for stem in map(Stem.of, trie.after(key)):
                            if stem.preverb == preverb and stem.tiles_after(prefix) == key:
                                yield stem, prefix, suffix

    def stems(self) -> list[Stem]:
        records = (key.partition("\t")[2] for key in self._store.trie("verbs").iterkeys())
        return [stem for stem in map(Stem.of, sorted(set(filter(None, records)))) if not stem.said]

    def form(self, stem: Stem, slot: Slot) -> Form:
        infinitive = self._store.form(stem.infinitive) or Form(stem.infinitive, WORD)
        label = "past-stem" if stem.kind in (PAST, IMPERSONAL_PAST) else "present-stem"
        pieces = ((stem.preverb, "preverb"), *slot.prefixes, (stem.text, label), *slot.suffixes)
        spelling = spelt(stem.preverb, slot, stem.text)
        is_open = not slot.suffixes and spelling[-1] in "او"  # بیا، بگو
        paradigm = slot.paradigm & OBJECT | VOWEL if is_open else slot.paradigm
        form = infinitive.derive(
            spelling, tuple((text.strip(HALF_SPACE), name) for text, name in pieces if text), paradigm
        )
        # A conjugated verb is likelier than a noun with as many endings.
        form.weight = stem.weight + len(form.pieces) / 2 - 0.5
        return form


def spelt(preverb: str, slot: Slot, stem: str) -> str:
    prefixes = "".join(text for text, _ in slot.prefixes)
    spelling = preverb + prefixes + (after_prefix(stem) if prefixes in _BEFORE_VOWEL else stem)
    return joined(spelling, "".join(text for text, _ in slot.suffixes))


def after_prefix(stem: str) -> str:
    """ب and ن take a ی before a vowel: بیاید and نیفتاد, but نایستاد."""
    if stem.startswith("آ"):
        return "یا" + stem[1:]
    return "ی" + stem[1:] if stem.startswith("ا") and not stem.startswith("ای") else stem


@cache
def slots(kind: str) -> dict[tuple[str, str], list[Slot]]:
    """The conjugation of a kind of stem, under the tiles that stand before and after it."""
    table: dict[tuple[str, str], list[Slot]] = {}
    for slot in _conjugation(kind):
        table.setdefault((_tiles(slot.prefixes), _tiles(slot.suffixes)), []).append(slot)
    return table


def _conjugation(kind: str) -> Iterator[Slot]:
    if kind == PAST:
        yield from _with_persons((*_INDICATIVE, _LITERARY), PAST_PERSONS)
        yield from _perfects()
        yield Slot(_NOT, (("ن", "infinitive"),), CONSONANT | NOUN)
    elif kind == PRESENT:
        yield from _with_persons((*_INDICATIVE, _SUBJUNCTIVE), PRESENT_PERSONS)
        yield from _with_persons((_PROHIBITIVE,), ("ید",))
        yield Slot((), (("نده", "agent"),), SILENT_H | NOUN | PERSONAL)
    elif kind == COMMAND:
        yield Slot((), (), 0)
        yield from (Slot(prefixes, (), CONSONANT | OBJECT) for prefixes in (_IMPERATIVE, _NOT, _PROHIBITIVE))
    elif kind == IMPERSONAL_PAST:
        yield from _with_persons(_INDICATIVE, ("", "ی"), takes_object=False)
    elif kind == IMPERSONAL_PRESENT:
        yield from _with_persons((*_INDICATIVE, _SUBJUNCTIVE), ("د",), takes_object=False)
    elif kind == FUTURE:
        yield from _with_persons(((), _NOT), PRESENT_PERSONS, takes_object=False)
    elif kind == NO_PERSON:
        yield from _with_persons((*_INDICATIVE, _SUBJUNCTIVE), ("",), takes_object=False)
    elif kind == NEGATIVE_COPULA:
        yield from _with_persons((_NOT,), PAST_PERSONS, takes_object=False)
    else:
        yield from _with_persons(((),), PAST_PERSONS if kind == COPULA else ("",), takes_object=False)


def _with_persons(prefixes: tuple[Pieces, ...], persons: tuple[str, ...], takes_object: bool = True) -> Iterator[Slot]:
    for person in persons:
        paradigm = (YEH if person == "ی" else CONSONANT) | OBJECT * takes_object
        yield from (Slot(start, ((person, "person"),) if person else (), paradigm) for start in prefixes)


def _perfects() -> Iterator[Slot]:
    participle = ("ه", "participle")
    for prefixes in _INDICATIVE:
        is_adjective = prefixes in ((), _NOT)
        yield Slot(prefixes, (participle,), SILENT_H | OBJECT | (NOUN | PERSONAL | COMPARATIVE) * is_adjective)
        for person in filter(None, PERFECT_PERSONS):
            paradigm = (YEH if person[-1] == "ی" else CONSONANT) | OBJECT
            yield Slot(prefixes, (participle, (person, "person")), paradigm)


def _tiles(pieces: Pieces) -> str:
    return "".join(text for text, _ in pieces).replace(HALF_SPACE, "")


_NO_START = [("", "", "")]


@cache
def _starts() -> dict[str, list[tuple[str, str, str]]]:
    """All that can stand before a stem, under its first tile: the whole of it, its preverb and its prefixes."""
    table: dict[str, list[tuple[str, str, str]]] = {}
    for preverb in ("", *PREVERBS):
        for prefix in ("", "ن", "می", "نمی", "ب", "م"):
            if start := preverb + prefix:
                table.setdefault(start[0], [*_NO_START]).append((start, preverb, prefix))
    return table


@cache
def _suffixes() -> frozenset[str]:
    return frozenset(suffix for kind in (PAST, PRESENT) for _, suffix in slots(kind))
