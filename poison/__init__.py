"""Poison Party: a judge sets two unpleasant fates side by side, and the table votes. Start reading at rules.py."""

__all__: list[str] = []
