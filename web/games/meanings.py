"""What a word means, as the page shows it."""

from __future__ import annotations

from collections.abc import Iterable
from textwrap import shorten

from dorehami.lexicon import Entry, Lexicon, Sense
from dorehami.lexicon.dictionary.senses import OURS
from dorehami.table.rulings import sense_heading
from dorehami.table.wording import Wording

# Beside a game there is little room, and an entry of the user's own dictionary can fill pages. The judge shows it all.
_SENSES_IN_A_GAME = 3
_LETTERS_IN_A_GAME = 160

Shown = dict[str, str]


def senses(entry: Entry, say: Wording) -> list[Shown]:
    return [_shown(entry, sense, say) for sense in entry.senses]


def meanings(words: Iterable[str], lexicon: Lexicon, say: Wording) -> dict[str, list[Shown]]:
    """Each word's first senses. Those of a name come last, since a name is seldom what was played."""
    return {word: _brief(lexicon.lookup(word), say) for word in dict.fromkeys(words) if word}


def _brief(entry: Entry, say: Wording) -> list[Shown]:
    first = sorted(entry.senses, key=lambda sense: sense.pos == "name")[:_SENSES_IN_A_GAME]
    return [
        _shown(entry, sense, say) | {"text": shorten(sense.meaning, _LETTERS_IN_A_GAME, placeholder="…")}
        for sense in first
    ]


def _shown(entry: Entry, sense: Sense, say: Wording) -> Shown:
    """`about` names the headword, which for a form or a misspelling is another word. `source` is empty for ours."""
    headword = entry.headword or entry.ruling.word
    heading = sense_heading(headword, sense, say)
    if sense.source == OURS:
        return {"text": sense.meaning, "about": heading, "source": ""}
    return {"text": sense.meaning, "about": "" if headword == entry.ruling.word else headword, "source": heading}
