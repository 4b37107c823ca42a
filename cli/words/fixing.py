"""`check --file F --fix OUT`: writes a corrected copy of a text, and on a terminal asks at each fault."""

import contextlib
import os

from dorehami.cli.context import Context
from dorehami.cli.words.check import MISSPELT
from dorehami.cli.words.house import add_words
from dorehami.cli.words.texts import check_text, show_in_line, worded
from dorehami.inputs.decoding import ZIP
from dorehami.inputs.errors import InputError
from dorehami.inputs.files import MEGABYTE, STANDARD_INPUT, read_bytes, shown_name, write_atomically
from dorehami.inputs.text import plain
from dorehami.lexicon.proofread.faults import Fault
from dorehami.lexicon.proofread.mending import Draft
from dorehami.lexicon.text import LETTERS, clean

MAX_BYTES = 50 * MEGABYTE

# The suggestions have the numbers below these, so that an action keeps its number from fault to fault.
_TYPE, _SKIP, _SKIP_ALL, _ADD, _FINISH = 6, 7, 8, 9, 0
_ACTIONS = {
    _TYPE: "words.fix-type",
    _SKIP: "words.fix-skip",
    _SKIP_ALL: "words.fix-skip-all",
    _ADD: "words.fix-add",
    _FINISH: "words.fix-finish",
}


def fix_text(context: Context, file: str, copy: str, *, as_list: bool = False, allow_spoken: bool = False) -> int:
    """Returns the exit code, which says whether the copy still has a fault."""
    terminal = context.terminal
    content = read_bytes(file, max_bytes=MAX_BYTES)
    if content.startswith(ZIP):
        raise InputError("words.fix-needs-text", file=shown_name(file))
    draft = Draft(content, shown_name(file))
    _check_name(file, copy)
    asks = terminal.interactive and not (context.json or as_list or file == STANDARD_INPUT)
    if asks and os.path.exists(copy):
        question = context.say("words.fix-overwrite", file=shown_name(copy))
        if not context.prompter().yes(question, False):
            return _exit_code(context, draft, allow_spoken)
    draft.mend_letter_shapes(context.lexicon)
    if not asks:
        draft.mend_half_spaces(context.lexicon, allow_spoken=allow_spoken)
    # Before any question, so that a place that cannot be written costs no answer.
    _write(draft, file, copy)
    try:
        if not asks:
            return check_text(context, copy, as_list=as_list, allow_spoken=allow_spoken)
        with contextlib.suppress(EOFError):
            _Questions(context, draft).ask_all(allow_spoken)
        return _exit_code(context, draft, allow_spoken)
    finally:
        if asks:
            _write(draft, file, copy)
        if terminal.is_screen and not context.json:
            terminal.show()
            terminal.tell("words.fix-done", "good", count=draft.corrections, file=shown_name(copy))


def _check_name(file: str, copy: str) -> None:
    if copy in ("", STANDARD_INPUT) or (os.path.exists(copy) and not os.path.isfile(copy)):
        raise InputError("words.fix-needs-name", file=shown_name(copy))
    if file != STANDARD_INPUT and os.path.exists(copy) and os.path.samefile(file, copy):
        raise InputError("words.fix-same-file", file=shown_name(file))


def _write(draft: Draft, file: str, copy: str) -> None:
    write_atomically(copy, draft.content())
    with contextlib.suppress(OSError):  # whoever could read the text can read the copy
        os.chmod(copy, os.stat(file).st_mode & 0o666 | 0o600)


def _exit_code(context: Context, draft: Draft, allow_spoken: bool) -> int:
    return MISSPELT if draft.faults(context.lexicon, allow_spoken=allow_spoken) else 0


class _Questions:
    def __init__(self, context: Context, draft: Draft) -> None:
        self._context, self._draft, self._prompter = context, draft, context.prompter()
        self._skipped: set[str] = set()
        self._earlier: dict[str, str] = {}
        self._is_finished = False

    def ask_all(self, allow_spoken: bool) -> None:
        context = self._context
        found = self._draft.faults(context.lexicon, allow_spoken=allow_spoken, with_notes=True)
        if not found:
            context.terminal.tell("words.no-faults", "good")
        for number, fault in enumerate(found, 1):
            if clean(fault.word) not in self._skipped and not (fault.is_cut or self._is_finished):
                context.terminal.heading(context.say("words.fix-progress", number=number, count=len(found)))
                self._ask(fault)

    def _ask(self, fault: Fault) -> None:
        """Enter skips, or repeats the correction that this word got before."""
        context, say, word = self._context, self._context.say, clean(fault.word)
        suggestions, earlier = fault.suggestions(context.lexicon), self._earlier.get(word)
        usable = (text for text in dict.fromkeys((earlier, *suggestions)) if text and not self._draft.unwritable(text))
        offered = dict(zip(range(1, _TYPE), usable, strict=False))
        can_add = not (fault.is_note or fault.joined)
        actions = {number: say(key) for number, key in _ACTIONS.items() if can_add or number != _ADD}
        default = 1 if earlier else _SKIP

        def take(line: str) -> None:
            number = int(line) if line.isdecimal() else -1 if line else default
            if any(letter in LETTERS for letter in clean(line)):
                self._correct(fault, line)
            elif number in offered:
                self._correct(fault, offered[number])
            elif number not in actions:
                raise InputError("words.fix-not-persian")
            elif number == _TYPE:
                self._prompter.text(say("words.fix-ask-spelling"), lambda typed: self._correct(fault, typed))
            elif number == _FINISH:
                self._is_finished = True
            elif number != _SKIP:
                if number == _ADD:
                    add_words(context, [word])
                self._skipped.add(word)

        context.terminal.show(worded(context, fault, suggestions if fault.is_note or fault.is_spoken else ()))
        show_in_line(context, fault)
        if offered:
            context.terminal.keys(offered.items())
        context.terminal.keys(actions.items())
        self._prompter.text(f"{say('words.fix-question')} {say('prompt.enter-is', default=default)}", take)

    def _correct(self, fault: Fault, line: str) -> None:
        if spelling := plain(line):
            self._draft.correct(fault, spelling)
            self._earlier[clean(fault.word)] = spelling
