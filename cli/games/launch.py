"""Starting, resuming and retelling any game."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from dorehami.cli.context import Context
from dorehami.cli.games.registry import KITS
from dorehami.cli.games.session import Session, play_on_unsaved
from dorehami.cli.games.standings import show_standings
from dorehami.cli.terminal.modes import settle_mode
from dorehami.inputs.errors import InputError
from dorehami.table import saves
from dorehami.table.game import AnyKit, Player
from dorehami.table.players import check_seats, read_people, with_bots
from dorehami.table.runner import Table
from dorehami.table.savefile import CannotSave


def play(
    context: Context, game: str, players: Sequence[Player], options: object, seed: int | None, save: Path | None
) -> None:
    table = Table(KITS[game], players, options, context.lexicon, seed)
    settle_mode(context)
    try:
        path = saves.start_saving(table, save)
    except CannotSave as error:
        play_on_unsaved(context, error)
        path = None
    Session(context, table, path).run()


def resume(context: Context, file: Path | None) -> None:
    path = file or saves.latest_unfinished(KITS, context.lexicon)
    settle_mode(context)
    try:
        table = saves.resume(path, KITS, context.lexicon)
    except CannotSave as error:
        play_on_unsaved(context, error)
        table = saves.load(path, KITS, context.lexicon)
    context.terminal.tell("table.resumed", "title", game=context.say(f"{table.kit.name}.title"), names=table.names)
    Session(context, table, path).run()


def replay(context: Context, file: Path) -> None:
    table = saves.load(file, KITS, context.lexicon)
    if context.json:
        context.terminal.json(table.report())
        return
    context.terminal.show(context.say(f"{table.kit.name}.title"), "title")
    for event in table.events_for(None):
        for line in table.kit.narrate(event, table.names, context.say):
            context.terminal.show(*line)
    show_standings(context.terminal, table)


def show_rules(context: Context, game: str) -> None:
    if context.json:
        context.terminal.json({"game": game, "rules": context.say(f"{game}.rules")})
    else:
        context.terminal.tell(f"{game}.rules")


def seat_players(context: Context, kit: AnyKit, names: str | None, bots: int | None) -> list[Player]:
    """The table that `--players` and `--bots` describe. With neither, it asks."""
    if names is None and bots is None:
        return ask_players(context, kit)
    return with_bots(read_people(names or ""), bots or 0, kit.levels[0], context.say)


def ask_players(context: Context, kit: AnyKit) -> list[Player]:
    if not context.terminal.interactive:
        raise InputError("table.name-the-players")
    settle_mode(context)
    ask, say, least, most = context.prompter(), context.say, kit.seats[0], kit.seats[-1]

    def read(line: str) -> list[Player]:
        people = read_people(line)
        check_seats(kit, with_bots(people, max(0, least - len(people)), kit.levels[0], say))
        return people

    people = ask.text(say("table.ask-players", least=least, most=most), read)
    needed, room = max(0, least - len(people)), most - len(people)
    bots = ask.number(say("table.ask-bots", least=needed, most=room), needed, room, needed) if room else 0
    return with_bots(people, bots, kit.levels[0], say)
