"""What each hint card answers. The game, the `hint` command and the solver all ask here.

Everything is in tiles. Rhyme alone needs the lexicon, and so has its own function.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from dorehami.amirza.hints.cards import Card, in_alphabet_order
from dorehami.lexicon import Lexicon
from dorehami.lexicon.text import ALPHABET, Tiles, tiles

VOWELS = "اوی"
NONE = "none"
# These show a tile without saying where it stands.
DRAWS = ("give-and-take", "buy-vowel")


@dataclass(frozen=True)
class Clue:
    """A card's answer about one secret. It is empty when the card was answered aloud."""

    card: str
    arg: str
    answer: str


def _compare_length(secret: str, word: str) -> str:
    return "equal" if len(secret) == len(word) else "longer" if len(secret) > len(word) else "shorter"


def _has(secret: str, letter: str) -> str:
    return "yes" if letter in secret else "no"


def _copies(secret: str, letter: str) -> str:
    return str(secret.count(letter))


def _tiles_in_common(secret: str, word: str) -> str:
    kept = ""
    for tile in word:
        if kept.count(tile) < secret.count(tile):
            kept += tile
    return kept or NONE


def _vowels(secret: str) -> int:
    return sum(map(secret.count, VOWELS))


# The cards that leave the owner no choice: (the secret's tiles, the argument's tiles) to the answer.
FIXED: dict[str, Callable[[str, str], str]] = {
    "first-letter": lambda secret, _: secret[0],
    "last-letter": lambda secret, _: secret[-1],
    "length": lambda secret, _: str(len(secret)),
    "compare-length": _compare_length,
    "ask-letter": _has,
    "rare-letter": _has,
    "count-copies": _copies,
    "share-letter": _copies,
    "build-word": _tiles_in_common,
    "dynamic-build": _tiles_in_common,
    "vowel-count": lambda secret, _: str(_vowels(secret)),
    "consonant-count": lambda secret, _: str(len(secret) - _vowels(secret)),
}


def truthful(card: str, secret: Tiles, arg: Tiles, shown: str = "") -> tuple[str, ...]:
    """Every answer that the owner may give, one for each tile that could be picked, in the order a sheet lists them."""
    if card in FIXED:
        return (FIXED[card](secret, arg),)
    if card == "ask-position":
        return tuple(str(place) for place, tile in enumerate(secret, 1) if tile == arg) or ("no",)
    hidden: str = secret
    for tile in shown:
        hidden = hidden.replace(tile, "", 1)
    drawn = hidden if card == "give-and-take" else filter(VOWELS.__contains__, hidden)
    return tuple(sorted(drawn, key=ALPHABET.find)) or (NONE,)


def rhymes(secret: str, lexicon: Lexicon) -> tuple[str, ...]:
    """The rhyme card's answers, best first."""
    return tuple(word for word in lexicon.rhyme(secret, 4) if tiles(word) != tiles(secret))[:3] or (NONE,)


def choices(card: Card, secret: str, arg: str, shown: str, lexicon: Lexicon) -> tuple[str, ...]:
    """Any card's possible answers about a secret as it is spelt. A card that is answered aloud has an empty one."""
    if card.aloud:
        return ("",)
    return rhymes(secret, lexicon) if card.id == "rhyme" else truthful(card.id, tiles(secret), tiles(arg), shown)


def price(card: Card, answer: str) -> int:
    return card.coins * (0 if answer == NONE else len(answer)) if card.priced_by_tile else card.coins


def shown_tiles(clues: Iterable[Clue], secret: Tiles, *, at_most: bool = False) -> str:
    """The tiles of a secret that have been shown, one for each copy.

    A drawn tile and an equal one shown later by position may be the same tile. The game assumes so, and no tile
    counts twice. `at_most` assumes that they differ, as a person with real tiles might.
    """
    places: set[int] = set()
    shown = ""
    for clue in clues:
        if clue.card in DRAWS and clue.answer not in (NONE, ""):
            shown += clue.answer
        elif (place := _place_shown(clue, secret)) is not None and place not in places:
            places.add(place)
            tile = secret[place]
            if at_most or shown.count(tile) < sum(secret[known] == tile for known in places):
                shown += tile
    return "".join(sorted(shown, key=shown.find)) if len(shown) > 2 else shown


def _place_shown(clue: Clue, secret: Tiles) -> int | None:
    if clue.card == "ask-position" and clue.answer.isdigit():
        return int(clue.answer) - 1
    if not clue.answer:
        return None
    return 0 if clue.card == "first-letter" else len(secret) - 1 if clue.card == "last-letter" else None


def fits(secret: Tiles, clues: Sequence[Clue]) -> bool:
    """Whether these could all be truthful answers about this secret. A rhyme never rules a word out."""
    for turn, clue in enumerate(clues):
        if clue.card != "rhyme" and clue.answer:
            shown = shown_tiles(clues[:turn], secret, at_most=clue.answer == NONE) if clue.card in DRAWS else ""
            if clue.answer not in truthful(clue.card, secret, tiles(clue.arg), shown):
                return False
    return True


def marks(clues: Iterable[Clue], rack: str) -> tuple[Tiles, Tiles]:
    """The rack's letters that the clues plainly rule in, and those that they rule out."""
    present: set[str] = set()
    absent: set[str] = set()
    exhausted: set[str] = set()
    for clue in (clue for clue in clues if clue.answer):
        if clue.card in ("first-letter", "last-letter", *DRAWS) and clue.answer != NONE:
            present.add(clue.answer)
        elif clue.card in DRAWS:
            exhausted |= set(VOWELS if clue.card == "buy-vowel" else rack)
        elif clue.card in ("build-word", "dynamic-build"):
            present |= set(clue.answer) & set(rack)
            absent |= set(tiles(clue.arg)) - set(clue.answer)
        elif len(clue.arg) == 1:
            (absent if clue.answer in ("no", "0") else present).add(clue.arg)
        elif clue.answer == "0":
            absent |= set(VOWELS) if clue.card == "vowel-count" else set(rack) - set(VOWELS)
    absent |= exhausted - present
    return in_alphabet_order("".join(present)), in_alphabet_order("".join(absent & set(rack)))
