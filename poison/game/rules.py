"""Poison Party's rules: who is asked for what, and what each action does. flow.py takes the steps in between."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import TypeVar

from dorehami.inputs.errors import InputError
from dorehami.inputs.text import plain
from dorehami.poison.deck import Card, check_deck
from dorehami.poison.game.actions import (
    MILDER,
    SIDES,
    WORSE,
    Action,
    Ask,
    Choose,
    Credit,
    Explain,
    FirstJudge,
    Fresh,
    Play,
    Shuffle,
    Vote,
)
from dorehami.poison.game.flow import Step, awarded, carried_on, ended, leaders, needs_shuffle, texts, with_a, with_hand
from dorehami.poison.game.options import Options
from dorehami.poison.game.scoring import CHOSEN, FRESH_START, GOAL, Award
from dorehami.poison.game.state import MAX_QUESTIONS, Offer, Remark, Round, State
from dorehami.poison.game.view import view as view
from dorehami.table.game import DEALER, Outcome, Player, Prompt, Refusal, Seat, public

T = TypeVar("T")

MAX_REMARK = 200


def start(players: Sequence[Player], options: Options) -> State:
    count = len(players)
    check_deck(options.deck)
    if not options.own_cards and len(options.deck) < (needed := options.cards_needed(count)):
        raise InputError("poison.deck-too-small", count=len(options.deck), needed=needed, players=count)
    if options.first_judge is not None and not 0 <= options.first_judge < count:
        raise InputError("poison.no-such-player")
    return State(
        options,
        tuple(player.name for player in players),
        "lot",
        Round(1, options.first_judge or 0),
        scores=(0,) * count,
        doublers=(True,) * count,
        hands=((),) * count,
        discards=() if options.own_cards else options.deck,
    )


def pending(state: State) -> dict[Seat, Prompt]:
    turn = state.round.number
    if state.phase == "over":
        return {}
    if state.phase == "lot":
        return {DEALER: Prompt("lot")}
    if state.phase == "mix" or needs_shuffle(state):
        return {DEALER: Prompt("shuffle", turn)}
    prompts = {seat: Prompt(state.phase, turn) for seat in sorted(state.waiting or {state.judge})}
    return prompts | ({state.judge: Prompt("answer", turn)} if state.question else {})


def apply(state: State, seat: Seat, action: Action) -> Step:
    prompt = pending(state).get(seat)
    match prompt.kind if prompt else None, action:
        case "lot", FirstJudge():
            step = _seat_judge(state, action)
        case "shuffle", Shuffle():
            step = _mix_offers(state, action) if state.phase == "mix" else _refill(state, action)
        case "fresh", Fresh():
            step = _fresh_start(state, seat, action)
        case "lead", Play():
            step = with_a(*_played(state, seat, action))
        case "offer", Play():
            step = _offer(state, seat, action)
        case "choose", Choose():
            step = _choose(state, action)
        case "credit", Credit():
            step = _credit(state, action)
        case "explain" | "answer", Explain():
            step = _explain(state, action)
        case "vote", Ask():
            step = _ask(state, seat, action)
        case "vote", Vote():
            step = _vote(state, seat, action)
        case _:
            raise Refusal("poison.not-now")
    return carried_on(*step)


def outcome(state: State) -> Outcome | None:
    return Outcome(leaders(state), state.scores, "goal") if state.phase == "over" else None


def _seat_judge(state: State, lot: FirstJudge) -> Step:
    if lot.seat not in state.seats or state.options.first_judge not in (None, lot.seat):
        raise Refusal("poison.no-such-player")
    rules = sorted(state.options.rules)
    opening = public("start", judge=lot.seat, by_lot=state.options.first_judge is None, rules=tuple(rules))
    return replace(state, phase="draw", round=Round(1, lot.seat)), (opening,)


def _refill(state: State, shuffle: Shuffle) -> Step:
    events = (public("reshuffled"),) if any(state.hands) else ()
    return replace(state, pile=state.pile + _reordered(state.discards, shuffle), discards=()), events


def _mix_offers(state: State, shuffle: Shuffle) -> Step:
    offers = _reordered(state.offers, shuffle)
    return replace(state, phase="choose", offers=offers), (public("offers", cards=texts([o.card for o in offers])),)


def _reordered(items: Sequence[T], shuffle: Shuffle) -> tuple[T, ...]:
    if sorted(shuffle.order) != list(range(len(items))):
        raise Refusal("poison.bad-shuffle")
    return tuple(items[place] for place in shuffle.order)


def _fresh_start(state: State, seat: Seat, fresh: Fresh) -> Step:
    state = replace(state, waiting=state.waiting - {seat})
    if not fresh.take:
        return state, ()
    state = replace(state, phase="redraw", round=replace(state.round, fresh=(*state.round.fresh, seat)))
    return awarded(state, [Award(seat, FRESH_START, "fresh")]), (public("fresh", seat=seat),)


def _parted(items: Sequence[T], places: Sequence[int], count: int) -> tuple[tuple[T, ...], tuple[T, ...]]:
    """The items at these places, and the rest."""
    if len(places) != count or len(set(places) & set(range(len(items)))) != count:
        raise Refusal("poison.pick-cards", count=count)
    return tuple(items[place] for place in places), tuple(item for at, item in enumerate(items) if at not in places)


def _played(state: State, seat: Seat, play: Play) -> tuple[State, tuple[Card, ...]]:
    cards, hand = _parted(state.hands[seat], play.cards, state.options.cards_a_side)
    return with_hand(state, seat, hand), cards


def _offer(state: State, seat: Seat, play: Play) -> Step:
    state, cards = _played(state, seat, play)
    # Kept in seat order, so that a seed gives the same shuffle whoever was quickest.
    offers = sorted((*state.offers, *(Offer(seat, card) for card in cards)), key=lambda offer: offer.owner)
    return replace(state, offers=tuple(offers), waiting=state.waiting - {seat}), ()


def _choose(state: State, choice: Choose) -> Step:
    taken, burnt = _parted(state.offers, choice.cards, state.options.cards_a_side)
    state = replace(state, offers=(), discards=state.discards + tuple(offer.card for offer in burnt))
    return _with_b(state, tuple(offer.card for offer in taken), tuple(offer.owner for offer in taken))


def _credit(state: State, credit: Credit) -> Step:
    if len(credit.seats) != state.options.cards_a_side or not state.pickers.issuperset(credit.seats):
        raise Refusal("poison.name-owners", count=state.options.cards_a_side)
    return _with_b(state, (), credit.seats)


def _with_b(state: State, cards: tuple[Card, ...], owners: tuple[Seat, ...]) -> Step:
    state = replace(state, phase="explain", round=replace(state.round, b=cards, chosen=owners))
    state = awarded(state, [Award(owner, CHOSEN, "chosen") for owner in owners])
    shown = public("b", a=texts(state.round.a), cards=texts(cards), owners=owners)
    if max(state.scores) >= GOAL:
        state, events = ended(state)
        return state, (shown, *events)
    return _open_vote(state) if state.options.own_cards else state, (shown,)


def _open_vote(state: State) -> State:
    return replace(state, phase="vote", waiting=frozenset(state.seats) if state.judge_votes else state.pickers)


def _explain(state: State, explain: Explain) -> Step:
    if explain.side not in (*SIDES, None) or (explain.twist and not (explain.side and explain.twist in WORSE + MILDER)):
        raise Refusal("poison.not-now")
    remark = Remark(state.judge, explain.side, explain.twist, _said(explain.text))
    state = replace(state, question=None) if state.question else _open_vote(state)
    if not (remark.twist or remark.text):
        return state, ()
    return _with_remark(state, remark), (public("remark", **asdict(remark)),)


def _ask(state: State, seat: Seat, ask: Ask) -> Step:
    if seat == state.judge or ask.side not in SIDES:
        raise Refusal("poison.not-now")
    if state.question:
        raise Refusal("poison.question-open")
    if not state.questions_left(seat):
        raise Refusal("poison.enough-questions", limit=MAX_QUESTIONS)
    question = Remark(seat, ask.side, text=_said(ask.text))
    return replace(_with_remark(state, question), question=question), (public("question", **asdict(question)),)


def _said(text: str) -> str:
    if len(text) > MAX_REMARK:
        raise Refusal("poison.remark-too-long", limit=MAX_REMARK)
    return plain(text)


def _with_remark(state: State, remark: Remark) -> State:
    return replace(state, round=replace(state.round, remarks=(*state.round.remarks, remark)))


def _vote(state: State, seat: Seat, vote: Vote) -> Step:
    if vote.side not in SIDES:
        raise Refusal("poison.not-now")
    if vote.double and seat == state.judge:
        raise Refusal("poison.judge-cannot-double")
    if vote.double and not state.doublers[seat]:
        raise Refusal("poison.doubler-gone", name=state.names[seat])
    return replace(state, votes={**state.votes, seat: vote}, waiting=state.waiting - {seat}), ()
