"""The tenses that take more than one word: رفته بودم، خواهم رفت، دارم می‌روم، دیده شده است."""

from __future__ import annotations

from collections.abc import Callable

from dorehami.lexicon.forms import Pieces
from dorehami.lexicon.grammar.verbs import PAST_PERSONS, PERFECT_PERSONS, PRESENT_PERSONS, PREVERBS

Analysis = tuple[str, Pieces]

_WILL = {f"{no}خواه{person}" for no in ("", "ن") for person in PRESENT_PERSONS}
_BE = {"است", "بوده است"} | {
    stem + person
    for stem, persons in (("بود", PAST_PERSONS), ("باش", PRESENT_PERSONS), ("بوده", PERFECT_PERSONS))
    for person in persons
}
# Each helper of the progressive, with the stem and the person that its verb must have.
_IS_DOING = {"دار" + person: ("present-stem", person) for person in PRESENT_PERSONS} | {
    "داشت" + person: ("past-stem", person) for person in PAST_PERSONS
}
_LONGEST = 4


def analysis(phrase: str, analyses: Callable[[str], list[Analysis]]) -> Analysis | None:
    """The infinitive and pieces of a phrase that is one tense of one verb. `analyses` gives those of a word."""
    first, *rest = phrase.split(" ")
    if not 0 < len(rest) < _LONGEST:
        return None
    helper = ((first, "auxiliary"),)
    for preverb in PREVERBS if len(rest) == 1 else ():  # برخواهد گشت
        if first.startswith(preverb) and (will := first.removeprefix(preverb)) in _WILL:
            for lemma, pieces in analyses(preverb + rest[0]):
                if [label for _, label in pieces] == ["preverb", "past-stem"]:
                    return lemma, (pieces[0], (will, "auxiliary"), pieces[1])
    for lemma, pieces in analyses(rest[0]) if len(rest) == 1 else ():
        labelled = {label: piece for piece, label in pieces}
        if first in _WILL and list(labelled) in (["past-stem"], ["preverb", "past-stem"]):
            return lemma, helper + pieces
        if first in _IS_DOING and "continuous" in labelled and not {"negative", "participle"} & labelled.keys():
            stem, person = _IS_DOING[first]
            if stem in labelled and labelled.get("person", "") == person:
                return lemma, helper + pieces
    if " ".join(rest) in _BE or _is_passive(" ".join(rest), analyses):
        for lemma, pieces in analyses(first):
            if pieces[-1][1] == "participle":
                return lemma, pieces + tuple((word, "auxiliary") for word in rest)
    return None


def _is_passive(helpers: str, analyses: Callable[[str], list[Analysis]]) -> bool:
    found = [analysis(helpers, analyses)] if " " in helpers else analyses(helpers)
    return any(reading and reading[0] == "شدن" for reading in found)
