"""The rules of Detective Club. `apply` lists the moves of each step; `state.Step` lists the steps in order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from dorehami.detective.deck.cards import Card
from dorehami.detective.game import scoring
from dorehami.detective.game.actions import (
    Action,
    Agree,
    Choose,
    Deal,
    Explain,
    Play,
    Propose,
    Ready,
    Reason,
    Relate,
    Shuffle,
    Verdict,
    Vote,
)
from dorehami.detective.game.checks import MAX_CARD_TEXT, check_cards, check_options, read_phrase
from dorehami.detective.game.options import Options
from dorehami.detective.game.state import (
    HAND,
    LAPS,
    MAX_DEFENCE,
    SEATS,
    Ballot,
    Defence,
    Excuse,
    Played,
    Reveal,
    Round,
    State,
    Step,
)
from dorehami.detective.game.turns import pending as pending
from dorehami.detective.game.turns import suspects
from dorehami.detective.game.view import view as view
from dorehami.inputs.text import plain
from dorehami.table.game import Event, Outcome, Player, Refusal, Seat, public

Result = tuple[State, tuple[Event, ...]]


def start(players: Sequence[Player], options: Options) -> State:
    if len(players) not in SEATS:
        raise Refusal("table.seat-range", least=SEATS[0], most=SEATS[-1], count=len(players))
    check_options(options, len(players))
    return State(options, read_phrase(options.theme, may_be_empty=True), hands=((),) * len(players))


def outcome(state: State) -> Outcome | None:
    return scoring.result(state.seats, state.history) if state.step == "over" else None


def apply(state: State, seat: Seat, action: Action) -> Result:
    if seat not in pending(state):
        raise Refusal("table.not-your-turn")
    match state.step, action:
        case "shuffle", Shuffle(cards):
            return _open_round(_stocked(state, cards))
        case "word" | "related" | "lead", Choose(word):
            return replace(state, step="verdict", round=Round(seat, read_phrase(word))), ()
        case "related", Relate(word):
            return _relate(state, read_phrase(word, may_be_empty=True)), ()
        case "verdict", Verdict(known):
            return _word_settled(state) if known else _warned(state), ()
        case "lead" | "card", Play(card):
            return _play(state, seat, card)
        case "deal", Deal(traitor) if traitor in state.from_witness[1:]:
            return _deal_notebooks(state, traitor)
        case "notebook", Ready():
            state = _without(state, seat)
            return state if state.queue else _ask(state, "laps", state.round.witness), ()
        case "laps", Ready():
            return _after_laps(state)
        case "explain", Explain(reasons, said):
            return _explain(state, seat, reasons, said)
        case "vote", Vote(suspect):
            return _vote(state, seat, suspect)
        case "ready", Ready():
            state = _without(state, seat)
            return (state, ()) if state.queue else _next_round(state)
        case "ready", Propose(theme):
            return _propose(state, seat, read_phrase(theme, may_be_empty=True))
        case "agree", Agree(yes):
            return _agree(state, seat) if yes else (_ask(state, "ready", *state.seats), (public("kept", seat=seat),))
    raise Refusal("detective.not-now")


def _ask(state: State, step: Step, *queue: Seat) -> State:
    return replace(state, step=step, queue=queue)


def _without(state: State, seat: Seat) -> State:
    return replace(state, queue=tuple(other for other in state.queue if other != seat))


def _then(event: Event, result: Result) -> Result:
    return result[0], (event, *result[1])


def _stocked(state: State, cards: tuple[Card, ...]) -> State:
    if state.history or state.options.own_cards:
        if Counter(cards) != Counter(state.discards):
            raise Refusal("detective.bad-deck")
        return replace(state, pile=state.pile + cards, discards=())
    check_cards(cards, len(state.seats))
    if state.options.cards and not set(cards) <= set(state.options.cards):
        raise Refusal("detective.bad-deck")
    hands = tuple(cards[seat * HAND : (seat + 1) * HAND] for seat in state.seats)
    return replace(state, hands=hands, pile=cards[len(hands) * HAND :])


def _open_round(state: State) -> Result:
    witness, number = state.round.witness, len(state.history) + 1
    opened = public("round", number=number, rounds=state.rounds, witness=witness, theme=state.theme)
    return _ask(state, "word", witness), (opened,)


def _relate(state: State, word: str) -> State:
    state = replace(state, round=replace(state.round, related=word))
    return replace(state, step="verdict") if word else _word_settled(state)


def _warned(state: State) -> State:
    unknown = state.round.related or state.round.word
    return replace(state, step="related", round=replace(state.round, related="", unknown=unknown))


def _word_settled(state: State) -> State:
    return replace(state, step="deal" if state.options.own_cards else "lead", round=replace(state.round, unknown=""))


def _deal_notebooks(state: State, traitor: Seat) -> Result:
    state = replace(state, round=replace(state.round, traitor=traitor))
    others = state.from_witness[1:]
    if state.options.own_cards:
        return _ask(state, "notebook", *others), (public("notebooks"),)
    return _ask(state, "card", *others, *state.from_witness * (LAPS - 1)), (public("notebooks"),)


def _play(state: State, seat: Seat, card_id: str) -> Result:
    card = next((card for card in state.hands[seat] if card.id == card_id), None)
    if card is None:
        raise Refusal("detective.not-in-hand")
    hand = (*(held for held in state.hands[seat] if held != card), state.pile[0])
    state = replace(
        state,
        hands=(*state.hands[:seat], hand, *state.hands[seat + 1 :]),
        pile=state.pile[1:],
        queue=state.queue[1:],
        round=replace(state.round, played=(*state.round.played, Played(seat, card))),
    )
    played = public("played", seat=seat, lap=len(_cards_of(state, seat)), **_facts(card))
    if state.step == "lead":
        return replace(state, step="deal"), (played,)
    return _then(played, (state, ()) if state.queue else _after_laps(state))


def _cards_of(state: State, seat: Seat) -> list[Card]:
    return [played.card for played in state.round.played if played.seat == seat]


def _facts(card: Card) -> Mapping[str, str]:
    return {"card": card.id, "caption": plain(card.caption), "emoji": card.emoji}


def _after_laps(state: State) -> Result:
    if not state.options.discussion:
        return _open_vote(state)
    state = replace(state, round=replace(state.round, announced=True))
    announced = public("announced", witness=state.round.witness, word=state.round.word)
    return _ask(state, "explain", *state.from_witness), (announced,)


def _explain(state: State, seat: Seat, reasons: tuple[Reason, ...], said: str) -> Result:
    cards = _cards_of(state, seat)
    if len(reasons) not in (0, len(cards)) or any(len(r.thing + r.link) > MAX_CARD_TEXT for r in reasons):
        raise Refusal("detective.bad-reasons")
    if len(said) > MAX_DEFENCE:
        raise Refusal("detective.defence-too-long", limit=MAX_DEFENCE)
    told = tuple(
        {
            **_facts(card),
            "thing": plain(reason.thing),
            "link": plain(reason.link),
            "strength": reason.strength,
            "phrasing": reason.phrasing,
        }
        for card, reason in zip(cards, reasons, strict=False)
    )
    said = plain(said)
    excuses = tuple(Excuse(seat, reason.kind, reason.phrasing) for reason in reasons)
    defended = replace(state.round, defences=state.round.defences + (Defence(seat, said),) * bool(said))
    state = _without(replace(state, round=defended, excuses=state.excuses + excuses), seat)
    explained = public("explained", seat=seat, word=state.round.word, reasons=told, said=said)
    return _then(explained, (state, ()) if state.queue else _open_vote(state))


def _open_vote(state: State) -> Result:
    return _ask(state, "vote", *state.from_witness[1:]), (public("voting", witness=state.round.witness),)


def _vote(state: State, seat: Seat, suspect: Seat) -> Result:
    if suspect not in suspects(state, seat):
        reasons = {seat: "detective.vote-for-self", state.round.witness: "detective.vote-for-witness"}
        raise Refusal(reasons.get(suspect, "detective.no-such-player"))
    votes = (*state.round.votes, Ballot(seat, suspect))
    state = _without(replace(state, round=replace(state.round, votes=votes)), seat)
    return _then(public("voted", seat=seat, suspect=suspect), (state, ()) if state.queue else _score(state))


def _score(state: State) -> Result:
    witness, traitor, word, votes = state.round.witness, state.round.traitor, state.round.word, state.round.votes
    assert traitor is not None
    points, caught = scoring.round_points(state.seats, witness, traitor, votes), scoring.is_caught(traitor, votes)
    state = replace(
        state,
        history=(*state.history, Reveal(witness, traitor, word, state.round.played, votes, points, caught)),
        discards=(*state.discards, *(played.card for played in state.round.played)),
        round=Round(state.from_witness[1]),
    )
    against = sum(ballot.suspect == traitor for ballot in votes)
    scored = public("scored", witness=witness, traitor=traitor, word=word, votes=against, caught=caught, points=points)
    if len(state.history) < state.rounds:
        return _ask(state, "ready", *state.seats), (scored,)
    result, tokens = scoring.result(state.seats, state.history), scoring.tokens(state.seats, state.history)
    over = public("over", winners=result.winners, scores=result.scores, tokens=tokens, reason=result.reason)
    return _ask(state, "over"), (scored, over)


def _propose(state: State, seat: Seat, theme: str) -> Result:
    if theme == state.theme:
        raise Refusal("detective.same-theme")
    state = replace(state, proposal=theme, proposals=state.proposals + 1)
    return _without(_ask(state, "agree", *state.seats), seat), (public("proposed", seat=seat, theme=theme),)


def _agree(state: State, seat: Seat) -> Result:
    state = _without(state, seat)
    if state.queue:
        return state, ()
    return _then(public("theme", theme=state.proposal), _next_round(replace(state, theme=state.proposal)))


def _next_round(state: State) -> Result:
    # Refilling now is equivalent to refilling when the pile runs out: this round's cards stay on the table.
    if not state.options.own_cards and len(state.pile) < LAPS * len(state.seats):
        return _ask(state, "shuffle"), ()
    return _open_round(state)
