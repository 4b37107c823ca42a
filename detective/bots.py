"""Bots for Detective Club. Start at `act`.

A bot holds a belief about the word: weights on the words that it might be. One that has read the word is sure of it,
and the traitor weighs the words that would explain the cards on the table. From there on both play and vote alike.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import exp, prod
from random import Random

from dorehami.detective.actions import Action, Agree, Choose, Explain, Play, Ready, Vote
from dorehami.detective.bot_reasons import reasons
from dorehami.detective.bot_words import choose_word
from dorehami.detective.deck import Card
from dorehami.detective.mind import Mind, mind_of
from dorehami.detective.view import View
from dorehami.lexicon import Lexicon
from dorehami.table.game import Seat

Belief = Mapping[str, float]

_NAMED = 0.9
# How much likelier a word becomes for each card that fits it, as a power of e. The witness's cards are never bluffs.
_EVIDENCE = 2.5
_WITNESS_EVIDENCE = 4.0
_OFF_THEME = 0.1
# Bots judge alike, so without some doubt they would all vote alike.
_DOUBT = 0.1


def act(view: View, lexicon: Lexicon, random: Random) -> Action:
    mind = mind_of(lexicon)
    match view.asked:
        case "word" | "related":
            return Choose(choose_word(view, mind, random))
        case "card":
            return Play(_best_card(view, mind, random).id)
        case "explain":
            return Explain(reasons(view, mind, random))
        case "vote":
            return Vote(_likeliest_traitor(view, mind, random))
        case "agree":
            return Agree()
    return Ready()


def guess_word(view: View, mind: Mind) -> Belief:
    """The words that the others' cards point to, with weights that sum to 1."""
    others = [played for played in view.played if played.seat != view.seat]
    led = [played.card for played in others if played.seat == view.witness]
    words = [word for card in led for word, fit in mind.clues(card).items() if fit >= _NAMED or mind.is_theme(word)]

    def weight(word: str) -> float:
        trust = (_WITNESS_EVIDENCE if played.seat == view.witness else _EVIDENCE for played in others)
        fits = (mind.fit(word, played.card) for played in others)
        prior = _OFF_THEME + mind.belongs(word, view.theme) if view.theme else 1
        return prior * prod(exp(trusted * fit) for trusted, fit in zip(trust, fits, strict=True))

    weights = {word: weight(word) for word in dict.fromkeys(words)}
    total = sum(weights.values())
    return {word: weight / total for word, weight in weights.items()}


def _expected_fit(belief: Belief, card: Card, mind: Mind) -> float:
    return sum(weight * mind.fit(word, card) for word, weight in belief.items())


def _judged(cards: Sequence[Card], view: View, mind: Mind) -> dict[Card, float]:
    """How well each card suits the word, as far as this seat can tell."""
    # Every bot works out the traitor's guess, so that the traitor thinks no longer than a detective does.
    guess = guess_word(view, mind)
    guessed = {card: _expected_fit(guess, card, mind) for card in cards}
    word = view.related or view.word
    if word and any(mind.fit(word, card) for card in (*view.hand, *(played.card for played in view.played))):
        return {card: mind.fit(word, card) for card in cards}
    return guessed


def _best_card(view: View, mind: Mind, random: Random) -> Card:
    fits = _judged(view.hand, view, mind)
    return max(random.sample(view.hand, len(view.hand)), key=fits.__getitem__)


def _likeliest_traitor(view: View, mind: Mind, random: Random) -> Seat:
    fits = _judged([played.card for played in view.played], view, mind)

    def credit(seat: Seat) -> float:
        return sum(fits[played.card] ** 0.5 for played in view.played if played.seat == seat) + random.gauss(0, _DOUBT)

    return min(view.suspects, key=credit)
