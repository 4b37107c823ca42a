"""Poison Party, as a table takes it."""

from dorehami.poison import bots, dealer, narration, rules
from dorehami.poison.actions import ACTIONS, Action
from dorehami.poison.options import Options
from dorehami.poison.state import State
from dorehami.poison.view import View
from dorehami.table.game import Kit

KIT: Kit[State, Action, View, Options] = Kit(
    name="poison",
    rules=rules,
    options=Options,
    actions=ACTIONS,
    seats=range(3, 17),
    levels=bots.LEVELS,
    dealer=dealer.deal,
    bot=bots.move,
    narrate=narration.narrate,
    standings=narration.standings,
    bots_can_play=lambda options: not options.own_cards,
)
