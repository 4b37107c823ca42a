"""Asks which way of drawing reads right. Until it is answered no Persian can be trusted, so each sample asks itself."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from dorehami.cli.terminal.modes import MODES
from dorehami.cli.terminal.prompts import read_number, read_yes
from dorehami.inputs.errors import InputError
from dorehami.table import settings
from dorehami.table.wording import Wording

if TYPE_CHECKING:
    from dorehami.cli.context import Context

NONE = 0


def ask_which_reads_right(context: Context) -> None:
    terminal, persian, english = context.terminal, Wording("fa"), Wording("en")
    terminal.show()
    terminal.show(english("terminal.which-sample"), "title")
    for number, mode in enumerate(MODES, 1):
        canvas = terminal.canvas()._replace(mode=mode, right_aligned=True)
        lines = canvas.table([[(str(number), "accent"), (persian("terminal.sample", number=number), "")]])
        terminal.control("\n" + "".join(line + "\n" for line in lines))
    terminal.show()
    number = context.prompter().text(english("terminal.type-its-number"), _read_choice, free_text=False)
    if number == NONE:
        _offer_other_ways(context)
        return
    terminal.rtl = MODES[number - 1]
    try:
        settings.store(rtl=terminal.rtl)
    except InputError as error:
        terminal.warn(context.say.error(error))
    else:
        terminal.tell("terminal.kept", "good")


def _read_choice(line: str) -> int:
    return read_number(line, NONE, len(MODES))


def _offer_other_ways(context: Context) -> None:
    """Nothing is kept, so the question comes again in the next run, perhaps with a better font."""
    terminal = context.terminal
    terminal.rtl = terminal.mode
    for language in ("fa", "en"):
        terminal.show()
        terminal.show(Wording(language)("terminal.none-reads-right"))
    if context.prompter().text(Wording("en")("terminal.open-the-page"), lambda line: read_yes(line, False)):
        from dorehami.cli.app import run

        with suppress(KeyboardInterrupt):
            run(context, ["host", "--bind", "127.0.0.1"])
        raise SystemExit(0)
