"""Which words people know: for a child's guesses, a card's word, a nudge and a puzzle's slots."""

from __future__ import annotations

import re

from dorehami.lexicon import Lexicon, Sense
from dorehami.lexicon.text import tiles

# On the Zipf scale: twice in 100,000 words.
WELL_KNOWN = 4.3
HIDDEN = "…"

_MAY_BE_FUNCTION_WORD = 5.5
_PLAIN_KINDS = ("noun", "adjective")


def is_childs(word: str, lexicon: Lexicon) -> bool:
    """An everyday word, but not one like «را» or «برای», which a child does not think of as a word."""
    if not lexicon.is_everyday(word):
        return False
    return lexicon.frequency(word) < _MAY_BE_FUNCTION_WORD or plain_sense(word, lexicon) is not None


def is_well_known(word: str, lexicon: Lexicon) -> bool:
    return lexicon.is_everyday(word) or (lexicon.frequency(word) >= WELL_KNOWN and lexicon.is_common(word))


def plain_sense(word: str, lexicon: Lexicon) -> Sense | None:
    """A headword's usual sense, if it is an ordinary noun or adjective: no plural, variant, slang or literary word."""
    entry = lexicon.lookup(word)
    senses = [sense for sense in entry.senses if sense.pos is not None]
    if entry.headword != word or entry.offensive or entry.ruling.standard or not senses:
        return None
    usual = next((sense for sense in senses if "everyday" in sense.labels), senses[0])
    return usual if usual.pos in _PLAIN_KINDS and set(usual.labels) <= {"everyday"} else None


def meaning_as_hint(word: str, lexicon: Lexicon) -> str | None:
    """A word's meaning, with the word itself and all that is built on it left out. None if little would remain."""
    sense, spelt = plain_sense(word, lexicon), tiles(word)
    if sense is None:
        return None
    pieces = re.split(r"([^\w\u200c\u064b-\u0654]+)", sense.meaning)
    hidden = [spelt in tiles(piece) for piece in pieces]
    if 2 * sum(hidden) >= len(sense.meaning.split()):
        return None
    return "".join(HIDDEN if hide else piece for piece, hide in zip(pieces, hidden, strict=True))
