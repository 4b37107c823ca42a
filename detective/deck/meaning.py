"""How well a clue suits a card, with no model: a word leads to things and themes, and those lead to cards.

A card is linked to a word in up to three ways, from strong to weak: the word names something in its picture or
caption; the word belongs to one of its themes; or the word's theme is next to one of its themes, which is only a
stretch. The best link counts in full, and each further theme adds a little. Start reading at `Meaning.fit`.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from types import MappingProxyType

from dorehami.detective.deck.cards import Card
from dorehami.detective.deck.links import Links, card_links
from dorehami.detective.deck.vocabulary import Reader, vocabulary
from dorehami.lexicon import Lexicon

FITS = 0.4
"""A card fits a clue from here up. Below it, anything above 0 is a stretch."""

_STRETCH = 0.3
_FURTHER_LINK = 0.25
_OTHER_WORDS_OF_A_PHRASE = 0.2
_COMMON_ZIPF = 4.3
_UNCAPTIONED = "تصویر"


class Meaning:
    """What the cards of one deck mean. A table's own cards mean what their captions say."""

    def __init__(self, cards: Iterable[Card], lexicon: Lexicon) -> None:
        self._cards = tuple(cards)
        self._lexicon = lexicon
        self._reader = Reader(lexicon)
        self._senses = lru_cache(maxsize=1 << 14)(self._read_clue)
        self._clues: dict[str, Mapping[str, float]] = {}

    def knows(self, clue: str) -> bool:
        """Whether any card of this deck fits the clue, so that a bot could play to it."""
        return any(self.fit(clue, card.id) >= FITS for card in self._cards)

    def fit(self, clue: str, card_id: str) -> float:
        """From 0, for no link, to 1, for a clue that names the picture's main thing."""
        return self._fit(clue, self._links[card_id])

    def cards_for(self, clue: str) -> tuple[str, ...]:
        """The ids of the cards that fit, best first."""
        fits = {card.id: self.fit(clue, card.id) for card in self._cards}
        return tuple(sorted((card_id for card_id in fits if fits[card_id] >= FITS), key=lambda card: -fits[card]))

    def clues(self, card_id: str) -> Mapping[str, float]:
        """The everyday words that a card fits, best first, each with its fit. Failing those, its caption's words."""
        if card_id not in self._clues:
            links = self._links[card_id]
            themed = (word for theme in links.themes for word in vocabulary().words_of[theme])
            words = dict.fromkeys(filter(self._is_common, [*links.spellings, *themed])) or links.spellings
            fits = sorted(((word, self._fit(word, links)) for word in words), key=lambda pair: -pair[1])
            self._clues[card_id] = MappingProxyType({word: fit for word, fit in fits if fit >= FITS})
        return self._clues[card_id]

    def because(self, clue: str, card_id: str) -> str:
        """The thing that best fits the clue, or the main thing if none does, among those that every screen shows.

        It is empty if the caption and the emoji show no one thing.
        """
        card = self._links[card_id]
        parts = {name: links for name, links in card.parts.items() if name not in card.unseen}
        fits = {name: fit for name, links in parts.items() if (fit := self._fit(clue, links)) >= FITS}
        return max(fits, key=fits.__getitem__, default=next(iter(parts), "" if card.parts else _UNCAPTIONED))

    @cached_property
    def _links(self) -> Mapping[str, Links]:
        return {card.id: card_links(card, self._reader) for card in self._cards}

    def _is_common(self, word: str) -> bool:
        """The lexicon's everyday words are mostly concrete, so the themes' names and frequent words join them."""
        lexicon = self._lexicon
        return word in vocabulary().words_of or lexicon.is_everyday(word) or lexicon.frequency(word) >= _COMMON_ZIPF

    def _read_clue(self, clue: str) -> tuple[tuple[str, ...], ...]:
        """For each word of the clue, the keys that it may stand for."""
        return self._reader.senses(clue, self._named)

    @cached_property
    def _named(self) -> frozenset[str]:
        return frozenset(key for links in self._links.values() for key in links.words)

    def _fit(self, clue: str, links: Links) -> float:
        fits = [max(_key_fit(key, links) for key in keys) for keys in self._senses(clue)]
        return round(_together(fits, _OTHER_WORDS_OF_A_PHRASE), 3)


@lru_cache(maxsize=4)
def meaning_of(cards: tuple[Card, ...], lexicon: Lexicon) -> Meaning:
    """Linking a whole deck is slow, so the dealer, the bots and the commands share one reading of it."""
    return Meaning(cards, lexicon)


def _key_fit(key: str, links: Links) -> float:
    words = vocabulary()
    themes = words.themes_of.get(key, {})
    strengths = [share * links.themes[theme] for theme, share in themes.items() if theme in links.themes]
    if key in links.words:
        strengths.append(links.words[key])
    if strengths:
        return _together(strengths, _FURTHER_LINK)
    near = (links.themes.get(other, 0) for theme in themes for other in words.neighbours[theme])
    return _STRETCH * max(near, default=0)


def _together(strengths: list[float], further: float) -> float:
    """The strongest link, with each of the others closing a part of the gap that is left to 1."""
    total, *others = sorted(strengths, reverse=True) or [0]
    for strength in others:
        total += (1 - total) * strength * further
    return total
