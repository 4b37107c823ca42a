"""What a seat may know. It is built up from the state, so a secret is absent unless it is put in."""

from __future__ import annotations

from dataclasses import dataclass

from dorehami.amirza.game.actions import Judged
from dorehami.amirza.game.state import SEATS, Dispute, Doubt, Hand, Phase, Result, Side, State, other
from dorehami.amirza.hints.answers import Clue, marks
from dorehami.amirza.hints.cards import Card, letters_for, why_unusable
from dorehami.table.game import Seat


@dataclass(frozen=True)
class Offer:
    """A card as one side can use it now. `closed` is the catalogue key of the reason why it cannot."""

    card: Card
    takes: str
    priced_by_tile: bool
    letters: str
    closed: str | None


@dataclass(frozen=True)
class Hunt:
    """One side's hunt for the other's secret. All of it is public; the rack is empty until the racks are swapped."""

    ready: bool
    coins: int
    solved: bool
    rack: str = ""
    offers: tuple[Offer, ...] = ()
    clues: tuple[Clue, ...] = ()
    wrong: tuple[str, ...] = ()
    ruled_in: str = ""
    ruled_out: str = ""
    # The word hunted, once it has been found or shown.
    word: str = ""


@dataclass(frozen=True)
class Own:
    """What only this seat knows."""

    rack: str
    draft: Judged | None
    secret: str
    doubt: Doubt | None


@dataclass(frozen=True)
class View:
    seat: Seat | None
    # The kind of this seat's open prompt, if it has one.
    asked: str
    phase: Phase
    turn: Seat
    cards: tuple[Card, ...]
    hunts: tuple[Hunt, ...]
    own: Own | None
    dispute: Dispute | None
    # In tiles, during the race: the words that it may not use.
    used: tuple[str, ...]
    results: tuple[Result, ...]
    wins: tuple[int, ...]
    best_of: int
    allow_names: bool
    allow_inflected: bool
    referee: bool


def view_of(state: State, seat: Seat | None, asked: str) -> View:
    hand, options = state.hand, state.options
    return View(
        seat=seat,
        asked=asked,
        phase=hand.phase,
        turn=hand.turn,
        cards=hand.cards,
        hunts=tuple(_hunt(hand, hunter) for hunter in SEATS),
        own=None if seat is None else _own(hand.sides[seat]),
        dispute=hand.dispute,
        used=tuple(sorted(hand.used)) if hand.phase == "race" else (),
        results=state.results,
        wins=state.wins,
        best_of=options.best_of,
        allow_names=options.allow_names,
        allow_inflected=options.allow_inflected,
        referee=options.referee,
    )


def _own(side: Side) -> Own:
    return Own(side.rack, side.draft, side.word, side.doubt)


def _hunt(hand: Hand, seat: Seat) -> Hunt:
    hunter, owner = hand.sides[seat], hand.sides[other(seat)]
    if not (hunter.secret and owner.secret):
        return Hunt(ready=hunter.secret is not None, coins=0, solved=False)
    offers = tuple(
        Offer(
            card,
            card.takes,
            card.priced_by_tile,
            letters_for(card, owner.rack, hunter.rack),
            why_unusable(card, owner.rack, hunter.rack, found_out=owner.solved),
        )
        for card in hand.cards
    )
    ruled_in, ruled_out = marks(hunter.clues, owner.rack)
    word = owner.word if hunter.solved or hand.ending else ""
    return Hunt(
        True, hunter.coins, hunter.solved, owner.rack, offers, hunter.clues, hunter.wrong, ruled_in, ruled_out, word
    )
