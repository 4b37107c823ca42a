"""Runs a menu: a numbered list of entries, shown again after each until the user leaves."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from dorehami.cli.context import Context
from dorehami.cli.terminal.output import Cell
from dorehami.inputs.errors import InputError
from dorehami.inputs.paths import typed_path
from dorehami.table.wording import Wording

Entry = Callable[[Context], object]
# Each entry under the wording key of its label.
Entries = Mapping[str, Entry]


def run_menu(context: Context, title: str, entries: Entries, leave: str = "menu.back") -> None:
    while True:
        say, terminal = context.say, context.terminal
        terminal.show()
        terminal.show(say(title), "title")
        terminal.table([_row(say, number, label) for number, label in enumerate((*entries, leave), 1)])
        choice = context.prompter().number(say("prompt.which-number"), 1, len(entries) + 1) - 1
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


def _row(say: Wording, number: int, label: str) -> list[Cell]:
    """An entry that leads to several things says which, in its `-about`."""
    about = [(say(f"{label}-about"), "dim")] if say.has(f"{label}-about") else []
    return [(say.value(number), "accent"), say(label), *about]


def submenu(title: str, entries: Entries) -> dict[str, Entry]:
    return {title: lambda context: run_menu(context, title, entries)}


def then_wait(entry: Entry) -> Entry:
    """Pause after the entry, so that the menu does not push its output off the screen."""

    def run(context: Context) -> None:
        entry(context)
        context.prompter().pause(context.say("menu.return"))

    return run


def ask_path(context: Context) -> str:
    return context.prompter().text(context.say("menu.ask-file"), typed_path)
