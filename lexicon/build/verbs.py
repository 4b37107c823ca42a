"""Every one-word form of every verb, with its analysis.

hazm gives the stems and the personal endings. The prefixes are added here, since hazm sticks them on unchanged
(نآمد for نیامد). Its list of stems has slips too, so a stem counts only if Lilak or a corpus has it conjugated.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

from dorehami.lexicon.build.sources import Evidence
from dorehami.lexicon.endings import joined
from dorehami.lexicon.text import HALF_SPACE

Pieces = tuple[tuple[str, str], ...]

PREVERBS = ("بر", "در", "باز", "فرو", "فرا", "وا", "ور", "دربر")
OBJECTS = ("ش", "ت", "شان", "تان")
IMPERSONAL = ("بایست", "شایست")
COMMON_VERB = 3.3  # Zipf; a rarer verb has its unprefixed present only where a corpus does

_CONTINUOUS = ("می" + HALF_SPACE, "continuous")
_NOT = ("ن", "negative")


@dataclass(frozen=True)
class VerbForm:
    spelling: str
    infinitive: str
    pieces: Pieces


def forms(evidence: Evidence, is_headword: Callable[[str], bool]) -> Iterator[VerbForm]:
    for past, presents in _stems(evidence).items():
        is_common = (
            evidence.zipf(past + "ن", f"می{HALF_SPACE}{past}", *(_third(stem) for stem in presents)) >= COMMON_VERB
        )
        for preverb in ("", *PREVERBS):
            if is_headword(infinitive := preverb + past + "ن"):
                for pieces, is_regular in _conjugation(past, presents, is_common, bool(preverb)):
                    form = _form(infinitive, ((preverb, "preverb"), *pieces))
                    if (is_regular and past not in IMPERSONAL) or evidence.is_seen(form.spelling, 3):
                        yield form
                        yield from _with_objects(form, evidence)
    yield _form("بودن", (("است", "present-stem"),))
    for stem, prefix in ("هست", ()), ("یست", (_NOT,)):
        for person in _persons("perfective_past"):
            yield _form("بودن", (*prefix, (stem, "present-stem"), (person, "person")))


def _with_objects(form: VerbForm, evidence: Evidence) -> Iterator[VerbForm]:
    """دیدمش and می‌بینمت. No source says which verbs take an object, so a corpus must have the very form."""
    labels, (last, kind) = [label for _, label in form.pieces], form.pieces[-1]
    # These are likelier a noun's possessive: مردمش, چشمت and کاریش.
    may_be_noun = evidence.tags.get(form.spelling) or labels[0] == "present-stem" or last == "ی"
    if kind == "person" and "participle" not in labels and not may_be_noun:
        for ending in OBJECTS:
            if evidence.is_seen(spelling := form.spelling + ending) and not evidence.tags.get(spelling):
                yield VerbForm(spelling, form.infinitive, (*form.pieces, (ending, "object")))


def _third(present: str) -> str:
    return f"می{HALF_SPACE}{present}د"


def _stems(evidence: Evidence) -> dict[str, list[str]]:
    """The present stems of each simple verb. One that ends in a vowel has its ی."""

    def is_used(form: str) -> bool:
        return form in evidence.affixes or evidence.is_seen(form, 2)

    pairs = {(past, _with_glide(past, present, evidence)) for past, present in evidence.verbs}
    pasts = [word[:-1] for word in evidence.affixes if word.endswith(("یدن", "اندن"))]
    irregular = {past for past, present in pairs if is_used(_third(present))}
    pairs |= {(past, past.removesuffix("د").removesuffix("ی")) for past in pasts if past not in irregular}
    stems: dict[str, list[str]] = {}
    for past, present in sorted(pairs):
        if present and is_used(f"می{HALF_SPACE}{past}"):
            stems.setdefault(past, []).extend([present] if is_used(_third(present)) and present != "است" else [])
    return stems


def _with_glide(past: str, present: str, evidence: Evidence) -> str:
    ends_in_u = present.endswith("و") and ((past, present + "ی") in evidence.verbs or past == present + "یید")
    return present + "ی" if ends_in_u or present[-1] in "اآ" else present


@cache
def _persons(tense: str) -> list[str]:
    from hazm import Conjugation

    return [ending for ending in getattr(Conjugation(), tense)("") if " " not in ending]


def _conjugation(past: str, presents: list[str], is_common: bool, has_preverb: bool) -> Iterator[tuple[Pieces, bool]]:
    """Each form, and whether it is so regular that it needs no corpus to vouch for it."""
    stem = (past, "past-stem")
    yield (_NOT, stem, ("ن", "infinitive")), True
    for prefixes in (), (_NOT,), (_CONTINUOUS,), (_NOT, _CONTINUOUS):
        for person in _persons("perfective_past"):
            yield (*prefixes, stem, (person, "person")), True
        for ending in _persons("present_perfect"):
            yield (*prefixes, stem, ("ه", "participle"), (ending[1:], "person")), True
    for present in presents:
        for person in _persons("perfective_present"):
            rest = (present, "present-stem"), (person, "person")
            yield rest, is_common or has_preverb
            yield (("ب", "subjunctive"), *rest), is_common or not has_preverb
            yield from (((*prefixes, *rest), True) for prefixes in [(_NOT,), (_CONTINUOUS,), (_NOT, _CONTINUOUS)])
        command = (present[:-1] if present.endswith(("ای", "آی", "وی")) else present, "present-stem")
        yield (("ب", "imperative"), command), not has_preverb
        yield (_NOT, command), True
        if has_preverb:
            yield (command,), True


def _form(infinitive: str, pieces: Pieces) -> VerbForm:
    pieces = tuple(piece for piece in pieces if piece[0])
    spelling, previous = pieces[0]
    for text, label in pieces[1:]:
        is_prefixed = previous in ("negative", "subjunctive", "imperative")
        spelling, previous = joined(spelling, _after_prefix(text) if is_prefixed else text), label
    return VerbForm(spelling, infinitive, tuple((text.strip(HALF_SPACE), label) for text, label in pieces))


def _after_prefix(stem: str) -> str:
    """ب and ن take a ی before a vowel: بیاید and نیفتاد, but نایستاد."""
    if stem.startswith("آ"):
        return "یا" + stem[1:]
    return "ی" + stem[1:] if stem.startswith("ا") and not stem.startswith("ای") else stem
