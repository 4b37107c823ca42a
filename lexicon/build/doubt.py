"""Marks as `rare` the spellings that are more likely slips than meant.

محضرت could be محضر with a possessive, but it is one letter from حضرت, which is thousands of times commoner. Such a
form, or a seldom seen name, is left to the players and shown with suggestions. Everyday words and common verbs keep
all their forms.
"""

from collections import defaultdict
from collections.abc import Iterator

from rapidfuzz.distance import OSA

from dorehami.lexicon import slips
from dorehami.lexicon.build.rows import Row, Table
from dorehami.lexicon.build.sources import Evidence
from dorehami.lexicon.endings import ANY_ENDING, by_tiles, derivations
from dorehami.lexicon.forms import EVERYDAY, INFLECTED, NAME, RARE, SPELT_RIGHT, Form
from dorehami.lexicon.store import ANALYSIS
from dorehami.lexicon.text import HALF_SPACE, key_tiles

COMMON = 3.0  # Zipf; a rarer word is too seldom mistyped to matter
CAUTION = 0.3  # to accept a slip is worse than to ask about a right form
UNSEEN = 0.8  # the Zipf value taken for a spelling that no corpus has
SHORT = 3
KNOWN_NAME = 3.7
KNOWN_VERB = 3.3
LONGEST_SLIP = 3  # letters; a longer ending is not typed by accident


def doubt_likely_slips(table: Table, evidence: Evidence) -> None:
    neighbours = _Neighbours(table)
    doubted = [row for row in table if _is_doubtful(row, evidence, neighbours)]
    for form in _unseen_forms(table):
        if not table.right_with(key_tiles(form.spelling)) and neighbours.explain_away(form):
            doubted.append(table.add(Row(form.spelling, RARE, evidence.zipf(form.spelling), flags=form.flags)))
    for row in doubted:
        row.verdict, row.paradigm = RARE, 0
        row.links.clear()


def _is_doubtful(row: Row, evidence: Evidence, neighbours: "_Neighbours") -> bool:
    if row.verdict == NAME and row.zipf < KNOWN_NAME:
        word = row.spelling
        is_vouched_for_twice = evidence.affixes.get(word) and (evidence.tags.get(word) or word in evidence.names)
        return not is_vouched_for_twice and (len(word) <= SHORT or neighbours.explain_away(row))
    if row.verdict != INFLECTED or HALF_SPACE in row.spelling:
        return False
    return neighbours.explain_away(row)


def _unseen_forms(table: Table) -> Iterator[Form]:
    short = [
        end
        for tiles, ends in by_tiles().items()
        for end in ends
        if len(tiles) <= LONGEST_SLIP and end.text == tiles and not tiles.startswith("ها")
    ]
    for stem in table:
        for ending in short if stem.paradigm else ():
            if ending.fits(stem.paradigm) and ending.after(stem.spelling) not in table:
                yield stem.inflected(ending)


def _family(word: str, table: Table) -> list[Form]:
    """The stems and infinitives that a form may come from."""
    made = derivations(key_tiles(word), table.right_with, granted=ANY_ENDING)
    links = row.links if (row := table.get(word)) else ()
    lemmas = (table.get(text.split(" ")[1]) for kind, text in links if kind == ANALYSIS)
    return [*(form.stem for form in made if form.stem and form.spelling == word), *filter(None, lemmas)]


class _Neighbours:
    """The common words, by their tiles with up to one deleted."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._common: defaultdict[str, list[Row]] = defaultdict(list)
        for row in table:
            if row.verdict in SPELT_RIGHT and row.zipf >= COMMON:
                for deletion in _deletions(key_tiles(row.spelling)):
                    self._common[deletion].append(row)

    def explain_away(self, form: Form) -> bool:
        """Whether a slip for an unrelated word is likelier than the form itself."""
        tiles, own = key_tiles(form.spelling), UNSEEN if form.stem else max(UNSEEN, form.zipf)
        own -= CAUTION
        likelier = [
            other
            for deletion in _deletions(tiles)
            for other in self._common.get(deletion, ())
            if other.zipf - slips.CHEAPEST >= own
            and OSA.distance(tiles, meant := key_tiles(other.spelling)) == 1
            and other.zipf - slips.cost(tiles, meant) >= own
        ]
        family = _family(form.spelling, self._table) if likelier and form.verdict == INFLECTED else []
        if any(_keeps_its_forms(stem, tiles) for stem in family):
            return False
        kin = {key_tiles(stem.spelling) for stem in family}
        return any(
            kin.isdisjoint(key_tiles(relative.spelling) for relative in [other, *_family(other.spelling, self._table)])
            for other in likelier
        )


def _keeps_its_forms(stem: Form, tiles: str) -> bool:
    if tiles.startswith(key_tiles(stem.spelling)):
        return tiles.startswith(key_tiles(stem.spelling) + "ها") or bool(stem.flags & EVERYDAY and len(tiles) > SHORT)
    return isinstance(stem, Row) and "verb" in stem.pos and stem.zipf >= KNOWN_VERB


def _deletions(tiles: str) -> set[str]:
    return {tiles[:at] + tiles[at + 1 :] for at in range(len(tiles) + 1)}
