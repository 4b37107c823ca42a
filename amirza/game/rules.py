"""Amirza's rules: who is asked for what, and where each action goes.

A hand runs through `opening`, `turns` and `ending`. This module joins them, settles disputed words and keeps the match.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from dorehami.amirza.game import actions as act
from dorehami.amirza.game import ending, opening, turns
from dorehami.amirza.game.options import Options
from dorehami.amirza.game.state import SEATS, Dispute, Ending, Hand, Move, Result, State, Step, other
from dorehami.amirza.game.view import View, view_of
from dorehami.lexicon.text import tiles
from dorehami.table.game import DEALER, Event, Outcome, Player, Prompt, Refusal, Seat, public

MATCH_LENGTHS = (1, 3, 5)


def start(players: Sequence[Player], options: Options) -> State:
    options.box.check()
    opening.check_card_ids(options.cards)
    if options.best_of not in MATCH_LENGTHS:
        raise Refusal("amirza.best-of", lengths=MATCH_LENGTHS)
    if len(options.racks) % len(SEATS):
        raise Refusal("amirza.two-racks")
    for rack in options.racks:
        opening.sorted_rack(rack)
    if options.first not in SEATS:
        raise Refusal("amirza.no-such-side")
    return State(options, Hand(turn=options.first))


def pending(state: State) -> Mapping[Seat, Prompt]:
    hand, number = state.hand, len(state.results)
    if hand.waiting or hand.phase in ("deal", "timing"):
        return {DEALER: Prompt(hand.waiting.needs if hand.waiting else hand.phase)}
    if hand.phase == "cards":
        return {seat: Prompt("cards", number, optional=seat != hand.turn) for seat in SEATS}
    if hand.phase == "secrets":
        unready = [(seat, side) for seat, side in enumerate(hand.sides) if not side.secret]
        return {seat: Prompt("keep" if s.draft else "secret" if s.rack else "rack", number) for seat, s in unready}
    if hand.phase == "play":
        return {hand.turn: Prompt("move", hand.turns_taken), other(hand.turn): Prompt("wait", number, optional=True)}
    if hand.phase == "race":
        racers = [seat for seat in SEATS if seat not in hand.left_race]
        return {seat: Prompt("race", number, seconds=hand.race_seconds[seat]) for seat in racers}
    if hand.phase == "over":
        return {}
    about = hand.dispute.seat if hand.dispute else 0
    return {seat: Prompt(hand.phase, about) for seat in SEATS if seat not in hand.answered}


def apply(state: State, seat: Seat, action: act.Action) -> tuple[State, tuple[Event, ...]]:
    if (prompt := pending(state).get(seat)) is not None:
        hand, events = (
            _dealer_step(state, prompt.kind, action) if seat == DEALER else _step(state, seat, prompt.kind, action)
        )
    elif seat == DEALER and isinstance(action, act.Rejudged):
        hand, events = _rejudged(state.hand, action)
    else:
        raise Refusal("table.not-your-turn")
    if hand.phase != "over" or hand.ending is None:
        return replace(state, hand=hand), events
    state, closing = _close_hand(state, hand, hand.ending)
    return state, events + closing


def view(state: State, seat: Seat | None) -> View:
    prompt = None if seat is None else pending(state).get(seat)
    return view_of(state, seat, prompt.kind if prompt else "")


def outcome(state: State) -> Outcome | None:
    if state.hand.phase != "over":
        return None
    last = state.results[-1]
    return Outcome(() if last.winner is None else (last.winner,), scores(state), last.reason)


def scores(state: State) -> tuple[int, ...]:
    """Coins in a single hand, and hands won in a match."""
    return state.wins if state.options.best_of > 1 else tuple(side.coins for side in state.hand.sides)


def _step(state: State, seat: Seat, asked: str, action: act.Action) -> Step:
    hand = state.hand
    match asked, action:
        case "cards", act.LayCards(cards):
            return opening.lay_cards(hand, cards, state.options.box)
        case "rack" | "secret" | "keep", act.TakeRack(typed) if state.options.referee:
            return opening.take_rack(hand, seat, typed)
        case "secret" | "keep", act.Propose(word):
            return opening.propose(hand, seat, word)
        case "keep", act.Keep():
            return opening.keep(hand, seat)
        case "move", act.Hint() as hint:
            return turns.ask(hand, seat, hint)
        case "move", act.Guess() as guess:
            return turns.offer_guess(hand, seat, guess)
        case "move" | "wait", act.Challenge():
            return ending.end(hand, other(seat), "challenge", public("challenged", seat=seat))
        case "cards" | "rack" | "secret" | "keep" | "move" | "wait", act.Resign():
            return ending.end(hand, other(seat), "resigned", public("resigned", seat=seat))
        case "dispute", act.Agree(yes) if hand.dispute:
            return _answer_dispute(hand, seat, hand.dispute, yes=yes)
        case "draw", act.Agree(yes):
            return ending.answer_draw(hand, seat, race=yes)
        case "race", act.Claim(word):
            return ending.claim(hand, seat, word)
        case "race", act.Agree(False) | act.Resign():
            return ending.leave_race(hand, seat)
    raise Refusal("amirza.not-now")


def _dealer_step(state: State, asked: str, action: act.Action) -> Step:
    hand, move = replace(state.hand, waiting=None), state.hand.waiting
    match asked, action, move:
        case "deal", act.Deal() as dealt, _ if len(dealt.racks) in (0, len(SEATS)):
            return opening.deal(hand, dealt, len(state.results) + 1 if state.options.best_of > 1 else 0)
        case "timing", act.RaceTimes(seconds), _:
            return ending.start_race(hand, seconds)
        case "verdict", act.Judged() as judged, Move() as move if tiles(judged.word) == tiles(move.word):
            return _judged(hand, move, replace(judged, playable=judged.playable or tiles(judged.word) in hand.accepted))
        case "answer", act.Answer() as given, Move(seat, act.Hint() as hint):
            return turns.answer(hand, seat, hint, given)
    raise Refusal("amirza.not-now")


def _judged(hand: Hand, move: Move, judged: act.Judged) -> Step:
    match move.action:
        case act.Propose():
            return opening.draft(hand, move.seat, judged)
        case act.Guess(_, sure):
            return turns.guess(hand, move.seat, judged, sure=sure)
        case act.Hint(card):
            dispute = Dispute(move.seat, "hint", judged, card)
        case act.Claim():
            dispute = Dispute(move.seat, "race", judged)
    return _word_stands(hand, dispute) if judged.playable else ending.open_dispute(hand, dispute)


def _rejudged(hand: Hand, change: act.Rejudged) -> Step:
    """Only an open dispute is public, so only its end makes an event."""
    seat, new = change.seat, change.judged
    in_play = [judged.word for judged in hand.rulings(seat)] if seat in SEATS else []
    if change.word not in in_play or tiles(new.word) != tiles(change.word):
        raise Refusal("amirza.not-now")
    side, dispute = hand.sides[seat], hand.dispute
    draft, secret = (new if old and old.word == change.word else old for old in (side.draft, side.secret))
    doubt = side.doubt
    if doubt and doubt.judged.word == change.word:
        doubt = replace(doubt, judged=new) if doubt.repeated or not new.playable else None
    hand = hand.with_side(seat, draft=draft, secret=secret, doubt=doubt)
    if not (dispute and dispute.seat == seat and dispute.judged.word == change.word and new.playable):
        return hand, ()
    hand, events = _word_stands(replace(hand, dispute=None), replace(dispute, judged=new))
    return hand, (public("now-playable", word=new.word), *events)


def _answer_dispute(hand: Hand, seat: Seat, dispute: Dispute, *, yes: bool) -> Step:
    if yes and other(seat) not in hand.answered:
        return replace(hand, answered=frozenset({seat})), ()
    word = dispute.judged.word
    hand = replace(hand, dispute=None, accepted=hand.accepted | {tiles(word)} if yes else hand.accepted)
    hand, events = _word_stands(hand, dispute) if yes else _word_falls(hand, dispute)
    return hand, (public("accepted" if yes else "rejected", word=word, about=dispute.about), *events)


def _word_stands(hand: Hand, dispute: Dispute) -> Step:
    if dispute.about == "secret" and hand.ending:
        return ending.judge_secrets(hand, hand.ending)
    if dispute.about == "race":
        return ending.win_race(hand, dispute.seat, dispute.judged.word)
    hint = act.Hint(dispute.card, dispute.judged.word)
    return replace(hand, phase="play", waiting=Move(dispute.seat, hint, "answer")), ()


def _word_falls(hand: Hand, dispute: Dispute) -> Step:
    if dispute.about == "secret" and hand.ending:
        return ending.judge_secrets(hand, replace(hand.ending, rejected=hand.ending.rejected | {dispute.seat}))
    return replace(hand, phase="race" if dispute.about == "race" else "play"), ()


def _close_hand(state: State, hand: Hand, end: Ending) -> tuple[State, tuple[Event, ...]]:
    secrets, racks, coins = zip(*((side.word, side.rack, side.coins) for side in hand.sides), strict=True)
    result = Result(end.winner, end.reason, secrets, racks, coins)
    state = replace(state, hand=hand, results=(*state.results, result))
    events = (public("hand-over", result=result),)
    if state.options.best_of == 1:
        return state, events
    if max(state.wins) > state.options.best_of // 2:
        return state, (*events, public("match-over", seat=end.winner, wins=state.wins))
    first = (state.options.first + len(state.results)) % len(SEATS)
    return replace(state, hand=Hand(turn=first)), (*events, public("match-score", wins=state.wins))
