"""How unlikely a slip is, for a Persian writer. Costs are on the Zipf scale: 1 means ten times less likely."""

from __future__ import annotations

SOUND_ALIKE = 1.8
DOTS_AND_NEIGHBOUR = 1.6
DOTS = 2.4
NEIGHBOUR = 2.3
OTHER_LETTER = 4.0
SWAPPED = 2.3
DROPPED = 2.2
DOUBLED = 1.9
STRAY_NEIGHBOUR = 2.6
STRAY = 3.5
CHEAPEST = DOTS_AND_NEIGHBOUR

_SOUND_ALIKE = "سصث زذضظ تط هح قغ اع"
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
    return row[-1]


def habits(word: str) -> list[str]:
    """What a word may stand for by a slip that its tiles hide: ن for a tanvin, or the ئ key beside د and و."""
    meant = [word.replace("ئ", beside) for beside in "دو"] if "ئ" in word else []
    return [*meant, word[:-1] + "ا"] if word.endswith("ن") and len(word) > 3 else meant


def _stray(typed: str, at: int) -> float:
    letter, beside = typed[at], typed[max(0, at - 1) : at] + typed[at + 1 : at + 2]
    if letter in beside:
        return DOUBLED
    return STRAY_NEIGHBOUR if letter + beside[:1] in _NEIGHBOURS or letter + beside[1:] in _NEIGHBOURS else STRAY
