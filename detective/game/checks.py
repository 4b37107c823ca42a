"""Checks on the text and the cards that come from outside the rules."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence

from dorehami.detective.deck.cards import Card
from dorehami.detective.game.options import Options
from dorehami.detective.game.state import MAX_PHRASE, cards_needed
from dorehami.inputs.text import plain
from dorehami.lexicon.text import HALF_SPACE
from dorehami.table.game import Refusal

MAX_CARD_TEXT = 1000


def columns(text: str) -> int:
    """How wide text is drawn. Vowel marks and half-spaces take no room."""
    drawn = (character for character in text if unicodedata.category(character) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in drawn)


def read_phrase(text: str, *, may_be_empty: bool = False) -> str:
    """A word, a short phrase or a theme, as it will be shown."""
    if len(text) > MAX_PHRASE * 4 or columns(phrase := plain(text).strip(HALF_SPACE + " ")) > MAX_PHRASE:
        raise Refusal("detective.phrase-too-long", limit=MAX_PHRASE)
    if not any(map(str.isalnum, phrase)) and (phrase or not may_be_empty):
        raise Refusal("detective.not-a-phrase")
    return phrase


def check_cards(cards: Sequence[Card], players: int) -> None:
    if len(cards) < cards_needed(players):
        raise Refusal("detective.deck-too-small", players=players, needed=cards_needed(players), count=len(cards))
    texts = [text for card in cards for text in (card.id, card.caption, card.emoji)]
    if len({card.id for card in cards}) < len(cards) or any(len(text) > MAX_CARD_TEXT for text in texts):
        raise Refusal("detective.bad-deck")


def check_options(options: Options, players: int) -> None:
    if options.own_cards and options.cards:
        raise Refusal("detective.deck-and-own-cards")
    if options.cards:
        check_cards(options.cards, players)
