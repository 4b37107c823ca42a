"""Finds the spelling faults in a text of any length, in linear time and bounded memory.

The text is split at white space into pieces such as `«کتاب»،`. Most pieces have been seen before and found right, and
pass without a line of Python running. Only the rest are parted into words, judged and located. A prefix or suffix
that stands alone (می، ها) is a fault together with its neighbour, if the two join into a word. Start at `faults`.
"""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import filterfalse, pairwise

from dorehami.lexicon.endings import joined
from dorehami.lexicon.forms import SPELT_RIGHT
from dorehami.lexicon.text import HALF_SPACE, LETTERS, MAX_WORD, clean

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

    from dorehami.lexicon import Lexicon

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
_STOPS = ".،؛؟!:»)"
_is_plain_word = re.compile(f"[{LETTERS}][{LETTERS}{HALF_SPACE}]{{0,{MAX_WORD - 2}}}[{LETTERS}]").fullmatch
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


class Fault:
    """Line and column count characters from 1. `joined` is the right spelling of a fault that spans two tokens."""

    __slots__ = ("column", "input", "joined", "line", "verdict")

    def __init__(self, line: int, column: int, text: str, verdict: str, joined: str | None) -> None:
        self.line = line
        self.column = column
        self.input = text
        self.verdict = verdict
        self.joined = joined

    def suggestions(self, lexicon: Lexicon) -> tuple[str, ...]:
        if self.joined:
            return () if lexicon.is_offensive(self.joined) else (self.joined,)
        return () if self.input.endswith("…") else lexicon.check(self.input).suggestions


# A word that is misspelt, or is an affix that may belong to its neighbour: its offset in its piece, its text, its
# verdict, and the affix as cleaned.
_Suspect = tuple[int, str, str, str]


def faults(lexicon: Lexicon, text: str | Iterable[str]) -> Iterator[Fault]:
    """The faults of a text or its chunks, in order. Latin words, numbers, addresses and lone letters are skipped."""
    reader = _Proofreader(lexicon.verdict)
    line = column = 1
    for block, dropped in _blocks(text):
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


def faulty_words(lexicon: Lexicon, text: str | Iterable[str]) -> Iterator[list[str]]:
    """Each fault once, as it was first typed. They come in batches, one for each block of the text that has any."""
    reader = _Proofreader(lexicon.verdict)
    seen: set[str] = set()
    for block, _ in _blocks(text):
        batch = []
        for _, token, _, _ in reader.faults(block):
            if token not in seen and (key := token if _is_plain_word(token) else clean(token)) not in seen:
                seen.add(key)
                batch.append(" ".join(token.split()))
        if batch:
            yield batch


class _Proofreader:
    """Judges block after block, and remembers the pieces that it has met."""

    def __init__(self, verdict: Callable[[str], str]) -> None:
        self._verdict = verdict
        self._joined_verdict = lru_cache(_MAX_SUSPECT_PIECES)(verdict)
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
                    yield start, block[start:reported], "unknown", spelling
                elif verdict not in SPELT_RIGHT:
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
            if word in _AFFIXES or not _is_plain_word(word):
                found = self._examine(piece)
            elif (verdict := judge(word)) not in SPELT_RIGHT:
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
            if len(token) > _CONTEXT or len(word := clean(token)) > MAX_WORD:
                found.append((match.start(), token[:MAX_WORD] + "…", "unknown", ""))
                continue
            verdict = self._verdict(word) if len(word) > 1 else "word"
            if verdict not in SPELT_RIGHT or word in _AFFIXES:
                found.append((match.start(), token, verdict, word if word in _AFFIXES else ""))
        return found

    def _with_neighbour(self, block: str, start: int, end: int, affix: str) -> tuple[int, int, str] | None:
        """The span of an affix and the word to which it belongs, and their right spelling, if there is such a word."""
        first: str
        second: str
        if affix in _PREFIXES:
            if not (after := _SPACE_AND_RUN.match(block, end, end + _CONTEXT)):
                return None
            first, second, end = affix, clean(after[1]), after.end()
        else:
            if not (before := _SPACE_AND_RUN.match(block[max(0, start - _CONTEXT) : start][::-1])):
                return None
            first, second, start = clean(before[1][::-1]), affix, start - before.end()
            if affix in _AFTER_SILENT_HEH and (not first.endswith("ه") or first in _PARTICLES):
                return None
        if first and second and self._joined_verdict(word := joined(first, HALF_SPACE + second)) in SPELT_RIGHT:
            return start, end, word
        # «به تر» is بهتر, but «بی نی» is not بینی.
        if affix.startswith("تر") and first and self._joined_verdict(first + affix) in SPELT_RIGHT:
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


def _blocks(chunks: str | Iterable[str]) -> Iterator[tuple[str, int]]:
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
