"""Players take one or two stones in turn. Whoever takes the last one wins."""

from dataclasses import dataclass

from dorehami.table.game import Outcome, Prompt, Refusal, public


@dataclass(frozen=True)
class Options:
    stones: int


@dataclass(frozen=True)
class State:
    players: int
    stones: int
    turns: int = 0


@dataclass(frozen=True)
class Take:
    count: int


def start(players, options):
    if options.stones < 1:
        raise Refusal("nim.no-stones")
    return State(len(players), options.stones)


def pending(state):
    return {state.turns % state.players: Prompt("take", state.turns)} if state.stones else {}


def apply(state, seat, action):
    if not 1 <= action.count <= min(2, state.stones):
        raise Refusal("nim.help-take")
    after = State(state.players, state.stones - action.count, state.turns + 1)
    return after, (public("took", seat=seat, left=after.stones),)


def view(state, seat):
    return state


def outcome(state):
    winner = (state.turns - 1) % state.players
    scores = tuple(int(seat == winner) for seat in range(state.players))
    return None if state.stones else Outcome((winner,), scores, "last-stone")
