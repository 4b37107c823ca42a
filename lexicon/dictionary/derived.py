"""Words the rows that have no written meaning: `→ مدرسه` and `= گل + فروش`."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from dorehami.lexicon.dictionary.entries import Entries, Row
from dorehami.lexicon.grammar.endings import CONSONANT, SILENT_H, VOWEL, shape_of
from dorehami.lexicon.text import HALF_SPACE

_EZAFE = "\u0650"
_GLOSSED_SENSES = 2


class Affix(NamedTuple):
    """`text` is `-ی` for a suffix and `بی-` for a prefix. `after` is the class that its base must have, if any."""

    text: str
    makes: str
    after: str
    wording: str


class Wording:
    def __init__(self, entries: Entries, folder: Path, names: Collection[str]) -> None:
        self._entries, self._names = entries, names
        self._affixes: dict[str, list[Affix]] = {}
        for line in (folder / "affixes.tsv").read_text("utf-8-sig").splitlines():
            if not line.startswith("#"):
                affix = Affix(*line.split("\t"))
                self._affixes.setdefault(affix.text, []).append(affix)

    def source(self, row: Row) -> str | None:
        """The headword or name that a row is explained by. A written row has none, and nor has a faulty one."""
        if row.target is not None:
            return row.target if row.target in self._entries else None
        return built[0] if (built := self.base_and_affix(row)) else None

    def base_and_affix(self, row: Row) -> tuple[str, Affix] | None:
        if len(row.parts) != 2:
            return None
        first, second = row.parts
        # بی + کار could be read either way, and a prefix is meant.
        for base, text in (second, first + "-"), (first, "-" + second):
            if base in self._entries or base in self._names:
                classes = [sense.pos for sense in self._entries.get(base, ())] or ["name"]
                fitting = [affix for affix in self._affixes.get(text, ()) if _follows(affix, classes)]
                if fitting:
                    return base, next((affix for affix in fitting if affix.makes == row.pos), fitting[0])
        return None

    def meaning(self, row: Row) -> str:
        if row.target is not None:
            lead = "جمعِ" if "plural" in row.labels else "املای دیگرِ"
            gloss = self._gloss(row, row.target)
            return f"{lead} «{row.target}»: {gloss}" if gloss else f"{lead} «{row.target}»"
        if built := self.base_and_affix(row):
            base, affix = built
            return affix.wording.replace("{}" + _EZAFE, self._with_ezafe(base)).replace("{}", base)
        return row.meaning

    def _gloss(self, row: Row, target: str) -> str:
        """The target's meaning, unless it has several readings and nothing says which one is meant."""
        senses = [sense for sense in self._entries[target] if sense.pos != "name"] or self._entries[target]
        senses = [sense for sense in senses if sense.reading == row.reading] or senses
        if len({sense.reading for sense in senses}) > 1:
            return ""
        senses = [sense for sense in senses if sense.pos == row.pos] or senses
        return "؛ ".join(map(self.meaning, senses[:_GLOSSED_SENSES]))

    def _with_ezafe(self, word: str) -> str:
        shape = shape_of(word, self._entries[word][0].reading if word in self._entries else "")
        if shape == SILENT_H:
            return word + HALF_SPACE + "ی"
        return word + ("ی" if shape & VOWEL and not shape & CONSONANT else _EZAFE)


def _follows(affix: Affix, classes: list[str]) -> bool:
    return not affix.after or affix.after == classes[0] or (affix.after == "verb" and "verb" in classes)
