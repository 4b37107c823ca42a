"""Which words of an event the table should see the meanings of."""

from __future__ import annotations

from collections.abc import Sequence

from dorehami.amirza.hints.answers import NONE
from dorehami.lexicon import Lexicon
from dorehami.table.game import Event, Player


def words_to_explain(event: Event, players: Sequence[Player], lexicon: Lexicon) -> list[str]:
    """Both secrets once they are shown, a disputed word, and any word of the program's that a child would not know."""
    facts = event.facts
    match event.kind:
        case "shown":
            return [word for word in facts["words"] if word]
        case "disputed":
            return [facts["dispute"].judged.word]
        case "answered" if facts["clue"].card == "rhyme" and facts["clue"].answer != NONE:
            word = facts["clue"].answer
        case "asked" | "wrong-guess" | "race-word" if players[facts["seat"]].bot:
            word = facts["arg" if event.kind == "asked" else "word"]
        case _:
            return []
    return [word] if len(word) > 1 and not lexicon.is_everyday(word) else []
