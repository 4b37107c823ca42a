"""Spoken Persian, traced to its written form: نمی‌شه is نمی‌شود, and کتابامون is کتاب‌هایمان.

A verb has spoken persons and may have a short stem. A noun may say ون for ان, and has a spoken plural, possessive,
copula and را. What no rule covers is in data/curated/spoken.txt. People seldom type a half-space in chat, so all of
this works on tiles. Start reading at `Speech.written`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache

from dorehami.lexicon.forms import INFLECTED, RARE, SPOKEN, Form
from dorehami.lexicon.grammar.endings import (
    CLITICS,
    COMPARATIVE,
    CONSONANT,
    OBJECT,
    PLURAL,
    POSSESSIVE,
    SILENT_H,
    VOWEL,
    YEH,
    joined,
    shape_of,
)
from dorehami.lexicon.grammar.verbs import PAST, PRESENT, Stem, Verbs, slots
from dorehami.lexicon.text import HALF_SPACE, key_tiles

# On the Zipf scale. An ending of one letter on a word that is rarer than this is more often a slip of the finger.
FAMILIAR = 3.4
FAMILIAR_IF_SHORT = 4.3
FAMILIAR_NAME = 4.6
COST_OF_A_CHANGE = 0.7
MOST_WEIGHT = 5.5  # a commoner stem is a function word, whose homograph seldom takes an ending

_OWNERS = {"": "", "م": "م", "ت": "ت", "ش": "ش", "مون": "مان", "تون": "تان", "شون": "شان"}
_OWNERS_AFTER_H = {"ا" + owner: owner for owner in "متش"}
# Spoken persons, with the tiles of the written ones.
_PERSONS = {
    PRESENT: {"ه": "د", "ین": "ید", "ن": "ند"},
    PAST: {"ین": "ید", "ن": "ند", "هم": "هام", "هن": "هاند", "هاین": "هاید", "هان": "هاند"},
}
# What may close a noun: its tiles, the written words, and the last sounds that it may follow.
_TAILS = (
    ("", "", CONSONANT | VOWEL | SILENT_H | YEH),
    ("ه", " است", CONSONANT | YEH),
    ("یه", " است", VOWEL),
    ("س", " است", VOWEL | SILENT_H),
    ("ست", " است", VOWEL | SILENT_H),
    ("و", " را", CONSONANT | YEH),
    ("رو", " را", CONSONANT | VOWEL | SILENT_H | YEH),
    ("ین", " هستید", CONSONANT),
    ("یین", " هستید", VOWEL),
    ("ن", " هستند", CONSONANT | VOWEL),
    ("م", " هم", CONSONANT),
)
_ONLY_AFTER_AN_ADJECTIVE = ("ین", "یین", "ن")  # or after an ending


class Speech:
    """`listed` gives the listed spellings of some tiles, spoken ones too. `right` gives a spelling's right form."""

    def __init__(self, verbs: Verbs, listed: Callable[[str], list[Form]], right: Callable[[str], Form | None]) -> None:
        self._verbs = verbs
        self._listed = listed
        self._right = right

    def written(self, word: str) -> Form | None:
        """The word as a spoken form, with the likeliest written one as its `standard`."""
        tiles = key_tiles(word)
        best = max([*self._verb_forms(tiles), *self._noun_forms(tiles)], key=lambda one: one.weight, default=None)
        if best is None:
            return None
        form = Form(word, RARE, flags=best.flags | SPOKEN)
        form.standard, form.lemma, form.weight = best.spelling, best.lemma, best.weight
        return form

    def written_verb(self, word: str) -> Form | None:
        """The likeliest verb that the word is a spoken form of."""
        return max(self._verb_forms(key_tiles(word)), key=lambda one: one.weight, default=None)

    def _verb_forms(self, tiles: str) -> Iterator[Form]:
        for said, written in _OWNERS.items():
            if not tiles.endswith(said):
                continue
            verb = tiles.removesuffix(said)
            # The third person takes a ت before an object: می‌زنتش، زدتش.
            for core in [verb, verb[:-1] + "ه", verb[:-1]] if said and verb.endswith("ت") else [verb]:
                for stem, prefix, suffix in self._verbs.splits(core, _spoken_suffixes()):
                    if said and stem.kind == PAST and suffix == "ن" and "می" not in prefix:
                        continue  # کردنشون is the infinitive with its owner
                    for person in _written_persons(stem, prefix, suffix, is_spoken=core != verb or said != written):
                        for slot in slots(stem.kind).get((prefix, person), ()):
                            form, is_bare = self._verbs.form(stem, slot), _lacks_prefix(stem, prefix)
                            if not written or (form.paradigm & OBJECT and self._right(form.spelling + written)):
                                form.spelling += written
                                form.weight = min(stem.weight, MOST_WEIGHT) + bool(stem.said) / 2 + ("می" in prefix)
                                form.weight -= COST_OF_A_CHANGE * (2 * bool(said) + 2 * is_bare)
                                yield form

    def _noun_forms(self, tiles: str) -> Iterator[Form]:
        for tail, words, follows in _TAILS:
            if not tiles.endswith(tail):
                continue
            core = tiles.removesuffix(tail)
            for form, shape, changes, has_ending in self._inflected(core):
                if shape & follows and (changes or tail) and _may_close(form, tail, has_ending):
                    form.spelling += words
                    form.weight -= COST_OF_A_CHANGE * (changes + 1.5 * bool(tail))
                    yield form

    def _inflected(self, tiles: str) -> Iterator[tuple[Form, int, int, bool]]:
        """Each written form of a spoken noun: its last sound as said, its changes, and whether it has an ending."""
        for said, owner in (_OWNERS | _OWNERS_AFTER_H | {"ی": "ی", "یی": "یی"}).items():
            if not tiles.endswith(said):
                continue
            core = tiles.removesuffix(said)
            for stem, spelling, changes in self._numbered(core, takes_h=bool(said) and said[0] not in "ای"):
                shape = shape_of(spelling) if spelling != stem.spelling else stem.paradigm or shape_of(spelling)
                if said in ("ی", "یی") and (not changes or (said == "یی" and not shape & VOWEL)):
                    continue
                # After a consonant that ا is the plural's: کتابام is not کتابم.
                if said in _OWNERS_AFTER_H and not (shape & (SILENT_H | YEH) or core.endswith("و")):
                    continue
                if written := self._with_owner(spelling, shape, owner) if said else spelling:
                    changes += key_tiles(written) != key_tiles(spelling) + said
                    form = Form(written, stem.verdict, stem.zipf, stem.paradigm, stem.flags)
                    form.lemma, form.weight = stem.lemma, min(stem.zipf, MOST_WEIGHT) - COST_OF_A_CHANGE * bool(said)
                    last = (YEH if said[-1] == "ی" else CONSONANT) if said else VOWEL if core[-1] == "ا" else shape
                    yield form, last, changes, bool(said) or spelling.endswith("ها") or bool(changes)

    def _numbered(self, tiles: str, takes_h: bool) -> Iterator[tuple[Form, str, int]]:
        """Each stem of a spoken singular or plural, with the written spelling and the number of changes."""
        for stem, changes in self._stems(tiles):
            yield stem, stem.spelling, changes
        for stem, changes in self._stems(tiles + "ه") if takes_h else ():
            if stem.paradigm & SILENT_H:
                yield stem, stem.spelling, changes + 1
        for plural in filter(tiles.endswith, ("ا", "ها")):
            for stem, changes in self._stems(tiles.removesuffix(plural)):
                if stem.paradigm & PLURAL and (plural == "ها" or stem.paradigm & (CONSONANT | YEH)):
                    yield stem, joined(stem.spelling, HALF_SPACE + "ها"), changes + (plural == "ا")

    def _stems(self, tiles: str) -> Iterator[tuple[Form, int]]:
        if len(tiles) < 2:
            return
        for form in self._listed(tiles):
            if not form.flags & SPOKEN:
                if _is_familiar(form):
                    yield form, 0
            elif form.standard:
                written = self._right(form.standard) or Form(form.standard, INFLECTED, form.zipf)
                written.zipf = max(written.zipf, FAMILIAR) + 2 * COST_OF_A_CHANGE  # a listed form is no guess
                yield written, 1
        for at in range(1, len(tiles) - 1):
            if tiles[at : at + 2] in ("ون", "وم"):
                others = self._listed(tiles[:at] + "ا" + tiles[at + 1 :])
                yield from ((form, 1) for form in others if _is_familiar(form) and not form.flags & SPOKEN)

    def _with_owner(self, stem: str, shape: int, owner: str) -> str | None:
        short = len(owner) == 1 or owner == "یی"
        ways = {
            CONSONANT: owner,
            VOWEL: owner if owner[0] == "ی" else "ی" + owner,
            SILENT_H | YEH: HALF_SPACE + ("ا" + owner if short else owner),
        }
        spellings = (joined(stem, ending) for shapes, ending in ways.items() if shape & shapes)
        return next(filter(self._right, spellings), None)


