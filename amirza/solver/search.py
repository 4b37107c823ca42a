"""Greedy rollouts: what each word would cost a hunter who always takes the move with the most bits per coin.

Samples are explained in `questions`. The search is bounded by a count of steps and not by a clock, so the same
position gets the same move on every machine.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from math import log2
from operator import itemgetter
from typing import NamedTuple

from dorehami.amirza.hints.cards import WRONG_GUESS
from dorehami.amirza.solver.questions import Question, Samples

LEAST_BITS = 0.001

# The samples that are found at each cost.
Costs = dict[float, int]


class Option(NamedTuple):
    """A question as it splits the samples still in play, or with None a guess at the likeliest word."""

    bits_per_coin: float
    question: Question | None
    parts: Sequence[int]


class Search:
    def __init__(self, samples: Samples) -> None:
        self.steps = 0
        self._samples = samples
        self._spread = _spreads(1 << samples.count.bit_length())
        self._known: dict[int, Costs] = {}

    def opening(self, questions: Sequence[Question]) -> list[Option]:
        """The moves worth making with every sample in play, the most bits per coin first. There is always a guess."""
        return self._options(self._samples.all, [Option(0, question, question.parts) for question in questions])

    def costs(self, option: Option, among: Sequence[Option]) -> Costs:
        """What it costs to find each word with this move and greedy ones after it."""
        question = option.question
        if question is None:
            found, missed = option.parts
            after = self._greedy(missed, among).items() if missed else ()
            return {0: found} | {coins + WRONG_GUESS: samples for coins, samples in after}
        left = [other for other in among if other is not option]
        if question.again:
            left.append(Option(0, question.again, question.again.parts))
        costs: Costs = defaultdict(int)
        for part in option.parts:
            paid = question.coins_for(part) if question.coins_by_tile else question.coins
            for coins, samples in self._greedy(part, left).items():
                costs[paid + coins] |= samples
        return costs

    def _greedy(self, samples: int, among: Sequence[Option]) -> Costs:
        if samples not in self._known:
            guess = self._guess(samples)
            found, missed = guess.parts
            if found.bit_count() >= missed.bit_count():
                self._known[samples] = self.costs(guess, among)
            else:
                options = self._options(samples, among)
                self._known[samples] = self.costs(options[0], options)
        return self._known[samples]

    def _options(self, samples: int, among: Sequence[Option]) -> list[Option]:
        # Bits and coins are both summed over the samples, so their ratio needs no division by the count.
        spread, count, size = self._spread.__getitem__, int.bit_count, samples.bit_count()
        whole, options = spread(size), [self._guess(samples)]
        for _, question, wider in among:
            parts = [both for part in wider if (both := part & samples)]
            self.steps += len(wider) + 8
            if question is None or len(parts) == 1:
                continue
            bits, coins = whole - sum(map(spread, map(count, parts))), question.coins * size
            for amount, some in question.noise:
                bits -= amount * count(some & samples)
            for amount, some in question.coins_by_tile:
                coins += amount * count(some & samples)
            if bits > LEAST_BITS * size:
                options.append(Option(bits / coins, question, parts))
        options.sort(key=itemgetter(0), reverse=True)
        return options

    def _guess(self, samples: int) -> Option:
        found = self._samples.first(samples)[1] & samples
        size, misses, spread = samples.bit_count(), (samples ^ found).bit_count(), self._spread
        bits = spread[size] - spread[size - misses] - spread[misses]
        return Option(bits / (WRONG_GUESS * misses) if misses else float("inf"), None, (found, samples ^ found))


def mean(costs: Costs, samples: int) -> float:
    return sum(coins * (some & samples).bit_count() for coins, some in costs.items()) / samples.bit_count()


@cache
def _spreads(size: int) -> list[float]:
    """n log n for each count of samples, from which a split's entropy is a sum."""
    return [count * log2(count) if count else 0 for count in range(size)]
