"""A row of the lexicon while it is being built, and all that the built files are made from."""

from dataclasses import dataclass, field

from dorehami.lexicon.dictionary.senses import Sense
from dorehami.lexicon.forms import Form
from dorehami.lexicon.grammar.verbs import Stem


class Row(Form):
    """`standard` becomes its link, and `sources` has a bit for each source that has it."""

    __slots__ = ("sources",)

    def __init__(self, spelling: str, verdict: str, zipf: float = 0.0, paradigm: int = 0, flags: int = 0) -> None:
        super().__init__(spelling, verdict, zipf, paradigm, flags)
        self.sources = 0


@dataclass
class Contents:
    rows: dict[str, Row] = field(default_factory=dict)
    senses: dict[str, list[Sense]] = field(default_factory=dict)
    stems: list[Stem] = field(default_factory=list)

    def add(self, row: Row) -> Row:
        self.rows[row.spelling] = row
        return row
