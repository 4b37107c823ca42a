"""`check --file`: the faults in a text, printed as they are found."""

import os
from collections.abc import Iterable
from functools import lru_cache

from dorehami.cli.context import Context
from dorehami.cli.words.check import MISSPELT
from dorehami.cli.words.progress import Progress
from dorehami.lexicon.files import STANDARD_INPUT, stream_text
from dorehami.lexicon.proofread import Fault, faults
from dorehami.lexicon.text import clean

__all__ = ["check_text"]

_REMEMBERED_SUGGESTIONS = 20_000


def check_text(context: Context, file: str, *, as_list: bool = False) -> int:
    """Report each fault of a file (`-` is standard input), or list each faulty word once. Returns the exit code."""
    progress = Progress(context, os.path.getsize(file) if file != STANDARD_INPUT and os.path.isfile(file) else 0)
    found = faults(context.lexicon, stream_text(file, on_read=progress.advance))
    try:
        count = (_list if as_list else _report)(context, found, progress)
    finally:
        progress.clear()
    if context.terminal.is_screen and not context.json and not (as_list and count):
        context.terminal.tell("words.fault-count" if count else "words.no-faults", "" if count else "good", count=count)
    return MISSPELT if count else 0


def _list(context: Context, found: Iterable[Fault], progress: Progress) -> int:
    seen: set[bytes] = set()  # as bytes, a Persian word takes a third less room
    for fault in found:
        if (key := clean(fault.input).encode()) not in seen:
            seen.add(key)
            progress.clear()
            context.terminal.show(fault.input)
    return len(seen)


def _report(context: Context, found: Iterable[Fault], progress: Progress) -> int:
    say, terminal = context.say, context.terminal
    suggest = lru_cache(_REMEMBERED_SUGGESTIONS)(lambda fault: fault.suggestions(context.lexicon))
    count = 0
    for fault in found:
        count += 1
        suggestions = suggest(fault._replace(line=0, column=0))
        progress.clear()
        if context.json:
            place = {"line": fault.line, "column": fault.column}
            terminal.json(place | {"input": fault.input, "verdict": fault.verdict, "suggestions": suggestions})
            continue
        text = say(f"words.fault-{fault.verdict}", line=fault.line, column=fault.column, word=fault.input)
        terminal.show(f"{text} {say('words.suggestions', suggestions=suggestions)}" if suggestions else text)
    return count
