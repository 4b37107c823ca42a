"""A game's board, which stays in place. Start at `screen`; a game draws with `layout` and `tiles`."""
