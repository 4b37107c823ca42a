"""The word judge, for a dispute, and the house list. Only the phone that asks gets the judge's answer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from dorehami.lexicon import HouseList, InputError, Lexicon
from dorehami.table.rulings import alternatives, notes, result_of, sentence
from dorehami.table.wording import Wording
from dorehami.web.games.meanings import senses

MOST_WORDS_LISTED = 200


class KeptWords(Protocol):
    """The house list that is kept between runs. A change returns the lexicon that knows of it."""

    def read(self) -> HouseList: ...

    def allow(self, word: str) -> Lexicon: ...

    def remove(self, word: str) -> Lexicon: ...


@dataclass(frozen=True)
class Question:
    word: str


def rule_on(text: str, options: object, lexicon: Lexicon, say: Wording) -> dict[str, Any]:
    """The ruling under the allowances in `options`, in the words that `dorehami check` uses."""
    allowances = {flag: getattr(options, flag, False) for flag in ("allow_names", "allow_inflected")}
    entry = lexicon.lookup(text, **allowances)
    ruling = entry.ruling
    return {
        "result": result_of(ruling),
        "word": ruling.played_as or ruling.word,
        "sentence": sentence(ruling, say),
        "notes": notes(ruling, say),
        "suggestions": list(alternatives(ruling)),
        "senses": senses(entry, say),
        "may_allow": not ruling.playable and can_be_allowed(ruling.word),
        "allowed": ruling.reason == "house",
    }


def can_be_allowed(word: str) -> bool:
    """The house list cannot help a word that is too short or too long, or has a letter with no tile."""
    try:
        return Lexicon(HouseList([word])).check(word).playable
    except InputError:
        return False


def listed(house: HouseList, tonight: Sequence[str]) -> dict[str, Any]:
    """The allowed words, the evening's latest first. A whole dictionary may have been imported, so it is cut short."""
    words = list(dict.fromkeys([*(word for word in reversed(tonight) if word in house.allowed), *house.allowed]))
    return {"words": words[:MOST_WORDS_LISTED], "more": len(words[MOST_WORDS_LISTED:])}
