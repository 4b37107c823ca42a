"""Who is asked for what. Nothing here looks at who the traitor is."""

from __future__ import annotations

from collections.abc import Mapping

from dorehami.detective.game.state import State
from dorehami.table.game import DEALER, Prompt, Seat

_DEALERS = ("shuffle", "verdict", "deal")
_ALL_AT_ONCE = ("notebook", "ready", "agree")


def pending(state: State) -> Mapping[Seat, Prompt]:
    prompt = Prompt("card" if state.step == "lead" else state.step, turn=len(state.history) + state.proposals)
    if state.step in _DEALERS:
        return {DEALER: prompt}
    return dict.fromkeys(state.queue if state.step in _ALL_AT_ONCE else state.queue[:1], prompt)


def suspects(state: State, voter: Seat | None) -> tuple[Seat, ...]:
    return tuple(seat for seat in state.seats if seat not in (voter, state.round.witness))
