"""What every bot knows of words and pictures. None of it depends on a game: cards come from the bot's own view."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, lru_cache

from dorehami.detective.deck import files
from dorehami.detective.deck.cards import Card, builtin_deck
from dorehami.detective.deck.meaning import Meaning, meaning_of
from dorehami.detective.deck.vocabulary import Reader, key_of, vocabulary
from dorehami.detective.game.checks import columns
from dorehami.detective.game.state import MAX_PHRASE
from dorehami.lexicon import Lexicon
from dorehami.lexicon.text import HALF_SPACE, MAX_WORD

_REMEMBERED = 1 << 16
# From this fit up, a word names something in the picture.
_NAMED = 0.9
# On the Zipf scale. A word as common as «چیز» or «کار» stands in too many meanings to link anything.
_TOO_COMMON = 5.9
_SENSES_READ = 2


class Knowledge:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._reader = Reader(lexicon)
        self._builtin_cards = frozenset(builtin_deck())
        self._builtin = meaning_of(builtin_deck(), lexicon)
        self._meaning = lru_cache(maxsize=1 << 10)(self._meaning_of)
        self.fit = lru_cache(maxsize=_REMEMBERED)(self._fit)
        self.reach = lru_cache(maxsize=_REMEMBERED)(self._reach)
        self.subjects = lru_cache(maxsize=1 << 10)(self._subjects)
        self.can_write = lru_cache(maxsize=_REMEMBERED)(self._can_write)
        self._explaining = lru_cache(maxsize=1 << 10)(self._keys_in_meaning)
        self.themes = lru_cache(maxsize=_REMEMBERED)(self._themes)

    def clues(self, card: Card) -> Mapping[str, float]:
        return self._meaning(card).clues(card.id)

    def because(self, word: str, card: Card) -> str:
        return self._meaning(card).because(word, card.id)

    def is_theme(self, word: str) -> bool:
        return word in vocabulary().words_of

    def near_themes(self, word: str) -> frozenset[str]:
        return frozenset(other for theme in self.themes(word) for other in vocabulary().neighbours[theme])

    def belongs(self, word: str, subject: str) -> float:
        """1 if a word is plainly on a subject, a half if it is on a subject next to it, or else 0."""
        themes = set(self.themes(word) if subject else ())
        return 1 if themes & set(self.themes(subject)) else 0.5 if themes & self.near_themes(subject) else 0

    def words(self, text: str) -> list[str]:
        """The different words of a text that carry its meaning."""
        return list(dict.fromkeys(self._reader.words(text)))

    def link(self, one: str, other: str) -> float:
        """As `belongs`, and also 1 if the dictionary explains either word by the other."""
        if self._keys(one) & self._explaining(other) or self._keys(other) & self._explaining(one):
            return 1
        return self.belongs(one, other)

    def _keys(self, word: str) -> set[str]:
        return {key_of(form) for form in (word, *self._reader.lemmas(word))}

    def _keys_in_meaning(self, word: str) -> frozenset[str]:
        if not self._reader.lemmas(word):
            return frozenset()
        senses = self._lexicon.lookup(word.replace(" ", HALF_SPACE)[:MAX_WORD]).senses[:_SENSES_READ]
        used = [used for sense in senses for used in self._reader.words(sense.meaning)]
        return frozenset(key for one in used if self._lexicon.frequency(one) < _TOO_COMMON for key in self._keys(one))

    def _fit(self, word: str, card: Card) -> float:
        return self._meaning(card).fit(word, card.id)

    def _reach(self, word: str) -> float:
        """How broad a word is: the share of the built-in deck that it fits."""
        return len(self._builtin.cards_for(word)) / len(self._builtin_cards)

    def _subjects(self, card: Card) -> tuple[str, ...]:
        """What a card is plainly about: its things and its themes."""
        return tuple(word for word, fit in self.clues(card).items() if fit >= _NAMED or self.is_theme(word))

    def _can_write(self, word: str) -> bool:
        return columns(word) <= MAX_PHRASE and not self._lexicon.is_offensive(word)

    def _meaning_of(self, card: Card) -> Meaning:
        # Any other card is read from its caption: a table's own, or one saved before the deck was changed.
        return self._builtin if card in self._builtin_cards else Meaning([card], self._lexicon)

    def _themes(self, word: str) -> tuple[str, ...]:
        """The themes that a word or a phrase stands under, the closest first."""
        keys = [key for sense in self._reader.senses(word, ()) for key in sense]
        listed = [theme for key in keys for theme in vocabulary().themes_of[key]]
        drawn = [theme for key in keys for theme in _themes_of_things().get(key, ())]
        return tuple(dict.fromkeys(listed + drawn))


@lru_cache(maxsize=2)
def knowledge_of(lexicon: Lexicon) -> Knowledge:
    return Knowledge(lexicon)


@cache
def _themes_of_things() -> Mapping[str, tuple[str, ...]]:
    return {key_of(thing.words[0]): thing.themes for thing in files.things().values()}
