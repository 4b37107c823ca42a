"""Finds the cheapest way to a secret word. Start reading at `advice`."""
