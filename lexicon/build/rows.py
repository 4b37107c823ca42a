"""A row of the lexicon while it is being built, and the table that holds the rows."""

from collections import defaultdict
from collections.abc import Iterator

from dorehami.lexicon.forms import SPELT_RIGHT, Form
from dorehami.lexicon.text import key_tiles


class Row(Form):
    """`links` holds (kind, text) pairs for links.marisa."""

    __slots__ = ("links", "pos", "sources")

    def __init__(self, spelling: str, verdict: str, zipf: float = 0.0, paradigm: int = 0, flags: int = 0) -> None:
        super().__init__(spelling, verdict, zipf, paradigm, flags)
        self.pos: set[str] = set()
        self.sources: set[str] = set()
        self.links: set[tuple[str, str]] = set()


class Table:
    def __init__(self) -> None:
        self._rows: dict[str, Row] = {}
        self._by_tiles: defaultdict[str, list[Row]] = defaultdict(list)

    def add(self, row: Row) -> Row:
        """The row of this spelling. The first one to be added stands."""
        if row.spelling not in self._rows:
            self._rows[row.spelling] = row
            self._by_tiles[key_tiles(row.spelling)].append(row)
        return self._rows[row.spelling]

    def get(self, word: str) -> Row | None:
        return self._rows.get(word)

    def verdict(self, word: str) -> str | None:
        return self._rows[word].verdict if word in self._rows else None

    def right_with(self, tiles: str) -> list[Row]:
        """The right spellings of these tiles."""
        return [row for row in self._by_tiles.get(tiles, ()) if row.verdict in SPELT_RIGHT]

    def __contains__(self, word: str) -> bool:
        return word in self._rows

    def __iter__(self) -> Iterator[Row]:
        return iter(list(self._rows.values()))
