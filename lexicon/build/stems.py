"""The stems of the dictionary's verbs.

An infinitive gives its past stem. The present stem comes from data/curated/present-stems.txt, or else by rule for a
regular verb, or else from hazm's and shekar's lists.
"""

from collections.abc import Collection, Iterator

from dorehami.lexicon.build.curated import Curated
from dorehami.lexicon.build.sources import Evidence
from dorehami.lexicon.grammar.verbs import (
    COMMAND,
    COPULA,
    FUTURE,
    IMPERSONAL_PAST,
    IMPERSONAL_PRESENT,
    NEGATIVE_COPULA,
    NO_PERSON,
    PAST,
    PRESENT,
    PREVERBS,
    THIRD_PERSON,
    Stem,
)
from dorehami.lexicon.text import HALF_SPACE

_IMPERSONAL = ("بایست", "شایست")
_OF_TO_BE = {"است": THIRD_PERSON, "هست": COPULA, "یست": NEGATIVE_COPULA}
_REGULAR = ("ید", "ند", "رد", "اد")


def stems(infinitives: Collection[str], curated: Curated, evidence: Evidence) -> list[Stem]:
    presents = _known_presents(curated, evidence)
    found: list[Stem] = []
    for infinitive in infinitives:
        if infinitive.endswith(("دن", "تن")) and HALF_SPACE not in infinitive:
            preverb, past = _parted(infinitive[:-1], infinitives, curated)
            present = _presents(past, presents, curated)
            weight = _weight(preverb, past, present, evidence)
            found += (Stem(text, kind, preverb, infinitive, weight) for text, kind in _kinds(past, present))
            for other in _other_preverbs(infinitive, infinitives, evidence) if not preverb else ():
                found += (Stem(text, kind, other, infinitive, 0) for text, kind in _kinds(past, present))
    if "بودن" in infinitives:
        weight = evidence.zipf("است")
        found += (Stem(text, kind, "", "بودن", weight) for text, kind in _OF_TO_BE.items())
    if "توانستن" in infinitives:
        found.append(Stem("توان", NO_PERSON, "", "توانستن", evidence.zipf("می" + HALF_SPACE + "توان")))
    if "خواستن" in infinitives:
        found += (Stem("خواه", FUTURE, preverb, "خواستن", 0) for preverb in PREVERBS)
    return sorted({*found, *(spoken for stem in found for spoken in _spoken(stem, curated))})


def _other_preverbs(infinitive: str, infinitives: Collection[str], evidence: Evidence) -> Iterator[str]:
    """A verb also takes a preverb with which only a source lists it, as literature does. فرو goes with any."""
    for preverb in PREVERBS:
        whole = preverb + infinitive
        if whole not in infinitives and (preverb == "فرو" or whole in evidence.tags or evidence.is_core(whole)):
            yield preverb


def _known_presents(curated: Curated, evidence: Evidence) -> dict[str, list[str]]:
    presents: dict[str, list[str]] = {}
    for past, present in sorted(evidence.verbs):
        presents.setdefault(past, []).append(present)
    return presents | {past: listed.split() for past, listed in curated.present_stems.items()}


def _parted(past: str, infinitives: Collection[str], curated: Curated) -> tuple[str, str]:
    """A past stem's preverb and the rest. The rest must be a verb itself: درخشیدن has no preverb."""
    for preverb in sorted(PREVERBS, key=len, reverse=True) if past not in curated.present_stems else ():
        rest = past.removeprefix(preverb)
        if rest != past and (rest + "ن" in infinitives or rest in curated.present_stems):
            return preverb, rest
    return "", past


def _presents(past: str, presents: dict[str, list[str]], curated: Curated) -> list[str]:
    if past not in curated.present_stems and past.endswith(_REGULAR):
        return [past[:-1] if past[-2] in "نر" else past[:-2]]
    # One that ends in a vowel takes a ی before its persons.
    return list(dict.fromkeys(stem + "ی" if stem[-1] in "اآ" else stem for stem in presents.get(past, ())))


def _kinds(past: str, presents: list[str]) -> Iterator[tuple[str, str]]:
    if past in _IMPERSONAL:
        yield past, IMPERSONAL_PAST
        yield from ((present, IMPERSONAL_PRESENT) for present in presents)
        return
    yield past, PAST
    for present in presents:
        yield present, PRESENT
        yield present, COMMAND
        if present.endswith(("ای", "آی", "وی")):
            yield present[:-1], COMMAND


def _weight(preverb: str, past: str, presents: list[str], evidence: Evidence) -> float:
    """How common a verb is, from forms that are seldom other words."""
    continuous = [f"می{HALF_SPACE}{form}" for form in (past, *(present + "د" for present in presents))]
    return evidence.zipf(*(preverb + form for form in (past + "ن", past + "ه", past + "ند", *continuous)))


def _spoken(stem: Stem, curated: Curated) -> Iterator[Stem]:
    """A listed stem is given with its infinitive, since رو is ر only in رفتن."""
    simple = stem.infinitive.removeprefix(stem.preverb)
    for said, written in curated.spoken_stems.items():
        if written == f"{stem.text} {simple}" and (stem.kind != COMMAND or len(said) > 1):
            yield stem._replace(said=said)
    if stem.kind in (PAST, PRESENT, COMMAND) and (at := stem.text.rfind("ان")) > 0:
        start = stem.text[: at - stem.text[:at].endswith("خو")]  # خوان is said خون
        if stem.text[at + 2 :] in ("", "د", "ست", "ید"):
            yield stem._replace(said=start + "ون" + stem.text[at + 2 :])
