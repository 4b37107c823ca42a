"""Readings: how a word sounds, written with one Latin letter for each sound (کتاب is `ketâb`).

The vowels are short `a e o` and long `â i u`. `š ž č j x q` are ش ژ چ ج خ ق, `'` is ع or hamza, and `ow` is the
diphthong of نو. Spelling hides the short vowels, so `guess` can only put them where Persian syllables need one.
"""

import re

from dorehami.lexicon.text import HALF_SPACE

VOWELS = "aeoâiu"
LONG_VOWELS = "âiu"
CONSONANTS = "bptjčhxdzržsš'qfkglmnvyw"

# The patterns are compiled on first use, since `check` loads this module and needs none of them.
_SYLLABLE = f"([{VOWELS}])([^{VOWELS}]*)"
_CONSONANT_RUN = f"[^{VOWELS}]{{2,}}"
_SOUNDS = str.maketrans("آاإبپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیأؤئءة", "ââebptsjčhxdzrzžsšsztz'qfqkglmnvhy''''t")
# In order: each rule sees what the ones above it have left.
_SPELLING_RULES = (
    ("خوا", "خا"),
    ("^ای", "i"),
    ("^او", "ow"),
    ("^ا", "a"),
    ("(?<=[^اآوaiw])ی(?=[اآو])", "iy"),
    ("(?<=[^اآaiw])و(?![اآ])", "u"),
    ("(?<=[^اآaiu])ی(?![اآu])", "i"),
    ("(?<=.i)ه$", "ye"),
    ("(?<=.[^اآu])ه$", "e"),
)
_FINAL_CLUSTERS = ("st", "št", "xt", "ft", "rd", "rs", "rt", "rk", "rč", "nd", "ng", "nk")


def metre(reading: str) -> str:
    """The weight of each syllable, as Persian prosody counts it: 1 short, 2 long, 3 overlong (`ketâb` is `13`)."""
    syllables = re.findall(_SYLLABLE, reading)
    weights = ""
    for place, (vowel, after) in enumerate(syllables, 1):
        coda = after if place == len(syllables) else after[:-1]  # the last consonant opens the next syllable
        long = vowel in LONG_VOWELS
        if long and coda == "n":  # a lone n adds nothing to a long vowel
            coda = ""
        weights += str(min(3, 1 + long + len(coda)))
    return weights


def vowels(reading: str) -> str:
    return "".join(sound for sound in reading if sound in VOWELS)


def ending(reading: str) -> str:
    """What rhymes: the last vowel and what follows it, or if nothing does, the whole last syllable."""
    last = max(map(reading.rfind, VOWELS))
    return reading[last:] if last < len(reading) - 1 else reading[-2:]


def is_reading(text: str) -> bool:
    return bool(vowels(text)) and all(sound in VOWELS or sound in CONSONANTS for sound in text)


def guess(word: str) -> str:
    """A reading from the spelling alone, for a clean Persian word."""
    return "".join(map(_guess_part, word.replace(HALF_SPACE, " ").split()))


def _guess_part(part: str) -> str:
    for spelt, sound in _SPELLING_RULES:
        part = re.sub(spelt, sound, part)
    sounds = part.translate(_SOUNDS)
    return sounds + "e" if len(sounds) == 1 and sounds not in VOWELS else re.sub(_CONSONANT_RUN, _voiced, sounds)


def _voiced(match: re.Match[str]) -> str:
    """A run of consonants with the short vowels it needs: one opens a syllable, and at most two close a word."""
    run, opens, closes = match[0], match.start() == 0, match.end() == len(match.string)
    start = ""
    if opens:
        start, run = run[0] + "a", run[1:]
    if closes and len(run) == 2 and not opens and run not in _FINAL_CLUSTERS:
        return run[0] + "a" + run[1]
    while len(run) > 2:
        taken = 1 if len(run) == 3 and not closes else 2
        start, run = start + run[:taken] + "a", run[taken:]
    return start + run
