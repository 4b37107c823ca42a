"""Amirza: two sides, two secret words, and hints that are paid for. Start reading at `rules`."""

__all__: list[str] = []
