"""The words that a secret may be, each weighted by how likely a person is to pick it and how well it fits the clues."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from dorehami.amirza.hints.answers import DRAWS, FIXED, NONE, Clue, fits, marks, shown_tiles, truthful
from dorehami.amirza.hints.cards import RACK_SIZE, Card
from dorehami.lexicon import InputError, Lexicon
from dorehami.lexicon.search import metre, sounds
from dorehami.lexicon.text import Tiles, key_tiles, tiles

# On the Zipf scale. A word's weight grows with its frequency and levels off once everyone knows it.
HALF_KNOWN = 3.8
GROWTH = 0.85
GRAMMAR_WORD, MAY_BE_GRAMMAR_WORD = 6.0, 5.5
LEAST_EVERYDAY = 2.0
LEAST_WEIGHT = 0.002
EVERYDAY_WEIGHT = 1.5
# People seldom hide a word like «را» or «است», or a very short one.
GRAMMAR_SHARE = 0.35
SHARE_BY_LENGTH = {2: 0.07, 3: 0.5}
# A word that fits only if two tiles shown were different ones, which the game itself never assumes.
LENIENT_SHARE = 0.2

# How much likelier a word is for having a rhyme's metre, its vowels and its ending.
SAME_METRE, SAME_VOWELS, SAME_ENDING = 30.0, 4.0, 4.0
# Pronunciations are slow to load, so a rhyme is compared only with the likeliest words.
RHYMES_COMPARED = 400
# The solver takes about a second over so many. Only the inflected forms of a very large rack are more.
MOST_WORDS = 40_000


class Word(NamedTuple):
    spelling: str
    tiles: Tiles
    weight: float


@dataclass(frozen=True)
class Puzzle:
    """All that a side knows of the secret that it hunts. With no `own_rack`, no letter is known to be shared."""

    rack: str
    cards: tuple[Card, ...] = ()
    clues: tuple[Clue, ...] = ()
    wrong: tuple[str, ...] = ()
    own_rack: str = ""
    # The hunter's own word has been found, which closes the exchange cards.
    found_out: bool = False
    allow_names: bool = False
    allow_inflected: bool = False

    def after(self, fact: Clue | str) -> Puzzle:
        """With one more clue, or one more wrong guess."""
        if isinstance(fact, Clue):
            return replace(self, clues=(*self.clues, fact))
        return replace(self, wrong=(*self.wrong, fact))


def playable(puzzle: Puzzle, lexicon: Lexicon) -> tuple[Word, ...]:
    """Every playable word of the rack that is not offensive, likeliest first."""
    return _rack_words(lexicon, puzzle.rack, puzzle.allow_names, puzzle.allow_inflected)


def require_few_enough(puzzle: Puzzle, lexicon: Lexicon) -> None:
    if puzzle.allow_inflected and len(puzzle.rack) > RACK_SIZE:
        try:
            lexicon.find(puzzle.rack, allow_names=puzzle.allow_names, allow_inflected=True, refuse_over=MOST_WORDS)
        except InputError:
            raise InputError("solver.too-many-words", limit=MOST_WORDS) from None


def candidates(puzzle: Puzzle, lexicon: Lexicon) -> list[Word]:
    return fitting(playable(puzzle, lexicon), puzzle)


def held_back(puzzle: Puzzle, lexicon: Lexicon, kind: str) -> list[Word]:
    """The words that would fit if one more kind counted: `rare`, `names`, `inflected` or `offensive`."""
    flags: dict[str, Any] = {"allow_names": puzzle.allow_names, "allow_inflected": puzzle.allow_inflected}
    flags[f"allow_{kind}"] = True
    known = {word.tiles for word in playable(puzzle, lexicon)}
    # A large rack makes a great many inflected forms, so it loses the letters that are ruled out.
    _, absent = marks(puzzle.clues, puzzle.rack)
    rack = "".join(tile for tile in puzzle.rack if tile not in absent)
    try:
        found = lexicon.find(rack, **flags, refuse_over=MOST_WORDS) if rack else []
    except InputError:
        return []
    words = [Word(spelling, spelt, 1.0) for spelling in found if (spelt := key_tiles(spelling)) not in known]
    return fitting(_weighed((word.spelling for word in fitting(words, puzzle)), lexicon), puzzle)


def fitting(words: Iterable[Word], puzzle: Puzzle) -> list[Word]:
    """Those that the clues and the wrong guesses leave, weighed again and likeliest first."""
    wrong = set(map(tiles, puzzle.wrong))
    left = [word for word in words if word.tiles not in wrong]
    clues = [clue for clue in puzzle.clues if clue.answer]
    for clue in clues:
        if answer := FIXED.get(clue.card):
            arg = tiles(clue.arg)
            left = [word for word in left if answer(word.tiles, arg) == clue.answer]
    for turn, clue in enumerate(clues):
        if clue.card not in FIXED and clue.card != "rhyme":
            earlier = clues[:turn]
            shares = ((word, _share(word.tiles, clue, earlier)) for word in left)
            left = [Word(word.spelling, word.tiles, word.weight * share) for word, share in shares if share]
    for clue in clues:
        if clue.card == "rhyme" and clue.answer != NONE:
            left = _weighed_by_rhyme(_likeliest_first(left), clue.answer)
    return _likeliest_first(left)


def conflicts(puzzle: Puzzle, lexicon: Lexicon) -> list[Clue | str]:
    """When no word fits: each clue or wrong guess without which one would, the likeliest mistake first.

    If no single one is to blame, it is the first that left nothing.
    """
    words = playable(puzzle, lexicon)
    without: list[tuple[Clue | str, Puzzle]] = [
        (clue, replace(puzzle, clues=puzzle.clues[:place] + puzzle.clues[place + 1 :]))
        for place, clue in enumerate(puzzle.clues)
    ]
    without += [(word, replace(puzzle, wrong=tuple(set(puzzle.wrong) - {word}))) for word in puzzle.wrong]
    freed = [(fact, _weight_left(words, rest)) for fact, rest in reversed(without)]
    if blamed := [fact for fact, weight in sorted(freed, key=itemgetter(1), reverse=True) if weight]:
        return list(dict.fromkeys(blamed))
    so_far = replace(puzzle, clues=(), wrong=())
    for fact, _ in without if words else ():
        so_far = so_far.after(fact)
        if not fitting(words, so_far):
            return [fact]
    return []


def _weight_left(words: Sequence[Word], puzzle: Puzzle) -> float:
    return sum(word.weight for word in fitting(words, puzzle))


@lru_cache(maxsize=8)
def _rack_words(lexicon: Lexicon, rack: str, allow_names: bool, allow_inflected: bool) -> tuple[Word, ...]:
    found = lexicon.find(rack, allow_names=allow_names, allow_inflected=allow_inflected)
    return tuple(_likeliest_first(_weighed(found, lexicon)))


def _weighed(spellings: Iterable[str], lexicon: Lexicon) -> list[Word]:
    words = []
    for spelling in spellings:
        spelt, zipf = key_tiles(spelling), lexicon.frequency(spelling)
        is_everyday = zipf >= LEAST_EVERYDAY and lexicon.is_everyday(spelling)
        if is_everyday and zipf >= MAY_BE_GRAMMAR_WORD:
            is_everyday = lexicon.lookup(spelling).pos[0] in ("noun", "adjective")
        words.append(Word(spelling, spelt, _weight(zipf, len(spelt), is_everyday)))
    return words


@cache
def _weight(zipf: float, length: int, is_everyday: bool) -> float:
    if is_everyday:
        weight = EVERYDAY_WEIGHT + zipf / 100  # the commoner of two comes first
    else:
        weight = LEAST_WEIGHT + 1 / (1 + 10 ** (GROWTH * (HALF_KNOWN - zipf)))
        weight *= GRAMMAR_SHARE if zipf >= GRAMMAR_WORD else 1
    return weight * SHARE_BY_LENGTH.get(length, 1)


def _likeliest_first(words: list[Word]) -> list[Word]:
    return sorted(words, key=itemgetter(2), reverse=True)


def _share(secret: Tiles, clue: Clue, earlier: list[Clue]) -> float:
    """The chance of this answer, on a card that lets the owner choose."""
    if clue.card in DRAWS and clue.answer != NONE and clue.answer not in secret:
        return 0
    shown = shown_tiles(earlier, secret) if earlier and clue.card in DRAWS else ""
    possible = truthful(clue.card, secret, Tiles(clue.arg), shown)
    if clue.answer in possible:
        return possible.count(clue.answer) / len(possible)
    return LENIENT_SHARE if clue.answer == NONE and fits(secret, [*earlier, clue]) else 0


def _weighed_by_rhyme(words: list[Word], rhyme: str) -> list[Word]:
    heard, itself = scansions(rhyme), tiles(rhyme)

    def likeness(word: Word) -> float:
        if word.tiles == itself:
            return 1
        pairs = (zip(one, other, strict=True) for one in scansions(word.spelling) for other in heard)
        likenesses = [
            SAME_METRE ** (metres[0] == metres[1])
            * SAME_VOWELS ** (vowels[0] == vowels[1])
            * SAME_ENDING ** (endings[0] == endings[1])
            for metres, vowels, endings in pairs
        ]
        return max(likenesses, default=1)

    compared = [word._replace(weight=word.weight * likeness(word)) for word in words[:RHYMES_COMPARED]]
    return compared + words[RHYMES_COMPARED:]


@lru_cache(maxsize=8 * RHYMES_COMPARED)
def scansions(word: str) -> tuple[tuple[str, str, str], ...]:
    """The metre, vowels and ending of each reading."""
    return tuple((sounds.metre(one), sounds.vowels(one), sounds.ending(one)) for one in metre.readings_or_guess(word))
