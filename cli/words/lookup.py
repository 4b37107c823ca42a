"""`lookup`: the ruling on a word, and all that the lexicon knows about it."""

from collections.abc import Iterator, Sequence
from urllib.parse import quote

from dorehami.cli.context import Context
from dorehami.cli.words.asking import one_after_another
from dorehami.cli.words.check import MISSPELT, as_record, describe
from dorehami.lexicon import Entry
from dorehami.table.wording import Wording

DICTIONARY = "https://vajehyab.com/?q="
# Zipf 3 is once in a million words, and each step is ten times as often.
_HOW_COMMON = ((5.0, "very-common"), (4.0, "common"), (3.0, "uncommon"), (0.0, "scarce"))


def look_up(context: Context, words: Sequence[str], *, allow_names: bool = False, allow_inflected: bool = False) -> int:
    """Describe each word, and return the exit code."""
    entries = [context.lexicon.lookup(word, allow_names=allow_names, allow_inflected=allow_inflected) for word in words]
    for place, entry in enumerate(entries):
        if context.json:
            context.terminal.json(_as_record(entry))
            continue
        if place:
            context.terminal.show()
        _show(context, entry)
    return 0 if all(entry.ruling.spelt_right for entry in entries) else MISSPELT


def ask_lookups(context: Context, *, allow_names: bool = False, allow_inflected: bool = False) -> int:
    return one_after_another(
        context,
        "words.ask-word",
        lambda line: look_up(context, [line], allow_names=allow_names, allow_inflected=allow_inflected),
    )


def _link(entry: Entry) -> str:
    """A dictionary lists the lemma, not its forms."""
    return DICTIONARY + quote(entry.lemma or entry.ruling.played_as or entry.ruling.word, safe="")


def _as_record(entry: Entry) -> dict[str, object]:
    return as_record(entry.ruling) | {
        "lemma": entry.lemma,
        "pos": entry.pos,
        "frequency": entry.frequency,
        "sources": entry.sources,
        "pronunciation": entry.pronunciation,
        "tiles": entry.tiles,
        "meaning": entry.meaning,
        "analysis": [{"piece": piece, "label": label} for piece, label in entry.analysis],
        "offensive": entry.offensive,
        "link": _link(entry),
    }


def _show(context: Context, entry: Entry) -> None:
    terminal = context.terminal
    describe(context, entry.ruling)
    terminal.table([[(context.say(f"words.about-{name}"), "dim"), fact] for name, fact in _facts(context.say, entry)])
    if entry.offensive:
        terminal.tell("words.offensive", "dim")
    terminal.tell("words.link", "dim")
    # An address that was wrapped or reordered could not be clicked.
    terminal.verbatim(_link(entry))


def _facts(say: Wording, entry: Entry) -> Iterator[tuple[str, str]]:
    def named(kind: str, name: str) -> str:
        key = f"words.{kind}-{name.replace(' ', '-')}"
        return say(key) if say.has(key) else name

    if entry.meaning:
        yield "meaning", entry.meaning
    if entry.lemma and entry.lemma != entry.ruling.word:
        yield "lemma", entry.lemma
    if len(entry.analysis) > 1:
        yield "analysis", " + ".join(f"{piece} ({named('piece', label)})" for piece, label in entry.analysis)
    if entry.pos:
        yield "pos", say.value([named("pos", pos) for pos in entry.pos])
    if entry.pronunciation:
        yield "pronunciation", " / ".join(entry.pronunciation)
    if entry.ruling.reason != "no-tile":
        yield "tiles", say("words.tiles", tiles=" ".join(entry.tiles), count=len(entry.tiles))
    if entry.frequency:
        band = next(name for least, name in _HOW_COMMON if entry.frequency >= least)
        yield "frequency", say("words.frequency", band=say(f"words.{band}"), zipf=float(entry.frequency))
    if entry.sources:
        yield "sources", say.value([named("source", source) for source in entry.sources])
