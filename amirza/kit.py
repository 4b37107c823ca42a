"""Amirza, ready for a table."""

from __future__ import annotations

from collections.abc import Sequence

from dorehami.amirza import bots
from dorehami.amirza.game import dealer, rules
from dorehami.amirza.game.actions import ACTIONS, Action
from dorehami.amirza.game.glossary import words_to_explain
from dorehami.amirza.game.narration import narrate, report
from dorehami.amirza.game.options import Options
from dorehami.amirza.game.state import State
from dorehami.amirza.game.view import View
from dorehami.amirza.setup import Setup
from dorehami.table.game import Kit, Standings


def standings(state: State, names: Sequence[str]) -> Standings:
    rounds = tuple(report(result, names) for result in state.results)
    return Standings(rules.scores(state), rounds, "hands" if state.options.best_of > 1 else "score")


KIT: Kit[State, Action, View, Options] = Kit(
    name="amirza",
    rules=rules,
    options=Options,
    setup=Setup,
    actions=ACTIONS,
    seats=range(2, 3),
    levels=("normal", "easy", "expert"),
    dealer=dealer.deal,
    bot=bots.act,
    narrate=narrate,
    standings=standings,
    correction=dealer.correct,
    glossary=words_to_explain,
)
