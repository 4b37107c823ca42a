"""Makes typed text uniform and safe to show."""

import re
import unicodedata

MARKS = "".join(map(chr, [*range(0x064B, 0x0660), 0x0670]))
INVISIBLE = "ـ\u00ad\u061c\u200b\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff"
# Patterns. They are compiled on first use, since a quick `check` needs none.
ARABIC_SCRIPT = "\u0621-\u065f\u066e-\u06d3"
ESCAPE_CODE = r"(?:\x1b\[|\x9b)[0-?]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]"

# What Word's optional hyphen and a narrow space become in plain text. Many people type them for the half-space.
FALSE_HALF_SPACES = "¬\x1f\u202f"

_SHAPES = str.maketrans("يىےېكڪھہە", "ییییککههه")
_FOLD = _SHAPES | str.maketrans("ۀٱ", "ها", MARKS + INVISIBLE)
_DIGITS = str.maketrans("۰۱۲۳۴۵۶۷۸۹٠١٢٣٤٥٦٧٨٩", "0123456789" * 2)


def fold(text: str) -> str:
    """The text with Persian letter shapes, and without vowel marks or invisible characters."""
    # Composing comes first too, so that a madda or hamza typed as a mark stays with its letter.
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).translate(_FOLD)).translate(_FOLD)


def ascii_digits(text: str) -> str:
    return text.translate(_DIGITS)


def plain(text: str) -> str:
    """Free text (a name, a card, a clue) made safe to show: one line, with no control or direction codes."""
    kept = (
        " " if character.isspace() else character
        for character in without_escape_codes(text)
        if character.isspace() or not is_control(character)
    )
    return " ".join("".join(kept).translate(_SHAPES).split())


def persian_shapes(text: str) -> str:
    return text.translate(_SHAPES)


def without_escape_codes(text: str) -> str:
    """Text copied from a terminal holds its colours and links."""
    return re.sub(ESCAPE_CODE, "", text) if "\x1b" in text or "\x9b" in text else text


def with_true_half_spaces(text: str) -> str:
    if not any(mark in text for mark in FALSE_HALF_SPACES):
        return text
    return re.sub(f"(?<=[{ARABIC_SCRIPT}])[{FALSE_HALF_SPACES}]+(?=[{ARABIC_SCRIPT}])", "\u200c", text)


def is_control(character: str) -> bool:
    if character < " " or "\x7f" <= character <= "\x9f" or "\ud800" <= character <= "\udfff":
        return True
    return character in INVISIBLE and character not in "ـ\u200d"
