"""Finds the spelling faults in a text of any length, in linear time and bounded memory.

The text is split at white space into pieces such as `«کتاب»،`. Most pieces have been seen before and found right, and
pass without a line of Python running. Only the rest are parted into words, judged and located. A prefix or suffix
that stands alone (می، ها) is a fault together with its neighbour, if the two join into a word. Start at `faults`.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import filterfalse, pairwise
from typing import TYPE_CHECKING, NamedTuple

from dorehami.lexicon.text import HALF_SPACE, LETTERS, MAX_WORD, clean

if TYPE_CHECKING:
    from dorehami.lexicon import Lexicon

__all__ = ["Fault", "faults"]

_SPELT_RIGHT = frozenset({"word", "inflected", "name"})
_PREFIXES = frozenset(
    {"بی"} | {f"{start}{no}می" for start in ("", "بر", "در", "باز", "فرا", "فرو", "وا") for no in ("", "ن")}
)
_AFTER_SILENT_HEH = frozenset({"ی", "ای", "ام", "ات", "اش", "ایم", "اید", "اند"})
_SUFFIXES = _AFTER_SILENT_HEH | {"تر", "تری", "ترین", "ها"}
_SUFFIXES |= {"های" + ending for ending in ("", "ی", "م", "ت", "ش", "مان", "تان", "شان")}
_AFFIXES = _PREFIXES | _SUFFIXES
_PARTICLES = frozenset({"که", "به", "چه", "نه"})  # «که ای» is "that, O…"

_LETTER = "\u0621-\u063f\u0641-\u064a\u066e\u066f\u0671-\u06d3\u06d5\ufb50-\ufd3d\ufe80-\ufefc"
_INSIDE = _LETTER + "\u0640\u064b-\u065f\u0670\u00ad\u200b-\u200f"
_RUN = re.compile(f"[{_INSIDE}]*")
_SPACE_AND_RUN = re.compile(f"[ \u00a0]{{1,3}}([{_INSIDE}]+)")
_PIECE = re.compile(r"\S+")
_TOKEN = re.compile(
    rf"""
      (?: :// | www\. | \.[A-Za-z]{{2,6}}/ | @[A-Za-z] ) \S*              # the rest of an address
    | (?<=[A-Za-z\d]) \u200c? [{_LETTER}]{{1,5}} (?![{_INSIDE}])          # an ending, as in ۱۲ام or PDFها
    | ( [{_LETTER}] [{_INSIDE}]* )
    """,
    re.VERBOSE,
)

_LONG_LINE = 1 << 16
_CONTEXT = MAX_WORD * 4
_MAX_RIGHT_PIECES = 150_000
_MAX_SUSPECT_PIECES = 20_000
_MAX_REMEMBERED_LENGTH = 40


class Fault(NamedTuple):
    """Line and column count characters from 1. `joined` is the right spelling of a fault that spans two tokens."""

    line: int
    column: int
    input: str
    verdict: str
    joined: str | None = None

    def suggestions(self, lexicon: Lexicon) -> tuple[str, ...]:
        if self.joined:
            return () if lexicon.is_offensive(self.joined) else (self.joined,)
        return () if self.input.endswith("…") else lexicon.check(self.input).suggestions


class _Suspect(NamedTuple):
    """A word within a piece that is misspelt, or is an affix that may belong to its neighbour."""

    offset: int
    token: str
    verdict: str
    affix: str


def faults(lexicon: Lexicon, text: str | Iterable[str]) -> Iterator[Fault]:
    """The faults of a text or its chunks, in order. Latin words, numbers, addresses and lone letters are skipped."""
    reader = _Proofreader(lexicon.verdict)
    line = column = 1
    for block, dropped in _blocks([text] if isinstance(text, str) else text):
        reached = 0
        for start, token, verdict, joined in [*reader.faults(block), (len(block), "", "", None)]:
            if ends := block.count("\n", reached, start):
                line, column = line + ends, start - block.rfind("\n", reached, start)
            else:
                column += start - reached
            reached = start
            if token:
                yield Fault(line, column, token, verdict, joined)
        column += dropped


class _Proofreader:
    """Judges block after block, and remembers the pieces that it has met."""

    def __init__(self, verdict: Callable[[str], str]) -> None:
        self._verdict = verdict
        self._right: set[str] = set()
        self._suspect: dict[str, list[_Suspect]] = {}

    def faults(self, block: str) -> Iterator[tuple[int, str, str, str | None]]:
        """Each fault's place in the block, its text, its verdict, and its joined spelling if it has one."""
        reported = 0
        for start, (_, token, verdict, affix) in self._suspects(block):
            if start < reported:
                continue
            span = _with_neighbour(block, start, start + len(token), affix) if affix else None
            if span and span[0] >= reported and (joined := self._joined(block[span[0] : span[1]])):
                reported = span[1]
                yield span[0], block[span[0] : reported], "unknown", joined
            elif verdict not in _SPELT_RIGHT:
                reported = start + len(token)
                yield start, token, verdict, None

    def _suspects(self, block: str) -> Iterator[tuple[int, _Suspect]]:
        right, suspect, verdict = self._right, self._suspect, self._verdict
        if len(right) > _MAX_RIGHT_PIECES:
            right.clear()
        if len(suspect) > _MAX_SUSPECT_PIECES:
            suspect.clear()
        searched = 0
        for piece in filterfalse(right.__contains__, block.split()):
            short = len(piece) <= _MAX_REMEMBERED_LENGTH
            found = suspect.get(piece)
            if found is None:
                is_bare_word = short and piece not in _AFFIXES and not piece.strip(LETTERS)
                found = [] if is_bare_word and verdict(piece) in _SPELT_RIGHT else self._examine(piece)
                if short and found:
                    suspect[piece] = found
                elif short:
                    right.add(piece)
            if found:
                start = _locate(block, piece, searched)
                searched = start + len(piece)
                for word in found:
                    yield start + word.offset, word

    def _examine(self, piece: str) -> list[_Suspect]:
        found = []
        for match in _TOKEN.finditer(piece):
            if not (token := match[1]) or token in self._right:
                continue
            # Cleaning takes more than linear time on a long run of marks, so the length is checked first.
            if len(token) > _CONTEXT or len(word := clean(token)) > MAX_WORD:
                found.append(_Suspect(match.start(), token[:MAX_WORD] + "…", "unknown", ""))
                continue
            verdict = self._verdict(word) if len(word) > 1 else "word"
            if verdict not in _SPELT_RIGHT or word in _AFFIXES:
                found.append(_Suspect(match.start(), token, verdict, word if word in _AFFIXES else ""))
        return found

    def _joined(self, pair: str) -> str | None:
        first, _, second = clean(pair).partition(" ")
        if not second or (second in _AFTER_SILENT_HEH and (first[-1] != "ه" or first in _PARTICLES)):
            return None
        spellings = (clean(first + HALF_SPACE + second), first + second)
        # «کم تر» is کمتر, but «بی نی» is not بینی.
        tried = spellings if second.startswith("تر") else spellings[:1]
        return next((word for word in tried if self._verdict(word) in _SPELT_RIGHT), None)


def _locate(block: str, piece: str, start: int) -> int:
    """Where the piece next stands by itself."""
    while True:
        start = block.index(piece, start)
        end = start + len(piece)
        if (start == 0 or block[start - 1].isspace()) and (end == len(block) or block[end].isspace()):
            return start
        start = end


def _with_neighbour(block: str, start: int, end: int, affix: str) -> tuple[int, int] | None:
    """The span of an affix and the word on the side where it would attach."""
    if affix in _PREFIXES:
        after = _SPACE_AND_RUN.match(block, end, end + _CONTEXT)
        return (start, after.end()) if after else None
    before = _SPACE_AND_RUN.match(block[max(0, start - _CONTEXT) : start][::-1])
    return (start - before.end(), end) if before else None


def _blocks(chunks: Iterable[str]) -> Iterator[tuple[str, int]]:
    """The text in blocks that part no word and no pair, each with how much of an endless token was dropped after it."""
    held = ""
    endless = False
    for chunk in chunks:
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
    whole_pieces = list(_PIECE.finditer(line, len(line) - 16 * _CONTEXT))[1:-1]
    for before, after in reversed(list(pairwise(whole_pieces))):
        last, first = before[0][::-1], after[0]
        last, first = last[: _run_length(last)][::-1], first[: _run_length(first)]
        if clean(last) not in _PREFIXES and clean(first) not in _SUFFIXES:
            return after.start()
    return len(line) - _run_length(line[::-1])


def _run_length(text: str) -> int:
    match = _RUN.match(text)
    return match.end() if match else 0
