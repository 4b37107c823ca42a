"""The words that a rack of tiles can build.

A shelf holds the words of one verdict, longest first and then commonest. For each letter and each number of copies
it has a bitset of the words that need that many. OR-ing the sets that a rack falls short of strikes out, in one
pass, every word that it cannot build; with blanks, the same pass counts each word's shortfall.

A shelf's file is a list of numbers (its size; where each length starts; where each letter's bitsets start; where
each spelling starts), then the spellings in UTF-16, then the bitsets. The first bitset marks the offensive words.
"""

from __future__ import annotations

from dorehami.lexicon.endings import by_tiles
from dorehami.lexicon.forms import INFLECTED, MAX_TILES, MIN_TILES, NAME, OFFENSIVE, RARE, WORD, Form
from dorehami.lexicon.text import ALPHABET, BLANK, key_tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    import mmap
    from collections.abc import Iterator

    from dorehami.lexicon.vocabulary import Vocabulary

SHELVES = (WORD, NAME, INFLECTED, RARE)


class Shelf:
    def __init__(self, mapping: mmap.mmap) -> None:
        content = memoryview(mapping)
        self._size = int.from_bytes(content[:4], "little")
        letters_at = 1 + MAX_TILES + 1
        starts_at = letters_at + len(ALPHABET) + 1
        numbers = content[: 4 * (starts_at + self._size + 1)].cast("I")
        self._longer_than = numbers[1:letters_at]
        self._firsts = numbers[letters_at:starts_at]
        self._starts = numbers[starts_at:]
        bitsets_at = numbers.nbytes + 2 * numbers[-1]
        self._spellings = str(content[numbers.nbytes : bitsets_at], "utf-16")
        self._content = content[bitsets_at:]
        self._width = (self._size + 7) // 8
        self._bitsets: dict[int, int] = {}
        if len(self._content) != self._width * self._firsts[-1]:
            raise ValueError("the file is cut short")

    def words(self, rack: str, shortest: int, longest: int, *, allow_offensive: bool) -> list[str]:
        # short_by[n] holds the words that lack more than n tiles.
        short_by = [0] * (rack.count(BLANK) + 1)
        for place, letter in enumerate(ALPHABET):
            first = self._firsts[place] + rack.count(letter)
            for number in range(first, min(first + len(short_by), self._firsts[place + 1])):
                lacking = self._bitset(number)
                for count in range(len(short_by) - 1, 0, -1):
                    short_by[count] |= short_by[count - 1] & lacking
                short_by[0] |= lacking
        struck = short_by[-1] if allow_offensive else short_by[-1] | self._bitset(0)
        start, end = self._longer_than[longest], self._longer_than[shortest - 1]
        # The first word has the highest bit, so the digits read in the shelf's order.
        digits = format(struck | 1 << self._size, "b")
        spellings, starts, found, at = self._spellings, self._starts, [], start
        while (at := digits.find("0", at + 1, end + 1)) > 0:
            found.append(spellings[starts[at - 1] : starts[at]])
        return found

    def _bitset(self, number: int) -> int:
        if number not in self._bitsets:
            start = number * self._width
            self._bitsets[number] = int.from_bytes(self._content[start : start + self._width], "little")
        return self._bitsets[number]


class Finder:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._shelves: dict[str, Shelf] = {}

    def find(
        self, rack: str, shortest: int, longest: int, pattern: str | None, verdicts: list[str], allow_offensive: bool
    ) -> list[str]:
        shortest, longest = max(shortest, MIN_TILES), min(longest, MAX_TILES, len(rack))
        if shortest > longest:
            return []
        if verdicts == [WORD] and not self._vocabulary.allowed and not self._vocabulary.banned:
            words = self._shelved(WORD, rack, shortest, longest, allow_offensive)
        else:
            words = self._merged(rack, shortest, longest, verdicts, allow_offensive)
        return [word for word in words if _matches(key_tiles(word), pattern)] if pattern else words

    def _shelved(self, verdict: str, rack: str, shortest: int, longest: int, allow_offensive: bool) -> list[str]:
        if verdict not in self._shelves:
            self._shelves[verdict] = self._vocabulary.store.opened(f"rack-{verdict}.bin", Shelf)
        return self._shelves[verdict].words(rack, shortest, longest, allow_offensive=allow_offensive)

    def _merged(self, rack: str, shortest: int, longest: int, verdicts: list[str], allow_offensive: bool) -> list[str]:
        """Several shelves, the house list and the regular forms, with the first spelling of each string of tiles."""
        vocabulary = self._vocabulary
        added = [word for word in vocabulary.allowed if _builds(rack, key_tiles(word))]
        least = MIN_TILES if INFLECTED in verdicts else shortest  # a stem is shorter than its forms
        shelved = [word for verdict in verdicts for word in self._shelved(verdict, rack, least, longest, True)]
        listed = list(filter(None, map(vocabulary.listed, added + shelved)))
        chosen: dict[str, Form] = {}
        made = self._inflections(listed, rack, longest, NAME in verdicts) if INFLECTED in verdicts else ()
        for form in [*listed, *made]:
            tiles = key_tiles(form.spelling)
            if tiles in chosen or not shortest <= len(tiles) <= longest or (form.stem and not vocabulary.admits(form)):
                continue
            if (allow_offensive or not form.flags & OFFENSIVE) and not vocabulary.is_banned(form):
                chosen[tiles] = form
        order = sorted(chosen, key=lambda tiles: (-len(tiles), -chosen[tiles].zipf, tiles))
        return [chosen[tiles].spelling for tiles in order]

    def _inflections(self, listed: list[Form], rack: str, longest: int, allow_names: bool) -> Iterator[Form]:
        endings = {tiles: same for tiles, same in by_tiles().items() if _builds(rack, tiles)}
        for tiles in dict.fromkeys(key_tiles(form.spelling) for form in listed):
            left, room = _without(rack, tiles), longest - len(tiles)
            fitting = [ending for end in endings if len(end) <= room and _builds(left, end) for ending in endings[end]]
            # A shelf has one spelling of these tiles, and another may take other endings.
            for stem in sorted(self._vocabulary.listed_with(tiles), key=Form.preference) if fitting else ():
                if allow_names or not stem.is_of_name:
                    yield from (stem.inflected(ending) for ending in fitting if ending.fits(stem.paradigm))


def _without(rack: str, tiles: str) -> str:
    for tile in tiles:
        rack = rack.replace(tile if tile in rack else BLANK, "", 1)
    return rack


def _builds(rack: str, tiles: str) -> bool:
    for tile in tiles:
        if tile not in rack and (BLANK not in rack or tile not in ALPHABET):
            return False
        rack = rack.replace(tile if tile in rack else BLANK, "", 1)
    return True


def _matches(tiles: str, pattern: str) -> bool:
    return len(tiles) == len(pattern) and all(want in (tile, BLANK) for tile, want in zip(tiles, pattern, strict=True))
