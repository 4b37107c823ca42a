"""Amirza: two sides, two secret words, and hints that are paid for. Start reading at `rules`."""

from dorehami.amirza.api import Advice, HintAnswer, WordPuzzle, hint, puzzle, solve

__all__ = ["Advice", "HintAnswer", "WordPuzzle", "hint", "puzzle", "solve"]
