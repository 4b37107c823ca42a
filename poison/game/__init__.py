"""Poison Party's rules as a pure state machine. Start reading at `rules`."""
