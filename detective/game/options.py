"""The options that a game of Detective Club starts from. They are saved with it."""

from __future__ import annotations

from dataclasses import dataclass

from dorehami.detective.deck.cards import Card


@dataclass(frozen=True)
class Options:
    theme: str = ""
    discussion: bool = True
    # The table holds real cards, so the game deals none.
    own_cards: bool = False
    # A table's own pictures, in place of the built-in deck. A card's id is its file's name in `folder`.
    cards: tuple[Card, ...] = ()
    folder: str = ""

    @property
    def captioned(self) -> bool:
        """Whether every card can be put into words, as a terminal and a bot need."""
        return all(card.caption for card in self.cards)
