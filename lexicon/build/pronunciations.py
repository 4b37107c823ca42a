"""Builds the metre data: a reading for every headword and name, and the common words that `rhyme` may offer.

A headword's readings come from its rows. espeak-ng's Persian voice reads the names, and
data/curated/pronunciations.txt corrects it. The same espeak-ng gives the same bytes.
"""

import re
import shutil
import subprocess
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from dorehami.data import path
from dorehami.inputs.errors import InputError
from dorehami.lexicon import Lexicon
from dorehami.lexicon.build import writing
from dorehami.lexicon.dictionary import entries
from dorehami.lexicon.search import sounds
from dorehami.lexicon.search.metre import SECOND, joined
from dorehami.lexicon.text import clean

Readings = Mapping[str, Mapping[str, str]]

ESPEAK = "espeak-ng"
COMMON = 3.75  # Zipf: about six times in a million words
FAMILIAR = 2.5
ANSWERS_FOR_A_RARE_METRE = 30

_IPA = {"tʃ": "č", "dʒ": "J", "q1": "q", "oː": "ow", "j": "y", "J": "j"}
_SYMBOLS = str.maketrans("ɑʃʒʔɡɹ", "âšž'gr", "ˈˌː ")
_HIATUS = re.compile(f"(?<=[{sounds.VOWELS}])(?=[{sounds.VOWELS}])")
_GLOTTAL_LETTERS = "عئأؤء"
_RUDE_IF_MISREAD = frozenset({"کس"})  # a rhyme is shown without its vowels
_LITTLE_WORDS = frozenset({"pronoun", "preposition", "conjunction", "interjection"})


def build_metre(lexicon: Lexicon, names: Sequence[str], folder: Path) -> None:
    """Write the two tries that search/metre.py reads."""
    corrections = read_corrections(Path(path("curated", "pronunciations.txt")))
    # For each spelling, its readings and the mark of each: none for a sense's own, and SECOND for another.
    readings: dict[str, dict[str, str]] = {}
    for word, rows in entries.read(Path(path("dictionary"))).items():
        others = {other: SECOND for row in rows for other in row.other_readings}
        readings[joined(word)] = others | readings.get(joined(word), {}) | {row.reading: "" for row in rows}
    for name, spoken in zip(names, speak(names), strict=True):
        readings.setdefault(joined(name), dict.fromkeys(corrections.get(name, [spoken]), ""))
    folder.mkdir(parents=True, exist_ok=True)
    stored = (
        f"{key}\t{mark}{place}\t{reading}"
        for key, said in readings.items()
        for place, (reading, mark) in enumerate(said.items())
    )
    writing.replace(folder / "readings.marisa", writing.trie(stored))
    writing.replace(folder / "answers.marisa", writing.trie(_answers(lexicon, readings)))


def require_espeak() -> None:
    if shutil.which(ESPEAK) is None:
        raise InputError("words.no-espeak")


def read_corrections(file: Path) -> dict[str, list[str]]:
    corrections: dict[str, list[str]] = {}
    for number, line in enumerate(file.read_text("utf-8").splitlines(), 1):
        if line and not line.startswith("#"):
            word, _, said = line.partition("\t")
            if word != clean(word) or word in corrections or not all(map(sounds.is_reading, said.split(" "))):
                raise InputError("words.bad-pronunciation", file=file.name, line=number)
            corrections[word] = said.split(" ")
    return corrections


def speak(words: Sequence[str]) -> list[str]:
    """espeak-ng's reading of each word. It answers a line of input with a line of output."""
    require_espeak()
    lines = "".join(f"{word}\n" for word in words)
    done = subprocess.run([ESPEAK, "-v", "fa", "-q", "--ipa"], input=lines, capture_output=True, encoding="utf-8")
    said = done.stdout.splitlines()
    if done.returncode or len(said) != len(words):
        raise InputError("words.espeak-failed", cause=done.stderr.strip()[:200] or f"{len(said)}/{len(words)}")
    return list(map(from_ipa, words, said))


def from_ipa(word: str, ipa: str) -> str:
    """espeak-ng's IPA as a reading, less its habitual slips, such as dropping ع between vowels and at the end."""
    for symbol, sound in _IPA.items():
        ipa = ipa.replace(symbol, sound)
    reading = ipa.translate(_SYMBOLS)
    if not sounds.is_reading(reading):
        return sounds.guess(word)
    reading = reading.removeprefix("'").replace("yyy", "yy")
    if "و" not in word:
        reading = reading.replace("ow", "o")
    if word.startswith("آی"):
        reading = re.sub("^â'?iy", "ây", reading)
    glottal = any(letter in word[1:] for letter in _GLOTTAL_LETTERS)
    reading = reading.replace("ii", "i'i" if glottal else "iyi")
    if word.endswith("یی"):
        reading = re.sub("(?<=[âu])i$", "yi", reading)
    reading = _HIATUS.sub(lambda gap: "y" if reading[gap.start() - 1] == "i" and not glottal else "'", reading)
    return reading + "'" if word.endswith("ع") and not reading.endswith("'") else reading


def _answers(lexicon: Lexicon, readings: Readings) -> Iterator[str]:
    """Common words with one metre, everyday ones first. A metre that has few gets the most familiar of the rest."""
    filled: Counter[str] = Counter()
    taken: set[str] = set()
    familiar = (word for word in lexicon if lexicon.frequency(word) >= FAMILIAR)
    ranked = sorted(
        familiar,
        key=lambda word: (not lexicon.is_everyday(word), not lexicon.is_common(word), -lexicon.frequency(word), word),
    )
    for rank, word in enumerate(ranked):
        marked = readings.get(joined(word), {})
        said = sorted(marked, key=marked.__getitem__)
        if len(set(map(sounds.metre, said))) != 1 or joined(word) in taken or not _makes_a_clue(lexicon, word):
            continue
        metre = sounds.metre(said[0])
        is_known = lexicon.is_everyday(word) or (lexicon.is_common(word) and lexicon.frequency(word) >= COMMON)
        if is_known or filled[metre] < ANSWERS_FOR_A_RARE_METRE:
            filled[metre] += 1
            taken.add(joined(word))
            yield f"{metre}\t{sounds.vowels(said[0])}\t{said[0]}\t{rank:06}\t{word}"


def _makes_a_clue(lexicon: Lexicon, word: str) -> bool:
    entry = lexicon.lookup(word)
    # People differ on whether a doubled last consonant is heard, and it changes the metre.
    is_unsure = any(reading[-1] == reading[-2:-1] for reading in entry.pronunciation)
    if is_unsure or word in _RUDE_IF_MISREAD or any(sense.pos == "name" for sense in entry.senses):
        return False
    if entry.offensive or entry.ruling.standard or _LITTLE_WORDS.intersection(entry.pos):
        return False
    return entry.ruling.playable and entry.pos != ("verb",) and " " not in word
