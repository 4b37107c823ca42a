"""Poison Party, as a table takes it."""

from collections.abc import Sequence
from dataclasses import replace

from dorehami.poison.bots.moves import LEVELS, act
from dorehami.poison.game import dealer, narration, rules
from dorehami.poison.game.actions import ACTIONS, Action, Ask, Explain, Fresh, Vote
from dorehami.poison.game.options import Options
from dorehami.poison.game.state import State
from dorehami.poison.game.view import View
from dorehami.poison.setup import Setup
from dorehami.table.game import Event, Kit


def starts_move(state: State, action: Action, events: Sequence[Event]) -> bool:
    """A show of hands is one move, and so is the table's answer about fresh starts. Talk is none."""
    if isinstance(action, Vote):
        return not (state.votes and (state.options.open_vote or state.options.own_cards))
    if isinstance(action, Fresh):
        return len(state.waiting) == len(state.seats)
    return not isinstance(action, Explain | Ask)


KIT: Kit[State, Action, View, Options] = Kit(
    name="poison",
    rules=rules,
    options=Options,
    setup=Setup,
    actions=ACTIONS,
    seats=range(3, 17),
    levels=LEVELS,
    dealer=dealer.deal,
    bot=act,
    narrate=narration.narrate,
    standings=narration.standings,
    bots_can_play=lambda options: not options.own_cards,
    starts_move=starts_move,
    rematch=lambda options: replace(options, first_judge=None),
)
