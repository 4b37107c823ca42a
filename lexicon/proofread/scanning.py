"""Finds the faulty spans in one block of visible text. Start at `Scanner.faults`.

The text is split at white space into pieces such as `«کتاب»،`. Most pieces have been seen before and found right, and
pass without a line of Python running. Only the rest are parted into words, judged and located. A prefix or suffix
that stands alone (می، ها) is a fault together with its neighbour, if the two join into a word.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import filterfalse
from typing import NamedTuple

from dorehami.lexicon.engine import Lexicon
from dorehami.lexicon.forms import UNKNOWN
from dorehami.lexicon.grammar.endings import by_text, joined
from dorehami.lexicon.proofread.judging import DOUBLED, RIGHT, TOO_LONG
from dorehami.lexicon.proofread.tokens import (
    AFFIXES,
    AFTER_SILENT_HEH,
    CONTEXT,
    FALSE_JOINT,
    FUNCTION_WORDS,
    INSIDE,
    PARTICLES,
    PREFIXES,
    TOKEN,
)
from dorehami.lexicon.text import HALF_SPACE, LETTERS, MAX_WORD, clean

_SPACE_AND_RUN = re.compile(f"[ \u00a0]{{1,3}}([{INSIDE}]+)")
_STOPS = ".،؛؟!:»)"
is_plain_word = re.compile(f"[{LETTERS}][{LETTERS}{HALF_SPACE}]{{0,{MAX_WORD - 2}}}[{LETTERS}]").fullmatch
_AFTER_LATIN_OR_DIGIT = re.compile(r"(?<=[A-Za-z\d])(?<!\\[A-Za-z])|(?<=[A-Za-z\d]\u200c)")
# These two are compiled on first use, which `--list` may never come to.
_SPACED_JOINT = f"(?<![{INSIDE}])([{INSIDE}]++)([\x1f\u202f])(?=([{INSIDE}]+))"
_DOUBLED = f"(?<![{INSIDE}])({'|'.join(FUNCTION_WORDS)})[ \u00a0]+\\1(?![{INSIDE}])"
_ARABIC_SHAPES = str.maketrans("يك", "یک")

_MAX_RIGHT_PIECES = 150_000
_MAX_SUSPECT_PIECES = 20_000
_MAX_REMEMBERED_LENGTH = 40


class Found(NamedTuple):
    """A span of a block's visible text. `joined` is its right spelling, where only the spacing is wrong."""

    start: int
    end: int
    judged: str
    joined: str | None = None


# A word that is misspelt, or is an affix that may belong to its neighbour: its offset in its piece, its length, its
# verdict, the affix as cleaned, and its spelling if only a false half-space is wrong.
_Suspect = tuple[int, int, str, str, str | None]


