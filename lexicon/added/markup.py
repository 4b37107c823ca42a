"""Turns an entry's HTML, XDXF, Pango or wiki markup into lines of plain text that are safe to show.

An entry is a fragment, often not well formed, and only its line breaks and list numbers are kept. Regular expressions
do that several times as fast as html.parser, which matters for 350,000 entries.
"""

import html
import re
from itertools import count

from dorehami.inputs.text import is_control

_BLOCKS = "br|p|div|li|ol|ul|dl|dt|dd|tr|table|hr|h[1-6]|blockquote|def|pre"
_INLINE = "a|b|i|u|s|em|strong|font|span|sub|sup|small|big|img|k|kref|abr|ex|c|dtrn|style|script"
_KNOWN_MARKUP = re.compile(rf"</?(?:{_BLOCKS}|{_INLINE})(?:\s[^<>]*)?/?>|&(?:#\d+|#x[\da-f]+|[a-z]+);", re.IGNORECASE)
# `k` repeats the headword in XDXF, and `rref` names a sound or a picture.
_HIDDEN = re.compile(
    r"<!--.*?(?:-->|\Z)|<(style|script|head|k|rref)(?:\s[^<>]*)?(?<!/)>.*?(?:</\1\s*>|\Z)", re.IGNORECASE | re.DOTALL
)
_NUMBERED_LIST = re.compile(r"<ol\b[^<>]*>.*?(?:</ol>|\Z)", re.IGNORECASE | re.DOTALL)
_ITEM = re.compile(r"<li\b[^<>]*>\s*(?:<(?:p|div)\b[^<>]*>)?", re.IGNORECASE)
_BREAK = re.compile(rf"</?(?:{_BLOCKS})(?:\s[^<>]*)?/?>", re.IGNORECASE)
_CELL = re.compile(r"</t[dh]>", re.IGNORECASE)
_TAG = re.compile(r"<!\[CDATA\[|\]\]>|<[/!?]?[a-zA-Z][^<>]*>")
_LONG_NUMBER = re.compile(r"&#\d{8,};?")
_WIKI = re.compile(r"\[\[(?:[^\[\]|]*\|)?|\]\]|'{2,}")
_CONTROLS = "".join(c for c in map(chr, [*range(0x2100), 0xFEFF]) if is_control(c) and not c.isspace())
_UNSAFE = re.compile(rf"\x1b\[[0-9;]*[A-Za-z]|[{_CONTROLS}]")


def from_html(text: str) -> str:
    if "<" in text:
        text = _NUMBERED_LIST.sub(_numbered, _HIDDEN.sub("", text))
        text = _TAG.sub("", _CELL.sub(" ", _BREAK.sub("\n", text)))
    return _tidy(html.unescape(_LONG_NUMBER.sub("", text)))


def from_wiki(text: str) -> str:
    return from_text(_WIKI.sub("", text))


def from_text(text: str) -> str:
    """Converters often leave HTML in what they call plain text."""
    return from_html(text) if _KNOWN_MARKUP.search(text) else _tidy(text)


def _numbered(items: re.Match[str]) -> str:
    if len(_ITEM.findall(items[0])) < 2:
        return items[0]
    numbers = count(1)
    return _ITEM.sub(lambda _: f"\n{next(numbers)}) ", items[0])


def _tidy(text: str) -> str:
    lines = _UNSAFE.sub("", text).replace("ي", "ی").replace("ك", "ک").splitlines()
    return "\n".join(filter(None, [" ".join(line.split()) for line in lines]))
