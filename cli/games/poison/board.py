"""The pieces that several screens share, line by line. A hand and the dilemma are left out where the board has them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from dorehami.cli.terminal.output import Terminal
from dorehami.poison.game.actions import SIDES
from dorehami.poison.game.flow import texts
from dorehami.poison.game.narration import remark_line, side_line
from dorehami.poison.game.view import View
from dorehami.table.game import Seat


def show_seats(terminal: Terminal, names: Sequence[str], seats: Iterable[Seat]) -> None:
    terminal.keys((seat + 1, names[seat]) for seat in seats)


def show_hand(terminal: Terminal, view: View, title: str = "poison.your-hand") -> None:
    assert view.seat is not None
    if terminal.board:
        return
    terminal.heading(terminal.say(title, name=view.names[view.seat]))
    for number, card in enumerate(view.hand, 1):
        terminal.tell("prompt.numbered", number=number, text=card.text)


def show_dilemma(terminal: Terminal, view: View) -> None:
    """What lies on the table, for a private screen, which hides the public one."""
    if terminal.board:
        return
    terminal.tell("poison.would-you-rather", "title")
    for side, cards in zip(SIDES, (view.round.a, view.round.b), strict=True):
        if cards:
            terminal.show(*side_line(side, texts(cards), terminal.say))
    for remark in view.round.remarks:
        if remark.seat == view.round.judge:
            terminal.show(*remark_line(remark, view.names, terminal.say, from_judge=True))
