"""Cuts a line into runs of one direction, in the order in which they lie on the screen from left to right.

Unicode's own algorithm would scatter `--players`, `/home/sara/` or `dorehami check کتاب` inside a Persian sentence.
So such stretches are set apart first, as islands, and what is left between them runs one way only.
"""

import re
from typing import NamedTuple

# Stands for a space inside a path or a command, so that the whole is one word to `wrap` and one island here.
GLUE = "\u00a0"

SCRIPT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe"
_LETTER = "\u0590-\u05ff\u0620-\u064a\u066e-\u06d3\u06d5\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefe"
_LATIN = rf"[^\W_{SCRIPT}]"

_PATH_START = r"(?<![^\s(«])(?:[A-Za-z]:[\\/]|\\\\|(?:~|\.\.?)[\\/]|/(?=[^\s/]+/))"
_PATH = rf"{_PATH_START}[^\s«»]*+(?:(?: [^\s/\\:«»]++){{1,3}}[/\\][^\s«»]*+)*"
_COMMAND = r"(?:^|(?<=[: ] )|(?<=[«`]))dorehami (?:(?![،؛,;.] | \()[^«»`])+"
_WHOLE = re.compile(rf"(?:{_PATH}|{_COMMAND})")

_GLUED = rf"(?:{_PATH_START}|dorehami{GLUE})[^ «»`]*[^ «»`.,:;،؛)]"
_WORD = rf"[-/\\.~$%@#]{{0,3}}{_LATIN}(?:[!#-'*-/:;=?@\\^_|~]{{0,8}}{_LATIN})*/?"
_BRACKETED = rf"[(\[<\"][^{SCRIPT}()\[\]<>\"]{{1,80}}[)\]>\"]"
_PHRASE = rf"{_WORD}(?:[,:]? ?{_BRACKETED}|[,:]? {_WORD})*"
_SIGNED = r"(?<!\w)[-−+][۰-۹]+(?:٫[۰-۹]+)?"
# A terminal with older Unicode tables takes these emoji for Latin letters, so it must not find one inside Persian.
_RECENT_EMOJI = "[\U0001f6d5-\U0001f6ff\U0001f7e0-\U0001faff][\U0001f3fb-\U0001f3ff]?(?:\u200d.\ufe0f?)*"
_LEFT_TO_RIGHT = re.compile(rf"({_GLUED}|{_PHRASE}|{_SIGNED}|{_RECENT_EMOJI})")
_RIGHT_TO_LEFT = re.compile(rf"([{SCRIPT}](?:[ {GLUE}\u200c\u200d_!«».:…]*+[{SCRIPT}])*)")

has_persian = re.compile(f"[{SCRIPT}]").search
has_persian_letter = re.compile(f"[{_LETTER}]").search
has_latin = re.compile("[A-Za-z]").search
is_left_to_right = _LEFT_TO_RIGHT.search


class Run(NamedTuple):
    """Text in logical order."""

    text: str
    tone: str = ""
    right_to_left: bool = False


def glued(text: str) -> str:
    return _WHOLE.sub(lambda match: match[0].replace(" ", GLUE), text)


def runs(text: str, tone: str, *, right_to_left: bool) -> list[Run]:
    if not right_to_left:
        parts = enumerate(_RIGHT_TO_LEFT.split(text))
        return [
            Run(part.replace(GLUE, " "), tone, bool(place % 2 and has_persian_letter(part)))
            for place, part in parts
            if part
        ]
    found: list[Run] = []
    for place, part in reversed(list(enumerate(_LEFT_TO_RIGHT.split(text)))):
        if place % 2:
            found += runs(part, tone, right_to_left=False)
        elif part:
            found.append(Run(part.replace(GLUE, " "), tone, True))
    return found
