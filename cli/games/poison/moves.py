"""Votes and players, as people type them."""

from __future__ import annotations

import re

from dorehami.inputs.errors import InputError
from dorehami.inputs.text import ascii_digits
from dorehami.lexicon.text import clean
from dorehami.poison.game.actions import Side, Vote

# ش and ذ are what the A and B keys type on a Persian keyboard.
_KEYS: dict[Side, str] = {"A": "1aاآش", "B": "2bبذ"}
_SIDES = {key: side for side, keys in _KEYS.items() for key in keys}
_DOUBLE = "+*×"


def read_votes(line: str) -> list[Vote]:
    """A row of votes such as `1 2+ 2` or `AB+B`."""
    marks = re.sub(r"[\s,،]", "", ascii_digits(clean(line)).lower().replace("الف", "a"))
    # Right-to-left terminals show a lone `1+` as `+1`, so people type it either way.
    if len(marks) == 2 and marks[0] in _DOUBLE:
        marks = marks[::-1]
    vote = f"([{''.join(_SIDES)}])([{_DOUBLE}]?)"
    if not re.fullmatch(f"(?:{vote})+", marks):
        raise InputError("poison.bad-vote")
    return [Vote(_SIDES[side], bool(double)) for side, double in re.findall(vote, marks)]
