"""Votes and players, as people type them."""

from __future__ import annotations

import re
from collections.abc import Sequence

from dorehami.inputs.errors import InputError
from dorehami.inputs.text import ascii_digits, plain
from dorehami.lexicon.text import clean
from dorehami.poison.game.actions import Side, Vote
from dorehami.table.game import Seat
from dorehami.table.players import same_name, split_list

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


def read_seats(line: str, names: Sequence[str]) -> list[Seat]:
    """Players by name or by number, with repeats kept. An empty line is nobody."""
    seats: list[Seat] = []
    for item in split_list(line):
        whole = any(same_name(item, name) for name in names)
        for word in [item] if whole else item.split():
            seats += _seats_of(word, names)
    return seats


def _seats_of(word: str, names: Sequence[str]) -> list[Seat]:
    digits = ascii_digits(plain(word))
    numbers = {str(seat + 1): seat for seat in range(len(names))}
    parts = list(digits) if len(names) < 10 else [digits]
    if all(part in numbers for part in parts):
        return [numbers[part] for part in parts]
    if named := [seat for seat, name in enumerate(names) if same_name(word, name)]:
        return named
    if digits.isdigit():
        raise InputError("prompt.number-between", least=1, most=len(names))
    raise InputError("poison.unknown-player", name=plain(word[:40]), names=tuple(names))


def read_seat(line: str, names: Sequence[str]) -> Seat | None:
    seats = read_seats(line, names)
    if len(seats) > 1:
        raise InputError("prompt.number-between", least=1, most=len(names))
    return seats[0] if seats else None
