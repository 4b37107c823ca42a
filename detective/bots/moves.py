"""Bots for Detective Club. Start at `act`.

The traitor does as the rulebook's does: it looks for a word that would explain the cards on the table, and plays for
that. A voter suspects poor fits, and most of all those that follow the table better than they follow the word.
A person's defence can speak for a card that does not plainly fit.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import exp, sqrt
from random import Random

from dorehami.detective.bots.defences import argued_fit, is_beside_the_point
from dorehami.detective.bots.knowledge import Knowledge, knowledge_of
from dorehami.detective.bots.reasons import reasons
from dorehami.detective.bots.witness import choose_word
from dorehami.detective.deck.cards import Card
from dorehami.detective.game.actions import Action, Agree, Choose, Explain, Play, Ready, Vote
from dorehami.detective.game.state import Played
from dorehami.detective.game.view import View
from dorehami.lexicon import Lexicon
from dorehami.table.game import Seat

# A card that fits a word perfectly makes it e to this power likelier.
_EVIDENCE = 0.7
_ENOUGH_CARDS = 7
_OFF_THEME = 0.1
# Below 1, so that a card that fits always looks better than one that does not.
_COPYING = 0.8
# By the second lap the traitor knows more, and a detective has spent its best card.
_LAP_WEIGHTS = (1, 0.35)
# Bots judge alike, so without some doubt they would all vote alike.
_DOUBT = 0.08
# What it costs to defend one's cards with things that are not on them.
_BESIDE_THE_POINT = 0.15


def act(level: str, view: View, lexicon: Lexicon, random: Random) -> Action:
    knowledge = knowledge_of(lexicon)
    match view.asked:
        case "word" | "related":
            return Choose(choose_word(view, knowledge, random))
        case "card":
            return Play(_best_card(view, knowledge, random).id)
        case "explain":
            return Explain(reasons(view, knowledge, random))
        case "vote":
            return Vote(_likeliest_traitor(view, knowledge, random))
        case "agree":
            return Agree()
    return Ready()


def likely_words(table: Sequence[Played], seat: Seat | None, theme: str, knowledge: Knowledge) -> Mapping[str, float]:
    """The words that a seat with a blank notebook would read from the others' cards, with weights that sum to 1."""
    cards = [played.card for played in table if played.seat != seat]
    words = knowledge.subjects(cards[0]) if cards else ()
    weights = {
        word: (_OFF_THEME + knowledge.belongs(word, theme))
        * exp(_EVIDENCE * sum(knowledge.fit(word, card) for card in cards))
        for word in words
    }
    total = sum(weights.values())
    return {word: weight / total for word, weight in weights.items()}


def _expected_fit(words: Mapping[str, float], card: Card, knowledge: Knowledge) -> float:
    return sum(weight * knowledge.fit(word, card) for word, weight in words.items())


def _understood_word(view: View, knowledge: Knowledge) -> str:
    """The word, if this seat has read it and the bots know it."""
    word, cards = view.related or view.word, (*view.hand, *(played.card for played in view.played))
    return word if sum(knowledge.fit(word, card) for card in cards) else ""


def _guess(likely: Mapping[str, float], view: View, random: Random) -> str:
    """A weighted random guess at first, and the likeliest word once enough cards are down."""
    if not likely:
        return ""
    if len(view.played) < _ENOUGH_CARDS:
        return random.choices(list(likely), list(likely.values()))[0]
    return max(likely, key=likely.__getitem__)


def _best_card(view: View, knowledge: Knowledge, random: Random) -> Card:
    # Every bot makes the traitor's guess, so that the traitor thinks no longer than a detective does.
    likely = likely_words(view.played, view.seat, view.theme, knowledge)
    guess = _guess(likely, view, random)
    word = _understood_word(view, knowledge) or guess
    return max(random.sample(view.hand, len(view.hand)), key=lambda card: knowledge.fit(word, card))


def _likeliest_traitor(view: View, knowledge: Knowledge, random: Random) -> Seat:
    likely, word = likely_words(view.played, view.seat, view.theme, knowledge), _understood_word(view, knowledge)
    credit = {seat: random.gauss(0, _DOUBT) for seat in view.suspects}
    said = {defence.seat: defence.text for defence in view.defences if defence.seat in credit}
    for seat, text in said.items():
        cards = [played.card for played in view.played if played.seat == seat]
        credit[seat] -= _BESIDE_THE_POINT * is_beside_the_point(text, view.related or view.word, cards, knowledge)
    for place, played in enumerate(view.played):
        if played.seat in credit:
            fit = _expected_fit({word: 1} if word else likely, played.card, knowledge)
            if played.seat in said:
                fit = max(fit, argued_fit(said[played.seat], view.related or view.word, played.card, knowledge))
            copied = _expected_fit(
                likely_words(view.played[:place], played.seat, view.theme, knowledge), played.card, knowledge
            )
            credit[played.seat] += _LAP_WEIGHTS[place // len(view.tokens)] * (sqrt(fit) - _COPYING * copied)
    return min(credit, key=credit.__getitem__)
