"""Converts text runs into the characters that each kind of terminal needs to show them correctly.

Colour comes last, since reordering would scramble its codes.
"""

import re
import sys
import unicodedata
from functools import cache
from itertools import groupby
from typing import Any

from dorehami.cli.terminal.direction import SCRIPT, Run, has_latin, has_persian, has_persian_letter

LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"

# Middle shades of the 256, since the background may be black or white: plain yellow and cyan vanish on white.
_COLOURS = {
    "title": "1;38;5;32",
    "good": "1;38;5;28",
    "bad": "1;38;5;197",
    "dim": "38;5;244",
    "accent": "1;38;5;166",
    # The rest are a board's. Each that puts letters on a background sets both colours.
    "bar": "1;38;5;231;48;5;24",
    "chosen": "1;38;5;231;48;5;166",
    "frame": "38;5;243",
    "gold": "38;5;172",
    "slot": "48;5;248",
    "tile": "1;38;5;16;48;5;222",
    "tile-top": "38;5;222",
    "tile-foot": "7;38;5;222",
    "tile-in": "1;38;5;231;48;5;28",
    "tile-in-top": "38;5;28",
    "tile-in-foot": "7;38;5;28",
}
_MIRRORED = dict(zip("()[]{}<>«»", ")(][}{><»«", strict=True))
_STAND_IN = "\ufffc"
_MARKS = "\u064b-\u065f\u0670\ufe0f"
_MARK = re.compile(f"[{_MARKS}]")
_MARKS_THEN_LETTER = re.compile(f"([{_MARKS}]+)(.)")
_LOSES_A_CELL = re.compile("\u200c|ل[اآأإ]|لله")
_PERSIAN_STRETCH = re.compile(f"([{SCRIPT}]+)")
_ITALIC = "\x1b[3m\\g<0>\x1b[23m"


def paint(line: list[Run], mode: str, *, colour: bool) -> str:
    if mode == "logical":
        return coloured(_marked(line), colour=colour)
    convert = _visual if mode == "visual" else _visual_for_words
    line = [run._replace(text=convert(run.text)) if run.right_to_left else run for run in line]
    if mode == "words":
        line = [run._replace(text=_words_turned_back(run.text)) for run in _by_tone(line, colour)]
    return coloured(line, colour=colour)


def coloured(line: list[Run], *, colour: bool) -> str:
    return "".join(f"\x1b[{_COLOURS[tone]}m{text}\x1b[0m" if tone else text for text, tone, _ in _by_tone(line, colour))


def dimmed(painted: str) -> str:
    return coloured([Run(painted, "dim")], colour=True)


def _by_tone(line: list[Run], colour: bool) -> list[Run]:
    toned = groupby(line, lambda run: run.tone if colour else "")
    return [Run("".join(run.text for run in same), tone) for tone, same in toned]


def _marked(line: list[Run]) -> list[Run]:
    """For a terminal that reverses Persian itself, in a line that it takes to run left to right.

    Invisible marks make it take a stretch's outer digits and punctuation along, and keep two stretches apart. A
    terminal stores a mark in the cell before it, so marks follow spaces where they can, and stay out of what is copied.
    """
    marked: list[Run] = []
    after_persian = False
    for right_to_left, stretch in groupby(line, lambda run: run.right_to_left):
        if right_to_left:
            marked += _one_stretch(list(stretch)[::-1])
            after_persian = True
        else:
            first, *rest = stretch
            marked += [first._replace(text=_turned_back(first.text)) if after_persian else first, *rest]
    return marked


