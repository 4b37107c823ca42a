"""The menu that `dorehami` alone opens: everything, for someone who knows no flags.

An entry is a name in wording/*/menu.txt and a function of the context. Each loads what it needs when chosen.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping
from functools import partial
from itertools import islice
from pathlib import Path

from dorehami.cli.context import Context
from dorehami.cli.games.registry import GAMES, KITS
from dorehami.cli.terminal.mode_question import ask_mode, settle_mode
from dorehami.data.catalogue import LANGUAGES, template
from dorehami.inputs.errors import InputError
from dorehami.inputs.paths import typed_path
from dorehami.table import settings
from dorehami.table.players import split_list

Entries = Mapping[str, Callable[[Context], object]]

_SAVES_OFFERED = 9


def open_menu(context: Context) -> None:
    settle_mode(context.terminal)
    _run(context, "title", _MAIN, leave="quit")


def _run(context: Context, title: str, entries: Entries, leave: str = "back") -> None:
    while True:
        say, terminal = context.say, context.terminal
        terminal.show()
        labels = [say(f"{name}.menu" if name in GAMES else f"menu.{name}") for name in (*entries, leave)]
        choice = context.prompter().choose(say(f"menu.{title}"), labels)
        if choice == len(entries):
            return
        terminal.show()
        try:
            list(entries.values())[choice](context)
        except InputError as error:
            terminal.warn(say.error(error))
            context.prompter().pause()
        except KeyboardInterrupt:
            terminal.show()


def _then_wait(entry: Callable[[Context], object]) -> Callable[[Context], None]:
    """Keep the menu from pushing what an entry printed off the screen."""

    def run(context: Context) -> None:
        entry(context)
        context.prompter().pause(context.say("menu.return"))

    return run


def _play(game: str, context: Context) -> None:
    from dorehami.cli.games import launch

    launch.play(context, game, {}, {})


def _referee(context: Context) -> None:
    from dorehami.cli.games import launch
    from dorehami.cli.games.amirza.front_end import referee_preset

    launch.play(context, "amirza", {}, referee_preset(context, {}))


def _pick_save(context: Context, *, over: bool, game: str | None = None) -> Path | None:
    from dorehami.table import saves

    say = context.say
    recent = saves.recent(KITS, context.lexicon)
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


def _resume(context: Context) -> None:
    from dorehami.cli.games import launch

    if path := _pick_save(context, over=False):
        if context.prompter().choose(context.say("menu.where"), _labels(context, "here", "on-phones"), 0):
            _host(context, path)
        else:
            launch.resume(context, path)


def _host(context: Context, save: Path | None = None) -> None:
    from dorehami.cli.hosting import host

    host(context, save=save)


def _replay(context: Context) -> None:
    from dorehami.cli.games import launch

    if path := _pick_save(context, over=True):
        launch.replay(context, path)


def _rules(context: Context) -> None:
    from dorehami.cli.games.launch import show_rules

    titles = [context.say(f"{game}.title") for game in GAMES]
    show_rules(context, GAMES[context.prompter().choose(context.say("menu.which-game"), titles)])


def _check(context: Context) -> None:
    from dorehami.cli.words.check import ask_words

    ask_words(context)


def _find(context: Context, *, everything: bool = False) -> None:
    from dorehami.cli.words.find import Search, ask_racks

    ask_racks(context, Search(everything=everything))


def _look_up(context: Context) -> None:
    from dorehami.cli.words.lookup import ask_lookups

    ask_lookups(context)


def _rhyme(context: Context) -> None:
    from dorehami.cli.words.rhyme import ask_rhymes

    ask_rhymes(context)


def _check_file(context: Context) -> None:
    from dorehami.cli.words.texts import check_text

    if path := _ask_path(context):
        check_text(context, path)


def _hint(context: Context, *, sheet: bool = False) -> None:
    from dorehami.amirza.hints import box
    from dorehami.cli.games.amirza.tools import hinting

    hinting.run(context, box.kept(), hinting.Request(sheet=sheet))


def _solve(context: Context) -> None:
    from dorehami.amirza.hints import box
    from dorehami.cli.games.amirza.tools import solving

    solving.solve(context, box.kept(), solving.Request())


def _secrets(context: Context) -> None:
    from dorehami.amirza.hints import box
    from dorehami.cli.games.amirza.tools import solving

    solving.show_secrets(context, None, box.kept())


def _review(context: Context) -> None:
    from dorehami.cli.games.amirza.tools.reviewing import review

    if path := _pick_save(context, over=True, game="amirza"):
        review(context, path)


def _cards(context: Context) -> None:
    from dorehami.amirza.hints import box
    from dorehami.cli.games.amirza.board import list_cards

    list_cards(context, box.kept().cards)


def _box(context: Context) -> None:
    from dorehami.cli.games.amirza.tools.box_editor import edit_box

    edit_box(context)


def _house(change: str, context: Context) -> None:
    from dorehami.cli.words import house

    if change == "list":
        house.list_words(context)
    elif change == "import":
        if path := _ask_path(context):
            house.import_words(context, [path])
    elif words := context.prompter().word(context.say("menu.ask-words"), split_list):
        if change == "remove":
            house.remove_words(context, words)
        else:
            house.add_words(context, words, ban=change == "ban")


def _language(context: Context) -> None:
    names = [template(language, "menu.own-language") for language in LANGUAGES]
    context.say.language = LANGUAGES[context.prompter().choose(context.say("menu.language"), names)]
    settings.store(lang=context.say.language)


def _ask_path(context: Context) -> str:
    return context.prompter().text(context.say("menu.ask-file"), typed_path)


def _labels(context: Context, *names: str) -> list[str]:
    return [context.say(f"menu.{name}") for name in names]


_AMIRZA_TOOLS: Entries = {
    "referee": _then_wait(_referee),
    "hint": _hint,
    "sheet": partial(_hint, sheet=True),
    "solve": _then_wait(_solve),
    "secrets": _then_wait(_secrets),
    "review": _then_wait(_review),
    "cards": _then_wait(_cards),
}
_WORD_TOOLS: Entries = {
    "lookup": _look_up,
    "find-all": partial(_find, everything=True),
    "rhyme": _rhyme,
    "check-file": _then_wait(_check_file),
}
_HOUSE_LIST: Entries = {
    f"house-{change}": _then_wait(partial(_house, change)) for change in ("list", "add", "ban", "remove", "import")
}
_SETTINGS: Entries = {
    "language": _language,
    "drawing": lambda context: ask_mode(context.terminal),
    "house": partial(_run, title="house", entries=_HOUSE_LIST),
    "box": _box,
}
_MAIN: Entries = {
    **{game: _then_wait(partial(_play, game)) for game in GAMES},
    "host": _host,
    "resume": _then_wait(_resume),
    "check": _check,
    "find": _find,
    "hint": _hint,
    "amirza-tools": partial(_run, title="amirza-tools", entries=_AMIRZA_TOOLS),
    "word-tools": partial(_run, title="word-tools", entries=_WORD_TOOLS),
    "rules": _then_wait(_rules),
    "replay": _then_wait(_replay),
    "settings": partial(_run, title="settings", entries=_SETTINGS),
}
