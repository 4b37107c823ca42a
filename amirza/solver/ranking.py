"""Good secrets: a rack's fair words, ranked by the coins that hunters should pay to find each."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace
from random import Random
from statistics import fmean

from dorehami.amirza.hints.cards import EXCHANGES
from dorehami.amirza.solver.advice import Choices, Stakes
from dorehami.amirza.solver.candidates import Puzzle, Word, playable
from dorehami.amirza.solver.search import mean
from dorehami.lexicon import Lexicon

# On the Zipf scale: once in 100,000 words.
FAIR_FREQUENCY = 4.0
FAIR_LENGTH = 3
FAIR_KINDS = frozenset({"noun", "adjective"})
FEW_WORDS = 5

HUNTERS = 12
# A rack of more words than this is given fewer hunters, so that it takes no longer.
USUAL_WORDS = 500
MOST_WORDS = 2500
SAMPLES_A_WORD = 3
# Hunters differ in which words come to mind: each weight gets log-normal noise with this sigma.
TASTE = 0.5


def fair_words(puzzle: Puzzle, lexicon: Lexicon) -> list[Word]:
    """The words that a person would accept as a secret. A rack with none gives its commonest few."""
    words = playable(puzzle, lexicon)
    return [word for word in words[:MOST_WORDS] if is_fair(word, lexicon)] or list(words[:FEW_WORDS])


def is_fair(word: Word, lexicon: Lexicon) -> bool:
    """An everyday noun or adjective, or a longer common one that nobody would take for a name or an inflected form."""
    if len(word.tiles) < FAIR_LENGTH or not lexicon.is_common(word.spelling):
        return False
    if not lexicon.is_everyday(word.spelling):
        is_frequent = len(word.tiles) > FAIR_LENGTH and lexicon.frequency(word.spelling) >= FAIR_FREQUENCY
        if not is_frequent or lexicon.lemmas(word.spelling) != (word.spelling,):
            return False
    entry = lexicon.lookup(word.spelling)
    is_plain = entry.ruling.standard is None and not any("plural" in sense.labels for sense in entry.senses)
    return is_plain and bool(entry.pos) and entry.pos[0] in FAIR_KINDS


def ranked_secrets(puzzle: Puzzle, lexicon: Lexicon, hunters: int = HUNTERS) -> list[tuple[str, float]]:
    """Each fair word with the coins that it should earn against the puzzle's cards, the best first."""
    words = playable(puzzle, lexicon)[:MOST_WORDS]
    if not words:
        return []
    fair = {word.spelling for word in fair_words(puzzle, lexicon)}
    # An exchange card gives something away too, so every other hunter leaves them alone.
    wary = replace(puzzle, cards=tuple(card for card in puzzle.cards if card.id not in EXCHANGES))
    earned = defaultdict(list)
    for hunter in range(max(1, min(hunters, hunters * USUAL_WORDS // len(words)))):
        choices = Choices(
            puzzle if hunter % 2 else wary, _in_mind(words, fair, hunter), words, Stakes(), _samples_for(len(words))
        )
        costs = choices.search.costs(choices.options[0], choices.options)
        for word, samples in choices.samples.held:
            if word.spelling in fair:
                earned[word.spelling].append(mean(costs, samples))
    return sorted(((word, fmean(coins)) for word, coins in earned.items()), key=lambda pair: -pair[1])


def _samples_for(words: int) -> int:
    return SAMPLES_A_WORD * words + 100


def _in_mind(words: tuple[Word, ...], fair: set[str], hunter: int) -> list[Word]:
    """The words as one hunter weighs them. Each fair word weighs enough to get a sample."""
    random = Random(hunter)
    weights = [word.weight * random.lognormvariate(0, TASTE) for word in words]
    least = 2 * sum(weights) / _samples_for(len(words))
    weighed = (
        word._replace(weight=max(weight, least) if word.spelling in fair else weight)
        for word, weight in zip(words, weights, strict=True)
    )
    return sorted(weighed, key=lambda word: -word.weight)
