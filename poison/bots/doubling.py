"""When a bot plays its doubler.

A double gains a point if the vote wins, and costs every later double if it loses. So the bot weighs how sure it is
against what the doubler is still worth, which shrinks as the game nears its end. The owner of B risks nothing.
"""

from __future__ import annotations

from math import comb, tanh

from dorehami.poison.bots.tastes import common_gap
from dorehami.poison.game.actions import Side
from dorehami.poison.game.view import View

_CLEAR_GAP = 2.5
# The prior: the table follows the labels half of the time. It counts as this many clear votes.
_FIRST_TRUST = 0.5
_FIRST_WEIGHT = 3.0
# The points a round by which the leader outruns an average picker.
_LEADERS_EDGE = 0.3


def should_double(view: View, side: Side) -> bool:
    if not view.may_double:
        return False
    if view.seat in view.round.chosen:
        return True
    lean = _trust(view) * tanh(common_gap(view.round) / _CLEAR_GAP)
    agreement = (1 + (lean if side == "A" else -lean)) / 2
    worth = _worth(view)
    return _chance_to_score(view, agreement) * (1 + worth) > worth


def _trust(view: View) -> float:
    """From 0 to 1: how far the others' past votes went to the card that the labels call milder."""
    followed, weight = _FIRST_TRUST * _FIRST_WEIGHT, _FIRST_WEIGHT
    for played in view.history:
        lean = tanh(common_gap(played) / _CLEAR_GAP)
        sides = [ballot.side for ballot in played.ballots if ballot.seat != view.seat]
        followed += lean * (sides.count("A") - sides.count("B"))
        weight += lean * lean * len(sides)
    return min(1.0, max(0.0, followed / weight))


def _chance_to_score(view: View, agreement: float) -> float:
    """The chance of being in the majority, if each other voter takes the same side with this chance."""
    others = len(view.names) - (1 if view.judge_votes else 2)
    enough = range((others + 1) // 2, others + 1)
    return sum(comb(others, count) * agreement**count * (1 - agreement) ** (others - count) for count in enough)


def _worth(view: View) -> float:
    """The points that the doubler should still bring after this round, if it is kept and played well."""
    scoring = _chance_to_score(view, (1 + _trust(view) / 2) / 2)
    safe = min(1.0, view.cards_a_side / (len(view.names) - 1))
    rounds_left = int((view.goal - max(view.scores)) / (scoring + safe + _LEADERS_EDGE))
    worth = 0.0
    for _ in range(rounds_left):
        worth = safe * (scoring + worth) + (1 - safe) * max(worth, scoring * (1 + worth))
    return worth