def _lacks_prefix(stem: Stem, prefix: str) -> bool:
    """A present stem is seldom said alone, but for those of داشتن and بودن."""
    return stem.kind == PRESENT and not prefix and stem.text not in ("دار", "باش")


def _may_close(form: Form, tail: str, has_ending: bool) -> bool:
    if has_ending or not tail:
        return True
    if tail in _ONLY_AFTER_AN_ADJECTIVE:
        return bool(form.paradigm & COMPARATIVE)
    return tail != "م"  # on a bare word it is the written possessive


def _is_familiar(form: Form) -> bool:
    if form.verdict == INFLECTED:
        return form.zipf >= FAMILIAR
    least = FAMILIAR_NAME if form.is_of_name else FAMILIAR_IF_SHORT if len(form.spelling) < 4 else FAMILIAR
    return bool(form.paradigm & (CLITICS | POSSESSIVE)) and (form.zipf >= least or form.is_everyday)


def _written_persons(stem: Stem, prefix: str, suffix: str, *, is_spoken: bool) -> Iterator[str]:
    """The written persons that a spoken verb's suffix stands for. Something in the word must be spoken."""
    spoken = _PERSONS[PRESENT if stem.kind == PRESENT else PAST]
    ends_in_vowel = stem.kind == PRESENT and stem.said.endswith(("ا", "آ"))  # می‌خوام، میاد
    is_clipped = stem.kind == PRESENT and len(stem.said) == 1  # می‌رم، می‌گه
    if is_clipped and not prefix and not stem.preverb and stem.said != "ش":
        return
    if suffix in spoken and not (ends_in_vowel and suffix == "ه"):
        yield spoken[suffix]
    if (is_spoken or stem.said) and not (stem.said and stem.kind == PRESENT and suffix == "د" and not ends_in_vowel):
        yield suffix


@cache
def _spoken_suffixes() -> frozenset[str]:
    written = (suffix for kind in _PERSONS for _, suffix in slots(kind))
    return frozenset([*written, *_PERSONS[PRESENT], *_PERSONS[PAST]])
