"""Poison Party: a judge sets two unpleasant fates side by side, and the table votes. Start reading at `rules`."""

from dorehami.poison.api import cards

__all__ = ["cards"]
