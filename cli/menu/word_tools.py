"""The menu's entries for the word tools."""

from functools import partial

from dorehami.cli.context import Context
from dorehami.cli.menu.lists import Entries, ask_path, then_wait
from dorehami.cli.words.check import ask_words
from dorehami.cli.words.find import Search, ask_racks
from dorehami.cli.words.lookup import ask_lookups
from dorehami.cli.words.rhyme import ask_rhymes
from dorehami.cli.words.texts import check_text


def find(context: Context, *, everything: bool = False) -> None:
    ask_racks(context, Search(everything=everything))


def _check_file(context: Context) -> None:
    if path := ask_path(context):
        check_text(context, path)


ENTRIES: Entries = {
    "menu.check": ask_words,
    "menu.lookup": ask_lookups,
    "menu.find": find,
    "menu.find-all": partial(find, everything=True),
    "menu.rhyme": ask_rhymes,
    "menu.check-file": then_wait(_check_file),
}
