"""Words that are joined by rule, and so are spelt right without being headwords.

They are a function word or a free prefix before a word (به‌صورت، غیربرقی), a word before a participle or a free suffix
(ازیادرفته، سقف‌دار), and a number before a measure (چهارصدهفته‌ای). Other coinages are not recognised.
"""

from collections.abc import Callable, Iterator

from dorehami.lexicon.forms import COMPOUND, OFFENSIVE, SPELT_RIGHT, Form, Pieces
from dorehami.lexicon.grammar.endings import (
    COMPARATIVE,
    CONSONANT,
    NOUN,
    PERSONAL,
    PLURAL,
    SILENT_H,
    YEH,
    joined,
    shape_of,
)
from dorehami.lexicon.grammar.verbs import Verbs
from dorehami.lexicon.text import HALF_SPACE, NEVER_JOINS, key_tiles

_FIRST_PARTS = dict.fromkeys(("به", "بی"), "preposition")
_FIRST_PARTS |= dict.fromkeys(("این", "آن", "همین", "همان", "هیچ", "هر", "چه"), "determiner")
_FIRST_PARTS |= dict.fromkeys(("غیر", "ضد", "نیمه", "شبه", "تک", "کم", "پر", "قابل", "غیرقابل"), "prefix")
_STARTS = tuple(joined(first, HALF_SPACE) for first in _FIRST_PARTS)
_PHRASE_STARTS = ("", "از", "در", "بر", "به" + HALF_SPACE)
_SUFFIXES = (
    *("شدن", "شدنی", "نشدنی", "شدگی", "کردن", "کنندگی", "کنان", "دادن"),
    *("دار", "مانند", "گونه", "وار", "شکل", "رنگ", "پذیر", "ناپذیر"),
)
_NUMBERS = (
    *("یک", "دو", "سه", "چهار", "پنج", "شش", "هفت", "هشت", "نه", "ده", "یازده", "دوازده", "سیزده", "چهارده", "پانزده"),
    *("شانزده", "هفده", "هجده", "هیجده", "نوزده", "بیست", "سی", "چهل", "پنجاه", "شصت", "هفتاد", "هشتاد", "نود", "صد"),
    *("یکصد", "دویست", "سیصد", "چهارصد", "پانصد", "ششصد", "هفتصد", "هشتصد", "نهصد", "هزار", "میلیون", "میلیارد"),
    *("نیم", "چند"),
)
_MULTIPLIED = ("صد", "هزار", "میلیون", "میلیارد")
_AFTER_NUMBER = {"تا": "measure", "تایی": "measure", "ام": "ordinal", "امین": "ordinal"}
# What turns a number and its measure into an adjective or a noun: سه‌روزه، ده‌تومانی، یک‌هفته‌ای، ده‌سالگی.
_AFTER_MEASURE = {"ه": SILENT_H | NOUN, "گی": YEH | NOUN, "": 0}
_ADJECTIVE = NOUN | PERSONAL | COMPARATIVE
_MOST_PARTS = 6
# Where no half-space shows the joint, a shorter part is more often an accident of a misspelling.
_SHORTEST_UNMARKED = 3


