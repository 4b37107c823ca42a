"""The senses of a word, as the built lexicon holds them."""

from typing import NamedTuple

from dorehami.lexicon.store import Store

OURS, HOUSE = "dorehami", "house"


class Sense(NamedTuple):
    """One meaning of a word. `source` is `dorehami`, `house`, or the name of a dictionary that the user added."""

    pronunciation: str | None
    pos: str | None
    labels: tuple[str, ...]
    meaning: str
    source: str = OURS


def senses_of(store: Store, word: str) -> tuple[Sense, ...]:
    """The dictionary's senses of a headword, the commonest first."""
    records = (record.split("\t") for record in store.trie("senses").after(word))
    return tuple(Sense(reading, pos, tuple(labels.split()), meaning) for _, reading, pos, labels, meaning in records)


def record(word: str, place: int, sense: Sense) -> str:
    return "\t".join(
        [word, f"{place:x}", sense.pronunciation or "", sense.pos or "", " ".join(sense.labels), sense.meaning]
    )


def one_line(senses: tuple[Sense, ...]) -> str | None:
    """The senses as one string, numbered if there are several."""
    if len(senses) < 2:
        return senses[0].meaning if senses else None
    return " ".join(f"{number}) {sense.meaning}" for number, sense in zip("۱۲۳۴۵۶۷۸۹", senses, strict=False))
