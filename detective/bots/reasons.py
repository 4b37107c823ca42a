"""How a bot explains its cards. It goes by the card and the announced word alone, so the traitor talks like anyone."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from dorehami.detective.bots.knowledge import Knowledge
from dorehami.detective.deck.cards import Card
from dorehami.detective.deck.meaning import FITS
from dorehami.detective.deck.vocabulary import key_of
from dorehami.detective.game.actions import Reason, Strength
from dorehami.detective.game.view import View

# How often a bot says which idea links the thing to the word. «کلاغ» makes no sense for «نفت» without «سیاه».
_SPELLS_OUT = {"fits": 0.9, "stretch": 0.7, "bluff": 0.4}


def reasons(view: View, knowledge: Knowledge, random: Random) -> tuple[Reason, ...]:
    # Each card of a round takes the next sentence of its kind, so that bots seldom repeat each other.
    first = Random(f"{view.round} {view.word}").randrange(1000)
    spoken = sorted(view.played, key=lambda played: (played.seat - view.witness) % len(view.tokens))
    return tuple(
        replace(_reason(view, played.card, knowledge, random), phrasing=first + place)
        for place, played in enumerate(spoken)
        if played.seat == view.seat
    )


def _reason(view: View, card: Card, knowledge: Knowledge, random: Random) -> Reason:
    word = view.related or view.word
    fit, thing = knowledge.fit(word, card), knowledge.because(word, card)
    if key_of(thing) == key_of(view.word):
        return Reason(thing, "shown")
    links = _links(word, thing, fit, knowledge)
    if fit >= FITS and not links and key_of(thing) != key_of(word):
        # It is the scene as a whole that suits the word, and no one thing in it.
        return Reason("", "fits")
    strength: Strength = "fits" if fit >= FITS else "stretch" if fit else "bluff"
    link = view.related if view.related and fit >= FITS else links[0] if links and word not in links else ""
    spelt_out = key_of(link) != key_of(thing) and random.random() < _SPELLS_OUT[strength]
    return Reason(thing, strength, link=link if spelt_out else "")


def _links(word: str, thing: str, fit: float, knowledge: Knowledge) -> list[str]:
    """Ideas between a thing and a word. The worse the fit, the more distant the idea may be."""
    from_word = set(knowledge.themes(word)) if fit >= FITS else knowledge.near_themes(word)
    from_thing = knowledge.themes(thing) if fit else sorted(knowledge.near_themes(thing))
    return [theme for theme in from_thing if theme in from_word]