class Compounds:
    def __init__(self, verbs: Verbs, listed: Callable[[str], Form | None]) -> None:
        self._verbs = verbs
        self._listed = listed

    def spelt(self, word: str) -> Iterator[Form]:
        """The compounds that are spelt just so. Each has the paradigm of the endings that may follow it."""
        if word.startswith(_STARTS):
            yield from self._prefixed(word)
        if word.endswith(("ده", "ته", *_SUFFIXES)):
            yield from self._suffixed(word)
        if word.startswith(_NUMBERS):
            yield from self._numbered(word)

    def _prefixed(self, word: str) -> Iterator[Form]:
        for start in filter(word.startswith, _STARTS):
            first, rest = start.rstrip(HALF_SPACE), word.removeprefix(start)
            if head := self._headword(rest, is_marked=first != start):
                paradigm = head.paradigm | _ADJECTIVE * (_FIRST_PARTS[first] == "prefix")
                yield _compound(head, word, ((first, _FIRST_PARTS[first]), (rest, "stem")), paradigm)

    def _suffixed(self, word: str, parts: int = 2) -> Iterator[Form]:
        for cut in range(2, len(word) - 2):
            is_marked = word[cut - 1] == HALF_SPACE
            first, last = word[: cut - is_marked], word[cut:]
            head = self._phrase(first, is_marked, parts) if is_marked or word[cut - 1] in NEVER_JOINS else None
            if head and (last in _SUFFIXES or self._is_participle(last)):
                yield _compound(head, word, ((first, "stem"), (last, "suffix")), shape_of(last) | _ADJECTIVE)

    def _phrase(self, text: str, is_marked: bool, parts: int) -> Form | None:
        """The headword of what stands before a participle: یاد of ازیادرفته, and نشان of نشان‌داده‌شده."""
        for start in filter(text.startswith, _PHRASE_STARTS):
            if head := self._headword(text.removeprefix(start), is_marked=is_marked):
                return head
        return next(self._suffixed(text, parts + 1), None) if parts < 3 and text.endswith(("ده", "ته")) else None

    def _is_participle(self, word: str) -> bool:
        verbs = self._verbs.spelling(key_tiles(word)) if word[-1] == "ه" else ()
        return any(verb.spelling == word and verb.paradigm & PLURAL for verb in verbs)

    def _numbered(self, word: str) -> Iterator[Form]:
        for end, last, is_single in _numbers(word):
            number, rest, own = word[:end], word[end:].removeprefix(HALF_SPACE), self._listed(last)
            pieces, paradigm = ((number, "number"),), shape_of(word) | NOUN
            if own is None:
                continue
            if not rest and not is_single:
                yield _compound(own, word, pieces, paradigm)
            elif word[end:] in ("م", "مین"):
                yield _compound(own, word, (*pieces, (rest, "ordinal")), paradigm)
            elif rest and joined(number, HALF_SPACE + rest) == word:
                if rest in _AFTER_NUMBER and (rest[0] == "ت" or number[-1] == "ی"):
                    yield _compound(own, word, (*pieces, (rest, _AFTER_NUMBER[rest])), paradigm)
                yield from self._measured(word, pieces, rest)

    def _measured(self, word: str, number: Pieces, rest: str) -> Iterator[Form]:
        for suffix in filter(rest.endswith, _AFTER_MEASURE):
            measure = self._headword(rest.removesuffix(suffix), is_marked=HALF_SPACE in word)
            if measure and not measure.is_of_name and not measure.flags & OFFENSIVE:
                pieces = (*number, (measure.spelling, "stem"))
                if not suffix:
                    yield _compound(measure, word, pieces, measure.paradigm)
                elif measure.paradigm & CONSONANT:
                    yield _compound(measure, word, (*pieces, (suffix, "suffix")), _AFTER_MEASURE[suffix])

    def _headword(self, word: str, *, is_marked: bool) -> Form | None:
        """A listed word that takes endings, so not a particle or a verb form."""
        form = self._listed(word) if len(word) >= _SHORTEST_UNMARKED - is_marked else None
        return form if form and form.verdict in SPELT_RIGHT and form.paradigm & PLURAL else None


def _compound(head: Form, word: str, pieces: Pieces, paradigm: int) -> Form:
    form = head.derive(word, pieces, paradigm)
    form.flags |= COMPOUND
    return form


def _numbers(word: str, start: int = 0, count: int = 1) -> Iterator[tuple[int, str, bool]]:
    """Where each number that the word starts with ends, its last part, and whether that is its only part."""
    for place, number in enumerate(_NUMBERS) if count <= _MOST_PARTS else ():
        if word.startswith(number, start):
            end = start + len(number)
            yield end, number, count == 1
            joint = "" if number[-1] in NEVER_JOINS else HALF_SPACE
            # With no و, a number multiplies the next one or is about as much: دوهزار and دوسه, but not دونه.
            unlinked = tuple(joint + other for other in (*_MULTIPLIED, *_NUMBERS[place + 1 : place + 2]))
            for link, starts in ((joint, unlinked), (joint + "و", joint + "و")):
                if word.startswith(starts, end):
                    yield from _numbers(word, end + len(link), count + 1)
