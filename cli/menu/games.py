"""The menu's entries that start, resume, replay or explain any game."""

import time
from functools import partial
from itertools import islice
from pathlib import Path

from dorehami.cli.context import Context
from dorehami.cli.games import launch
from dorehami.cli.games.amirza.puzzle import play as puzzle
from dorehami.cli.games.amirza.tools import reviewing
from dorehami.cli.games.record import show_record
from dorehami.cli.games.registry import GAMES, KITS
from dorehami.cli.menu.lists import Entries, submenu, then_wait
from dorehami.inputs.errors import InputError
from dorehami.table import saves

_SAVES_OFFERED = 9


def play(game: str, context: Context) -> None:
    launch.play(context, game, {}, {})


def host(context: Context, save: Path | None = None) -> None:
    from dorehami.cli import hosting  # noqa: PLC0415 - the web server is slow to load

    hosting.host(context, save=save)


def resume(context: Context) -> None:
    if path := pick_save(context, over=False):
        say = context.say
        if context.prompter().choose(say("menu.where"), [say("menu.here"), say("menu.on-phones")], 0):
            host(context, path)
        else:
            launch.resume(context, path)


def replay(context: Context) -> None:
    if path := pick_save(context, over=True):
        launch.replay(context, path)


def review(context: Context) -> None:
    if path := pick_save(context, over=True, game="amirza"):
        reviewing.review(context, path)


def reopen(context: Context) -> None:
    """A finished game opens at its end, where the last move can be taken back."""
    if path := pick_save(context, over=True):
        launch.resume(context, path)


def rules(context: Context) -> None:
    titles = [context.say(f"{game}.title") for game in GAMES]
    launch.show_rules(context, GAMES[context.prompter().choose(context.say("menu.which-game"), titles)])


def pick_save(context: Context, *, over: bool, game: str | None = None) -> Path | None:
    say = context.say
    recent = saves.recent(KITS, context.lexicon, unfinished=not over, on_damage=context.warn_of)
    wanted = ((path, t) for path, t in recent if (t.outcome is not None) == over and game in (None, t.kit.name))
    if not (found := list(islice(wanted, _SAVES_OFFERED))):
        raise InputError("menu.no-finished-game" if over else "table.nothing-to-resume")
    labels = [
        say("menu.save", game=say(f"{table.kit.name}.title"), names=table.names, when=_age(context, path))
        for path, table in found
    ]
    choice = context.prompter().choose(say("menu.which-game"), [*labels, say("menu.back")], 0)
    return found[choice][0] if choice < len(found) else None


def _age(context: Context, path: Path) -> str:
    minutes = max(0, int(time.time() - path.stat().st_mtime) // 60)
    for unit, length in (("days", 24 * 60), ("hours", 60), ("minutes", 1)):
        if minutes >= length:
            return context.say(f"menu.{unit}-ago", count=minutes // length)
    return context.say("menu.just-now")


_PAST: Entries = {
    "menu.record": then_wait(show_record),
    "menu.replay": then_wait(replay),
    "menu.review": then_wait(review),
    "menu.reopen": then_wait(reopen),
}
ENTRIES: Entries = {
    **{f"{game}.menu": then_wait(partial(play, game)) for game in GAMES},
    "menu.puzzle": puzzle.run,
    "menu.daily": partial(puzzle.run, daily=True),
    "menu.host": host,
    "menu.rules": then_wait(rules),
    **submenu("menu.past", _PAST),
}
