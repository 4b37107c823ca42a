"""Finds the spelling faults in a text of any length, in linear time and bounded memory.

The text is split at white space into pieces such as `«کتاب»،`. Most pieces have been seen before and found right, and
pass without a line of Python running. Only the rest are parted into words, judged and located. A prefix or suffix
that stands alone (می، ها) is a fault together with its neighbour, if the two join into a word. Start at `faults`.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import filterfalse

from dorehami.lexicon.engine import Lexicon
from dorehami.lexicon.forms import RARE, UNKNOWN
from dorehami.lexicon.grammar.endings import joined
from dorehami.lexicon.proofread.blocks import blocks
from dorehami.lexicon.proofread.judging import NOTE, RIGHT, SPOKEN, judge_closely, judge_quickly
from dorehami.lexicon.proofread.tokens import AFFIXES, AFTER_SILENT_HEH, CONTEXT, INSIDE, LETTER, PARTICLES, PREFIXES
from dorehami.lexicon.text import HALF_SPACE, LETTERS, MAX_WORD, clean

_SPACE_AND_RUN = re.compile(f"[ \u00a0]{{1,3}}([{INSIDE}]+)")
_STOPS = ".،؛؟!:»)"
_is_plain_word = re.compile(f"[{LETTERS}][{LETTERS}{HALF_SPACE}]{{0,{MAX_WORD - 2}}}[{LETTERS}]").fullmatch
_TOKEN = re.compile(
    rf"""
      (?: :// | www\. | \.[A-Za-z]{{2,6}}/ | @[A-Za-z] ) \S*              # the rest of an address
    | (?<=[A-Za-z\d]) \u200c? [{LETTER}]{{1,5}} (?![{INSIDE}])          # an ending, as in ۱۲ام or PDFها
    | ( [{LETTER}] [{INSIDE}]* )
    """,
    re.VERBOSE,
)

_MAX_RIGHT_PIECES = 150_000
_MAX_SUSPECT_PIECES = 20_000
_MAX_REMEMBERED_LENGTH = 40


class Fault:
    """A misspelt word, or with `is_note` a right one that may be a slip. `line` and `column` count from 1.

    `joined` is the right spelling of an affix and its word that stand apart.
    """

    __slots__ = ("column", "input", "is_note", "is_spoken", "joined", "line", "verdict")

    def __init__(self, line: int, column: int, text: str, judged: str, joined: str | None) -> None:
        self.line = line
        self.column = column
        self.input = text
        self.is_note, self.is_spoken = judged == NOTE, judged == SPOKEN
        self.verdict = RARE if self.is_spoken else judged
        self.joined = joined

    def suggestions(self, lexicon: Lexicon) -> tuple[str, ...]:
        if self.joined:
            return () if lexicon.is_offensive(self.joined) else (self.joined,)
        if self.input.endswith("…"):
            return ()
        ruling = lexicon.check(self.input)
        return (ruling.maybe_meant,) if ruling.maybe_meant else ruling.suggestions


# A word that is misspelt, or is an affix that may belong to its neighbour: its offset in its piece, its text, its
# verdict, and the affix as cleaned.
_Suspect = tuple[int, str, str, str]


def faults(
    lexicon: Lexicon, text: str | Iterable[str], *, allow_spoken: bool = False, with_notes: bool = False
) -> Iterator[Fault]:
    """The faults of a text or its chunks, in order. Latin words, numbers, addresses and lone letters are skipped."""
    reader = _Proofreader(lexicon, judge_closely(lexicon, allow_spoken=allow_spoken, with_notes=with_notes))
    line = column = 1
    for block, dropped in blocks(text):
        reached = 0
        for start, token, verdict, spelling in [*reader.faults(block), (len(block), "", "", None)]:
            if ends := block.count("\n", reached, start):
                line, column = line + ends, start - block.rfind("\n", reached, start)
            else:
                column += start - reached
            reached = start
            if token:
                yield Fault(line, column, token, verdict, spelling)
        column += dropped


def faulty_words(lexicon: Lexicon, text: str | Iterable[str], *, allow_spoken: bool = False) -> Iterator[list[str]]:
    """Each fault once, as it was first typed. They come in batches, one for each block of the text that has any."""
    reader = _Proofreader(
        lexicon, judge_closely(lexicon, allow_spoken=True) if allow_spoken else judge_quickly(lexicon)
    )
    seen: set[str] = set()
    for block, _ in blocks(text):
        batch = []
        for _, token, _, _ in reader.faults(block):
            if token not in seen and (key := token if _is_plain_word(token) else clean(token)) not in seen:
                seen.add(key)
                batch.append(" ".join(token.split()))
        if batch:
            yield batch


class _Proofreader:
    """Judges block after block, and remembers the pieces that it has met."""

    def __init__(self, lexicon: Lexicon, verdict: Callable[[str], str]) -> None:
        self._verdict = verdict
        self._is_right = lru_cache(_MAX_SUSPECT_PIECES)(lexicon.__contains__)
        self._right: set[str] = set()
        self._suspect: dict[str, list[_Suspect]] = {}

    def faults(self, block: str) -> Iterator[tuple[int, str, str, str | None]]:
        """Each fault's place in the block, its text, its verdict, and its joined spelling if it has one."""
        searched = reported = 0
        for piece, suspects in self._suspect_pieces(block):
            place = _locate(block, piece, searched)
            searched = place + len(piece)
            for offset, token, verdict, affix in suspects:
                if (start := place + offset) < reported:
                    continue
                pair = self._with_neighbour(block, start, start + len(token), affix) if affix else None
                if pair and pair[0] >= reported:
                    start, reported, spelling = pair
                    yield start, block[start:reported], UNKNOWN, spelling
                elif verdict != RIGHT:
                    reported = start + len(token)
                    yield start, token, verdict, None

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
            if word in AFFIXES or not _is_plain_word(word):
                found = self._examine(piece)
            elif (verdict := judge(word)) != RIGHT:
                found = [(0, word, verdict, "")]
            if len(piece) <= _MAX_REMEMBERED_LENGTH:
                if found:
                    suspect[piece] = found
                else:
                    right.add(piece)
                    right.add(word)
            if found:
                yield piece, found

    def _examine(self, piece: str) -> list[_Suspect]:
        found = []
        for match in _TOKEN.finditer(piece):
            if not (token := match[1]) or token in self._right:
                continue
            # Cleaning takes more than linear time on a long run of marks, so the length is checked first.
            if len(token) > CONTEXT or len(word := clean(token)) > MAX_WORD:
                found.append((match.start(), token[:MAX_WORD] + "…", UNKNOWN, ""))
                continue
            verdict = self._verdict(word) if len(word) > 1 else RIGHT
            if verdict != RIGHT or word in AFFIXES:
                found.append((match.start(), token, verdict, word if word in AFFIXES else ""))
        return found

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


def _locate(block: str, piece: str, start: int) -> int:
    """Where the piece next stands by itself."""
    while True:
        start = block.index(piece, start)
        end = start + len(piece)
        if (start == 0 or block[start - 1].isspace()) and (end == len(block) or block[end].isspace()):
            return start
        start = end
