"""The tenses that take more than one word: رفته بودم، خواهم رفت، دارم می‌روم، دیده شده است."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from dorehami.lexicon.endings import Pieces

    Analysis = tuple[str, Pieces]

_PRESENT = ("م", "ی", "د", "یم", "ید", "ند")
_PAST = ("م", "ی", "", "یم", "ید", "ند")
_PERFECT = ("‌ام", "‌ای", "", "‌ایم", "‌اید", "‌اند")

_WILL = {f"{no}خواه{person}" for no in ("", "ن") for person in _PRESENT}
_BE = {"است", "بوده است"} | {
    stem + person for stem, persons in (("بود", _PAST), ("باش", _PRESENT), ("بوده", _PERFECT)) for person in persons
}
# Each helper of the progressive, with the stem and the person that its verb must have.
_IS_DOING = {"دار" + person: ("present-stem", person) for person in _PRESENT} | {
    "داشت" + person: ("past-stem", person) for person in _PAST
}
_LONGEST = 4


def analysis(phrase: str, analyses: Callable[[str], list[Analysis]]) -> Analysis | None:
    """The infinitive and pieces of a phrase that is one tense of one verb. `analyses` gives those of a word."""
    first, *rest = phrase.split(" ")
    if not 0 < len(rest) < _LONGEST:
        return None
    helper = ((first, "auxiliary"),)
    for lemma, pieces in analyses(rest[0]) if len(rest) == 1 else ():
        labelled = {label: piece for piece, label in pieces}
        if first in _WILL and list(labelled) == ["past-stem"]:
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
