"""Amirza, ready for a table."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from dorehami.amirza import bots
from dorehami.amirza.game import dealer, rules
from dorehami.amirza.game.actions import ACTIONS, Action, Agree, Guess, Keep
from dorehami.amirza.game.glossary import words_to_explain
from dorehami.amirza.game.narration import narrate, report
from dorehami.amirza.game.options import Options
from dorehami.amirza.game.state import State, other
from dorehami.amirza.game.view import View
from dorehami.amirza.setup import Setup
from dorehami.table.game import Event, Kit, Standings


def standings(state: State, names: Sequence[str]) -> Standings:
    rounds = tuple(report(result, names) for result in state.results)
    return Standings(rules.scores(state), rounds, "hands" if state.options.best_of > 1 else "score")


def starts_move(state: State, action: Action, events: Sequence[Event]) -> bool:
    """A guess that only drew a warning is no move."""
    return bool(events) if isinstance(action, Guess) else not isinstance(action, Keep | Agree)


def rematch(options: Options) -> Options:
    """New tiles, and the other side starts. A real table deals its cards again."""
    return replace(options, racks=(), first=other(options.first), cards=() if options.referee else options.cards)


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
    starts_move=starts_move,
    rematch=rematch,
)
