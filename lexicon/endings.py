"""The regular endings of nouns and adjectives, and how a word is split into a stem and one of them.

An ending is a chain such as comparative, plural, possessive. How it is written depends on the last sound of the
stem, which is the stem's *shape*. A stem's *paradigm* is its shapes and the kinds of ending that it takes, as bits;
PERSONAL marks a word for a person, whose plural may be ان.
Start reading at `derivations`.
"""

from __future__ import annotations

from dorehami.lexicon.text import HALF_SPACE, NEVER_JOINS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

    from dorehami.lexicon.forms import Form

    Pieces = tuple[tuple[str, str], ...]

CONSONANT, VOWEL, SILENT_H, YEH = 1, 2, 4, 8
PLURAL, COMPARATIVE, CLITICS, PERSONAL = 16, 32, 64, 128
ANY_ENDING = PLURAL | COMPARATIVE | CLITICS

LONGEST = 11

# A hyphen stands for the half-space. A star marks an accepted spelling whose standard form has a half-space.
_CLITICS = {
    CONSONANT: {"indefinite": "ی", "possessive": "م ت ش مان تان شان -مان -تان -شان", "copula": "یم ید ند -اند"},
    VOWEL: {"ezafe": "ی", "indefinite": "یی", "possessive": "یم یت یش یمان یتان یشان", "copula": "ست ییم یید یند"},
    SILENT_H: {
        "ezafe": "-ی",
        "indefinite": "-ای",
        "possessive": "-ام -ات -اش -مان -تان -شان",
        "copula": "-ایم -اید -اند -ست",
    },
    YEH: {
        "indefinite": "-ای",
        "possessive": "-ام -ات -اش -مان -تان -شان *مان *تان *شان",
        "copula": "-ایم -اید -اند -ست *ست",
    },
}


class Ending:
    __slots__ = ("is_variant", "needs", "pieces", "text", "tiles")

    def __init__(self, needs: int, pieces: Pieces) -> None:
        marked = "".join(piece for piece, _ in pieces)
        self.pieces = pieces
        self.is_variant = "*" in marked
        # A stem too short and rare for clitics is not recognised with an ending joined on, either.
        self.needs = needs | CLITICS * self.is_variant
        self.text = marked.replace("*", "").replace("-", HALF_SPACE)
        self.tiles = self.text.replace(HALF_SPACE, "")

    def fits(self, paradigm: int) -> bool:
        return paradigm & self.needs == self.needs

    def after(self, stem: str) -> str:
        return joined(stem, self.text)

    def standard_after(self, stem: str) -> str:
        marked = "".join(piece for piece, _ in self.pieces)
        return joined(stem, marked.replace("*", HALF_SPACE).replace("-", HALF_SPACE))

    def analysis(self) -> Pieces:
        return tuple((piece.lstrip("*-"), label) for piece, label in self.pieces)


def derivations(tiles: str, stems: Callable[[str], Iterable[Form]], *, granted: int = 0) -> Iterator[Form]:
    """Every stem and ending that these tiles spell, longest stem first. `granted` widens each stem's paradigm."""
    table = by_tiles()
    for cut in range(len(tiles) - 1, max(1, len(tiles) - LONGEST - 1), -1):
        if endings := table.get(tiles[cut:]):
            for stem in stems(tiles[:cut]):
                yield from (stem.inflected(ending) for ending in endings if ending.fits(stem.paradigm | granted))


def joined(stem: str, ending: str) -> str:
    """No half-space follows a letter that never joins."""
    return stem + (ending.lstrip(HALF_SPACE) if stem[-1] in NEVER_JOINS else ending)


def usual_shape(word: str) -> int:
    """The shape that a spelling suggests, for words whose pronunciation no source gives."""
    if word.endswith(("اه", "وه")):
        return CONSONANT
    return {"ا": VOWEL, "و": VOWEL, "ه": SILENT_H, "ی": YEH, "ء": 0}.get(word[-1], CONSONANT)


_table: list[dict[str, list[Ending]]] = []


def by_tiles() -> dict[str, list[Ending]]:
    """Every ending, under its tiles. It is made on first use, since a stored word never needs it."""
    if not _table:
        table: dict[str, list[Ending]] = {}
        for ending in _endings():
            table.setdefault(ending.tiles, []).append(ending)
        _table.append(table)
    return _table[0]


def _endings() -> Iterator[Ending]:
    yield from (Ending(CONSONANT | PERSONAL, (("ان", "plural"), *rest)) for rest in [(), *_clitics(CONSONANT)])
    for shape in _CLITICS:
        yield from (Ending(shape | CLITICS, clitic) for clitic in _clitics(shape))
        # A silent ه is never joined to what follows it.
        for joint in "-" if shape == SILENT_H else "-*":
            yield from (Ending(shape | PLURAL, chain) for chain in _plurals(joint))
            yield from (Ending(shape | COMPARATIVE, chain) for chain in _comparatives(joint))


def _clitics(shape: int) -> list[Pieces]:
    return [((text, label),) for label, texts in _CLITICS[shape].items() for text in texts.split()]


def _plurals(joint: str) -> list[Pieces]:
    before_plural_owner = [((f"ی-{owner}", "possessive"),) for owner in ("مان", "تان", "شان")]
    return [((f"{joint}ها", "plural"), *rest) for rest in [(), *_clitics(VOWEL), *before_plural_owner]]


def _comparatives(joint: str) -> list[Pieces]:
    more, most = (f"{joint}تر", "comparative"), (f"{joint}ترین", "superlative")
    unbroken = [clitic for clitic in _clitics(CONSONANT) if "-" not in clitic[0][0]]
    return [
        *((more, *rest) for rest in [(), *unbroken, (("اند", "copula"),), (("ها", "plural"),)]),
        *(
            (most, *rest)
            for rest in [(), *_clitics(CONSONANT), (("-ها", "plural"),), (("-ها", "plural"), ("ی", "ezafe"))]
        ),
    ]
