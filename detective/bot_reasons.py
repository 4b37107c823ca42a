"""How a bot explains its cards. It goes by the card and the announced word alone, so the traitor talks like the rest."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from dorehami.detective.actions import Reason
from dorehami.detective.deck import Card
from dorehami.detective.meaning import FITS
from dorehami.detective.meaning_words import key_of
from dorehami.detective.mind import Mind
from dorehami.detective.view import View


def reasons(view: View, mind: Mind, random: Random) -> tuple[Reason, ...]:
    # Each card of a round takes the next sentence of its kind, so that bots seldom repeat each other.
    first = Random(view.word).randrange(1000)
    speaker = [played.seat for played in view.played].index(view.seat or 0)
    cards = [played.card for played in view.played if played.seat == view.seat]
    return tuple(
        replace(_reason(view, card, mind, random), phrasing=first + speaker * len(cards) + place)
        for place, card in enumerate(cards)
    )


def _reason(view: View, card: Card, mind: Mind, random: Random) -> Reason:
    word = view.related or view.word
    fit, thing = mind.fit(word, card), mind.because(word, card)
    if not fit:
        return Reason(thing, "bluff")
    if key_of(thing) == key_of(view.word):
        return Reason(thing, "shown")
    strength = "fits" if fit >= FITS else "stretch"
    near = set(mind.themes(word)) if fit >= FITS else mind.near_themes(word)
    shared = [theme for theme in mind.themes(thing) if theme in near]
    if not shared:
        # It is the scene as a whole that suits the word, and no one thing in it.
        return Reason("" if fit >= FITS else thing, strength)
    link = view.related or shared[0]
    needed = key_of(link) not in (key_of(thing), key_of(view.word)) and view.word not in shared
    return Reason(thing, strength, link=link if needed and random.random() < 0.7 else "")
