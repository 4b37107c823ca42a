"""`rhyme`: common words with the same metre."""

from collections.abc import Sequence

from dorehami.cli.context import Context
from dorehami.cli.words.asking import one_after_another
from dorehami.inputs.errors import InputError
from dorehami.lexicon.house import persian_word
from dorehami.lexicon.search.metre import is_guessed, readings_or_guess

MATCHES = 10


def show_rhymes(context: Context, words: Sequence[str], limit: int = MATCHES) -> int:
    """Print each word's matches, best first, and return the exit code."""
    if limit < 1:
        raise InputError("words.bad-limit")
    terminal = context.terminal
    for word in list(map(persian_word, words)):
        meant = context.lexicon.check(word).played_as or word
        matches, readings, guessed = context.lexicon.rhyme(word, limit), readings_or_guess(meant), is_guessed(meant)
        if context.json:
            terminal.json({"word": word, "matches": matches, "pronunciation": readings, "guessed": guessed})
            continue
        terminal.tell("words.rhymes" if matches else "words.no-rhymes", word=word, matches=matches)
        if guessed or len(readings) > 1:
            terminal.tell("words.guessed" if guessed else "words.readings", "dim", readings=" / ".join(readings))
    return 0


def ask_rhymes(context: Context, limit: int = MATCHES) -> int:
    return one_after_another(context, "words.ask-word", lambda line: show_rhymes(context, [line], limit))
