"""What one seat, or the shared screen, may know."""

from __future__ import annotations

from dataclasses import dataclass

from dorehami.poison.deck import Card
from dorehami.poison.game.actions import Vote
from dorehami.poison.game.options import HOUSE_RULES, HouseRule
from dorehami.poison.game.scoring import GOAL
from dorehami.poison.game.state import Phase, Remark, Round, State
from dorehami.table.game import Seat


@dataclass(frozen=True)
class View:
    # None is the shared screen.
    seat: Seat | None
    names: tuple[str, ...]
    rules: tuple[HouseRule, ...]
    open_vote: bool
    own_cards: bool
    goal: int
    cards_a_side: int
    judge_votes: bool
    phase: Phase
    round: Round
    history: tuple[Round, ...]
    scores: tuple[int, ...]
    doublers: tuple[bool, ...]
    # Who still has to answer while several act at once: in the fresh, offer and vote phases.
    waiting: tuple[Seat, ...]
    # Shuffled and unnamed, while the judge chooses.
    offers: tuple[Card, ...]
    # A question that the judge has not answered yet.
    question: Remark | None
    # The rest is this seat's own.
    hand: tuple[Card, ...]
    offered: tuple[Card, ...]
    vote: Vote | None
    may_double: bool
    may_ask: bool


def view(state: State, seat: Seat | None) -> View:
    picker = seat if seat in state.pickers else None
    asking = state.phase == "vote" and seat in state.waiting and not state.question
    return View(
        seat=seat,
        names=state.names,
        rules=tuple(rule for rule in HOUSE_RULES if rule in state.options.rules),
        open_vote=state.options.open_vote,
        own_cards=state.options.own_cards,
        goal=GOAL,
        cards_a_side=state.options.cards_a_side,
        judge_votes=state.judge_votes,
        phase=state.phase,
        round=state.round,
        history=state.history,
        scores=state.scores,
        doublers=state.doublers,
        waiting=tuple(sorted(state.waiting)),
        offers=tuple(offer.card for offer in state.offers) if state.phase == "choose" else (),
        question=state.question,
        hand=state.hands[seat] if seat is not None else (),
        offered=tuple(offer.card for offer in state.offers if offer.owner == seat),
        vote=None if seat is None else state.votes.get(seat),
        may_double=picker is not None and state.doublers[picker],
        may_ask=picker is not None and asking and state.questions_left(picker) > 0,
    )
