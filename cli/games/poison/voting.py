"""Taking the votes: one at a time in secret, or a whole show of hands on one line."""

from __future__ import annotations

from collections.abc import Sequence

from dorehami.cli.games.poison.board import show_dilemma
from dorehami.cli.games.poison.moves import read_votes
from dorehami.cli.games.session import AnySession
from dorehami.cli.terminal.privacy import private_screen
from dorehami.inputs.errors import InputError
from dorehami.inputs.text import ascii_digits
from dorehami.poison.game.actions import SIDES, Ask, Vote
from dorehami.poison.game.view import View
from dorehami.table.game import Seat

_QUESTION_KEYS = dict(enumerate(SIDES, len(SIDES) + 1))


def take_secret_vote(session: AnySession, seat: Seat) -> None:
    """The ballot is its own hand-over screen, since it shows nothing private until the vote is typed."""
    if len(session.people) < 2 or not session.terminal.interactive:
        session.submit(seat, _ballot(session, seat))
        return
    with private_screen(session.terminal):
        session.terminal.tell("table.hand-over", "title", name=session.name(seat))
        session.terminal.show()
        show_dilemma(session.terminal, session.table.view(seat))
        action = _ballot(session, seat)
    session.submit(seat, action)


def take_show_of_hands(session: AnySession) -> None:
    """Nothing is played until the whole line is good and the table has seen it read back."""
    terminal, voters = session.terminal, sorted(session.waiting)
    asker = next((seat for seat in voters if _may_ask(session, seat)), None)
    terminal.show()
    if not session.table.view(None).own_cards:
        terminal.tell("poison.show-of-hands", "dim")
    if asker is not None:
        terminal.keys(_question_keys(session))
    terminal.show(session.say.value([session.name(seat) for seat in voters]))
    answer = session.ask.text(
        session.say("poison.ask-votes"), lambda line: _read(session, line, voters, asker), free_text=False
    )
    if isinstance(answer, Ask):
        assert asker is not None
        session.submit(asker, answer)
    elif not terminal.interactive or _confirmed(session, dict(zip(voters, answer, strict=True))):
        for seat, vote in zip(voters, answer, strict=True):
            session.submit(seat, vote)


def _ballot(session: AnySession, seat: Seat) -> Vote | Ask:
    view: View = session.table.view(seat)
    terminal, say, judging = session.terminal, session.say, seat == view.round.judge
    asker = seat if _may_ask(session, seat) else None
    keys = [(number, say("poison.key-side", side=side)) for number, side in enumerate(SIDES, 1)]
    terminal.show()
    terminal.keys(keys + ([] if asker is None else _question_keys(session)))
    if not judging:
        terminal.tell("poison.how-to-double" if view.may_double else "poison.no-doubler", "dim")
    question = say("poison.ask-judge-vote" if judging else "poison.ask-vote", name=session.name(seat))
    answer = session.ask.text(question, lambda line: _read(session, line, [seat], asker), free_text=False)
    return answer if isinstance(answer, Ask) else answer[0]


def _may_ask(session: AnySession, seat: Seat) -> bool:
    """A person who judges is simply asked aloud."""
    view: View = session.table.view(seat)
    return view.may_ask and view.round.judge not in session.people


def _question_keys(session: AnySession) -> list[tuple[int, str]]:
    return [(number, session.say("poison.key-ask", side=side)) for number, side in _QUESTION_KEYS.items()]


def _read(session: AnySession, line: str, voters: Sequence[Seat], asker: Seat | None) -> list[Vote] | Ask:
    for number, side in _QUESTION_KEYS.items():
        if asker is not None and ascii_digits(line) == str(number):
            return Ask(side)
    votes, view = read_votes(line), session.table.view(None)
    if len(votes) != len(voters):
        raise InputError("poison.vote-count", needed=len(voters), count=len(votes))
    for seat, vote in zip(voters, votes, strict=True):
        if vote.double and seat == view.round.judge:
            raise InputError("poison.judge-cannot-double")
        if vote.double and not view.doublers[seat]:
            raise InputError("poison.doubler-gone", name=session.name(seat))
    return votes


def _confirmed(session: AnySession, votes: dict[Seat, Vote]) -> bool:
    for side in SIDES:
        names = [
            session.say("poison.voter-doubles", name=session.name(seat)) if vote.double else session.name(seat)
            for seat, vote in votes.items()
            if vote.side == side
        ]
        session.terminal.tell(
            "poison.voters" if names else "poison.no-voters", "dim", side=side, count=len(names), names=names
        )
    return session.ask.yes(session.say("poison.ask-votes-right"), True)
