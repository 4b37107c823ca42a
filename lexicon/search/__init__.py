"""Searches of the lexicon: words from tiles, suggestions for a misspelling, and words of the same metre."""
