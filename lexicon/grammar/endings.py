"""The regular endings, and how a word is split into a stem and one of them.

An ending is a chain such as comparative, plural, possessive. How it is written depends on the last sound of the
stem, which is the stem's *shape*. A stem's *paradigm* is its shapes and the kinds of ending that it takes, as bits.
Start reading at `derivations`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cache

from dorehami.lexicon.forms import VARIANT, Form, Pieces
from dorehami.lexicon.text import HALF_SPACE, NEVER_JOINS

CONSONANT, VOWEL, SILENT_H, YEH = SHAPES = 1, 2, 4, 8
PLURAL = 16  # ها
COMPARATIVE = 32
CLITICS = 64  # the ezafe, the indefinite and the copula
PERSONAL = 128  # the plural in ان
POSSESSIVE = 256
ARABIC_PLURAL = 512  # ات
OBJECT = 1024  # a verb's object pronoun
ARABIC_PERSONAL = 2048  # ین and ون
SOMEONE = 4096  # a possessive and then the copula, which only a word for a person takes: خودتی، پدرشم
NOUN = PLURAL | CLITICS | POSSESSIVE

LONGEST = 14
SHORTEST_STEM = 2
_LAST_LETTERS = tuple("اتدرشمنی")  # of all endings; a word that ends otherwise is spared making their table

# A hyphen stands for the half-space. A star marks an accepted spelling whose standard form has a half-space.
_EZAFE = {CONSONANT: "", VOWEL: "ی", SILENT_H: "-ی", YEH: ""}
_INDEFINITE = {CONSONANT: "ی", VOWEL: "یی", SILENT_H: "-ای", YEH: "-ای"}
_POSSESSIVE = {
    CONSONANT: "م ت ش مان تان شان -مان -تان -شان",
    VOWEL: "یم یت یش یمان یتان یشان ی-مان ی-تان ی-شان مان تان شان",
    SILENT_H: "-ام -ات -اش -مان -تان -شان",
    YEH: "-ام -ات -اش -مان -تان -شان *مان *تان *شان",
}
_COPULA = {
    CONSONANT: "یم ید ند -اند",  # م and ی are spelt like the possessive and the indefinite
    VOWEL: "ست ییم یید یند",
    SILENT_H: "-ایم -اید -اند -ست",
    YEH: "-ایم -اید -اند -ست *ست",
}
_COPULA_AFTER_POSSESSIVE = "م ی یم ید ند"
_OBJECT = {
    CONSONANT: "م ت ش مان تان شان -مان -تان -شان",
    VOWEL: "یش یشان",
    SILENT_H: "-ات -اش -مان -تان -شان",
    YEH: "م ش مان شان -ام -اش -مان -شان",
}
_PERSONAL_PLURAL = {CONSONANT: "ان", VOWEL: "یان", SILENT_H: "گان", YEH: "ان"}
_ARABIC_PERSONAL = {CONSONANT: "ین", YEH: "ون"}
_ARABIC_PLURAL = {CONSONANT: "ات", SILENT_H: "ات", YEH: "ات"}


class Ending:
    """`drops_h` is true where it replaces the stem's silent ه: بنده، بندگان."""

    __slots__ = ("drops_h", "is_variant", "needs", "pieces", "standard", "text", "tiles")

    def __init__(self, needs: int, pieces: Pieces, *, drops_h: bool = False) -> None:
        marked = "".join([piece for piece, _ in pieces]).replace("-", HALF_SPACE)
        self.needs = needs
        self.pieces = pieces
        self.drops_h = drops_h
        self.is_variant = "*" in marked
        self.standard = marked.replace("*", HALF_SPACE)
        self.text = marked.replace("*", "")
        self.tiles = self.text.replace(HALF_SPACE, "")

    def fits(self, paradigm: int) -> bool:
        return paradigm & self.needs == self.needs

    def after(self, stem: str) -> str:
        return joined(stem[:-1] if self.drops_h else stem, self.text)

    def inflect(self, stem: Form) -> Form:
        pieces = tuple((piece.lstrip("*-").replace("-", HALF_SPACE), label) for piece, label in self.pieces)
        form = stem.derive(self.after(stem.spelling), stem.analysis() + pieces)
        if self.is_variant or stem.standard:
            base = stem.standard or stem.spelling
            standard = joined(base[:-1] if self.drops_h else base, self.standard)
            if standard != form.spelling and not base.endswith("ء"):  # no ending is written after ء
                form.flags, form.standard = form.flags | VARIANT, standard
        return form


def derivations(text: str, stems: Callable[[str], Iterable[Form]]) -> Iterator[Form]:
    """Every stem and ending that a spelling or its tiles can be, longest stem first. `stems` finds the stems."""
    if not text.endswith(_LAST_LETTERS):
        return
    table = by_text()
    for cut in range(len(text) - 1, max(SHORTEST_STEM, len(text) - LONGEST) - 1, -1):
        if endings := table.get(text[cut:]):
            for stem in stems(text[:cut]):
                yield from (
                    ending.inflect(stem) for ending in endings if ending.fits(stem.paradigm) and not ending.drops_h
                )
            if dropping := text[cut] in "گا" and [ending for ending in endings if ending.drops_h]:
                for stem in stems(text[:cut] + "ه"):
                    yield from (ending.inflect(stem) for ending in dropping if ending.fits(stem.paradigm))


