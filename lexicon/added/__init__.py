"""Dictionaries that a user adds: reading StarDict and tab files, their stored index, and our export as StarDict."""
