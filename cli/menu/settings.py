"""The menu's entries for the language, the drawing mode, the house list and the box."""

from functools import partial

from dorehami.cli.context import Context
from dorehami.cli.games.amirza.tools.box_editor import edit_box
from dorehami.cli.menu.lists import Entries, ask_path, submenu, then_wait
from dorehami.cli.terminal.mode_question import ask_mode
from dorehami.cli.words import house
from dorehami.data.catalogue import LANGUAGES, template
from dorehami.table import settings
from dorehami.table.players import split_list


def _language(context: Context) -> None:
    names = [template(language, "menu.own-language") for language in LANGUAGES]
    context.say.language = LANGUAGES[context.prompter().choose(context.say("menu.language"), names)]
    settings.store(lang=context.say.language)


def _house(change: str, context: Context) -> None:
    if change == "list":
        house.list_words(context)
    elif change == "import":
        if path := ask_path(context):
            house.import_words(context, [path])
    elif words := context.prompter().word(context.say("menu.ask-words"), split_list):
        if change == "remove":
            house.remove_words(context, words)
        else:
            house.add_words(context, words, ban=change == "ban")


_HOUSE_LIST: Entries = {
    f"menu.house-{change}": then_wait(partial(_house, change)) for change in ("list", "add", "ban", "remove", "import")
}
ENTRIES: Entries = {
    "menu.language": _language,
    "menu.drawing": lambda context: ask_mode(context.terminal),
    **submenu("menu.house", _HOUSE_LIST),
    "menu.box": edit_box,
}
