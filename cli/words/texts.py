"""`check --file`: the faults in a text, printed as they are found."""

import os
from collections.abc import Iterable

from dorehami.cli.context import Context
from dorehami.cli.words.check import MISSPELT
from dorehami.cli.words.progress import Progress
from dorehami.inputs.files import STANDARD_INPUT, stream_text
from dorehami.lexicon.proofread import faults, faulty_words

_REMEMBERED_SUGGESTIONS = 20_000


def check_text(context: Context, file: str, *, as_list: bool = False) -> int:
    """Report each fault of a file (`-` is standard input), or list each faulty word once. Returns the exit code."""
    progress = Progress(context, os.path.getsize(file) if file != STANDARD_INPUT and os.path.isfile(file) else 0)
    try:
        count = (_list if as_list else _report)(context, stream_text(file, on_read=progress.advance), progress)
    finally:
        progress.clear()
    if context.terminal.is_screen and not context.json and not (as_list and count):
        context.terminal.tell("words.fault-count" if count else "words.no-faults", "" if count else "good", count=count)
    return MISSPELT if count else 0


def _list(context: Context, text: Iterable[str], progress: Progress) -> int:
    count = 0
    for words in faulty_words(context.lexicon, text):
        count += len(words)
        progress.make_room()
        context.terminal.show("\n".join(words))
    return count


def _report(context: Context, text: Iterable[str], progress: Progress) -> int:
    say, terminal = context.say, context.terminal
    suggested: dict[str, tuple[str, ...]] = {}
    count = 0
    for fault in faults(context.lexicon, text):
        count += 1
        if len(suggested) > _REMEMBERED_SUGGESTIONS:
            suggested.clear()
        if (suggestions := suggested.get(fault.input)) is None:
            suggestions = suggested[fault.input] = fault.suggestions(context.lexicon)
        progress.make_room()
        if context.json:
            place = {"line": fault.line, "column": fault.column}
            terminal.json(place | {"input": fault.input, "verdict": fault.verdict, "suggestions": suggestions})
            continue
        told = say(f"words.fault-{fault.verdict}", line=fault.line, column=fault.column, word=fault.input)
        terminal.show(f"{told} {say('words.suggestions', suggestions=suggestions)}" if suggestions else told)
    return count
