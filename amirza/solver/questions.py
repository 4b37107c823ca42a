"""The questions that the cards allow, each as a way to split the candidates.

Sets of candidates are bitsets. A word gets bits, called samples, in proportion to its weight, so a popcount gives a
set's probability. Where the owner may choose between answers, each sample takes one of the choices. Answers come
from `answers`, once for each group of samples that a card cannot tell apart.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from heapq import nlargest
from math import fsum, log2
from random import Random
from typing import TypeVar

from dorehami.amirza.game.actions import Hint
from dorehami.amirza.hints.answers import DRAWS, FIXED, NONE, price, shown_tiles, truthful
from dorehami.amirza.hints.cards import Card, letters_for, why_unusable
from dorehami.amirza.solver.candidates import Puzzle, Word, scansions
from dorehami.lexicon.text import Tiles

DRAWS_FORESEEN = 3
WORDS_TRIED = 12
# Among this many candidates a word has hundreds of answers, so fewer words are tried.
MANY_CANDIDATES, WORDS_TRIED_AMONG_MANY = 650, 4
# A card's word is one of the rack's likeliest or longest, and common enough for the other side to have met it.
LIKELIEST_CONSIDERED = 500
LONGEST_CONSIDERED = 500
KNOWN_WEIGHT = 0.004
# Bits that a coin might buy elsewhere. A card priced by the tile is tried with words that suit each rate.
BITS_PER_COIN = (1.2, 2.5)

Key = TypeVar("Key", bound=Hashable)
# Amounts that differ between samples: pairs of an amount and the samples to which it applies.
Amounts = tuple[tuple[float, int], ...]


@dataclass(frozen=True, slots=True)
class Question:
    hint: Hint
    # The samples that give each answer.
    parts: tuple[int, ...]
    coins: float
    coins_by_tile: Amounts = ()
    # The entropy of the owner's free choice of answer, which says nothing about the word.
    noise: Amounts = ()
    # The same card used once more, where that tells something new.
    again: Question | None = None

    def coins_for(self, part: int) -> float:
        return self.coins + sum(coins for coins, samples in self.coins_by_tile if samples & part)

    def dearer(self, coins: float) -> Question:
        return replace(self, coins=self.coins + coins, again=self.again and self.again.dearer(coins))


class Samples:
    """The likeliest word has the lowest bits. Words too unlikely for a whole sample get one in turn, by weight."""

    def __init__(self, words: Sequence[Word], count: int) -> None:
        scale = count / sum(word.weight for word in words)
        self.held: list[tuple[Word, int]] = []
        self._holders: list[tuple[Word, int]] = []
        due = 0.99
        for word in words:
            due += word.weight * scale
            if (share := int(due) - len(self._holders)) > 0:
                self.held.append((word, (1 << share) - 1 << len(self._holders)))
                self._holders += [self.held[-1]] * share
        self.count = len(self._holders)
        self.all = (1 << self.count) - 1

    def first(self, samples: int) -> tuple[Word, int]:
        """The likeliest word that holds one of these, with all its samples."""
        return self._holders[(samples & -samples).bit_length() - 1]

    def by(self, feature: Callable[[Word], Hashable]) -> tuple[int, ...]:
        return tuple(_gathered((feature(word), samples) for word, samples in self.held).values())


def questions(puzzle: Puzzle, samples: Samples, vocabulary: Sequence[Word]) -> list[Question]:
    """What may be asked, rhyme aside. A card's word comes from `vocabulary`, and no question is asked twice."""
    splitter = _Splitter(puzzle, samples, vocabulary)
    found = [question for card in usable(puzzle) if card.id != "rhyme" for question in splitter.questions(card)]
    asked = {Hint(clue.card, clue.arg) for clue in puzzle.clues if clue.card not in DRAWS or clue.answer == NONE}
    cheapest_first = sorted(found, key=lambda question: question.coins)
    return [question for question in cheapest_first if len(question.parts) > 1 and question.hint not in asked]


def usable(puzzle: Puzzle) -> list[Card]:
    """A card that is answered aloud has an effect that we do not know."""
    return [
        card
        for card in puzzle.cards
        if not card.aloud and not why_unusable(card, puzzle.rack, puzzle.own_rack, found_out=puzzle.found_out)
    ]


