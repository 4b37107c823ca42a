"""Detective Club's public API: its cards, their pictures, and which of them fit a word."""

from __future__ import annotations

from dorehami.detective.art.picture import svg
from dorehami.detective.deck.cards import builtin_deck
from dorehami.detective.deck.files import scenes
from dorehami.detective.deck.meaning import meaning_of
from dorehami.detective.game.checks import read_phrase
from dorehami.inputs.errors import InputError
from dorehami.inputs.text import plain
from dorehami.lexicon import Lexicon


class _UnknownCard(InputError, KeyError):
    """Programs written against the first release catch it as a KeyError."""


def cards() -> dict[str, str]:
    """Each card's caption, by its id."""
    return {card.id: card.caption for card in builtin_deck()}


def cards_for(word: str, *, lexicon: Lexicon | None = None) -> list[str]:
    """The ids of the cards that fit a word or a short phrase, best first. An unknown word fits none."""
    return list(meaning_of(builtin_deck(), Lexicon() if lexicon is None else lexicon).cards_for(read_phrase(word)))


def picture(card_id: str) -> str:
    """A card as an SVG document, under CC BY-SA 4.0. An unknown id is an InputError that is also a KeyError."""
    if card_id not in scenes():
        raise _UnknownCard("detective.no-such-id", id=plain(str(card_id)[:40]))
    return svg(card_id)
