"""The main menu: everything, for someone who knows no flags."""

from functools import partial

from dorehami.cli.context import Context
from dorehami.cli.games.registry import GAMES
from dorehami.cli.menu import amirza_tools, games, settings, word_tools
from dorehami.cli.menu.lists import Entries, run_menu, submenu, then_wait
from dorehami.cli.terminal.mode_question import settle_mode
from dorehami.cli.words.check import ask_words

_ENTRIES: Entries = {
    **{f"{game}.menu": then_wait(partial(games.play, game)) for game in GAMES},
    "menu.host": games.host,
    "menu.resume": then_wait(games.resume),
    "menu.check": ask_words,
    "menu.find": word_tools.find,
    "menu.hint": amirza_tools.hint,
    **submenu("menu.amirza-tools", amirza_tools.ENTRIES),
    **submenu("menu.word-tools", word_tools.ENTRIES),
    "menu.rules": then_wait(games.rules),
    "menu.replay": then_wait(games.replay),
    **submenu("menu.settings", settings.ENTRIES),
}


def open_menu(context: Context) -> None:
    settle_mode(context.terminal)
    run_menu(context, "menu.title", _ENTRIES, leave="menu.quit")