def rhyme_question(card: Card, samples: Samples) -> Question:
    """A rhyme gives away the metre, and usually the vowels."""
    return Question(Hint(card.id), samples.by(lambda word: scansions(word.spelling)[0][:2]), card.coins)


class _Splitter:
    def __init__(self, puzzle: Puzzle, samples: Samples, vocabulary: Sequence[Word]) -> None:
        self._puzzle, self._samples = puzzle, samples
        known = [word for word in vocabulary if word.weight >= KNOWN_WEIGHT] or list(vocabulary)
        longest_first = sorted(known[LIKELIEST_CONSIDERED:], key=lambda word: -len(word.tiles))
        self._vocabulary = known[:LIKELIEST_CONSIDERED] + longest_first[:LONGEST_CONSIDERED]
        self._holding: dict[str, list[tuple[Word, int]]] = defaultdict(list)
        # For each letter, the samples by how many copies of it their word has.
        self._copies: dict[str, dict[int, int]] = {letter: defaultdict(int) for letter in sorted(puzzle.rack)}
        for word, held in samples.held:
            for letter in set(word.tiles):
                self._holding[letter].append((word, held))
                self._copies[letter][word.tiles.count(letter)] |= held
        for copies in self._copies.values():
            if lacking := samples.all - sum(copies.values()):
                copies[0] = lacking

    def questions(self, card: Card) -> Iterator[Question]:
        letters = letters_for(card, self._puzzle.rack, self._puzzle.own_rack)
        if card.id in DRAWS:
            yield self._draw(card)
        elif card.id == "ask-position":
            yield from (self._position(card, letter) for letter in letters)
        elif card.takes == "letter":
            yield from (self._fixed(card, letter, letter, self._copies[letter].values()) for letter in letters)
        elif card.id == "compare-length":
            lengths = self._samples.by(lambda word: len(word.tiles))
            words = {len(word.tiles): word for word in reversed(self._vocabulary)}
            yield from (self._fixed(card, word.spelling, word.tiles, lengths) for word in words.values())
        elif card.takes == "word":
            for word in self._telling_words(card):
                yield self._fixed(card, word.spelling, word.tiles, self._alike_in(word.tiles))
        else:
            answer = FIXED[card.id]
            yield Question(Hint(card.id), self._samples.by(lambda word: answer(word.tiles, "")), card.coins)

    def _fixed(self, card: Card, shown_as: str, arg: str, alike: Iterable[int]) -> Question:
        answer, first = FIXED[card.id], self._samples.first
        parts = _gathered((answer(first(samples)[0].tiles, arg), samples) for samples in alike)
        if not card.priced_by_tile:
            return Question(Hint(card.id, shown_as), tuple(parts.values()), card.coins)
        prices = _gathered((price(card, given), samples) for given, samples in parts.items())
        return Question(Hint(card.id, shown_as), tuple(parts.values()), 0, tuple(prices.items()))

    def _alike_in(self, letters: str) -> list[int]:
        parts = [self._samples.all]
        for letter in dict.fromkeys(letters):
            parts = [both for part in parts for samples in self._copies[letter].values() if (both := part & samples)]
        return parts

    @cached_property
    def _chances(self) -> dict[str, float]:
        """The chance that the secret has each tile, named as `_numbered` names it."""
        count = self._samples.count
        return {
            letter * copy: sum(some.bit_count() for held, some in copies.items() if held >= copy) / count
            for letter, copies in self._copies.items()
            for copy in range(1, max(copies) + 1)
        }

    @cached_property
    def _words_by_tiles_asked(self) -> dict[frozenset[str], Word]:
        """Of the words that ask about the same open tiles, the likeliest will do."""
        open_tiles = frozenset(self._chances)
        return {asked: word for word in reversed(self._vocabulary) if (asked := _numbered(word.tiles) & open_tiles)}

    def _telling_words(self, card: Card) -> list[Word]:
        """The words whose tiles, taken one by one, are the most uncertain for their price."""
        chances, words = self._chances, self._words_by_tiles_asked
        rates = BITS_PER_COIN if card.priced_by_tile else (0,)
        tried = WORDS_TRIED if len(self._samples.held) < MANY_CANDIDATES else WORDS_TRIED_AMONG_MANY
        chosen: dict[frozenset[str], Word] = {}
        for rate in rates:
            worth = {tile: _news(p, chances.get(tile[1:], 1)) - rate * card.coins * p for tile, p in chances.items()}
            scores = {asked: fsum(map(worth.__getitem__, asked)) for asked in words}
            chosen |= {asked: words[asked] for asked in nlargest(tried // len(rates), scores, scores.__getitem__)}
        return list(chosen.values())

    def _position(self, card: Card, letter: str) -> Question:
        parts: dict[str, int] = defaultdict(int)
        for word, held in self._holding[letter]:
            places = truthful(card.id, word.tiles, Tiles(letter))
            for turn, place in enumerate(places):
                parts[place] |= held & _every(len(places), self._samples.count) << turn
        copies = self._copies[letter]
        noise = tuple((log2(count), samples) for count, samples in copies.items() if count > 1)
        return Question(
            Hint(card.id, letter), tuple(filter(None, (*parts.values(), copies.get(0)))), card.coins, (), noise
        )

    def _draw(self, card: Card) -> Question:
        """Each sample has its own order in which the word's hidden tiles come out."""
        parts: list[dict[str, int]] = [defaultdict(int) for _ in range(DRAWS_FORESEEN)]
        noises: list[dict[float, int]] = [defaultdict(int) for _ in range(DRAWS_FORESEEN)]
        number = 0
        for word, held in self._samples.held:
            hidden = truthful(card.id, word.tiles, Tiles(""), shown_tiles(self._puzzle.clues, word.tiles))
            kinds = tuple(map(hidden.index, hidden))
            orders = _draw_orders(kinds)
            for _ in range(held.bit_count()):
                sample = 1 << number
                for turn, (drawn, bits) in enumerate(orders[number % len(orders)]):
                    parts[turn][NONE if drawn is None else hidden[drawn]] |= sample
                    noises[turn][bits] |= sample
                number += 1
        question = None
        for answers, noise in zip(reversed(parts), reversed(noises), strict=True):
            question = Question(Hint(card.id), tuple(answers.values()), card.coins, (), tuple(noise.items()), question)
        assert question is not None
        return question


@lru_cache(maxsize=4 * (LIKELIEST_CONSIDERED + LONGEST_CONSIDERED))
def _numbered(tiles: str) -> frozenset[str]:
    """A word's tiles, with the second copy of a letter written twice, and so on."""
    return frozenset(tile * tiles.count(tile, 0, place) for place, tile in enumerate(tiles, 1))


def _news(chance: float, chance_of_one_fewer: float) -> float:
    """The bits in learning whether the word has one more copy of a letter."""
    share = chance / chance_of_one_fewer
    return chance_of_one_fewer * _bits((share, 1 - share))


@cache
def _draw_orders(tiles: tuple[int, ...]) -> list[list[tuple[int | None, float]]]:
    """Orders of drawing these tiles in which each comes first equally often. Each draw has its bits of noise."""
    random, orders = Random(0), []
    for first in list(range(len(tiles))) * (1 + 12 // len(tiles)):
        rest = [*tiles[:first], *tiles[first + 1 :]]
        order = [tiles[first], *random.sample(rest, len(rest))]
        draws = [(tile, _noise(tuple(sorted(order[turn:])))) for turn, tile in enumerate(order[:DRAWS_FORESEEN])]
        orders.append([*draws, *[(None, 0.0)] * (DRAWS_FORESEEN - len(draws))])
    return orders


@cache
def _noise(tiles: tuple[int, ...]) -> float:
    return round(_bits(tiles.count(tile) / len(tiles) for tile in set(tiles)), 1)


@cache
def _every(step: int, count: int) -> int:
    return int("1".rjust(step, "0") * (count // step + 1), 2)


def _bits(chances: Iterable[float]) -> float:
    return -sum(chance * log2(chance) for chance in chances if chance > 0)


def _gathered(pairs: Iterable[tuple[Key, int]]) -> dict[Key, int]:
    gathered: dict[Key, int] = defaultdict(int)
    for key, samples in pairs:
        gathered[key] |= samples
    return gathered
