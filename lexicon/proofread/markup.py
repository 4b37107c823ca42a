"""A block of text as its reader sees it: entities and `\\u` escapes decoded, and a terminal's colour codes gone."""

import re
from bisect import bisect_left, bisect_right

from dorehami.inputs.text import ESCAPE_CODE

_MARKUP = rf"(&(?:#\d{{1,7}}|#[xX][\da-fA-F]{{1,6}}|[A-Za-z]{{2,8}});)|\\u(06[\da-fA-F]{{2}}|200[cC])|{ESCAPE_CODE}"


class Visible:
    """`start` and `end` give the place in the block of a span of `text`, without the codes around it."""

    def __init__(self, block: str) -> None:
        # After each piece of markup: the place in `text`, and how far the block is ahead.
        self._places, self._shifts = [0], [0]
        self._codes: set[int] = set()  # the pieces that show nothing
        has_markup = "&" in block or "\x1b" in block or "\\" in block
        self.text = re.sub(_MARKUP, self._decode, block) if has_markup else block

    def start(self, place: int) -> int:
        return place + self._shifts[bisect_right(self._places, place) - 1]

    def end(self, place: int) -> int:
        after = bisect_left(self._places, place)
        ends_an_entity = after < len(self._places) and self._places[after] == place and after not in self._codes
        return place + self._shifts[after if ends_an_entity else after - 1]

    def _decode(self, markup: re.Match[str]) -> str:
        if markup[1]:
            from html import unescape  # noqa: PLC0415 - its table is slow to load, and few texts need it

            shown = unescape(markup[1]).replace("\n", " ")
        else:
            shown = chr(int(markup[2], 16)) if markup[2] else ""
        if not shown:
            self._codes.add(len(self._places))
        self._shifts.append(self._shifts[-1] + len(markup[0]) - len(shown))
        self._places.append(markup.end() - self._shifts[-1])
        return shown


def written_like(old: str, new: str) -> str:
    """The new text for a span, escaped as the old one was, and with the colour codes that stood inside it."""
    if old.startswith("&"):
        new = new.encode("ascii", "xmlcharrefreplace").decode()
    elif old.startswith("\\"):
        new = new.encode("ascii", "backslashreplace").decode()
    elif "&zwnj;" in old:
        new = new.replace("\u200c", "&zwnj;")
    return new + "".join(re.findall(ESCAPE_CODE, old))
