"""Finds the spelling faults in a text of any length, in linear time and bounded memory. Start at `faults`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from dorehami.inputs.text import with_true_half_spaces
from dorehami.lexicon.engine import Lexicon
from dorehami.lexicon.forms import RARE, UNKNOWN
from dorehami.lexicon.proofread.blocks import blocks
from dorehami.lexicon.proofread.judging import DOUBLED, NOTE, SPOKEN, TOO_LONG, judge_closely, judge_quickly
from dorehami.lexicon.proofread.markup import Visible
from dorehami.lexicon.proofread.scanning import Found, Scanner, doubled, is_plain_word
from dorehami.lexicon.proofread.tokens import with_visible_joints
from dorehami.lexicon.text import MAX_WORD, clean

_WORDS_AROUND = 30  # characters on each side


class Fault:
    """A misspelt word, or with `is_note` a right one that may be a slip or is doubled.

    `line` and `column` count from 1, and `start` and `end` from 0 in the whole text. `input` is what a reader sees
    there, between `before` and `after`. `joined` is the right spelling, where only the spacing is wrong.
    """

    def __init__(self, found: Found, text: str, line: int, column: int, span: tuple[int, int]) -> None:
        self.line, self.column = line, column
        self.start, self.end = span
        self.input = _shown(text, found)
        self.is_cut = found.judged == TOO_LONG
        self.is_doubled, self.is_spoken = found.judged == DOUBLED, found.judged == SPOKEN
        self.is_note = found.judged in (NOTE, DOUBLED)
        self.verdict = RARE if self.is_spoken else UNKNOWN if self.is_cut else found.judged
        self.joined = found.joined
        self.before = _words_near(text[max(0, found.start - _WORDS_AROUND - 1) : found.start][::-1])[::-1]
        self.after = "" if self.is_cut else _words_near(text[found.end : found.end + _WORDS_AROUND + 1])

    @property
    def word(self) -> str:
        return with_true_half_spaces(self.input)

    @property
    def context(self) -> str:
        return self.before + self.input + self.after

    def suggestions(self, lexicon: Lexicon) -> tuple[str, ...]:
        if self.joined:
            return () if lexicon.is_offensive(self.joined) else (self.joined,)
        if self.is_cut:
            return ()
        ruling = lexicon.check(self.word)
        return (ruling.maybe_meant,) if ruling.maybe_meant else ruling.suggestions


def faults(
    lexicon: Lexicon, text: str | Iterable[str], *, allow_spoken: bool = False, with_notes: bool = False
) -> Iterator[Fault]:
    """The faults of a text or its chunks, in order. Latin words, numbers, addresses and lone letters are skipped."""
    reader = Scanner(lexicon, judge_closely(lexicon, allow_spoken=allow_spoken, with_notes=with_notes))
    line, line_start, offset = 1, 0, 0
    for block, dropped in blocks(text):
        visible, reached = Visible(block), 0
        spans: Iterable[Found] = reader.faults(visible.text)
        if with_notes:
            spans = sorted([*spans, *doubled(visible.text)], key=lambda found: found.start)
        for found in [*spans, None]:
            start = visible.start(found.start) if found else len(block)
            if ends := block.count("\n", reached, start):
                line, line_start = line + ends, offset + block.rfind("\n", reached, start) + 1
            reached = start
            if found:
                span = offset + start, offset + visible.end(found.end)
                yield Fault(found, visible.text, line, span[0] - line_start + 1, span)
        offset += len(block) + dropped


def faulty_words(lexicon: Lexicon, text: str | Iterable[str], *, allow_spoken: bool = False) -> Iterator[list[str]]:
    """Each fault once, as it was first typed. They come in batches, one for each block of the text that has any."""
    reader = Scanner(lexicon, judge_closely(lexicon, allow_spoken=True) if allow_spoken else judge_quickly(lexicon))
    seen: set[str] = set()
    for block, _ in blocks(text):
        batch, visible = [], Visible(block).text
        for found in reader.faults(visible):
            token = _shown(visible, found)
            # A word with wrong spacing is known by its right spelling, which needs no cleaning.
            key = found.joined or (token if is_plain_word(token) else clean(token))
            if key not in seen:
                seen.add(key)
                batch.append(token if token.isalpha() else " ".join(with_visible_joints(token).split()))
        if batch:
            yield batch


def _shown(block: str, found: Found) -> str:
    return (
        block[found.start : min(found.end, found.start + MAX_WORD)] + "…"
        if found.judged == TOO_LONG
        else block[found.start : found.end]
    )


def _words_near(text: str) -> str:
    """The start of a text, up to the end of its line or of its last whole word."""
    near = text.partition("\n")[0]
    if len(near) > _WORDS_AROUND:
        near = near.rpartition(" ")[0]
    return near.rstrip()
