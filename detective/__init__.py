"""Detective Club: all play pictures for a secret word that one player has not been told. Start reading at `rules`."""

from dorehami.detective.api import cards, cards_for, picture

__all__ = ["cards", "cards_for", "picture"]
