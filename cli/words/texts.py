"""`check --file`: the faults in a text, printed as they are found."""

import os
from collections import Counter
from collections.abc import Iterable
from itertools import chain, groupby

from dorehami.cli.context import Context
from dorehami.cli.words.check import MISSPELT
from dorehami.cli.words.progress import Progress
from dorehami.inputs.files import STANDARD_INPUT, read_parts
from dorehami.inputs.text import plain
from dorehami.lexicon.proofread.faults import Fault, faults, faulty_words
from dorehami.lexicon.proofread.tokens import with_visible_joints

_REMEMBERED_SUGGESTIONS = 20_000
_FEWEST_SPOKEN = 3
_SAMPLED_FOR_SPEECH = 100  # --list does not ask why a word is faulty, so it asks of these first ones alone


def check_text(context: Context, file: str, *, as_list: bool = False, allow_spoken: bool = False) -> int:
    """Report each fault of a file (`-` is standard input), or list each faulty word once. Returns the exit code."""
    terminal = context.terminal
    progress = Progress(context, os.path.getsize(file) if file != STANDARD_INPUT and os.path.isfile(file) else 0)
    try:
        texts = _texts(file, progress)
        if as_list:
            tally = _list(context, chain.from_iterable(texts.values()), progress, allow_spoken)
        else:
            tally = _report(context, texts, progress, allow_spoken)
    finally:
        progress.clear()
    count, is_read = tally["faults"], terminal.is_screen and not context.json
    if is_read and not (as_list and count):
        terminal.tell("words.fault-count" if count else "words.no-faults", "" if count else "good", count=count)
    if tally["spoken"] >= max(_FEWEST_SPOKEN, tally["judged"] / 2):
        (terminal.show if is_read else terminal.warn)(context.say("words.mostly-spoken"))
    return MISSPELT if count else 0


def _texts(file: str, progress: Progress) -> dict[str, Iterable[str]]:
    """The text of each sheet by its name, or of any other file under no name. A paragraph or a row is a line."""
    content = read_parts(file, on_read=progress.advance)
    if not isinstance(content, list):
        return {"": content}
    return {
        sheet: ["".join(paragraph.line + "\n" for part in parts for paragraph in part.paragraphs)]
        for sheet, parts in groupby(content, lambda part: part.sheet)
    }


def _list(context: Context, text: Iterable[str], progress: Progress, allow_spoken: bool) -> Counter[str]:
    tally: Counter[str] = Counter()
    for words in faulty_words(context.lexicon, text, allow_spoken=allow_spoken):
        sample = [word for word in words[: _SAMPLED_FOR_SPEECH - tally["judged"]] if not word.endswith("…")]
        spoken = sum(context.lexicon.check(word).reason == "spoken" for word in sample)
        tally.update(faults=len(words), judged=len(sample), spoken=spoken)
        progress.make_room()
        context.terminal.show("\n".join(words))
    return tally


def _report(context: Context, texts: dict[str, Iterable[str]], progress: Progress, allow_spoken: bool) -> Counter[str]:
    """Notes are for a person. A script that reads a pipe gets a line for each fault, and no other."""
    terminal, say = context.terminal, context.say
    suggested: dict[str, tuple[str, ...]] = {}
    tally: Counter[str] = Counter()
    is_read = terminal.is_screen and not context.json
    for sheet, text in texts.items():
        for fault in faults(context.lexicon, text, allow_spoken=allow_spoken, with_notes=is_read):
            tally.update(faults=not fault.is_note, judged=not fault.is_note, spoken=fault.is_spoken)
            if len(suggested) > _REMEMBERED_SUGGESTIONS:
                suggested.clear()
            if (suggestions := suggested.get(fault.input)) is None:
                suggestions = suggested[fault.input] = fault.suggestions(context.lexicon)
            progress.make_room()
            if context.json:
                place = {"line": fault.line, "column": fault.column} | ({"sheet": sheet} if sheet else {})
                found = {"input": fault.input, "verdict": fault.verdict, "suggestions": suggestions}
                terminal.json(place | found | {"context": fault.context})
                continue
            told = worded(context, fault, suggestions)
            if len(texts) > 1:
                told = say("words.fault-in-sheet", sheet=plain(sheet), fault=told)
            if is_read:
                terminal.show(told, "dim" if fault.is_note else "")
                show_in_line(context, fault)
            else:
                terminal.tell(
                    "words.fault-in-line", fault=told, context=" ".join(with_visible_joints(fault.context).split())
                )
    return tally


def worded(context: Context, fault: Fault, suggestions: tuple[str, ...]) -> str:
    say, place = context.say, {"line": fault.line, "column": fault.column, "word": with_visible_joints(fault.input)}
    if suggestions and (fault.is_note or fault.is_spoken):
        kind = "doubled" if fault.is_doubled else "note" if fault.is_note else "spoken"
        return say(f"words.fault-{kind}", other=suggestions[0], **place)
    told = say(f"words.fault-{fault.verdict}", **place)
    return f"{told} {say('words.suggestions', suggestions=suggestions)}" if suggestions else told


def show_in_line(context: Context, fault: Fault) -> None:
    """Brackets mark the fault where there is no colour."""
    word = f"[{with_visible_joints(fault.input)}]", "accent" if fault.is_note else "bad"
    context.terminal.row(
        ["    ", (with_visible_joints(fault.before), "dim"), word, (with_visible_joints(fault.after), "dim")], gap=0
    )
