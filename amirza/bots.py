"""The bots. Each is a function of its own view and its own random source."""

from __future__ import annotations

from random import Random

from dorehami.amirza.actions import Action, Agree, Guess, Keep, Propose, Resign
from dorehami.amirza.answers import fits
from dorehami.amirza.view import View
from dorehami.lexicon import Lexicon
from dorehami.lexicon.text import tiles


def act(level: str, view: View, lexicon: Lexicon, random: Random) -> Action:
    assert view.seat is not None
    assert view.own is not None
    if view.asked == "secret":
        return Propose(random.choice(lexicon.find(view.own.rack)))
    if view.asked == "keep":
        return Keep()
    if view.asked != "move":
        return Agree(False)
    hunt = view.hunts[view.seat]
    words = [word for word in lexicon.find(hunt.rack) if word not in hunt.wrong and fits(tiles(word), hunt.clues)]
    return Guess(random.choice(words), sure=True) if words else Resign()
