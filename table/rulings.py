"""The wording of a ruling, shared by the terminal and the phones. A quick `check` loads this module."""

from __future__ import annotations

from dorehami.lexicon import Ruling
from dorehami.table.wording import Wording


def result_of(ruling: Ruling) -> str:
    return "playable" if ruling.playable else "undecided" if ruling.reason == "rare" else "refused"


def sentence(ruling: Ruling, say: Wording) -> str:
    """Whether the word is playable, and why."""
    allowed = "allowed-" if ruling.playable and ruling.reason in ("name", "inflected") else ""
    why = say(f"words.why-{allowed}{ruling.reason}", played_as=ruling.played_as)
    return say(f"words.{result_of(ruling)}", word=ruling.word, why=why)


def alternatives(ruling: Ruling) -> tuple[str, ...]:
    """The suggestions worth showing: none for a word that is playable as it is, or that the table has banned."""
    return () if ruling.playable or ruling.reason == "banned" else ruling.suggestions