def joined(stem: str, ending: str) -> str:
    """No half-space follows a letter that never joins."""
    return stem + (ending.lstrip(HALF_SPACE) if stem[-1] in NEVER_JOINS else ending)


def shape_of(word: str, reading: str = "") -> int:
    """The shapes of a word. Without a reading, they are the ones that its spelling suggests."""
    last, sound = word[-1], reading[-1:]
    if last == "ه":
        if not reading and word.endswith("وه"):  # کوه or کاوه
            return CONSONANT | SILENT_H
        is_heard = sound == "h" if reading else word.endswith("اه")
        # After e, a heard ه is often dropped: گرهی and گره‌ای.
        return CONSONANT | SILENT_H * (reading.endswith("eh") and len(word) > 2) if is_heard else SILENT_H
    if last == "و":
        return {"v": CONSONANT, "w": CONSONANT | VOWEL}.get(sound, VOWEL)
    if last == "ی":
        return CONSONANT | YEH if reading and sound != "i" else YEH
    return {"ا": VOWEL, "ء": 0}.get(last, CONSONANT)


@cache
def by_text() -> dict[str, list[Ending]]:
    """Every ending, under its tiles and under each way to write it."""
    table: dict[str, list[Ending]] = {}
    for ending in all_endings():
        for text in {ending.tiles, ending.text, ending.text.lstrip(HALF_SPACE)}:
            table.setdefault(text, []).append(ending)
    return table


@cache
def all_endings() -> list[Ending]:
    """They are made on first use, since a stored word never needs them."""
    return [ending for shape in SHAPES for ending in _endings(shape)]


@cache
def endings_of(paradigm: int) -> list[Ending]:
    return [ending for ending in all_endings() if ending.fits(paradigm)]


def _endings(shape: int) -> Iterator[Ending]:
    yield from (Ending(shape | CLITICS, chain) for chain in _clitics(shape))
    yield from (Ending(shape | POSSESSIVE, chain) for chain in _each(_POSSESSIVE[shape], "possessive"))
    yield from (Ending(shape | SOMEONE, chain) for chain in _possessives_with_copula(shape))
    yield from (Ending(shape | OBJECT, chain) for chain in _each(_OBJECT[shape], "object"))
    for kind, plurals in (
        (PERSONAL, _PERSONAL_PLURAL),
        (ARABIC_PLURAL, _ARABIC_PLURAL),
        (ARABIC_PERSONAL, _ARABIC_PERSONAL),
    ):
        for rest in _anything_after(CONSONANT) if shape in plurals else ():
            yield Ending(shape | kind, ((plurals[shape], "plural"), *rest), drops_h=shape == SILENT_H)
    # A silent ه is never joined to what follows it.
    for joint in "-" if shape == SILENT_H else "-*":
        yield from (Ending(shape | PLURAL, ((f"{joint}ها", "plural"), *rest)) for rest in _anything_after(VOWEL))
        yield from (Ending(shape | COMPARATIVE, chain) for chain in _comparatives(joint))


def _each(texts: str, label: str) -> list[Pieces]:
    return [((text, label),) for text in texts.split()]


def _clitics(shape: int) -> list[Pieces]:
    indefinite = (_INDEFINITE[shape], "indefinite")
    with_copula: list[Pieces] = [(indefinite, (copula, "copula")) for copula in ("-ست", "*ست", "-اند")]
    return [*_each(_EZAFE[shape], "ezafe"), (indefinite,), *_each(_COPULA[shape], "copula"), *with_copula]


def _possessives_with_copula(shape: int) -> list[Pieces]:
    owners = _each(_POSSESSIVE[shape], "possessive")[:6]
    return [owner + copula for owner in owners for copula in _each(_COPULA_AFTER_POSSESSIVE, "copula")]


@cache
def _anything_after(shape: int) -> list[Pieces]:
    return [(), *_clitics(shape), *_each(_POSSESSIVE[shape], "possessive")]


def _comparatives(joint: str) -> list[Pieces]:
    more, most = (f"{joint}تر", "comparative"), (f"{joint}ترین", "superlative")
    unbroken = [rest for rest in _anything_after(CONSONANT) if not rest or "-" not in rest[0][0]]
    plurals: list[Pieces] = [(("ها", "plural"), *rest) for rest in _anything_after(VOWEL)[:3]]
    return [
        *((more, *rest) for rest in [*unbroken, (("اند", "copula"),), *plurals]),
        *((most, *rest) for rest in _anything_after(CONSONANT)),
        *((most, ("-ها", "plural"), *rest[1:]) for rest in plurals),
    ]
