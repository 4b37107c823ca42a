"""The words that a rack of tiles can build, by a walk of the trie racks.marisa.

A word's key is its verdict's first letter and then its tiles, sorted with the rarest first, so few keys start with a
given rack's rare tiles. marisa cannot list a node's children, so every prefix of a key is stored too, and the walk
asks whether each longer prefix exists. A blank may stand for any letter. Inflected forms are not in the trie: the
grammar makes them from the stems that the rack builds. Start reading at `walk`.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from typing import NamedTuple

from dorehami.inputs.errors import InputError
from dorehami.lexicon.forms import COMMON, INFLECTED, MAX_TILES, MIN_TILES, NAME, OFFENSIVE, RARE, WORD, Form
from dorehami.lexicon.grammar.endings import SHORTEST_STEM, Ending, all_endings
from dorehami.lexicon.grammar.verbs import Slot, Stem, slots
from dorehami.lexicon.store import END, RAREST_FIRST, ZIPF_STEPS, Index, decode, encode
from dorehami.lexicon.text import ALPHABET, BLANK, key_tiles
from dorehami.lexicon.vocabulary import Vocabulary

INDEXED = (WORD, NAME, RARE)

_LETTERS = [(letter, encode(letter)) for letter in RAREST_FIRST if letter in ALPHABET]


class Query(NamedTuple):
    """`verdicts` are the kinds of word that are wanted. A `pattern` has `?` for each open place."""

    rack: str
    verdicts: tuple[str, ...] = (WORD,)
    shortest: int = MIN_TILES
    longest: int = MAX_TILES
    pattern: str | None = None
    allow_offensive: bool = False
    common: bool = False


def rack_key(verdict: str, tiles: str) -> bytes:
    return verdict[0].encode() + bytes(sorted(encode(tiles)))


def rack_entry(key: bytes, form: Form) -> bytes:
    """After the key stand a byte that sorts the commonest first, the flags, and the spelling."""
    return key + END + bytes([255 - round(form.zipf * ZIPF_STEPS), form.flags]) + encode(form.spelling)


def walk(index: Index, verdict: str, rack: str) -> list[bytes]:
    """Every stored prefix that the rack can build."""
    exists, blanks = index.__contains__, rack.count(BLANK)
    # The prefixes found so far, by how many blanks each has used.
    found = [[verdict[0].encode()], *([] for _ in range(blanks))]
    for letter, code in _LETTERS:
        if not (held := rack.count(letter)) and not blanks:
            continue
        for used in range(blanks, -1, -1):
            prefixes = found[used]
            for copies in range(1, held + blanks - used + 1):
                prefixes = list(filter(exists, [prefix + code for prefix in prefixes]))
                found[used + max(0, copies - held)] += prefixes
    return [prefix for prefixes in found for prefix in prefixes]


class Finder:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._store = vocabulary.store

    def find(self, query: Query, most: int | None = None) -> list[str]:
        """One spelling for each string of tiles, longest first and then commonest. More than `most` are refused."""
        if query.verdicts == (WORD,) and not self._vocabulary.allowed and not self._vocabulary.banned:
            return self._headwords(query)
        chosen: dict[str, tuple[int, float, str, str]] = {}
        for tiles, form in self._forms(query):
            if tiles not in chosen:
                chosen[tiles] = -len(tiles), -form.zipf, tiles, form.spelling
                if most is not None and len(chosen) > most:
                    raise InputError("input.too-many-words", limit=most)
        return [spelling for *_, spelling in sorted(chosen.values())]

    def count(self, query: Query, verdict: str, seen: set[str], most: int) -> int:
        """How many strings of tiles one of the query's verdicts adds to `seen`. It stops at `most`."""
        forms = self._inflections(query) if verdict == INFLECTED else self._listed(query, verdict)
        before = len(seen)
        for tiles, _ in self._wanted(query, forms):
            seen.add(tiles)
            if len(seen) - before >= most:
                break
        return len(seen) - before

    def _headwords(self, query: Query) -> list[str]:
        """The usual search, with no house list. An entry holds all that it needs."""
        index = self._store.index("racks")
        looked_at, wanted = OFFENSIVE * (not query.allow_offensive) | COMMON * query.common, COMMON * query.common
        by_length: list[list[bytes]] = [[] for _ in range(MAX_TILES + 2)]
        for key in walk(index, WORD, query.rack):
            size = len(key)
            for entry in index.keys(key + END):
                if entry[size + 2] & looked_at == wanted:
                    by_length[size].append(entry[size + 1 :])
        ranked = (sorted(by_length[tiles + 1]) for tiles in range(query.longest, query.shortest - 1, -1))
        words = decode(b" ".join([entry[2:] for same in ranked for entry in same])).split()
        return [word for word in words if _matches(key_tiles(word), query.pattern)] if query.pattern else words

    def _forms(self, query: Query) -> Iterator[tuple[str, Form]]:
        for verdict in query.verdicts:
            forms = self._inflections(query) if verdict == INFLECTED else self._listed(query, verdict)
            yield from self._wanted(query, forms)

    def _wanted(self, query: Query, forms: Iterable[Form]) -> Iterator[tuple[str, Form]]:
        for form in forms:
            tiles = key_tiles(form.spelling)
            if not query.shortest <= len(tiles) <= query.longest or (
                query.pattern and not _matches(tiles, query.pattern)
            ):
                continue
            is_held_back = form.flags & OFFENSIVE and not query.allow_offensive
            is_known = not query.common or form.flags & COMMON or form.spelling in self._vocabulary.allowed
            if is_known and not is_held_back and not self._vocabulary.is_banned(form):
                yield tiles, form

    def _listed(self, query: Query, verdict: str) -> Iterator[Form]:
        vocabulary, index = self._vocabulary, self._store.index("racks")
        if verdict == WORD:
            added = (word for word in vocabulary.allowed if _builds(query.rack, key_tiles(word)))
            yield from filter(None, map(vocabulary.listed, added))
        keys = (key for key in walk(index, verdict, query.rack) if query.shortest < len(key) <= query.longest + 1)
        spellings = (decode(entry[len(key) + 3 :]) for key in keys for entry in index.keys(key + END))
        yield from filter(None, map(self._store.form, spellings))

    def _inflections(self, query: Query) -> Iterator[Form]:
        """The forms that the rack builds. One that a corpus has is stored, with its frequency."""
        allow_names, listed = NAME in query.verdicts, self._vocabulary.listed
        for spelling, stem in self._spellings(query):
            form = listed(spelling)
            if form is None or (form.verdict == NAME and not stem.is_of_name):
                yield stem.derive(spelling, ())
            elif form.verdict == INFLECTED and (allow_names or not form.is_of_name):
                yield form

    def _spellings(self, query: Query) -> Iterator[tuple[str, Form]]:
        """Each inflected spelling, with its stem."""
        rack, longest = query.rack, query.longest
        fitting = _fitting_endings(rack)
        for stem in self._stems(query):
            tiles = key_tiles(stem.spelling)
            if stem.pieces:
                yield stem.spelling, stem
            for drops_h in (False, True) if tiles[-1] == "ه" else (False,):
                used = tiles[:-1] if drops_h else tiles
                if len(used) >= SHORTEST_STEM and (left := _without(rack, used)) is not None:
                    for ending in fitting(left, stem.paradigm, drops_h):
                        if query.shortest <= len(used) + len(ending.tiles) <= longest:
                            yield ending.after(stem.spelling), stem

    def _stems(self, query: Query) -> Iterator[Form]:
        # A plural in گان or ات replaces its stem's ه, so the rack need not hold one.
        wider = Query(query.rack + "ه", longest=query.longest)
        for verdict in (WORD, NAME) if NAME in query.verdicts else (WORD,):
            for form in self._listed(wider, verdict):
                # The trie has one spelling of these tiles, and another may take other endings.
                others = self._vocabulary.listed_with(key_tiles(form.spelling))
                yield from sorted((stem for stem in others if stem.verdict == verdict), key=Form.preference)
        for stem, least in self._verb_stems:
            if _builds(wider.rack, least):
                for (prefix, suffix), same in slots(stem.kind).items():
                    if _builds(wider.rack, least + prefix + suffix):
                        yield from self._conjugated(query.rack, stem, same)

    def _conjugated(self, rack: str, stem: Stem, same: list[Slot]) -> Iterator[Form]:
        for slot in same:
            form = self._vocabulary.verbs.form(stem, slot)
            if not _builds(rack, key_tiles(form.spelling)):
                form.pieces = ()  # it is only a stem for the plural that drops its ه
            yield form

    @cached_property
    def _verb_stems(self) -> list[tuple[Stem, str]]:
        """Each stem, with the tiles that all its forms have. A prefix may replace its first ا."""
        return [
            (stem, key_tiles(stem.preverb + stem.text.removeprefix("ا"))) for stem in self._vocabulary.verbs.stems()
        ]


