"""Matches a reading to its spelling, letter by letter.

The match shows that a reading fits its word, and gives the word in Persian vowel marks: مصر and `moserr` make مُصِرّ.
Start reading at `marked`.
"""

from collections.abc import Iterator

from dorehami.lexicon.text import HALF_SPACE

SHADDA, TANVIN, TANVIN_ON, SMALL_ALEF = "\u0651", "\u064b", "\u064c", "\u0670"
_SHORT_VOWELS = {"a": "\u064e", "e": "\u0650", "o": "\u064f"}
_CONSONANTS = dict(zip("بپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیأإؤئءة", "bptsjčhxdzrzžsšsztz'qfqkglmnvhy'''''t", strict=True))
# What a letter can be besides its consonant: each sound with the mark that it gets.
_OTHER_SOUNDS = {
    "ا": (("â", ""),),
    "آ": (("â", ""), ("'â", ""), ("yâ", "")),
    "و": (("u", ""), ("ow", ""), ("o", ""), ("w", ""), ("uy", "")),
    "ی": (("i", ""),),
    "أ": (("â", ""),),
    "ؤ": (("u", ""), ("'u", "")),
    "ئ": (("y", ""),),
}


def marked(word: str, reading: str) -> str | None:
    """The word with the short vowels and doubled letters of this reading, or None if the reading does not fit it."""
    return _marked(word, 0, reading)


def _marked(word: str, at: int, reading: str) -> str | None:
    if at == len(word):
        return None if reading else ""
    for sound, marks in _sounds(word, at):
        if reading.startswith(sound) and (rest := _marked(word, at + 1, reading[len(sound) :])) is not None:
            return word[at] + marks + rest
    return None


def _sounds(word: str, at: int) -> Iterator[tuple[str, str]]:
    """Each way to say the letter at this place, the one that needs the fewest marks first."""
    letter, before, after = word[at], word[at - 1] if at else "", word[at + 1 : at + 2]
    if letter == HALF_SPACE:
        yield from (("", ""), ("e", ""), ("ye", ""))  # a compound may hold an ezafe
        return
    yield from _OTHER_SOUNDS.get(letter, ())
    if letter == "ه" and before:
        yield "e", ""
    if letter in _CONSONANTS:
        yield from _with_vowels(_CONSONANTS[letter], "")
        yield from _with_vowels(_CONSONANTS[letter] * 2, SHADDA)
    if letter == "ی":
        yield from (*_with_vowels("iy", ""), *_with_vowels("iyy", SHADDA))
    if letter == "ا":
        yield from ((glide + vowel, mark) for glide in ("", "'", "y") for vowel, mark in _SHORT_VOWELS.items())
        if after in ("و", "ی", "ل"):  # it only carries the next letter's sound
            yield from (("", ""), ("'", ""), ("y", ""))
        yield "'", ""  # a hamza that the writer left out, as in تاثیر
        yield "an", TANVIN
    if letter in "عأإ" and not before:
        yield from _with_vowels("", "")
    yield from _exceptions(letter, before, after)


def _with_vowels(sound: str, marks: str) -> Iterator[tuple[str, str]]:
    yield sound, marks
    yield from ((sound + vowel, marks + mark) for vowel, mark in _SHORT_VOWELS.items())


def _exceptions(letter: str, before: str, after: str) -> Iterator[tuple[str, str]]:
    is_silent = (
        (letter == "و" and before == "خ")  # خواب
        or (letter == "ل" and before in ("ا", "ل"))  # the Arabic article, as in علیه‌السلام
        or (letter in "هة" and after in ("", HALF_SPACE) and bool(before))  # نه
        or (letter == "ء" and before == "ا")
        or (letter == "ی" and after == HALF_SPACE)  # علی‌الحساب
    )
    if is_silent:
        yield "", ""
    if letter in "لمهذ" and after in ("ه", "ن", "ک", "ذ", "ل"):  # الهی، رحمن، لکن
        yield _CONSONANTS[letter] + "â", SMALL_ALEF
    if letter == "ی" and (after in ("", HALF_SPACE) or before == "ل"):  # حتی، علیرغم
        yield "â", SMALL_ALEF
    if letter == "ن" and after in ("ب", "پ"):
        yield "m", ""
    if letter in "ةء" and not after:
        yield ("tan" if letter == "ة" else "'an"), TANVIN
    if letter in _CONSONANTS and after in (HALF_SPACE, "م", "ا"):  # محکوم‌له، مستعارمنه، مشارالیه
        yield _CONSONANTS[letter] + "on", TANVIN_ON
    if letter == "و" and after:
        yield from _with_vowels("ov", "")  # دوم
        yield from _with_vowels("ovv", SHADDA)
        yield "uv", ""  # طاوس is also written with one و
        yield "vu", ""
    if letter in "وی" and before:  # a hamza that the writer left out, as in موثر
        yield from _with_vowels("'", "")
    if letter in "هة" and after in (HALF_SPACE, "ا"):  # the Arabic ة, as in دایره‌المعارف
        yield from _with_vowels("t", "")
    if letter in "اآ" and before == "و":  # بورژوا, where the و is only a glide
        yield "vâ", ""
