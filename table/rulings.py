"""The wording of a ruling and of a meaning, shared by the terminal and the phones."""

from __future__ import annotations

from dorehami.lexicon import Lexicon, Ruling, Sense
from dorehami.lexicon.dictionary.senses import HOUSE, OURS, one_line
from dorehami.lexicon.dictionary.vowels import marked
from dorehami.table.wording import Wording

_BRIEF_SENSES = 2
_BRIEF_LETTERS = 120


def result_of(ruling: Ruling) -> str:
    return "playable" if ruling.playable else "undecided" if ruling.reason in ("rare", "spoken") else "refused"


def sentence(ruling: Ruling, say: Wording) -> str:
    """Whether the word is playable, and why."""
    reason = ruling.reason
    if ruling.playable and reason in ("name", "inflected", "spoken"):
        reason = f"allowed-{reason}"
    elif reason == "unknown" and ruling.rule in ("misspellings", "slip"):
        reason = ruling.rule
    elif reason == "inflected" and ruling.rule == "compound":
        reason = "compound"
    elif reason == "same-tiles" and ruling.verdict != "unknown":
        reason = "other-word"
    elif reason in ("name", "inflected") and not ruling.spelt_right:
        reason = f"tiles-of-{reason}"
    meant = next(iter(ruling.suggestions), None) if reason == "misspellings" else None
    if reason == "misspellings" and not meant:  # the right spelling is one that we never offer
        reason = "slip"
    why = say(f"words.why-{reason}", played_as=ruling.played_as, standard=ruling.standard or meant)
    return say(f"words.{result_of(ruling)}", word=ruling.word, why=why)


def alternatives(ruling: Ruling) -> tuple[str, ...]:
    """The suggestions worth showing: none for a word that is playable as it is, spoken, or banned by the table."""
    return () if ruling.playable or ruling.reason in ("banned", "spoken") else ruling.suggestions


def notes(ruling: Ruling, say: Wording) -> list[str]:
    """What else there is to say of a right word's spelling."""
    said = [say("words.standard", standard=ruling.standard)] if ruling.standard and ruling.reason != "spoken" else []
    said += [say("words.said-for", written=ruling.said_for)] if ruling.said_for else []
    return said + ([say("words.maybe-meant", word=ruling.maybe_meant)] if ruling.maybe_meant else [])


def sense_heading(word: str, sense: Sense, say: Wording) -> str:
    """The word in the vowel marks of this sense, with its class and labels, or the source that it comes from."""
    if sense.source != OURS:
        return say("words.source-house") if sense.source == "house" else sense.source
    labels = [label for label in sense.labels if label not in ("everyday", "variant", "plural")]
    facts = [say(f"words.pos-{sense.pos}"), *(say(f"words.label-{label}") for label in labels)]
    return f"{marked(word, sense.pronunciation or '') or word} ({say.value(facts)})"


def brief_meaning(word: str, lexicon: Lexicon) -> str | None:
    """A word's first senses in one line, for a game. A form's are its headword's, which is then named.

    The start of one entry of an added dictionary follows, under its name.
    """
    entry = lexicon.lookup(word, allow_names=True, allow_inflected=True)
    ours = tuple(sense for sense in entry.senses if sense.source in (OURS, HOUSE))
    senses = tuple(sense for sense in ours if sense.pos != "name") or ours
    theirs = [f"{sense.source}: {_cut_short(sense.meaning)}" for sense in entry.senses if sense not in ours]
    meaning = " — ".join(filter(None, [one_line(senses[:_BRIEF_SENSES]), *theirs[:1]])) or None
    return f"({entry.headword}) {meaning}" if meaning and entry.headword not in (None, entry.ruling.word) else meaning


def _cut_short(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _BRIEF_LETTERS else line[:_BRIEF_LETTERS].rsplit(" ", 1)[0] + "…"
