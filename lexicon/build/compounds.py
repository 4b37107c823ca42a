"""Recognises a compound by its parts: a known word with one of the affixes that Persian builds freely with."""

from dorehami.lexicon.build.rows import Table
from dorehami.lexicon.forms import WORD
from dorehami.lexicon.text import HALF_SPACE, NEVER_JOINS

KNOWN = 3.0  # Zipf
SHORTEST_BASE = 3

_PREFIXES = ("بی", "هم", "خوش", "کم", "نیم", "نیمه", "پیش", "تک", "سخت", "تنگ", "سبک", "نیک")
# Each of these also takes a final ی: کتاب‌شناس، کتاب‌شناسی.
_AGENTS = """
    شناس ساز دار گر کار فروش نویس نگار گیر گذار پذیر ناپذیر خوار خور پرست پرور طلب خواه دوست نشین باز بان مند کش زن
    بند پوش باف دوز تراش شکن سنج یاب رسان آفرین انگیز آمیز آور افکن افروز انداز اندیش پرداز پژوه ستیز گریز نواز
    خوان ریز کوب نورد سوار سالار محور بردار گردان گستر پز چین روب سوز آلود بخش
"""
_OTHERS = "وار گاه ناک گونه مانند خانه نامه زده زدگی گرا گرایی زدا زدایی زا زایی جویی گویی نما نمایی دهی کننده دهنده"
_SUFFIXES = frozenset([*_AGENTS.split(), *(agent + "ی" for agent in _AGENTS.split()), *_OTHERS.split()])


def is_quality(word: str, table: Table) -> bool:
    """The noun that an adjective or a compound makes with ی, or with گی for its ه: خوش‌قولی، بی‌مزگی."""
    base = table.get(word[:-2] + "ه" if word.endswith("گی") else word.removesuffix("ی"))
    return base is not None and base.verdict == WORD and (base.pos == {"adjective"} or HALF_SPACE in base.spelling)


def is_well_formed(word: str, table: Table, *, may_be_joined: bool) -> bool:
    """`may_be_joined` accepts one written with no half-space, as old dictionaries write them."""

    def is_base(part: str) -> bool:
        row = table.get(part)
        return row is not None and row.verdict == WORD and row.zipf >= KNOWN and len(part) >= SHORTEST_BASE

    prefix, _, rest = word.partition(HALF_SPACE)
    if prefix in _PREFIXES and (is_base(rest) or is_base(rest.removesuffix("ی"))):
        return True
    for cut in range(SHORTEST_BASE, len(word) - 1):
        is_suffixed = word[cut:] in _SUFFIXES and (may_be_joined or word[cut - 1] in HALF_SPACE + NEVER_JOINS)
        if is_suffixed and is_base(word[:cut].rstrip(HALF_SPACE)):
            return True
    return False
