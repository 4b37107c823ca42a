"""Detective Club: everyone plays picture cards for a secret word, and one player has not been told it."""

__all__: list[str] = []
