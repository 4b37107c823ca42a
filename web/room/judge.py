"""The word judge, for a dispute. Only the phone that asks gets the answer."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from dorehami.lexicon import Lexicon
from dorehami.table.rulings import alternatives, result_of, sentence
from dorehami.table.wording import Wording


@dataclass(frozen=True)
class Question:
    word: str


def rule_on(text: str, options: object, lexicon: Lexicon, say: Wording) -> dict[str, Any]:
    """The ruling under the allowances in `options`, in the words that `dorehami check` uses."""
    allowances = {flag: getattr(options, flag, False) for flag in ("allow_names", "allow_inflected")}
    entry = lexicon.lookup(text, **allowances)
    ruling = entry.ruling
    notes = [say("words.standard", standard=ruling.standard)] if ruling.standard else []
    for about, fact in (("meaning", entry.meaning), ("lemma", entry.lemma != ruling.word and entry.lemma)):
        if fact:
            notes.append(f"{say(f'words.about-{about}')}: {fact}")
    return {
        "result": result_of(ruling),
        "word": ruling.played_as or ruling.word,
        "sentence": sentence(ruling, say),
        "notes": notes,
        "suggestions": list(alternatives(ruling)),
    }
