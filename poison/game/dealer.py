"""Chance: the lot for the first judge, and every shuffle."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from dorehami.lexicon import Lexicon
from dorehami.poison.game.actions import Action, FirstJudge, Shuffle
from dorehami.poison.game.state import State
from dorehami.table.game import Player


def deal(state: State, players: Sequence[Player], lexicon: Lexicon, random: Random) -> Action:
    if state.phase == "lot":
        named = state.options.first_judge
        return FirstJudge(random.randrange(len(players)) if named is None else named)
    count = len(state.offers if state.phase == "mix" else state.discards)
    return Shuffle(tuple(random.sample(range(count), count)))
