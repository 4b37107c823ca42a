"""A bot's move, from its view alone. `tastes` rates the cards, and `doubling` decides when to double."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from random import Random

from dorehami.lexicon import Lexicon
from dorehami.poison.bots.doubling import should_double
from dorehami.poison.bots.tastes import USUAL_DREAD, common_dread, common_gap, own_dread, own_gap
from dorehami.poison.deck import Card
from dorehami.poison.game.actions import MILDER, SIDES, WORSE, Action, Choose, Explain, Fresh, Play, Side, Vote
from dorehami.poison.game.view import View

LEVELS = ("normal",)

# A hand is poor when, on average, its best card misses A by this much dread.
_POOR_HAND = 1.0
_LIKELY_A = (-1.5, -0.5, 0.5, 1.5)
_ROUNDS_TO_REPAY = 6
# The share of its own tastes in a bot's guess at what the table will feel.
_OWN_BIAS = 0.15


def act(level: str, view: View, lexicon: Lexicon, random: Random) -> Action:
    assert view.seat is not None
    name, judging = view.names[view.seat], view.seat == view.round.judge
    if view.phase == "fresh":
        return Fresh(_hand_is_poor(view) and view.goal - max(view.scores) >= _ROUNDS_TO_REPAY)
    if view.phase == "lead":
        # A middling A is the one that the offers are likeliest to match.
        return Play(_nearest(view.hand, view.cards_a_side, _usual_dread(view) * view.cards_a_side, name))
    if view.phase == "offer":
        return Play(_nearest(view.hand, view.cards_a_side, common_dread(view.round.a), name))
    if view.phase == "choose":
        return Choose(_nearest(view.offers, view.cards_a_side, common_dread(view.round.a), name))
    if judging and (view.phase == "explain" or view.question):
        return _balancing_twist(view, random)
    if judging:
        # A judge scores only on half and half, so it joins the side that it expects to be one short.
        return Vote(_milder(-common_gap(view.round), random))
    side = _milder(own_gap(name, view.round), random)
    return Vote(side, should_double(view, side))


def _nearest(cards: Sequence[Card], count: int, dread: float, name: str) -> tuple[int, ...]:
    """The indexes of the cards whose combined dread is nearest to this. The bot's tastes break a near tie."""
    felt = [(1 - _OWN_BIAS) * common_dread([card]) + _OWN_BIAS * own_dread(name, [card]) for card in cards]
    return min(combinations(range(len(cards)), count), key=lambda places: abs(sum(felt[at] for at in places) - dread))


def _usual_dread(view: View) -> float:
    """The middle of this deck's scale, going by the cards seen so far."""
    seen = [*view.hand, *(card for played in view.history for card in played.a + played.b)]
    return common_dread(seen) / len(seen) if view.history else USUAL_DREAD


def _hand_is_poor(view: View) -> bool:
    dreads, usual = [common_dread([card]) for card in view.hand], _usual_dread(view)
    misses = [min(abs(dread - usual - step) for dread in dreads) for step in _LIKELY_A]
    return sum(misses) / len(misses) >= _POOR_HAND


def _milder(gap: float, random: Random) -> Side:
    return random.choice(SIDES) if gap == 0 else "A" if gap > 0 else "B"


def _balancing_twist(view: View, random: Random) -> Explain:
    """Make the milder side worse or the worse side milder, with a line that the table has not heard lately."""
    side = view.question.side if view.question and view.question.side else random.choice(SIDES)
    twists = WORSE if side == _milder(common_gap(view.round), random) else MILDER
    heard = [remark.twist for played in (*view.history, view.round) for remark in played.remarks if remark.twist]
    lately = [twist for twist in heard if twist in twists][1 - len(twists) :]
    return Explain(side, random.choice([twist for twist in twists if twist not in lately]))
