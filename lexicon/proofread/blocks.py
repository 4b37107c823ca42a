"""Cuts a text of any length into blocks that can be checked one by one."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from dorehami.lexicon.proofread.tokens import CONTEXT, PREFIXES, RUN, SUFFIXES
from dorehami.lexicon.text import clean

_LONG_LINE = 1 << 16
_PIECE = re.compile(r"\S+")


def blocks(chunks: str | Iterable[str]) -> Iterator[tuple[str, int]]:
    """The text in blocks that part no word and no pair, each with how much of an endless token was dropped after it."""
    held = ""
    endless = False
    for chunk in [chunks] if isinstance(chunks, str) else chunks:
        for start in range(0, len(chunk), _LONG_LINE):
            text = chunk[start : start + _LONG_LINE]
            if endless:
                dropped = _run_length(text)
                yield "", dropped
                text, endless = text[dropped:], dropped == len(text)
            held += text
            end = held.rfind("\n") + 1
            if not end and len(held) > _LONG_LINE:
                end = _break_in_line(held)
                if not end:
                    end, endless = len(held), True
            if end:
                yield held[:end], 0
                held = held[end:]
    yield held, 0


def _break_in_line(line: str) -> int:
    """A place near the end of an unfinished line where it may be parted, or 0 if it is all one token."""
    whole_pieces = list(_PIECE.finditer(line, len(line) - 16 * CONTEXT))[1:-1]
    for before, after in reversed(list(pairwise(whole_pieces))):
        last, first = before[0][::-1], after[0]
        last, first = last[: _run_length(last)][::-1], first[: _run_length(first)]
        if clean(last) not in PREFIXES and clean(first) not in SUFFIXES:
            return after.start()
    return len(line) - _run_length(line[::-1])


def _run_length(text: str) -> int:
    match = RUN.match(text)
    return match.end() if match else 0
