"""`lookup`: the ruling on a word, and its page of the dictionary."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from dorehami.cli.context import Context
from dorehami.cli.words.asking import one_after_another
from dorehami.cli.words.check import MISSPELT, as_record, describe
from dorehami.lexicon import Entry, Lexicon
from dorehami.lexicon.dictionary.senses import HOUSE, OURS
from dorehami.table.rulings import sense_heading
from dorehami.table.wording import Wording

DICTIONARY = "https://vajehyab.com/?q="
# Zipf 3 is once in a million words, and each step is ten times as often.
_HOW_COMMON = ((5.0, "very-common"), (4.0, "common"), (3.0, "uncommon"), (0.0, "scarce"))


def look_up(context: Context, words: Sequence[str], *, verbose: bool = False, **allowed: bool) -> int:
    """Describe each word, and return the exit code."""
    entries = [context.lexicon.lookup(word, **allowed) for word in words]
    for place, entry in enumerate(entries):
        if context.json:
            context.terminal.json(_as_record(entry))
            continue
        if place:
            context.terminal.show()
        _show(context, entry, verbose)
    return 0 if all(entry.ruling.spelt_right for entry in entries) else MISSPELT


def ask_lookups(context: Context, **flags: bool) -> int:
    return one_after_another(context, "words.ask-word", lambda line: look_up(context, [line], **flags))


def _link(entry: Entry) -> str:
    """A dictionary lists the lemma, not its forms. urllib would quote it, but takes too long to load."""
    word = (entry.lemma or entry.ruling.played_as or entry.ruling.word).encode()
    return DICTIONARY + "".join(chr(byte) if bytes([byte]).isalnum() else f"%{byte:02X}" for byte in word)


def _as_record(entry: Entry) -> dict[str, object]:
    return as_record(entry.ruling) | {
        "rule": entry.rule,
        "lemma": entry.lemma,
        "pos": entry.pos,
        "frequency": entry.frequency,
        "sources": entry.sources,
        "pronunciation": entry.pronunciation,
        "tiles": entry.tiles,
        "meaning": entry.meaning,
        "senses": [sense._asdict() for sense in entry.senses],
        "analysis": [{"piece": piece, "label": label} for piece, label in entry.analysis],
        "offensive": entry.offensive,
        "link": _link(entry),
    }


def _show(context: Context, entry: Entry, verbose: bool) -> None:
    say, terminal = context.say, context.terminal
    describe(context, entry.ruling)
    for line in _grounds(say, entry):
        terminal.show(line)
    ours = [sense for sense in entry.senses if sense.source in (OURS, HOUSE)]
    for number, sense in enumerate(ours, 1):
        heading = sense_heading(entry.headword or entry.ruling.word, sense, say)
        terminal.tell("words.sense", number=number, heading=heading, meaning=sense.meaning)
    if entry.ruling.verdict == "word" and (verb := _verb_of(context.lexicon, entry.ruling.word)):
        terminal.tell("words.also-a-verb", "dim", verb=verb)
    if entry.offensive:
        terminal.tell("words.offensive", "dim")
    if any(sense.source == OURS for sense in entry.senses):
        terminal.tell("words.model-written", "dim")
    for source, senses in groupby(entry.senses[len(ours) :], lambda sense: sense.source):
        terminal.tell("words.in-dictionary", "accent", name=source)
        for sense in senses:
            terminal.show(sense.meaning)
    if verbose:
        terminal.table([[(say(f"words.about-{name}"), "dim"), fact] for name, fact in _facts(say, entry)])
    if verbose or not entry.senses:
        terminal.tell("words.link", "dim")
        # An address that was wrapped or reordered could not be clicked.
        terminal.verbatim(_link(entry))


def _grounds(say: Wording, entry: Entry) -> Iterator[str]:
    """How a form is built, or which sense makes a name playable."""
    classes = [sense.pos for sense in entry.senses]
    if len(entry.analysis) > 1:
        pieces = " + ".join(f"{piece} ({say(f'words.piece-{label}')})" for piece, label in entry.analysis)
        yield say("words.built-from", lemma=entry.lemma, pieces=pieces)
    if "name" in classes and entry.ruling.verdict == "word" and entry.ruling.playable:
        number = next(number for number, pos in enumerate(classes, 1) if pos != "name")
        yield say("words.also-a-name", number=number)


def _verb_of(lexicon: Lexicon, word: str) -> str | None:
    """The everyday verb that a headword is also a form of: بردن for برد."""
    verbs = (lemma for lemma in lexicon.lemmas(word) if lemma.endswith(("دن", "تن")) and not word.startswith(lemma))
    return next(filter(lexicon.is_everyday, verbs), None)


def _facts(say: Wording, entry: Entry) -> Iterator[tuple[str, str]]:
    """A wrong spelling has no frequency or sources here: that a corpus has it would read as if it were right."""
    ruling = entry.ruling
    yield "rule", say(f"words.rule-{entry.rule}")
    if entry.pronunciation:
        yield "pronunciation", " / ".join(entry.pronunciation)
    if ruling.reason != "no-tile":
        yield "tiles", say("words.tiles", tiles=" ".join(entry.tiles), count=len(entry.tiles))
    if entry.frequency and ruling.spelt_right:
        band = next(name for least, name in _HOW_COMMON if entry.frequency >= least)
        yield "frequency", say("words.frequency", band=say(f"words.{band}"), zipf=float(entry.frequency))
    if entry.sources and ruling.verdict != "unknown":
        named = (say(f"words.source-{name}") if say.has(f"words.source-{name}") else name for name in entry.sources)
        yield "sources", say.value(list(named))
