"""Detective Club's public API: its cards, their pictures, and which of them fit a word."""

from __future__ import annotations

from dorehami.detective.art.picture import svg
from dorehami.detective.deck.cards import builtin_deck
from dorehami.detective.deck.meaning import meaning_of
from dorehami.detective.game.checks import read_phrase
from dorehami.lexicon import Lexicon


def cards() -> dict[str, str]:
    """Each card's caption, by its id."""
    return {card.id: card.caption for card in builtin_deck()}


def cards_for(word: str, *, lexicon: Lexicon | None = None) -> list[str]:
    """The ids of the cards that fit a word or a short phrase, best first. An unknown word fits none."""
    return list(meaning_of(builtin_deck(), Lexicon() if lexicon is None else lexicon).cards_for(read_phrase(word)))


def picture(card_id: str) -> str:
    """A card as an SVG document, under CC BY-SA 4.0. An unknown id is a KeyError."""
    return svg(card_id)
