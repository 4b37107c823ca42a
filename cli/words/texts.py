"""`check --file`: the faults in a text, printed as they are found."""

import os
from collections import Counter
from collections.abc import Iterable

from dorehami.cli.context import Context
from dorehami.cli.words.check import MISSPELT
from dorehami.cli.words.progress import Progress
from dorehami.inputs.files import STANDARD_INPUT, stream_text
from dorehami.lexicon.proofread.faults import Fault, faults, faulty_words

_REMEMBERED_SUGGESTIONS = 20_000
_FEWEST_SPOKEN = 3
_SAMPLED_FOR_SPEECH = 100  # --list does not ask why a word is faulty, so it asks of these first ones alone


def check_text(context: Context, file: str, *, as_list: bool = False, allow_spoken: bool = False) -> int:
    """Report each fault of a file (`-` is standard input), or list each faulty word once. Returns the exit code."""
    terminal = context.terminal
    progress = Progress(context, os.path.getsize(file) if file != STANDARD_INPUT and os.path.isfile(file) else 0)
    try:
        text = stream_text(file, on_read=progress.advance)
        tally = (_list if as_list else _report)(context, text, progress, allow_spoken)
    finally:
        progress.clear()
    count, is_read = tally["faults"], terminal.is_screen and not context.json
    if is_read and not (as_list and count):
        terminal.tell("words.fault-count" if count else "words.no-faults", "" if count else "good", count=count)
    if tally["spoken"] >= max(_FEWEST_SPOKEN, tally["judged"] / 2):
        (terminal.show if is_read else terminal.warn)(context.say("words.mostly-spoken"))
    return MISSPELT if count else 0


def _list(context: Context, text: Iterable[str], progress: Progress, allow_spoken: bool) -> Counter[str]:
    tally: Counter[str] = Counter()
    for words in faulty_words(context.lexicon, text, allow_spoken=allow_spoken):
        sample = [word for word in words[: _SAMPLED_FOR_SPEECH - tally["judged"]] if not word.endswith("…")]
        spoken = sum(context.lexicon.check(word).reason == "spoken" for word in sample)
        tally.update(faults=len(words), judged=len(sample), spoken=spoken)
        progress.make_room()
        context.terminal.show("\n".join(words))
    return tally


def _report(context: Context, text: Iterable[str], progress: Progress, allow_spoken: bool) -> Counter[str]:
    """Notes are for a person. A script that reads a pipe gets a line for each fault, and no other."""
    terminal = context.terminal
    suggested: dict[str, tuple[str, ...]] = {}
    tally: Counter[str] = Counter()
    with_notes = terminal.is_screen and not context.json
    for fault in faults(context.lexicon, text, allow_spoken=allow_spoken, with_notes=with_notes):
        tally.update(faults=not fault.is_note, judged=not fault.is_note, spoken=fault.is_spoken)
        if len(suggested) > _REMEMBERED_SUGGESTIONS:
            suggested.clear()
        if (suggestions := suggested.get(fault.input)) is None:
            suggestions = suggested[fault.input] = fault.suggestions(context.lexicon)
        progress.make_room()
        if context.json:
            place = {"line": fault.line, "column": fault.column}
            terminal.json(place | {"input": fault.input, "verdict": fault.verdict, "suggestions": suggestions})
        else:
            terminal.show(_worded(context, fault, suggestions), "dim" if fault.is_note else "")
    return tally


def _worded(context: Context, fault: Fault, suggestions: tuple[str, ...]) -> str:
    say, place = context.say, {"line": fault.line, "column": fault.column, "word": fault.input}
    if suggestions and (fault.is_note or fault.is_spoken):
        return say("words.fault-note" if fault.is_note else "words.fault-spoken", other=suggestions[0], **place)
    told = say(f"words.fault-{fault.verdict}", **place)
    return f"{told} {say('words.suggestions', suggestions=suggestions)}" if suggestions else told
