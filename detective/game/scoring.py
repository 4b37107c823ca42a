"""Points for a round, and the winners of a game."""

from __future__ import annotations

from collections.abc import Sequence

from dorehami.detective.game.state import Ballot, Reveal
from dorehami.table.game import Outcome, Seat

DETECTIVE_POINTS = 3
TRAITOR_POINTS = 5
WITNESS_POINTS = 4
VOTES_THAT_CATCH = 2


def is_caught(traitor: Seat, votes: Sequence[Ballot]) -> bool:
    """Two votes are enough, even if someone else has more."""
    return sum(ballot.suspect == traitor for ballot in votes) >= VOTES_THAT_CATCH


def round_points(seats: range, witness: Seat, traitor: Seat, votes: Sequence[Ballot]) -> tuple[int, ...]:
    earned = {ballot.voter: DETECTIVE_POINTS for ballot in votes if ballot.suspect == traitor}
    if not is_caught(traitor, votes):
        earned[traitor], earned[witness] = TRAITOR_POINTS, WITNESS_POINTS
    return tuple(earned.get(seat, 0) for seat in seats)


def totals(seats: range, history: Sequence[Reveal]) -> tuple[int, ...]:
    return tuple(sum(reveal.points[seat] for reveal in history) for seat in seats)


def tokens(seats: range, history: Sequence[Reveal]) -> tuple[int, ...]:
    """Each award is one token, whatever it is worth."""
    return tuple(sum(reveal.points[seat] > 0 for reveal in history) for seat in seats)


def result(seats: range, history: Sequence[Reveal]) -> Outcome:
    """The most points win, then the most tokens; after that the win is shared."""
    scores = totals(seats, history)
    ranks = list(zip(scores, tokens(seats, history), strict=True))
    winners = tuple(seat for seat in seats if ranks[seat] == max(ranks))
    reason = "shared" if len(winners) > 1 else "tokens" if scores.count(max(scores)) > 1 else "points"
    return Outcome(winners, scores, reason)
