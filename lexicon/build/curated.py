"""Reads the lists in data/curated/, which hold what the dictionary does not. Each file's first lines describe it."""

from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from dorehami.inputs.errors import InputError
from dorehami.lexicon.text import clean, is_persian

# A spelling may stand in only one of these, and then has no row in the dictionary.
VERDICT_LISTS = ("names", "misspellings", "spoken", "contractions")
LISTS = (*VERDICT_LISTS, "offensive", "present-stems", "spoken-stems")
_SINGLE_WORDS = ("names", "offensive")


@dataclass(frozen=True)
class Curated:
    """Each list maps a word to what follows its tab."""

    names: dict[str, str] = field(default_factory=dict)
    misspellings: dict[str, str] = field(default_factory=dict)
    spoken: dict[str, str] = field(default_factory=dict)
    contractions: dict[str, str] = field(default_factory=dict)
    offensive: dict[str, str] = field(default_factory=dict)
    present_stems: dict[str, str] = field(default_factory=dict)
    spoken_stems: dict[str, str] = field(default_factory=dict)


def read(folder: Path, headwords: Collection[str] = ()) -> Curated:
    """A word that the dictionary or another list has taken is an error, so that no entry is overruled in silence."""
    lists: dict[str, dict[str, str]] = {}
    taken = set(headwords)
    for name in LISTS:
        is_exclusive = name in VERDICT_LISTS
        lists[name.replace("-", "_")] = words = _entries(folder, name, taken if is_exclusive else ())
        taken.update(words if is_exclusive else ())
    return Curated(**lists)


def _entries(folder: Path, name: str, taken: Collection[str]) -> dict[str, str]:
    file, entries = folder / f"{name}.txt", dict[str, str]()
    for number, line in enumerate(file.read_text("utf-8-sig").splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            word, other = map(clean, line.partition("\t")[::2])
            has_right_shape = not other if name in _SINGLE_WORDS else is_persian(other) and other != word
            is_verb_without_present = name == "present-stems" and not other
            if not (has_right_shape or is_verb_without_present) or not is_persian(word) or " " in word:
                raise InputError("build.bad-list", file=file.name, line=number, text=line.strip())
            if word in taken or word in entries:
                raise InputError("build.listed-twice", file=file.name, line=number, word=word)
            entries[word] = other
    return entries
