"""The quick path: plain `check`, `lookup` and `find`, and `check --file F --list`, before Typer is imported.

Loading Typer takes several times as long as Python's own start. Anything else is left to it, and both ways
call the same functions.
"""

from __future__ import annotations

from dorehami.cli.context import Context


def run(context: Context, arguments: list[str]) -> int | None:
    """The exit code, or None if these arguments need Typer. The flags that work anywhere are already taken."""
    match arguments:
        case ["check", "--file", file, "--list"] if not context.json:
            from dorehami.cli.words.texts import check_text

            return check_text(context, file, as_list=True)
    if len(arguments) < 2 or any(argument.startswith("-") for argument in arguments):
        return None
    command, *words = arguments
    if command == "check":
        from dorehami.cli.words.check import show_rulings

        return show_rulings(context, words, hint_flags=True)
    if command == "lookup":
        from dorehami.cli.words.lookup import look_up

        return look_up(context, words)
    if command == "find":
        from dorehami.cli.words.find import find_words

        return find_words(context, " ".join(words))
    return None
