"""Persian text as people type it.

A word has three forms: its spelling as shown (a plain `str`), its look-up `Key`, and its `Tiles`.
"""

from __future__ import annotations

from typing import NewType

from dorehami.inputs.errors import InputError
from dorehami.inputs.text import fold, is_control, plain

Key = NewType("Key", str)
Tiles = NewType("Tiles", str)

ALPHABET = "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی"
HALF_SPACE = "\u200c"
LETTERS = ALPHABET + "آأإؤئةء"
NEVER_JOINS = "اآأإدذرزژوؤةء"
BLANK = "?"

MAX_WORD = 64
MAX_RACK = 24
MAX_BLANKS = 3

_TILE_LETTERS = frozenset(ALPHABET)
_PLAIN = frozenset(LETTERS)
_ONE_WORD = _PLAIN | {HALF_SPACE}
_PERSIAN = _ONE_WORD | {" "}
_TILES = str.maketrans("آأإؤئة", "اااویه", " " + HALF_SPACE)
_HAMZAS = str.maketrans("أإؤئ", "ااوی")
_ORDER = {ord(letter): 0x100 + place for place, letter in enumerate("ءآ" + ALPHABET)}
_SORT = _ORDER | {ord(odd): _ORDER[ord(plain)] for odd, plain in zip("أإؤئة", "ااویه", strict=True)}
_SORT_KEY = _SORT | {ord(HALF_SPACE): None}
_RACK = str.maketrans("؟", BLANK, ",،;؛-_.+|/")
_QWERTY = str.maketrans("qwertyuiop[]\\asdfghjkl;'zxcvbnm,HCM`", "ضصثقفغعهخحجچپشسیبلاتنمکگظطزرذدپوآژءپ")


def clean(text: str) -> Key:
    """The look-up key: Persian letter shapes, no marks, and half-spaces only where they show."""
    if _PLAIN.issuperset(text):
        return Key(text)
    if _ONE_WORD.issuperset(text):
        return Key(_tidy_half_spaces(text))
    return Key(" ".join(filter(None, map(_tidy_half_spaces, fold(text).split()))))


def _tidy_half_spaces(word: str) -> str:
    parts = [part for part in word.split(HALF_SPACE) if part]
    return "".join([part if part[-1] in NEVER_JOINS else part + HALF_SPACE for part in parts]).rstrip(HALF_SPACE)


def tiles(word: str) -> Tiles:
    """The tiles that spell a word. A final ء after ا is dropped; any other stays, and no rack holds it."""
    return key_tiles(clean(word))


def key_tiles(word: str) -> Tiles:
    """The tiles of a word that is already clean."""
    if _TILE_LETTERS.issuperset(word):
        return Tiles(word)
    spelt = word.translate(_TILES)
    return Tiles(spelt[:-1] if spelt.endswith("اء") else spelt)


def without_hamza(word: str) -> str:
    """Writers may leave a hamza out, as in تاثیر and رییس. A madda or a half-space is not theirs to choose."""
    return word.translate(_HAMZAS)


def is_persian(word: Key) -> bool:
    return bool(word) and _PERSIAN.issuperset(word)


def read_word(text: str) -> Key:
    """Clean a word that a person gave, or refuse it."""
    if len(text) > MAX_WORD * 4 or len(word := clean(text)) > MAX_WORD:
        raise InputError("input.word-too-long", limit=MAX_WORD)
    if any(map(is_control, word)):
        raise InputError("input.control-character")
    if not word:
        raise InputError("input.empty-word")
    return word


def read_rack(text: str, *, blanks: int = MAX_BLANKS) -> Tiles:
    """The tiles that a person typed, with or without spaces and commas between them. A blank becomes `?`."""
    if len(text) > MAX_RACK * 8:
        raise InputError("input.rack-too-long", limit=MAX_RACK)
    rack = clean(text.translate(_RACK)).translate(_TILES)
    if strangers := [tile for tile in rack if tile not in ALPHABET and tile != BLANK]:
        if (meant := from_english_keyboard(text)) is not None:
            raise InputError("input.english-keyboard", meant=meant)
        raise InputError("input.not-a-tile", character=plain(strangers[0]) or f"U+{ord(strangers[0]):04X}")
    if not rack:
        raise InputError("input.empty-rack")
    if len(rack) > MAX_RACK:
        raise InputError("input.rack-too-long", limit=MAX_RACK)
    if rack.count(BLANK) > blanks:
        raise InputError("input.too-many-blanks", limit=blanks) if blanks else InputError("input.no-blanks")
    return Tiles(rack)


def read_pattern(text: str) -> Tiles:
    """The places of a word, each a tile or open. An open place is typed as `?`, `.` or `_`, and becomes `?`."""
    if not text.strip():
        raise InputError("input.empty-pattern")
    return read_rack(text.replace(".", BLANK).replace("_", BLANK), blanks=MAX_RACK)


def missing_tiles(word: str, rack: str) -> Tiles:
    """The tiles of a word that the rack lacks, copy for copy. Each blank stands for one of them."""
    spelt = tiles(word)
    short = "".join(tile for place, tile in enumerate(spelt) if spelt.count(tile, 0, place + 1) > rack.count(tile))
    covered = [place for place, tile in enumerate(short) if tile in ALPHABET][: rack.count(BLANK)]
    return Tiles("".join(tile for place, tile in enumerate(short) if place not in covered))


def from_english_keyboard(text: str) -> Key | None:
    """What the same keys type on a Persian keyboard, if the text is nothing but such keys."""
    meant = text.strip().translate(_QWERTY)
    return clean(meant) if text.isascii() and is_persian(Key(meant)) else None


def sort_key(word: str) -> tuple[str, str]:
    """Dictionary order. Code points put پ چ ژ ک گ and ی in the wrong places."""
    return word.translate(_SORT_KEY), word
