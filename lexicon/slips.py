"""How unlikely a slip is, for a Persian writer. Costs are on the Zipf scale: 1 means ten times less likely."""

from __future__ import annotations

from collections.abc import Iterator

SOUND_ALIKE = 1.6
DOTS_AND_NEIGHBOUR = 1.6
DOTS = 2.9
NEIGHBOUR = 2.3
OTHER_LETTER = 4.0
SWAPPED = 2.3
DROPPED = 1.9
DOUBLED = 1.9
STRAY_NEIGHBOUR = 2.6
STRAY = 3.5
FIRST_LETTER = 0.1  # more, since people see how a word starts
CHEAPEST, DEAREST = DOTS_AND_NEIGHBOUR, STRAY

_SOUND_ALIKE = "سصث زذضظ تط هح قغ اع"
_HEARD = (("ع", "ئ"), ("ع", "أ"), ("ع", "ؤ"), ("مب", "نب"), ("شت", "جت"), ("خا", "خوا"))
_DOTS = "بپتثنی جچحخ دذ رزژ سش صض طظ عغ فق کگ"
_KEYBOARD_ROWS = "ضصثقفغعهخحجچپ شسیبلاتنمکگ ظطزرذدپو دو"


def _within(groups: str) -> set[str]:
    return {a + b for group in groups.split() for a in group for b in group if a != b}


_NEIGHBOURS = {
    pair for row in _KEYBOARD_ROWS.split() for at in range(len(row) - 1) for pair in _within(row[at : at + 2])
}
_CHANGES = (
    dict.fromkeys(_NEIGHBOURS, NEIGHBOUR)
    | dict.fromkeys(_within(_DOTS), DOTS)
    | dict.fromkeys(_within(_DOTS) & _NEIGHBOURS, DOTS_AND_NEIGHBOUR)
    | dict.fromkeys(_within(_SOUND_ALIKE), SOUND_ALIKE)
)
_ALIKE = f"{_SOUND_ALIKE} {_DOTS}".split()


def cost(typed: str, meant: str) -> float:
    """The cheapest chain of slips from one string of tiles to another: a weighted edit distance with swaps."""
    start, shared = 0, min(len(typed), len(meant))
    while start < shared and typed[start] == meant[start]:
        start += 1
    end = 0
    while end < shared - start and typed[-1 - end] == meant[-1 - end]:
        end += 1
    wanted = meant[start : len(meant) - end]
    before = row = [DROPPED * count for count in range(len(wanted) + 1)]
    for at in range(start, len(typed) - end):
        letter, stray = typed[at], _stray(typed, at)
        new = [row[0] + stray]
        for place, want in enumerate(wanted):
            change = 0.0 if letter == want else _CHANGES.get(letter + want, OTHER_LETTER)
            best = min(row[place] + change, row[place + 1] + stray, new[place] + DROPPED)
            if place and at > start and letter == wanted[place - 1] and want == typed[at - 1]:
                best = min(best, before[place - 1] + SWAPPED)
            new.append(best)
        before, row = row, new
    return row[-1] + FIRST_LETTER * (typed[:1] != meant[:1])


def habits(word: str) -> list[str]:
    """What a word may stand for by a slip that its tiles hide: the ئ key is beside د and و, and ئ is often needless."""
    return [word.replace("ئ", meant) for meant in ("د", "و", "")] if "ئ" in word else []


def heard(word: str) -> list[str]:
    """What a word may stand for if it was written as it is heard: مسعول for مسئول, and زمبور for زنبور."""
    return [word.replace(typed, meant) for typed, meant in _HEARD if typed in word]


def verb_habits(tiles: str) -> list[str]:
    """A verb's ا gives way to the ی after ب, ن or م, but many write both: بیانداخت for بینداخت."""
    return [tiles[: at + 2] + tiles[at + 3 :] for at in range(5) if tiles[at : at + 3] in ("بیا", "نیا", "میا")]


def likely_slips(word: str) -> Iterator[str]:
    """The word with one letter swapped for one that sounds or looks like it."""
    for at, letter in enumerate(word):
        others = (other for group in _ALIKE if letter in group for other in group if other != letter)
        yield from (word[:at] + other + word[at + 1 :] for other in others)


def _stray(typed: str, at: int) -> float:
    letter, beside = typed[at], typed[max(0, at - 1) : at] + typed[at + 1 : at + 2]
    if letter in beside:
        return DOUBLED
    return STRAY_NEIGHBOUR if letter + beside[:1] in _NEIGHBOURS or letter + beside[1:] in _NEIGHBOURS else STRAY
