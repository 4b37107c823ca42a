"""Settles a file's encoding, and turns its bytes into text. Start at `Decoder`."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterable, Iterator

from dorehami.inputs.errors import InputError
from dorehami.inputs.text import ARABIC_SCRIPT

WINDOWS = "cp1256"
ZIP = b"PK\x03\x04"

_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32-le",  # before UTF-16, whose mark it starts with
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_NOT_TEXT = {
    ZIP: "files.document",
    b"%PDF-": "files.pdf",
    b"\xd0\xcf\x11\xe0\xa1\xb1": "files.old-document",
    b"{\\rtf": "files.old-document",
}
_CONTROLS = bytes([*range(0x09), *range(0x0E, 0x1A), 0x1C, 0x1D])
# The high bytes, in UTF-16, of Latin, Persian, the half-space and the presentation forms.
_HIGH_BYTES = b"\x00\x06\x20\xfb\xfe"


class Decoder:
    """Decodes one file. `encoding` is empty for as long as the file is ASCII.

    `has_blanks` says that a `?` among letters is meant, as in a rack.
    """

    def __init__(self, name: str, *, has_blanks: bool = False) -> None:
        self.encoding = ""
        self._name = name
        self._has_blanks = has_blanks

    def decoded(self, blocks: Iterable[bytes]) -> Iterator[str]:
        """The text of each block, with every line end as `\\n`."""
        decoder = None
        held = ""
        line = 1
        for number, block in enumerate(blocks):
            if number == 0:
                self.encoding = _declared_encoding(block, self._name)
            # ASCII reads the same in UTF-8 and Windows-1256, so the choice waits for the first other byte.
            if not self.encoding and not block.isascii():
                self.encoding = "utf-8" if _is_mostly_utf8(block) else WINDOWS
            if self.encoding and decoder is None:
                decoder = codecs.getincrementaldecoder(self.encoding)()
            try:
                text = held + (decoder.decode(block) if decoder else block.decode("ascii"))
            except UnicodeDecodeError as error:
                before = _with_plain_line_ends(held + error.object[: error.start].decode(error.encoding, "replace"))
                raise InputError("files.damaged", file=self._name, line=line + before.count("\n")) from error
            if "\0" in text:
                raise InputError("files.binary", file=self._name)
            held = "\r" if text.endswith("\r") else ""
            text = _with_plain_line_ends(text.removesuffix("\r"))
            if self.encoding == WINDOWS:
                text = text.replace("ي", "ی")  # it has no Persian yeh, and Windows saves the Arabic one for it
                self._check_question_marks(text, line)
            line += text.count("\n")
            yield text
        if decoder and decoder.getstate()[0]:
            raise InputError("files.damaged", file=self._name, line=line + len(held))
        if held:
            yield "\n"

    def _check_question_marks(self, text: str, line: int) -> None:
        """Other programs save `?` for what Windows-1256 lacks: ی and the Persian digits."""
        if self._has_blanks or "?" not in text:
            return
        before_a_word = rf"(?<![\w/?])\?+[.)]? ?[{ARABIC_SCRIPT}]|[{ARABIC_SCRIPT}]\?[{ARABIC_SCRIPT}]"
        # Where a ی has survived, a question mark after a word is one.
        pattern = before_a_word if "ی" in text else rf"{before_a_word}|[{ARABIC_SCRIPT}]\?"
        for lost in re.finditer(pattern, text):
            is_spaced_question = re.search(rf"[{ARABIC_SCRIPT}] \? .$", text[max(0, lost.start() - 2) : lost.end()])
            if not is_spaced_question:
                raise InputError("files.lost-letters", file=self._name, line=line + text.count("\n", 0, lost.start()))


def _with_plain_line_ends(text: str) -> str:
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    # DOS ended a file with Ctrl-Z, and files that were joined keep their marks inside.
    return text.replace("\x1a", "").replace("\ufeff", "")


def _declared_encoding(start: bytes, name: str) -> str:
    """The encoding that a file's start shows, or nothing if it is one of the two that extend ASCII."""
    for mark, refusal in _NOT_TEXT.items():
        if start.startswith(mark):
            raise InputError(refusal, file=name)
    for mark, encoding in _BOMS.items():
        if start.startswith(mark):
            return encoding
    controls = _count(start, _CONTROLS)
    if controls * 5 > len(start):
        for high, encoding in ((start[1::2], "utf-16-le"), (start[::2], "utf-16-be")):
            if _count(high, _HIGH_BYTES) > 0.7 * len(high):
                return encoding
    if b"\0" in start or controls > 4 + len(start) // 50:
        raise InputError("files.binary", file=name)
    return ""


def _is_mostly_utf8(block: bytes) -> bool:
    """Windows-1256 text is hardly ever valid UTF-8, and damaged UTF-8 still mostly is."""
    text = codecs.getincrementaldecoder("utf-8")("replace").decode(block)
    broken = text.count("\ufffd") - block.count("\ufffd".encode())
    return broken == 0 or broken * 2 < len(text) - len(text.encode("ascii", "ignore"))


def _count(block: bytes, wanted: bytes) -> int:
    return len(block) - len(block.translate(None, wanted))
