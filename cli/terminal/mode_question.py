"""Asks which drawing mode is readable. Any Persian may be garbled until then, so each sample holds the question."""

from __future__ import annotations

from dorehami.cli.terminal.modes import MODES, known_mode
from dorehami.cli.terminal.output import Terminal
from dorehami.cli.terminal.prompts import Prompter, read_yes
from dorehami.inputs.errors import InputError
from dorehami.inputs.numbers import read_number
from dorehami.table import settings
from dorehami.table.wording import Wording

NONE = 0


class UseBrowser(Exception):
    """No sample was readable, and the user wants to play in this computer's browser instead."""


def settle_mode(terminal: Terminal) -> None:
    """Ask before a game's first screen, if the mode is not known."""
    if terminal.interactive and not terminal.rtl and not known_mode():
        ask_mode(terminal)


def ask_mode(terminal: Terminal) -> None:
    """Draw one sentence in each mode, ask which is readable, and keep the answer."""
    persian, english = Wording("fa"), Wording("en")
    terminal.show()
    terminal.show(english("terminal.which-sample"), "title")
    for number, mode in enumerate(MODES, 1):
        canvas = terminal.canvas()._replace(mode=mode, right_aligned=True)
        lines = canvas.table([[(str(number), "accent"), (persian("terminal.sample", number=number), "")]])
        terminal.control("\n" + "".join(line + "\n" for line in lines))
    terminal.show()
    number = Prompter(terminal).text(english("terminal.type-its-number"), _read_choice, free_text=False)
    if number == NONE:
        _offer_other_ways(terminal)
        return
    terminal.rtl = MODES[number - 1]
    try:
        settings.store(rtl=terminal.rtl)
    except InputError as error:
        terminal.warn(terminal.say.error(error))
    else:
        terminal.tell("terminal.kept", "good")


def _read_choice(line: str) -> int:
    return read_number(line, NONE, len(MODES))


def _offer_other_ways(terminal: Terminal) -> None:
    """Nothing is kept, so the question comes again in the next run, perhaps with a better font."""
    terminal.rtl = terminal.mode
    for language in ("fa", "en"):
        terminal.show()
        terminal.show(Wording(language)("terminal.none-reads-right"))
    if Prompter(terminal).text(Wording("en")("terminal.open-the-page"), lambda line: read_yes(line, False)):
        raise UseBrowser