class Scanner:
    """Judges block after block, and remembers the pieces that it has met."""

    def __init__(self, lexicon: Lexicon, verdict: Callable[[str], str]) -> None:
        self._verdict = verdict
        self._is_right = lru_cache(_MAX_SUSPECT_PIECES)(lexicon.__contains__)
        self._right: set[str] = set()
        self._suspect: dict[str, list[_Suspect]] = {}

    def faults(self, block: str) -> Iterator[Found]:
        if "\x1f" in block or "\u202f" in block:
            block = re.sub(_SPACED_JOINT, self._with_false_joint, block)
        searched = reported = 0
        for piece, suspects in self._suspect_pieces(block):
            place = _locate(block, piece, searched)
            searched = place + len(piece)
            for offset, length, verdict, affix, spelling in suspects:
                if (start := place + offset) < reported:
                    continue
                pair = self._with_neighbour(block, start, start + length, affix) if affix else None
                if pair and pair[0] >= reported:
                    start, reported, spelling = pair
                    yield Found(start, reported, UNKNOWN, spelling)
                elif verdict != RIGHT:
                    reported = start + length
                    yield Found(start, reported, verdict, spelling)

    def _with_false_joint(self, match: re.Match[str]) -> str:
        """A narrow space between two right words that do not join is a space."""
        first, sign, second = match.groups()
        are_apart = sign == "\u202f" and self._is_right(first) and self._is_right(second)
        return match[0] if are_apart and not self._is_right(first + HALF_SPACE + second) else first + FALSE_JOINT

    def _suspect_pieces(self, block: str) -> Iterator[tuple[str, list[_Suspect]]]:
        right, suspect, judge = self._right, self._suspect, self._verdict
        if len(right) > _MAX_RIGHT_PIECES:
            right.clear()
        if len(suspect) > _MAX_SUSPECT_PIECES:
            suspect.clear()
        for piece in filterfalse(right.__contains__, block.split()):
            if found := suspect.get(piece):
                yield piece, found
                continue
            # Nearly every new piece is one plain word, perhaps before a comma or a full stop.
            word = piece.rstrip(_STOPS)
            if word in right and len(piece) <= _MAX_REMEMBERED_LENGTH:
                right.add(piece)
                continue
            if word in AFFIXES or not is_plain_word(word):
                found = self._examine(piece)
            elif (verdict := judge(word)) != RIGHT:
                found = [(0, len(word), verdict, "", None)]
            if len(piece) <= _MAX_REMEMBERED_LENGTH:
                if found:
                    suspect[piece] = found
                else:
                    right.add(piece)
                    right.add(word)
            if found:
                yield piece, found

    def _examine(self, piece: str) -> list[_Suspect]:
        found: list[_Suspect] = []
        for match in TOKEN.finditer(piece):
            if not (token := match[1]) or token in self._right:
                continue
            span = match.start(), len(token)
            # Cleaning takes more than linear time on a long run of marks, so the length is checked first.
            if len(token) > CONTEXT or len(word := clean(token.replace(FALSE_JOINT, HALF_SPACE))) > MAX_WORD:
                found.append((*span, TOO_LONG, "", None))
            elif FALSE_JOINT in token:
                spelling = next(filter(self._is_right, (word, word.replace(HALF_SPACE, ""))), None)
                found.append((*span, UNKNOWN, "", spelling))
            elif not (_AFTER_LATIN_OR_DIGIT.match(piece, match.start()) and self._is_ending(word)):
                verdict = self._verdict(word) if len(word) > 1 else RIGHT
                if verdict != RIGHT or word in AFFIXES:
                    found.append((*span, verdict, word if word in AFFIXES else "", None))
        return found

    def _is_ending(self, word: str) -> bool:
        """Whether it can follow a Latin word or a number: PDFها, ۱۲ام, ۴نفره."""
        return word in by_text() or any(self._is_right(number + word) for number in ("ده", "ده\u200c", "سی\u200c"))

    def _with_neighbour(self, block: str, start: int, end: int, affix: str) -> tuple[int, int, str] | None:
        """The span of an affix and the word to which it belongs, and their right spelling, if there is such a word."""
        first: str
        second: str
        if affix in PREFIXES:
            if not (after := _SPACE_AND_RUN.match(block, end, end + CONTEXT)):
                return None
            first, second, end = affix, clean(after[1]), after.end()
        else:
            if not (before := _SPACE_AND_RUN.match(block[max(0, start - CONTEXT) : start][::-1])):
                return None
            first, second, start = clean(before[1][::-1]), affix, start - before.end()
            if affix in AFTER_SILENT_HEH and (not first.endswith("ه") or first in PARTICLES):
                return None
        if first and second and self._is_right(word := joined(first, HALF_SPACE + second)):
            return start, end, word
        # «به تر» is بهتر, but «بی نی» is not بینی.
        if affix.startswith("تر") and first and self._is_right(first + affix):
            return start, end, first + affix
        return None


def doubled(block: str) -> Iterator[Found]:
    for match in re.finditer(_DOUBLED, block.translate(_ARABIC_SHAPES)):
        yield Found(*match.span(), DOUBLED, match[1])


def _locate(block: str, piece: str, start: int) -> int:
    """Where the piece next stands by itself."""
    while True:
        start = block.index(piece, start)
        end = start + len(piece)
        if (start == 0 or block[start - 1].isspace()) and (end == len(block) or block[end].isspace()):
            return start
        start = end
