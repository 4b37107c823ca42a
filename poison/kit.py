"""Poison Party, as a table takes it."""

from dorehami.poison.bots.moves import LEVELS, act
from dorehami.poison.game import dealer, narration, rules
from dorehami.poison.game.actions import ACTIONS, Action
from dorehami.poison.game.options import Options
from dorehami.poison.game.state import State
from dorehami.poison.game.view import View
from dorehami.poison.setup import Setup
from dorehami.table.game import Kit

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
)
