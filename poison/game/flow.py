"""The steps of a round that nobody chooses: drawing, opening each phase, scoring and passing the judge's seat on."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, replace

from dorehami.poison.deck import Card
from dorehami.poison.game.options import HAND
from dorehami.poison.game.scoring import GOAL, Award, lost_doublers, split_of, vote_awards
from dorehami.poison.game.state import Ballot, Round, State
from dorehami.table.game import Event, Seat, public

Step = tuple[State, tuple[Event, ...]]


def needs_shuffle(state: State) -> bool:
    """Whether the draw that is due would empty the pile. The shuffled discards then go under what is left of it."""
    if state.options.own_cards:
        return False
    missing = sum(HAND - len(hand) for hand in state.hands)
    return len(state.pile) < {"draw": missing, "redraw": HAND, "lucky": state.options.cards_a_side}.get(state.phase, 0)


def carried_on(state: State, events: tuple[Event, ...] = ()) -> Step:
    """Take every step that is due, until a player or the dealer is needed."""
    while not needs_shuffle(state) and not (state.waiting and state.phase != "redraw") and state.phase in _STEPS:
        state, more = _STEPS[state.phase](state)
        events += more
    return state, events


def with_hand(state: State, seat: Seat, hand: tuple[Card, ...]) -> State:
    return replace(state, hands=(*state.hands[:seat], hand, *state.hands[seat + 1 :]))


def awarded(state: State, awards: Sequence[Award]) -> State:
    scores = list(state.scores)
    for award in awards:
        scores[award.seat] += award.points
    return replace(state, scores=tuple(scores), round=replace(state.round, awards=(*state.round.awards, *awards)))


def with_a(state: State, cards: tuple[Card, ...]) -> Step:
    state = replace(state, phase="offer", waiting=state.pickers, round=replace(state.round, a=cards))
    return state, (public("a", judge=state.judge, cards=texts(cards), lucky="lucky-draw" in state.options.rules),)


def ended(state: State) -> Step:
    """Close the round, and with it the game if anyone has reached the goal."""
    done = state.round
    state = replace(state, history=(*state.history, done), votes={}, question=None, waiting=frozenset())
    scores = public("scores", scores=state.scores, doublers=state.doublers, points=tuple(map(done.points, state.seats)))
    if max(state.scores) >= GOAL:
        return replace(state, phase="over"), (scores, public("over", winners=leaders(state), score=max(state.scores)))
    following = Round(done.number + 1, (done.judge + 1) % len(state.names))
    return replace(state, phase="draw", round=following, discards=state.discards + done.a + done.b), (scores,)


def leaders(state: State) -> tuple[Seat, ...]:
    return tuple(seat for seat in state.seats if state.scores[seat] == max(state.scores))


def texts(cards: Sequence[Card]) -> tuple[str, ...]:
    return tuple(card.text for card in cards)


def _draw(state: State) -> Step:
    for seat in () if state.options.own_cards else state.seats:
        count = HAND - len(state.hands[seat])
        state = replace(with_hand(state, seat, state.hands[seat] + state.pile[:count]), pile=state.pile[count:])
    waiting = frozenset(state.seats if "fresh-start" in state.options.rules else ())
    opening = public("round", number=state.round.number, judge=state.judge)
    return replace(state, phase="fresh", waiting=waiting), (opening,)


def _redraw(state: State) -> Step:
    seat = state.round.fresh[-1]
    pile = state.pile[HAND:] + state.hands[seat]
    return replace(with_hand(state, seat, state.pile[:HAND]), phase="fresh", pile=pile), ()


def _open_round(state: State) -> Step:
    if state.options.own_cards:
        return replace(state, phase="credit"), ()
    return replace(state, phase="lucky" if "lucky-draw" in state.options.rules else "lead"), ()


def _lucky_draw(state: State) -> Step:
    count = state.options.cards_a_side
    return with_a(replace(state, pile=state.pile[count:]), state.pile[:count])


def _gather_offers(state: State) -> Step:
    return replace(state, phase="mix"), ()


def _reveal(state: State) -> Step:
    awards = vote_awards(state.votes, state.judge, state.options.rules)
    state = awarded(state, awards)
    lost = lost_doublers(state.votes, state.round.awards)
    ballots = tuple(Ballot(seat, vote.side, vote.double) for seat, vote in sorted(state.votes.items()))
    done = replace(state.round, ballots=ballots, split=split_of(state.votes, state.judge), lost_doublers=lost)
    doublers = tuple(held and seat not in lost for seat, held in enumerate(state.doublers))
    reveal = public(
        "reveal",
        judge=done.judge,
        split=done.split,
        ballots=tuple(map(asdict, ballots)),
        awards=tuple(map(asdict, awards)),
        lost=lost,
    )
    state, events = ended(replace(state, round=done, doublers=doublers))
    return state, (reveal, *events)


# What follows each phase once nobody is left to act in it.
_STEPS = {
    "draw": _draw,
    "redraw": _redraw,
    "fresh": _open_round,
    "lucky": _lucky_draw,
    "offer": _gather_offers,
    "vote": _reveal,
}
