"""What a word means, as the page shows it."""

from __future__ import annotations

from collections.abc import Iterable

from dorehami.lexicon import Entry, Lexicon
from dorehami.table.wording import Wording

Sense = dict[str, str]


def senses(entry: Entry, say: Wording) -> list[Sense]:
    return [{"text": entry.meaning, "about": "", "source": ""}] if entry.meaning else []


def meanings(words: Iterable[str], lexicon: Lexicon, say: Wording) -> dict[str, list[Sense]]:
    return {word: senses(lexicon.lookup(word), say) for word in words if word}
