"""How a bot picks its word as the witness."""

from __future__ import annotations

from random import Random

from dorehami.detective.bots.knowledge import Knowledge
from dorehami.detective.deck.cards import Card
from dorehami.detective.deck.vocabulary import key_of
from dorehami.detective.game.state import LAPS
from dorehami.detective.game.view import View

Suited = list[tuple[float, Card]]

_SHORTLIST = 12
# A theme's own name is a plainer clue than any one of the many words under it.
_PLAIN_WORD = 20
# Few hands can answer a narrow word. Past this share of the deck, broader is only duller.
_BROAD_ENOUGH = 0.2
_LOVE_OF_BREADTH = 5
# For a hand whose captions mean nothing to a bot.
_VAGUE_WORDS = ("زندگی", "خیال", "خاطره", "راز", "سفر", "امید", "زمان", "آرامش", "دوستی", "رنگ")


def choose_word(view: View, knowledge: Knowledge, random: Random) -> str:
    """A fresh word on the theme that suits two cards of the hand, and is broad enough for the others to answer."""
    suited = _suited_cards(view, knowledge)
    if not suited:
        return random.choice([word for word in _VAGUE_WORDS if word not in view.past_words] or _VAGUE_WORDS)
    ranks = {word: (_on_theme(word, cards, view.theme, knowledge), len(cards)) for word, cards in suited.items()}
    top = max(ranks.values())
    best = [word for word in ranks if ranks[word] == top]
    appeal = [(0.1 + suited[word][-1][0]) ** 2 * (_PLAIN_WORD if knowledge.is_theme(word) else 1) for word in best]
    shortlist = random.choices(best, appeal, k=_SHORTLIST)
    breadth = [(0.01 + min(knowledge.reach(word), _BROAD_ENOUGH)) ** _LOVE_OF_BREADTH for word in shortlist]
    return random.choices(shortlist, breadth)[0]


def _suited_cards(view: View, knowledge: Knowledge) -> dict[str, Suited]:
    """Each word that the witness could write, with the two cards that fit it best, or its only one."""
    suited: dict[str, Suited] = {}
    for card in view.hand:
        for word, fit in knowledge.clues(card).items():
            suited.setdefault(word, []).append((fit, card))
    used = {key_of(word) for word in (*view.past_words, view.theme, view.unknown)}
    return {
        word: sorted(cards, key=lambda pair: -pair[0])[:LAPS]
        for word, cards in suited.items()
        if key_of(word) not in used and knowledge.can_write(word)
    }


def _on_theme(word: str, cards: Suited, theme: str, knowledge: Knowledge) -> float:
    """The word's own cards must fit the theme: «کره» is no food when the cards show planets."""
    return (
        knowledge.belongs(word, theme) * (1 + sum(knowledge.fit(theme, card) > 0 for _, card in cards)) if theme else 0
    )
