"""What one seat, or the shared screen, may know."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from dorehami.detective.deck.cards import Card
from dorehami.detective.game import scoring
from dorehami.detective.game.state import Ballot, Defence, Excuse, Played, Reveal, State, Step
from dorehami.detective.game.turns import pending, suspects
from dorehami.table.game import Seat

Phase = Literal["word", "notebook", "laps", "card", "explain", "vote", "ready", "agree", "over"]
Role = Literal["", "witness", "detective", "traitor"]

# All that the witness does before the notebooks go round looks alike from outside, a warning included.
_PHASES: dict[Step, Phase] = {
    "notebook": "notebook",
    "laps": "laps",
    "card": "card",
    "explain": "explain",
    "vote": "vote",
    "ready": "ready",
    "agree": "agree",
    "over": "over",
}


@dataclass(frozen=True)
class View:
    seat: Seat | None
    phase: Phase
    # The kind of this seat's prompt, or "".
    asked: str
    # Who has yet to act in this phase, in order.
    queue: tuple[Seat, ...]
    # Between rounds, `round` and `witness` are the next one's.
    round: int
    rounds: int
    witness: Seat
    theme: str
    proposal: str
    discussion: bool
    own_cards: bool
    # Empty until the notebooks are dealt, and on the shared screen.
    role: Role
    # These two are empty for the traitor and the shared screen until the announcement.
    word: str
    related: str
    announced: bool
    # For the witness alone: the word that the bots do not know.
    unknown: str
    hand: tuple[Card, ...]
    played: tuple[Played, ...]
    suspects: tuple[Seat, ...]
    votes: tuple[Ballot, ...]
    last: Reveal | None
    past_words: tuple[str, ...]
    # Tokens lie face down: all can count them, and only their owner knows their worth until the end.
    tokens: tuple[int, ...]
    own_score: int | None
    scores: tuple[int, ...]
    winners: tuple[Seat, ...]
    # What people have typed about this round's cards, and the bots' sentences in the whole game.
    defences: tuple[Defence, ...]
    excuses: tuple[Excuse, ...]


def view(state: State, seat: Seat | None) -> View:
    current, role, over = state.round, _role(state, seat), state.step == "over"
    knows = current.announced or role in ("witness", "detective")
    prompt = None if seat is None else pending(state).get(seat)
    totals = scoring.totals(state.seats, state.history)
    return View(
        seat=seat,
        phase=_PHASES.get(state.step, "word"),
        asked=prompt.kind if prompt else "",
        queue=state.queue,
        round=min(len(state.history) + 1, state.rounds),
        rounds=state.rounds,
        witness=current.witness,
        theme=state.theme,
        proposal=state.proposal if state.step == "agree" else "",
        discussion=state.options.discussion,
        own_cards=state.options.own_cards,
        role=role,
        word=current.word if knows else "",
        related=current.related if knows else "",
        announced=current.announced,
        unknown=current.unknown if role == "witness" else "",
        hand=() if seat is None else state.hands[seat],
        played=current.played,
        suspects=suspects(state, seat),
        votes=current.votes,
        last=state.history[-1] if state.history else None,
        past_words=tuple(reveal.word for reveal in state.history),
        tokens=scoring.tokens(state.seats, state.history),
        own_score=None if seat is None else totals[seat],
        scores=totals if over else (),
        winners=scoring.result(state.seats, state.history).winners if over else (),
        defences=current.defences,
        excuses=state.excuses,
    )


def _role(state: State, seat: Seat | None) -> Role:
    if seat is None or state.step in ("ready", "agree", "over"):
        return ""
    if seat == state.round.witness:
        return "witness"
    if state.round.traitor is None:
        return ""
    return "traitor" if seat == state.round.traitor else "detective"
