"""Reads the curated lists, which overrule the sources. Each file's first lines say what it holds."""

from dataclasses import dataclass
from pathlib import Path

from dorehami.inputs.errors import InputError
from dorehami.lexicon.forms import INFLECTED, NAME, RARE, UNKNOWN, WORD
from dorehami.lexicon.text import clean, is_persian

JUNK = "junk"
VERDICT_LISTS = {
    "words": WORD,
    "restored": WORD,
    "obscure": WORD,
    "names-also-words": WORD,
    "variants": WORD,
    "inflected": INFLECTED,
    "names": NAME,
    "doubtful": RARE,
    "junk": JUNK,
    "misspellings": UNKNOWN,
}
PAIR_LISTS = ("variants", "misspellings")


@dataclass(frozen=True)
class Curated:
    verdicts: dict[str, str]
    standards: dict[str, str]
    corrections: dict[str, str]
    obscure: set[str]
    offensive: set[str]
    everyday: set[str]


def read(folder: Path) -> Curated:
    lists: dict[str, dict[str, str]] = {}
    verdicts: dict[str, str] = {}
    for name, verdict in VERDICT_LISTS.items():
        lists[name] = _entries(folder, name, taken=verdicts)
        verdicts |= dict.fromkeys(lists[name], verdict)
    offensive, everyday = (set(_entries(folder, name, taken={})) for name in ("offensive", "everyday"))
    return Curated(verdicts, lists["variants"], lists["misspellings"], set(lists["obscure"]), offensive, everyday)


def _entries(folder: Path, name: str, *, taken: dict[str, str]) -> dict[str, str]:
    """Each word of a list, with the spelling after its tab. A word that another list has taken is an error."""
    file, entries = folder / f"{name}.txt", {}
    for number, line in enumerate(file.read_text("utf-8-sig").splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            word, other = map(clean, line.partition("\t")[::2])
            has_right_shape = is_persian(other) and other != word if name in PAIR_LISTS else not other
            if not has_right_shape or not is_persian(word) or " " in word or word in taken:
                raise InputError("build.bad-list", file=file.name, line=number, text=line.strip())
            entries[str(word)] = str(other)
    return entries
