"""Amirza from plain lines, with no pauses or confirmations. No secret or warning about one is printed."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from dorehami.amirza.game.actions import Agree, Guess, Keep, LayCards, Propose, Resign, TakeRack
from dorehami.amirza.solver.advice import puzzle_of
from dorehami.amirza.typed_options import read_cards
from dorehami.cli.games.amirza import stuck
from dorehami.cli.games.amirza.moves import read_move, verb_of
from dorehami.cli.games.amirza.session import AmirzaSession
from dorehami.inputs.errors import InputError
from dorehami.table.game import Seat


def take_turn(session: AmirzaSession, seat: Seat) -> None:
    view = session.table.view(seat)
    if view.asked in ("dispute", "draw", "race"):
        session.submit(seat, Agree(yes=False))
    elif view.own and view.own.draft and not view.own.draft.barred:
        session.submit(seat, Keep())
    else:
        if view.asked in ("secret", "keep") and view.own and not session.table.options.racks:
            # Without --tiles, whoever writes the lines has no other way to learn the rack.
            session.terminal.tell("hunt.tiles-of", name=session.name(seat), tiles=" ".join(view.own.rack))
        session.ask.text("", partial(_play_line, session, seat))


def _play_line(session: AmirzaSession, seat: Seat, line: str) -> None:
    view = session.table.view(seat)
    if not line:
        return
    if view.asked == "move" and verb_of(line) in ("words", "nudge"):
        stuck.give_help(session, line, puzzle_of(view, seat))
    elif view.asked == "move":
        if (move := read_move(line, view.cards)) is None:
            raise InputError("hunt.not-a-move")
        session.submit(seat, replace(move, sure=True) if isinstance(move, Guess) else move)
    elif resigns(line):
        session.submit(seat, Resign())
    elif view.asked == "cards":
        session.submit(seat, LayCards(read_cards(line, session.table.options.box)))
    elif view.asked == "rack":
        session.submit(seat, TakeRack(line))
    else:
        session.submit(seat, Propose(line))
        if (own := session.table.view(seat).own) and own.draft and own.draft.barred:
            raise InputError("amirza.bot-needs-known-word")


def resigns(line: str) -> bool:
    """Where a secret is wanted, «انصراف» could be one."""
    return verb_of(line) == "resign" and (line.isascii() or line.startswith("/"))
