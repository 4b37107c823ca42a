"""Asks for one word or rack after another, for the tools that were given none."""

import sys
from collections.abc import Callable, Iterator

from dorehami.cli.context import Context
from dorehami.cli.terminal.output import is_terminal
from dorehami.inputs.errors import InputError

BAD_INPUT = 2
_MAX_LINE = 4096


def one_after_another(context: Context, question: str, answer: Callable[[str], int]) -> int:
    """Answer each line until an empty one is typed or a pipe ends, and return the worst exit code."""
    if not is_terminal(sys.stdin):
        return max((_answer_piped(context, line, answer) for line in _piped_lines() if line.strip()), default=0)
    prompter = context.prompter()
    worst = 0

    def take(line: str) -> int | None:
        return answer(line) if line else None

    context.terminal.tell("words.how-to-stop", "dim")
    try:
        while (code := prompter.text(context.say(question), take)) is not None:
            worst = max(worst, code)
    except EOFError:
        context.terminal.control("\n")
    return worst


def _answer_piped(context: Context, line: str, answer: Callable[[str], int]) -> int:
    try:
        return answer(line.strip())
    except InputError as error:
        context.terminal.warn(context.say.error(error))
        return BAD_INPUT
    finally:
        sys.stdout.flush()


def _piped_lines() -> Iterator[str]:
    """A pipe may come from a file in any encoding. A line too long to be a word is cut, and refused later."""
    from dorehami.inputs.files import STANDARD_INPUT, stream_text  # noqa: PLC0415 - a quick `check` reads no file

    held = ""
    for chunk in stream_text(STANDARD_INPUT, has_blanks=True):
        *lines, held = (held + chunk).split("\n")
        held = held[:_MAX_LINE]
        yield from lines
    yield held
