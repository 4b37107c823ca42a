"""The dictionary in data/dictionary/: its rows, their wording, and the checker."""