def _fitting_endings(rack: str) -> Callable[[str, int, bool], list[Ending]]:
    """A function from the tiles that a stem leaves, and its paradigm, to the endings that can follow it."""
    endings = [ending for ending in all_endings() if _builds(rack, ending.tiles)]
    endings.sort(key=lambda ending: ending.is_variant)
    texts = {ending.tiles for ending in endings}
    most = {tile: max(text.count(tile) for text in texts) for tile in sorted({*"".join(texts)})} | {BLANK: len(rack)}

    @cache
    def buildable(left: str) -> set[str]:
        return {text for text in texts if len(text) <= len(left) and _builds(left, text)}

    @cache
    def taken_by(paradigm: int, drops_h: bool) -> list[Ending]:
        return [ending for ending in endings if ending.fits(paradigm) and ending.drops_h == drops_h]

    def fitting(left: str, paradigm: int, drops_h: bool) -> list[Ending]:
        if not (taken := taken_by(paradigm, drops_h)):
            return taken
        possible = buildable("".join([tile * min(copies, left.count(tile)) for tile, copies in most.items()]))
        return [ending for ending in taken if ending.tiles in possible]

    return fitting


def _without(rack: str, tiles: str) -> str | None:
    """What is left of a rack after these tiles, or None if it cannot build them."""
    for tile in tiles:
        if tile not in rack and (BLANK not in rack or tile not in ALPHABET):
            return None
        rack = rack.replace(tile if tile in rack else BLANK, "", 1)
    return rack


def _builds(rack: str, tiles: str) -> bool:
    return _without(rack, tiles) is not None


def _matches(tiles: str, pattern: str) -> bool:
    return len(tiles) == len(pattern) and all(want in (tile, BLANK) for tile, want in zip(tiles, pattern, strict=True))
