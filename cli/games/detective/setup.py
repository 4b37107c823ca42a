"""Choosing the players, the variant and the cards, from flags or by asking."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import replace

from dorehami.cli.context import Context
from dorehami.cli.games import launch
from dorehami.cli.terminal.modes import settle_mode
from dorehami.detective.deck.cards import builtin_deck, from_folder
from dorehami.detective.game.checks import check_options, read_phrase
from dorehami.detective.game.state import SEATS, Options
from dorehami.detective.kit import KIT
from dorehami.inputs.errors import InputError
from dorehami.inputs.files import shown_name
from dorehami.table.game import Player
from dorehami.table.players import check_seats, read_people


def ask_set_up(context: Context) -> tuple[list[Player], Options]:
    ask, say = context.prompter(), context.say
    players = launch.ask_players(context, KIT)
    ways = ("standard", "theme", "silent", "both")
    way = ways[ask.choose(say("detective.ask-way"), [say(f"detective.way-{way}") for way in ways], 0)]
    theme = ask.word(say("detective.ask-theme"), read_phrase) if way in ("theme", "both") else ""
    options = Options(theme, discussion=way in ("standard", "theme"))
    decks = ("builtin", "folder") if any(player.bot for player in players) else ("builtin", "folder", "real")
    cards = decks[ask.choose(say("detective.ask-cards"), [say(f"detective.cards-{cards}") for cards in decks], 0)]
    if cards == "folder":
        options = ask.text(say("detective.ask-folder"), lambda line: _with_typed_folder(options, line, len(players)))
    warn_of_unknown_theme(context, players, options, theme)
    return players, replace(options, own_cards=cards == "real")


def seat_players(context: Context, options: Options, names: str | None, bots: int | None) -> list[Player]:
    """As for any game, except that a table with real cards is not offered bots."""
    if options.own_cards and names is None and bots is None and context.terminal.interactive:
        settle_mode(context)
        question = context.say("detective.ask-people", least=SEATS[0], most=SEATS[-1])
        return context.prompter().text(question, _read_people)
    return launch.seat_players(context, KIT, names, bots)


def with_folder(options: Options, folder: str) -> Options:
    options = replace(options, cards=from_folder(folder), folder=_storable(os.path.abspath(folder)))
    require_captions(options)
    return options


def require_captions(options: Options) -> None:
    if bare := [card.id for card in options.cards if not card.caption]:
        raise InputError("detective.needs-captions", count=len(bare), example=shown_name(bare[0]))


def warn_of_unknown_theme(context: Context, players: Sequence[Player], options: Options, theme: str) -> None:
    if theme and any(player.bot for player in players):
        from dorehami.detective.deck.meaning import meaning_of

        if not meaning_of(options.cards or builtin_deck(), context.lexicon).knows(theme):
            context.terminal.tell("detective.unknown-theme", "bad", theme=theme)


def _read_people(line: str) -> list[Player]:
    people = read_people(line)
    check_seats(KIT, people)
    return people


def _with_typed_folder(options: Options, line: str, players: int) -> Options:
    # Windows puts quotes round a copied path, and most terminals round a dropped one.
    if folder := line.strip("\"'"):
        options = with_folder(options, os.path.expanduser(folder))
        check_options(options, players)
    return options


def _storable(path: str) -> str:
    """A save is UTF-8, and a path need not be. Only the phone table reads it back."""
    return path.encode("utf-8", "replace").decode()
