"""How a bot explains its cards. It goes by the card and the announced word alone, so the traitor talks like anyone."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from dorehami.detective.bots.knowledge import Knowledge
from dorehami.detective.deck.cards import Card
from dorehami.detective.deck.meaning import FITS
from dorehami.detective.deck.vocabulary import key_of
from dorehami.detective.game.actions import Reason, Strength
from dorehami.detective.game.narration import phrasings
from dorehami.detective.game.state import Excuse
from dorehami.detective.game.view import View
from dorehami.table.game import Seat

# How often a bot says which idea links the thing to the word. «کلاغ» makes no sense for «نفت» without «سیاه».
_SPELLS_OUT = {"fits": 0.9, "stretch": 0.7, "bluff": 0.4}
_VAGUER: dict[Strength, tuple[Strength, ...]] = {
    "shown": ("fits", "stretch"),
    "fits": ("fits", "stretch"),
    "stretch": ("stretch", "bluff"),
    "bluff": ("bluff", "stretch"),
}


def reasons(view: View, knowledge: Knowledge, random: Random) -> tuple[Reason, ...]:
    assert view.seat is not None
    heard, given = list(view.excuses), []
    for card in (played.card for played in view.played if played.seat == view.seat):
        given.append(_in_new_words(_reason(view, card, knowledge, random), view.seat, heard, random))
        heard.append(Excuse(view.seat, given[-1].kind, given[-1].phrasing))
    return tuple(given)


def _in_new_words(reason: Reason, seat: Seat, heard: Sequence[Excuse], random: Random) -> Reason:
    """A sentence that this bot has not used, and that the table has not heard or has heard longest ago.

    Once a bot has used every sentence of a kind, it gives the same reason in a vaguer kind.
    """
    last_heard = {(one.kind, one.phrasing % phrasings(one.kind)): place for place, one in enumerate(heard)}
    own = {(one.kind, one.phrasing % phrasings(one.kind)) for one in heard if one.seat == seat}
    vaguer = [Reason(reason.thing, strength) for strength in _VAGUER[reason.strength]]
    for way in (reason, *vaguer, Reason("", reason.strength)):
        numbers = random.sample(range(phrasings(way.kind)), phrasings(way.kind))
        if unused := [(way.kind, number) for number in numbers if (way.kind, number) not in own]:
            return replace(way, phrasing=min(unused, key=lambda sentence: last_heard.get(sentence, -1))[1])
    return replace(reason, phrasing=random.randrange(phrasings(reason.kind)))


def _reason(view: View, card: Card, knowledge: Knowledge, random: Random) -> Reason:
    word = view.related or view.word
    fit, thing = knowledge.fit(word, card), knowledge.because(word, card)
    if not thing:
        return Reason("", "fits" if fit >= FITS else "bluff")
    if key_of(thing) == key_of(view.word):
        return Reason(thing, "shown")
    links = _links(word, thing, fit, knowledge)
    if fit >= FITS and not links and key_of(thing) != key_of(word):
        # It is the scene as a whole that suits the word, and no one thing in it.
        return Reason("", "fits")
    strength: Strength = "fits" if fit >= FITS else "stretch" if fit else "bluff"
    link = view.related if view.related and fit >= FITS else links[0] if links and word not in links else ""
    spelt_out = key_of(link) not in key_of(thing) and random.random() < _SPELLS_OUT[strength]
    return Reason(thing, strength, link=link if spelt_out else "")


def _links(word: str, thing: str, fit: float, knowledge: Knowledge) -> list[str]:
    """Ideas between a thing and a word. The worse the fit, the more distant the idea may be."""
    from_word = set(knowledge.themes(word)) if fit >= FITS else knowledge.near_themes(word)
    from_thing = knowledge.themes(thing) if fit else sorted(knowledge.near_themes(thing))
    return [theme for theme in from_thing if theme in from_word]
