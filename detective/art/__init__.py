"""Draws the built-in cards. Start reading at `picture`."""
