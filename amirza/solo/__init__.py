"""The puzzle for one: a few tiles, and slots for the well-known words that they make. Start at `puzzles`."""
