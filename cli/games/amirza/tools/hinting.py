"""`hint`: the answers to hint cards about your own secret, for a game with the real box."""

from __future__ import annotations

import sys
from contextlib import nullcontext
from dataclasses import dataclass

from dorehami.amirza.hints.box import Box
from dorehami.amirza.hints.cards import read_built_word
from dorehami.amirza.typed_options import by_number_or_name, read_cards
from dorehami.cli.context import Context
from dorehami.cli.games.amirza.tools.hinter import Hinter
from dorehami.cli.games.amirza.tools.sheet import show_sheet
from dorehami.cli.terminal.output import is_terminal
from dorehami.inputs.errors import InputError
from dorehami.lexicon.text import read_rack


@dataclass(frozen=True)
class Request:
    """The command's arguments, as typed."""

    card: str = ""
    secret: str | None = None
    rack: str | None = None
    letter: str | None = None
    word: str | None = None
    shown: str = ""
    sheet: bool = False
    accepted: bool = False
    cards: str | None = None


def run(
    context: Context, box: Box, asked: Request, *, allow_names: bool = False, allow_inflected: bool = False
) -> None:
    card = by_number_or_name(asked.card, box.cards) if asked.card else None
    rack = None if asked.rack is None else read_rack(asked.rack, blanks=0)
    arg = (asked.letter if card and card.takes == "letter" else asked.word if card and card.takes else "") or ""
    if card and card.takes and not arg and (asked.secret is not None or not is_terminal(sys.stdin)):
        raise InputError(f"hunt.give-{card.takes}", card=card.title(context.say))
    on_table = () if asked.cards is None else read_cards(asked.cards, box)
    hinter = Hinter(context, box, rack, allow_names, allow_inflected, on_table=on_table)
    if asked.secret is None:
        hinter.ask_secret()
    else:
        hinter.take_secret(asked.secret)
        hinter.warn_if_unplayable()
    hinter.take_shown(asked.shown)
    if asked.sheet:
        word = read_built_word(asked.word, rack) if asked.word else ""
        with hinter.in_private() if asked.secret is None else nullcontext():
            show_sheet(hinter, word)
        return
    if card and (arg or not card.takes):
        hinter.answer(card, arg, accepted=asked.accepted)
    if card is None or asked.secret is None:
        hinter.answer_one_after_another(card if card and card.takes and not arg else None)
