"""How a bot weighs what a person says for their cards. It looks for a path from a card, through their words, to the
round's word. Two words are linked by the deck's themes, or when the dictionary uses one to explain the other.
"""

from __future__ import annotations

from collections.abc import Sequence

from dorehami.detective.bots.knowledge import Knowledge
from dorehami.detective.deck.cards import Card
from dorehami.detective.deck.meaning import FITS
from dorehami.detective.deck.vocabulary import key_of

# The best argument is worth this much of a card that plainly fits.
_PERSUASION = 0.6
# Each further step from the card to the word keeps this share.
_STEP = 0.7
# A bot knows little, so a step from the card that it cannot follow still gets this share.
_ON_TRUST = 0.15
# A long list of words would hit on something by chance, so only the first count.
_WORDS_HEARD = 8


def argued_fit(said: str, word: str, card: Card, knowledge: Knowledge) -> float:
    """How well the card fits the word, going by the defence alone. Repeating the word itself argues nothing."""
    ideas = [idea for idea in _heard(said, knowledge) if key_of(idea) != key_of(word)]
    on_card = [idea for idea in ideas if knowledge.fit(idea, card) >= FITS]
    direct = [knowledge.link(thing, word) for thing in on_card]
    through = [
        _STEP * max(_ON_TRUST, knowledge.link(thing, idea)) * knowledge.link(idea, word)
        for thing in on_card
        for idea in ideas
        if idea != thing
    ]
    return _PERSUASION * max(direct + through, default=0)


def is_beside_the_point(said: str, word: str, cards: Sequence[Card], knowledge: Knowledge) -> bool:
    """Whether it speaks of things that a bot knows, and none has to do with the cards or the word."""
    ideas = [idea for idea in _heard(said, knowledge) if knowledge.themes(idea) and key_of(idea) != key_of(word)]
    return bool(ideas) and not any(
        knowledge.link(idea, word) or any(knowledge.fit(idea, card) for card in cards) for idea in ideas
    )


def _heard(said: str, knowledge: Knowledge) -> list[str]:
    return knowledge.words(said)[:_WORDS_HEARD]
