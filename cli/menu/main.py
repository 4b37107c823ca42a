"""The main menu: everything, for someone who knows no flags."""

from dorehami.cli.context import Context
from dorehami.cli.menu import games, real_box, settings, word_tools
from dorehami.cli.menu.lists import Entries, run_menu, submenu, then_wait
from dorehami.cli.terminal.mode_question import settle_mode

_ENTRIES: Entries = {
    "menu.resume": then_wait(games.resume),
    **submenu("menu.play", games.ENTRIES),
    **submenu("menu.words", word_tools.ENTRIES),
    "menu.real-box": lambda context: run_menu(context, "menu.real-box", real_box.entries(context)),
    **submenu("menu.settings", settings.ENTRIES),
}


def open_menu(context: Context) -> None:
    settle_mode(context.terminal)
    run_menu(context, "menu.title", _ENTRIES, leave="menu.quit")
