"""Runs a menu: a numbered list of entries, shown again after each until the user leaves."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from dorehami.cli.context import Context
from dorehami.inputs.errors import InputError
from dorehami.inputs.paths import typed_path

Entry = Callable[[Context], object]
# Each entry under the wording key of its label.
Entries = Mapping[str, Entry]


def run_menu(context: Context, title: str, entries: Entries, leave: str = "menu.back") -> None:
    while True:
        say, terminal = context.say, context.terminal
        terminal.show()
        choice = context.prompter().choose(say(title), [say(label) for label in (*entries, leave)])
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
