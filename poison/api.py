"""Poison Party's public API: its deck."""

from dorehami.poison.deck import builtin_deck


def cards() -> tuple[str, ...]:
    """The cards' texts. Each reads on from «ترجیح می‌دی…»."""
    return tuple(card.text for card in builtin_deck())
