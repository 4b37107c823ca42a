"""The rulebook's scoring table, and the two house rules that change it."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Literal

from dorehami.poison.game.actions import Side, Vote
from dorehami.poison.game.options import HouseRule
from dorehami.table.game import Seat

GOAL = 15
CHOSEN = 1
WINNING_VOTE = 1
DOUBLED_VOTE = 2
JUDGE_TOO_EASY = -2
JUDGE_HALF_AND_HALF = 3
FRESH_START = -1

Split = Literal["unanimous", "uneven", "half"]
Reason = Literal["fresh", "chosen", "unanimous", "majority", "too-easy", "half", "super-judge"]


@dataclass(frozen=True)
class Award:
    seat: Seat
    points: int
    reason: Reason


def split_of(votes: Mapping[Seat, Vote], judge: Seat) -> Split:
    """A voting judge counts towards half and half, but cannot spoil the pickers' agreement."""
    if len({vote.side for seat, vote in votes.items() if seat != judge}) == 1:
        return "unanimous"
    return "half" if len(_voters(votes, "A")) == len(_voters(votes, "B")) else "uneven"


def vote_awards(votes: Mapping[Seat, Vote], judge: Seat, rules: Collection[HouseRule]) -> tuple[Award, ...]:
    split = split_of(votes, judge)
    if split == "half":
        return (Award(judge, JUDGE_HALF_AND_HALF, "half"),)
    minority, majority = sorted((_voters(votes, "A"), _voters(votes, "B")), key=len)
    reason: Reason = "unanimous" if split == "unanimous" else "majority"
    pickers = tuple(
        Award(seat, DOUBLED_VOTE if votes[seat].double else WINNING_VOTE, reason) for seat in majority if seat != judge
    )
    if split == "unanimous":
        return (*pickers, Award(judge, JUDGE_TOO_EASY, "too-easy"))
    if "super-judge" in rules and judge not in votes:
        return (*pickers, Award(judge, len(minority), "super-judge"))
    return pickers


def lost_doublers(votes: Mapping[Seat, Vote], awards: Collection[Award]) -> tuple[Seat, ...]:
    """Who doubled and scored nothing in the whole round. The point for B saves a doubler."""
    scorers = {award.seat for award in awards if award.points > 0}
    return tuple(seat for seat in sorted(votes) if votes[seat].double and seat not in scorers)


def _voters(votes: Mapping[Seat, Vote], side: Side) -> list[Seat]:
    return [seat for seat in sorted(votes) if votes[seat].side == side]