def _one_stretch(stretch: list[Run]) -> list[Run]:
    """The runs, in logical order. The spaces at either end stay outside, on the side where they are to show."""
    whole = "".join(run.text for run in stretch)
    if not (core := whole.strip(" ")):
        return [Run(whole)]
    right, left = len(whole) - len(whole.lstrip(" ")), len(whole) - len(whole.rstrip(" "))
    inked = [place for place, run in enumerate(stretch) if run.text.strip(" ")]
    stretch = stretch[inked[0] : inked[-1] + 1]
    stretch[0] = stretch[0]._replace(text=stretch[0].text.lstrip(" "))
    last = stretch.pop()
    text, before = last.text.rstrip(" "), " " * left
    # VTE does not mirror a bracket that has a mark in its cell.
    if core[-1] in _MIRRORED and not left and len(text) > 1:
        rest = _one_stretch([Run(" " * right), *stretch, last._replace(text=text[:-1])])
        return [Run(_MIRRORED[core[-1]], last.tone), *rest]
    if core[-1] in _MIRRORED and left:
        text, before = text + " ", before[1:]
    opening = "" if has_persian_letter(core[0]) else RIGHT_TO_LEFT_MARK
    closing = "" if has_persian_letter(core[-1]) else RIGHT_TO_LEFT_MARK
    return [Run(before + opening), *stretch, last._replace(text=text + closing), Run(" " * right)]


def _turned_back(text: str) -> str:
    """Left-to-right text after Persian. Unless a Latin letter comes first, the terminal could take it for more."""
    if has_latin(text.lstrip(" -/\\.,:;()»")[:1]):
        return text
    if text[0] == " " or not text[0].isalnum():
        return text[0] + LEFT_TO_RIGHT_MARK + text[1:]
    return LEFT_TO_RIGHT_MARK + text


def _visual(text: str) -> str:
    """Joined and reversed, for a terminal that does neither."""
    if sys.platform == "win32":
        # Its console gives a mark a cell of its own, which would tear the word and overrun the line.
        text = _MARK.sub("", text)
    return _reordered(_reshaper().reshape(text) if has_persian(text) else text)


def _reordered(text: str) -> str:
    # It fails on characters newer than Python's tables, such as this year's emoji, so a stand-in goes in their place.
    new = [character for character in text if character == _STAND_IN or not unicodedata.bidirectional(character)]
    visual = _bidi(text.translate(dict.fromkeys(map(ord, new), _STAND_IN)))
    visual = re.sub(_STAND_IN, lambda _: new.pop(), visual)
    return _MARKS_THEN_LETTER.sub(lambda match: match[2] + match[1][::-1], visual) if _reverses_marks() else visual


def _bidi(text: str) -> str:
    # Only this pure-Python version mirrors brackets. It also drops the half-spaces, which have done their work.
    from bidi.algorithm import get_display  # noqa: PLC0415 - slow to load, and the logical mode does not need it

    return str(get_display(text, base_dir="R"))


@cache
def _reverses_marks() -> bool:
    """Before 0.7, python-bidi puts a vowel mark in front of its letter."""
    return _MARK.match(_bidi("بَ")) is not None


@cache
def _reshaper() -> Any:
    from arabic_reshaper import ArabicReshaper  # noqa: PLC0415 - slow to load, and the logical mode does not need it

    # With no ligatures a letter stays one cell, so that لا counts as two tiles.
    return ArabicReshaper({"delete_harakat": False, "support_ligatures": False})


def _visual_for_words(text: str) -> str:
    return _reordered(" ".join(map(_one_shape_a_cell, _MARK.sub("", text).split(" "))))


def _one_shape_a_cell(word: str) -> str:
    """kitty misplaces letters wherever a word has fewer shapes than characters, so we join those words for it."""
    if not _LOSES_A_CELL.search(word):
        return word
    joined: str = _reshaper().reshape(word)
    # Fonts merge lam and alef into one cell. The other is filled by a joining stroke, or moved out of the word.
    merged = joined.replace("\ufee0\ufe8e", "\u0640\ufefc").replace("\ufedf\ufe8e", "\ufefb")
    return merged.ljust(len(joined))


def _words_turned_back(visual: str) -> str:
    """kitty reverses each stretch of Persian letters or digits, so each is handed over reversed.

    It takes along any punctuation that touches the stretch and is in the same font. Italics are another font.
    """
    parts = _PERSIAN_STRETCH.split(visual)
    for place, part in enumerate(parts):
        if place % 2:
            parts[place] = part[::-1]
        elif len(parts) > 1:
            touching = r"^[^ ]+" * (place > 0), r"[^ ]+$" * (place < len(parts) - 1)
            parts[place] = re.sub("|".join(filter(None, touching)), _ITALIC, part)
    return "".join(parts)
