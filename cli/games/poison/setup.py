"""From flags or questions to the players and options of a game."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from dorehami.cli.context import Context
from dorehami.cli.games.launch import ask_players
from dorehami.cli.games.poison.board import show_seats
from dorehami.cli.games.poison.moves import read_seat
from dorehami.cli.terminal.modes import settle_mode
from dorehami.inputs.errors import InputError
from dorehami.poison.deck import Card, builtin_deck, joined, read_deck
from dorehami.poison.game.options import HOUSE_RULES, HouseRule, Options
from dorehami.poison.kit import KIT
from dorehami.table.game import Player
from dorehami.table.players import check_seats

_WAYS = ("secret", "open", "add-deck", "deck", "own-cards")


def ask_set_up(context: Context) -> tuple[list[Player], Options]:
    ask, say = context.prompter(), context.say
    players = ask_players(context, KIT)
    people = sum(player.bot is None for player in players)
    ways = [
        way for way in _WAYS if not (way == "own-cards" and people < len(players)) and (way != "open" or people > 1)
    ]
    way = ways[ask.choose(say("poison.ask-way"), [say(f"poison.way-{way}") for way in ways], 0)]
    options = Options(rules=_ask_house_rules(context), open_vote=way == "open")
    if way == "own-cards":
        options = replace(options, deck=(), own_cards=True)
    if way in ("deck", "add-deck"):
        options = _ask_deck(context, players, options, builtin_deck() if way == "add-deck" else ())
        options = replace(options, open_vote=people > 1 and ask.yes(say("poison.ask-open-vote"), False))
    return players, with_first_judge(context, players, options, None)


def deck_from(instead: Sequence[Path], added: Sequence[Path], own_cards: bool) -> tuple[Card, ...]:
    if own_cards and (instead or added):
        raise InputError("poison.own-cards-no-deck")
    if own_cards:
        return ()
    return joined(() if instead else builtin_deck(), *map(read_deck, [*instead, *added]))


def with_first_judge(context: Context, players: Sequence[Player], options: Options, name: str | None) -> Options:
    """Ask whose birthday is nearest, unless it was given or there is nobody to compare. No answer is a lot."""
    names = [player.name for player in players]
    people = [seat for seat, player in enumerate(players) if player.bot is None]
    # A table that cannot play is refused before it is asked anything.
    check_seats(KIT, players)
    KIT.rules.start(players, options)
    if options.own_cards and len(people) < len(players):
        raise InputError("table.no-bots-here")
    if name is not None:
        return replace(options, first_judge=read_seat(name, names))
    if len(people) < 2 or not context.terminal.interactive:
        return options
    settle_mode(context)
    context.terminal.show()
    show_seats(context.terminal, names, people)
    judge = context.prompter().text(context.say("poison.ask-birthday"), lambda line: read_seat(line, names))
    return replace(options, first_judge=judge)


def _ask_house_rules(context: Context) -> frozenset[HouseRule]:
    ask, say = context.prompter(), context.say
    context.terminal.heading(say("poison.house-rules"))
    ask.numbered(
        [say("poison.rule-in-play", name=say(f"poison.rule-{r}"), what=say(f"poison.about-{r}")) for r in HOUSE_RULES]
    )
    return frozenset(HOUSE_RULES[number - 1] for number in ask.numbers(say("poison.ask-rules"), len(HOUSE_RULES)))


def _ask_deck(context: Context, players: Sequence[Player], options: Options, base: Sequence[Card]) -> Options:
    def read(line: str) -> Options:
        chosen = replace(options, deck=joined(base, read_deck(_dropped_path(line))))
        KIT.rules.start(players, chosen)
        return chosen

    options = context.prompter().text(context.say("poison.ask-deck"), read)
    context.terminal.tell("poison.deck-size", "good", count=len(options.deck))
    return options


def _dropped_path(line: str) -> str:
    """A terminal quotes the path of a file that is dropped on it, or escapes its spaces."""
    return os.path.abspath(os.path.expanduser(line.strip("\"'").replace("\\ ", " ")))
