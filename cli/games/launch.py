"""Starting, resuming and retelling any game."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from dorehami.cli.context import Context
from dorehami.cli.games.registry import KITS, front_end
from dorehami.cli.games.session import Session, play_on_unsaved
from dorehami.cli.games.setup import Flags, set_up
from dorehami.cli.games.standings import show_standings
from dorehami.cli.terminal.mode_question import settle_mode
from dorehami.table import saves
from dorehami.table.errors import CannotSave
from dorehami.table.kept import record
from dorehami.table.runner import AnyTable, Table


def play(
    context: Context,
    game: str,
    flags: Flags,
    preset: Mapping[str, Any],
    *,
    seed: int | None = None,
    save: Path | None = None,
) -> None:
    players, options = set_up(context, game, flags, preset)
    table = Table(KITS[game], players, options, context.lexicon, seed)
    settle_mode(context.terminal)
    _play_until_done(context, table, _start_saving(context, table, save))


def _start_saving(context: Context, table: AnyTable, save: Path | None) -> Path | None:
    try:
        path = saves.start_saving(table, save)
    except CannotSave as error:
        play_on_unsaved(context, error)
        return None
    record.release(path)
    return path


def _play_until_done(context: Context, table: AnyTable, path: Path | None) -> None:
    """This game, then another with the same players and choices for as long as they want one."""
    while Session(context, table, path).run(front_end(table.kit.name).keyboard):
        table = Table(table.kit, table.players, table.kit.rematch(table.options), context.lexicon)
        path = _start_saving(context, table, None)


def resume(context: Context, file: Path | None) -> None:
    path = file or saves.latest_unfinished(KITS, context.lexicon)
    settle_mode(context.terminal)
    try:
        table = saves.resume(path, KITS, context.lexicon)
    except CannotSave as error:
        play_on_unsaved(context, error)
        table = saves.load(path, KITS, context.lexicon)
    context.terminal.tell("table.resumed", "title", game=context.say(f"{table.kit.name}.title"), names=table.names)
    _play_until_done(context, table, path)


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
