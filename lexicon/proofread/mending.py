"""Corrects a text in its own encoding. All that is not corrected stays byte for byte."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from dorehami.inputs.decoding import WINDOWS, Decoder
from dorehami.inputs.errors import InputError
from dorehami.inputs.text import MARKS, persian_shapes
from dorehami.lexicon.engine import Lexicon
from dorehami.lexicon.proofread.faults import Fault, faults
from dorehami.lexicon.proofread.markup import Visible, written_like
from dorehami.lexicon.proofread.tokens import CONTEXT, LETTER, TOKEN
from dorehami.lexicon.text import HALF_SPACE, clean

_SHAPED = re.compile("[\ufb50-\ufd3d\ufe80-\ufefc]")
_LETTER_AND_MARKS = re.compile(f"[{LETTER}][{MARKS}ـ]*")
_LOOKS_ARABIC = re.compile(f"^ال|[ة{MARKS}]")
_BEFORE_WINE = ("جام", "ساغر", "پیاله", "قدح", "خم", "سبوی", "مینای", "جرعه‌ای")


class Draft:
    """A text and the corrections made to it so far. Faults must come from its own `faults`."""

    def __init__(self, content: bytes, name: str) -> None:
        decoder = Decoder(name)
        "".join(decoder.decoded([content]))  # refuses what `check` refuses
        self._encoding = decoder.encoding or "utf-8"
        text = content.decode(self._encoding)
        self._mark = "\ufeff" if text.startswith("\ufeff") else ""
        self._text = text.removeprefix(self._mark)
        if self._encoding == WINDOWS:
            self._text = self._text.replace("ي", "ی")
        self._edits: dict[int, tuple[int, str]] = {}
        self.corrections = 0

    def faults(self, lexicon: Lexicon, *, allow_spoken: bool = False, with_notes: bool = False) -> list[Fault]:
        self._apply()
        # Line ends keep their length, so that a fault's place is its place in the text.
        text = self._text.replace("\r\n", " \n").replace("\r", "\n")
        return list(faults(lexicon, text, allow_spoken=allow_spoken, with_notes=with_notes))

    def correct(self, fault: Fault, spelling: str) -> None:
        self._replace(fault.start, fault.end, spelling)

    def mend_letter_shapes(self, lexicon: Lexicon) -> None:
        """Arabic ي and ك, and letters in their display forms. Addresses and Arabic words keep theirs."""
        self._apply()
        visible = Visible(self._text)
        for token in TOKEN.finditer(visible.text):
            if (word := token[1]) and (mended := _with_persian_shapes(word)) != word and len(word) <= CONTEXT:
                is_arabic = _LOOKS_ARABIC.search(word) and word not in lexicon
                if not is_arabic and not self.unwritable(mended):
                    self._replace(visible.start(token.start()), visible.end(token.end()), mended)

    def mend_half_spaces(self, lexicon: Lexicon, *, allow_spoken: bool = False) -> None:
        suggest = cache(lambda word: lexicon.check(word).suggestions)
        for fault in self.faults(lexicon, allow_spoken=allow_spoken):
            if fault.is_cut or _may_be_wine(fault) or (fault.is_spoken and not fault.joined):
                continue
            spellings = [fault.joined] if fault.joined else list(_respaced(fault.word, suggest(fault.word)))
            if len(spellings) == 1 and not self.unwritable(mended := _with_marks_of(fault.input, spellings[0])):
                self.correct(fault, mended)

    def unwritable(self, text: str) -> str:
        """The first character of the text that the file's encoding lacks, or nothing."""
        try:
            self._encoded(text)
        except UnicodeEncodeError as error:
            return text[error.start]
        return ""

    def content(self) -> bytes:
        self._apply()
        return self._encoded(self._mark + self._text)

    def _replace(self, start: int, end: int, text: str) -> None:
        if character := self.unwritable(text):
            raise InputError("words.fix-cannot-encode", character=character)
        self._edits[start] = end, written_like(self._text[start:end], text)
        self.corrections += 1

    def _apply(self) -> None:
        pieces, reached = [], 0
        for start, (end, text) in sorted(self._edits.items()):
            if start >= reached:
                pieces += [self._text[reached:start], text]
                reached = end
        self._text = "".join([*pieces, self._text[reached:]])
        self._edits.clear()

    def _encoded(self, text: str) -> bytes:
        return (text.replace("ی", "ي") if self._encoding == WINDOWS else text).encode(self._encoding)


def _may_be_wine(fault: Fault) -> bool:
    """The می of «جام می خورد» is a noun."""
    return fault.input.startswith("می ") and clean(fault.before).rpartition(" ")[2] in _BEFORE_WINE


def _with_persian_shapes(word: str) -> str:
    return persian_shapes(_SHAPED.sub(lambda shaped: unicodedata.normalize("NFKC", shaped[0]), word))


def _respaced(word: str, suggestions: tuple[str, ...]) -> Iterator[str]:
    """The suggestions that differ from the word in half-spaces alone, if the best one does."""
    letters = clean(word).replace(HALF_SPACE, "")
    if suggestions and suggestions[0].replace(HALF_SPACE, "") == letters:
        yield from (other for other in suggestions if other.replace(HALF_SPACE, "") == letters)


def _with_marks_of(typed: str, spelling: str) -> str:
    """The spelling, with the vowel marks that were typed."""
    letters = _LETTER_AND_MARKS.findall(typed)
    if len(letters) != len(spelling.replace(HALF_SPACE, "")):
        return spelling
    rest = iter(letters)
    return "".join(sign if sign == HALF_SPACE else next(rest) for sign in spelling)
