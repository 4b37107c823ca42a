"""`check`: rulings on words, as the game would judge them."""

from __future__ import annotations

from collections.abc import Sequence

from dorehami.cli.context import Context
from dorehami.cli.words.asking import one_after_another
from dorehami.lexicon import Lexicon, Ruling
from dorehami.lexicon.proofread.judging import is_chat
from dorehami.lexicon.text import MAX_WORD, missing_tiles, read_rack
from dorehami.table.rulings import alternatives, notes, result_of, sentence

MISSPELT = 1

_TONES = {"playable": "good", "undecided": "accent", "refused": "bad"}


def show_rulings(
    context: Context,
    words: Sequence[str],
    *,
    rack: str | None = None,
    allow_names: bool = False,
    allow_inflected: bool = False,
    allow_spoken: bool = False,
    hint_flags: bool = False,
) -> int:
    """Rule on each word, and return the exit code. `hint_flags` names the flag that would allow a refused word."""
    lexicon = context.lexicon
    tiles = None if rack is None else read_rack(rack)
    rulings = [lexicon.check(word, allow_names=allow_names, allow_inflected=allow_inflected) for word in words]
    for ruling, following in zip(rulings, [*rulings[1:], None], strict=False):
        missing = missing_tiles(ruling.word, tiles) if tiles else ""
        joins = _joined_headword(lexicon, ruling, following) if following else None
        if context.json:
            record = as_record(ruling)
            if tiles:
                record |= {"playable": ruling.playable and not missing, "missing": list(missing)}
            context.terminal.json(record | ({"joins": joins} if joins else {}))
            continue
        describe(context, ruling, missing, hint_flags=hint_flags)
        if following and joins:
            context.terminal.tell("words.joins", "accent", first=ruling.word, second=following.word, joined=joins)
    passes = (ruling.spelt_right or (allow_spoken and is_chat(lexicon, ruling)) for ruling in rulings)
    return 0 if all(passes) else MISSPELT


def ask_words(context: Context, *, rack: str | None = None, **allowed: bool) -> int:
    """Rule on one line after another. A line is one word, even with a space in it, as a move in the game is."""
    if rack is not None:
        read_rack(rack)
    return one_after_another(
        context,
        "words.ask-word",
        lambda line: show_rulings(context, [line], rack=rack, **allowed),
    )


def as_record(ruling: Ruling) -> dict[str, object]:
    return {
        "input": ruling.input,
        "word": ruling.word,
        "verdict": ruling.verdict,
        "playable": ruling.playable,
        "suggestions": list(ruling.suggestions),
        "reason": ruling.reason,
        "played_as": ruling.played_as,
        "standard": ruling.standard,
        "maybe_meant": ruling.maybe_meant,
        "said_for": ruling.said_for,
    }


def describe(context: Context, ruling: Ruling, missing: str = "", *, hint_flags: bool = False) -> None:
    """One line says whether the word is playable, and why. Others follow with its spelling, if there is more to say."""
    say, terminal = context.say, context.terminal
    if missing and ruling.playable:
        terminal.tell("words.refused", "bad", word=ruling.word, why=say("words.why-missing", tiles=list(missing)))
    else:
        terminal.show(sentence(ruling, say), _TONES[result_of(ruling)])
    if missing and not ruling.playable:
        terminal.tell("words.also-missing", tiles=list(missing))
    for note in notes(ruling, say):
        terminal.show(note)
    if suggestions := alternatives(ruling):
        terminal.tell("words.suggestions", suggestions=suggestions)
    if hint_flags and terminal.is_screen and not ruling.playable and say.has(f"words.flag-{ruling.reason}"):
        terminal.tell(f"words.flag-{ruling.reason}", "dim")


def _joined_headword(lexicon: Lexicon, first: Ruling, second: Ruling) -> str | None:
    """The headword that two neighbours make together, as آب and میوه do."""
    if len(pair := f"{first.word} {second.word}") > MAX_WORD:
        return None
    joined = lexicon.check(pair).played_as
    return joined if joined and not lexicon.is_offensive(joined) else None
