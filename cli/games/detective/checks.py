"""What the terminal checks about Detective Club's options, beyond the rules."""

from __future__ import annotations

from collections.abc import Sequence

from dorehami.cli.context import Context
from dorehami.detective.deck.cards import builtin_deck
from dorehami.detective.deck.meaning import meaning_of
from dorehami.detective.game.options import Options
from dorehami.inputs.errors import InputError
from dorehami.inputs.files import shown_name
from dorehami.table.game import Player


def require_captions(options: Options) -> None:
    if bare := [card.id for card in options.cards if not card.caption]:
        raise InputError("detective.needs-captions", count=len(bare), example=shown_name(bare[0]))


def warn_of_unknown_theme(context: Context, players: Sequence[Player], options: Options, theme: str) -> None:
    bots = any(player.bot for player in players)
    if theme and bots and not meaning_of(options.cards or builtin_deck(), context.lexicon).knows(theme):
        context.terminal.tell("detective.unknown-theme", "bad", theme=theme)
