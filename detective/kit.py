"""Detective Club, ready for a table."""

from __future__ import annotations

from collections.abc import Sequence

from dorehami.detective.bots.moves import act
from dorehami.detective.game import rules
from dorehami.detective.game.actions import ACTIONS, Action, Choose, Play, Propose, Vote
from dorehami.detective.game.dealer import deal
from dorehami.detective.game.narration import narrate
from dorehami.detective.game.options import Options
from dorehami.detective.game.state import SEATS, State
from dorehami.detective.game.view import View
from dorehami.detective.setup import Setup
from dorehami.table.game import Kit, Standings


def _standings(state: State, names: Sequence[str]) -> Standings:
    outcome = rules.outcome(state)
    rounds = tuple(
        {
            "witness": names[reveal.witness],
            "traitor": names[reveal.traitor],
            "word": reveal.word,
            "votes": {names[ballot.voter]: names[ballot.suspect] for ballot in reveal.votes},
            "points": dict(zip(names, reveal.points, strict=True)),
        }
        for reveal in state.history
    )
    return Standings(outcome.scores if outcome else (), rounds)


KIT: Kit[State, Action, View, Options] = Kit(
    name="detective",
    rules=rules,
    options=Options,
    setup=Setup,
    actions=ACTIONS,
    seats=SEATS,
    levels=("normal",),
    dealer=deal,
    bot=act,
    narrate=narrate,
    standings=_standings,
    bots_can_play=lambda options: options.captioned and not options.own_cards,
    starts_move=lambda state, action, events: isinstance(action, Choose | Play | Vote | Propose),
)
