"""Adds the words of the deciding dictionaries to those that `find` has from ours."""

from collections.abc import Iterable

from dorehami.lexicon.added.index import Dictionary
from dorehami.lexicon.forms import OFFENSIVE
from dorehami.lexicon.search.racks import Query
from dorehami.lexicon.text import BLANK, key_tiles
from dorehami.lexicon.vocabulary import Vocabulary


def with_added_words(
    found: list[str], deciding: Iterable[Dictionary], vocabulary: Vocabulary, query: Query
) -> list[str]:
    """They have no frequency, so each comes after our words of its length."""
    words = {key_tiles(word): word for word in found}
    stems = _house_stems(vocabulary, query.rack)
    for dictionary in deciding:
        # The index holds only words that we lacked. Judging one again is slow, so it is done only where it may matter.
        is_stale = not dictionary.was_made_with(vocabulary.store)
        for word in sorted(dictionary.words_from(query.rack, query.shortest, query.longest)):
            tiles = key_tiles(word)
            may_have_changed = is_stale or tiles in vocabulary.banned or any(map(tiles.__contains__, stems))
            if not may_have_changed or _is_offered(vocabulary, word):
                words.setdefault(tiles, word)
    fitting = [tiles for tiles in words if _fits(tiles, query.pattern)] if query.pattern else list(words)
    return [words[tiles] for tiles in sorted(fitting, key=len, reverse=True)]


def _house_stems(vocabulary: Vocabulary, rack: str) -> list[str]:
    """What each form of a house word contains, if the rack may hold it. A plural may drop a last ه."""
    stems = (key_tiles(word).removesuffix("ه") for word in vocabulary.allowed)
    return [stem for stem in stems if sum(tile not in rack for tile in stem) <= rack.count(BLANK)]


def _is_offered(vocabulary: Vocabulary, word: str) -> bool:
    form = None if vocabulary.right(word) else vocabulary.added(word)
    return form is not None and not form.flags & OFFENSIVE and not vocabulary.is_banned(form)


def _fits(tiles: str, pattern: str) -> bool:
    return all(wanted in (tile, BLANK) for tile, wanted in zip(tiles, pattern, strict=True))
