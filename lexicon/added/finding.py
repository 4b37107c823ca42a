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
    for dictionary in deciding:
        added = dictionary.words_from(query.rack, query.shortest, query.longest)
        # The index holds only words that we lacked. Judging them again is slow, and needed only if we have changed.
        if vocabulary.allowed or vocabulary.banned or not dictionary.was_made_with(vocabulary.store):
            added = [word for word in added if _is_offered(vocabulary, word)]
        for word in sorted(added):
            words.setdefault(key_tiles(word), word)
    fitting = [tiles for tiles in words if _fits(tiles, query.pattern)] if query.pattern else list(words)
    return [words[tiles] for tiles in sorted(fitting, key=len, reverse=True)]


def _is_offered(vocabulary: Vocabulary, word: str) -> bool:
    form = None if vocabulary.right(word) else vocabulary.added(word)
    return form is not None and not form.flags & OFFENSIVE and not vocabulary.is_banned(form)


def _fits(tiles: str, pattern: str) -> bool:
    return all(wanted in (tile, BLANK) for tile, wanted in zip(tiles, pattern, strict=True))
