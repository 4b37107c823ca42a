"""The start of a hand at the keyboard: a real table's cards and racks, and each side's secret behind its screen."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from dorehami.amirza.game.actions import Judged, Keep, LayCards, Propose, Resign, TakeRack
from dorehami.amirza.game.narration import ruling_text
from dorehami.amirza.game.opening import sorted_rack
from dorehami.amirza.game.view import Own
from dorehami.amirza.hints.cards import RACK_SIZE, STARTER, read_built_word
from dorehami.amirza.solver.candidates import Puzzle
from dorehami.amirza.typed_options import read_cards
from dorehami.cli.games.amirza import stuck
from dorehami.cli.games.amirza.board import show_cards, show_rack
from dorehami.cli.games.amirza.moves import verb_of
from dorehami.cli.games.amirza.piped import resigns
from dorehami.cli.games.amirza.session import AmirzaSession
from dorehami.table.game import Refusal, Seat


def ask_cards(session: AmirzaSession, seat: Seat) -> None:
    box = session.table.options.box
    show_cards(session.terminal, box.cards)
    session.ask.text(
        session.say("hunt.ask-cards"),
        lambda line: session.submit(seat, LayCards(read_cards(line, box) if line else STARTER)),
        free_text=False,
    )


def make_secret(session: AmirzaSession, seat: Seat, shuffled: dict[str, str]) -> None:
    with session.private(seat), _forgetting(shuffled):
        if not session.has_board:
            session.terminal.heading(session.say("hunt.make-secret", name=session.name(seat)))
        if not _own(session, seat).rack:
            _ask_rack(session, seat)
        if not session.has_board:
            show_rack(session.terminal, _own(session, seat).rack)
        while session.table.view(seat).asked in ("secret", "keep") and (own := _own(session, seat)).rack:
            if own.draft and _wants_to_keep(session, own.draft):
                session.submit(seat, Keep())
                return
            action = _ask_word(session, own.rack, shuffled)
            session.submit(seat, action)
            if isinstance(action, Resign):
                return


def show_secret(session: AmirzaSession, seat: Seat) -> None:
    with session.private(seat):
        session.terminal.tell("hunt.your-secret", "good", word=_own(session, seat).secret)
        session.ask.pause(session.say("hunt.hide-again") if len(session.people) > 1 else "")


@contextmanager
def _forgetting(shuffled: dict[str, str]) -> Iterator[None]:
    """The order in which a side left its tiles could hint at its word, so the other side never gets it."""
    try:
        yield
    finally:
        shuffled.clear()


def _own(session: AmirzaSession, seat: Seat) -> Own:
    own = session.table.view(seat).own
    assert own is not None
    return own


def _ask_rack(session: AmirzaSession, seat: Seat) -> None:
    while True:
        rack = session.ask.word(session.say("hunt.ask-rack", count=RACK_SIZE), sorted_rack)
        question = session.say("hunt.confirm-rack", count=len(rack), tiles=list(rack))
        if session.ask.yes(question, default=len(rack) == RACK_SIZE):
            session.submit(seat, TakeRack(rack))
            return


def _ask_word(session: AmirzaSession, rack: str, shuffled: dict[str, str]) -> Propose | Resign:
    def read(line: str) -> Propose | Resign | None:
        if (verb := verb_of(line)) in ("shuffle", "sort"):
            shuffled[rack] = rack if verb == "sort" else "".join(Random().sample(rack, len(rack)))
            if not session.has_board:
                show_rack(session.terminal, shuffled[rack])
            return None
        if stuck.asks_for_help(line, rack):
            stuck.give_help(session, line, Puzzle(rack))
            return None
        if resigns(line):
            return Resign() if session.ask.yes(session.say("hunt.confirm-resign"), False) else None
        try:
            return Propose(read_built_word(session.ask.in_persian(line), rack))
        except Refusal:
            if session.ask.interject(f"/{line}", True):
                return None
            raise

    if stuck.is_allowed(session):
        session.terminal.tell("hunt.ideas-tip", "dim")
    while (action := session.ask.text(session.say("hunt.ask-secret"), read)) is None:
        pass
    return action


def _wants_to_keep(session: AmirzaSession, draft: Judged) -> bool:
    say, terminal = session.say, session.terminal
    if draft.playable:
        return session.ask.yes(say("hunt.confirm-secret", word=draft.word), default=True)
    terminal.show(ruling_text(draft, say), "bad")
    if draft.barred:
        terminal.tell("amirza.bot-needs-known-word")
        return False
    return session.ask.yes(say("hunt.keep-doubtful-secret", word=draft.word), default=False)
