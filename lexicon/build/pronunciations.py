"""Builds the metre data: a reading for every headword and name, and the common words that `rhyme` may offer.

espeak-ng's Persian voice reads each word. data/curated/pronunciations.txt corrects it and adds second readings, and a
correction carries over to the words made from the corrected one. The same espeak-ng gives the same bytes.
"""

import re
import shutil
import subprocess
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

import marisa_trie

from dorehami.data import path
from dorehami.inputs.errors import InputError
from dorehami.lexicon import Lexicon, sounds
from dorehami.lexicon.metre import joined
from dorehami.lexicon.text import HALF_SPACE, clean

Readings = Mapping[str, Sequence[str]]

ESPEAK = "espeak-ng"
COMMON = 3.75  # Zipf: about six times in a million words
FAMILIAR = 2.5
ANSWERS_FOR_A_RARE_METRE = 30

_IPA = {"tʃ": "č", "dʒ": "J", "q1": "q", "oː": "ow", "j": "y", "J": "j"}
_SYMBOLS = str.maketrans("ɑʃʒʔɡɹ", "âšž'gr", "ˈˌː ")
_HIATUS = re.compile(f"(?<=[{sounds.VOWELS}])(?=[{sounds.VOWELS}])")
_GLOTTAL_LETTERS = "عئأؤء"
_LITTLE_WORDS = frozenset({"pronoun", "preposition", "conjunction"})
# Endings that leave the stem's sound alone.
_DERIVING = ("ی", "ها", "ات", "ان", "تر", "انه", "مند", "گر", "دار", "کار", "بان", "ستان", "ناک")


def build_metre(lexicon: Lexicon, words: Iterable[str], folder: Path) -> None:
    """Write the two tries that lexicon/metre.py reads, for these words."""
    corrections = read_corrections(Path(path("curated", "pronunciations.txt")))
    spelt = sorted({*words, *corrections})
    spoken = dict(zip(spelt, speak(spelt), strict=True))
    readings: dict[str, Sequence[str]] = {}
    # Where two spellings differ only in a half-space, the one with it is read better, and a corrected one best.
    for word in sorted(spelt, key=lambda word: (word in corrections, len(word))):
        readings[joined(word)] = corrections.get(word) or [_corrected(word, spoken, corrections)]
    folder.mkdir(parents=True, exist_ok=True)
    stored = (f"{key}\t{place}\t{reading}" for key, said in readings.items() for place, reading in enumerate(said))
    _save(stored, folder / "readings.marisa")
    _save(_answers(lexicon, readings), folder / "answers.marisa")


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


def _corrected(word: str, spoken: Mapping[str, str], corrections: Readings) -> str:
    """espeak-ng's reading, with any corrected word that it starts or ends with put right."""
    reading = spoken[word]
    first, *_, last = word.split(HALF_SPACE) if HALF_SPACE in word else ("", "")
    stems = [first, *(word.removesuffix(ending) for ending in _DERIVING if len(word) - len(ending) >= 3)]
    for stem in stems:
        if stem in corrections and spoken[stem] not in corrections[stem] and reading.startswith(spoken[stem]):
            reading = corrections[stem][0] + reading.removeprefix(spoken[stem])
            break
    if last in corrections and spoken[last] not in corrections[last] and reading.endswith(spoken[last]):
        reading = reading.removesuffix(spoken[last]) + corrections[last][0]
    return reading


def _answers(lexicon: Lexicon, readings: Readings) -> Iterator[str]:
    """Common words with one metre, everyday ones first. A metre that has few gets the most familiar of the rest."""
    filled: Counter[str] = Counter()
    taken: set[str] = set()
    familiar = (word for word in lexicon if lexicon.frequency(word) >= FAMILIAR)
    ranked = sorted(familiar, key=lambda word: (not lexicon.is_everyday(word), -lexicon.frequency(word), word))
    for rank, word in enumerate(ranked):
        said = readings.get(joined(word), ())
        if len(set(map(sounds.metre, said))) != 1 or joined(word) in taken or not _makes_a_clue(lexicon, word):
            continue
        metre = sounds.metre(said[0])
        if lexicon.frequency(word) >= COMMON or lexicon.is_everyday(word) or filled[metre] < ANSWERS_FOR_A_RARE_METRE:
            filled[metre] += 1
            taken.add(joined(word))
            yield f"{metre}\t{sounds.vowels(said[0])}\t{said[0]}\t{rank:06}\t{word}"


def _makes_a_clue(lexicon: Lexicon, word: str) -> bool:
    entry = lexicon.lookup(word)
    if entry.offensive or entry.ruling.standard or _LITTLE_WORDS.intersection(entry.pos):
        return False
    return entry.ruling.playable and entry.pos != ("verb",) and " " not in word


def _save(keys: Iterable[str], file: Path) -> None:
    # A running game has the old file mapped, so it is replaced, never written over.
    draft = file.with_suffix(".draft")
    draft.write_bytes(marisa_trie.Trie(sorted(keys), cache_size=marisa_trie.TINY_CACHE).tobytes())
    draft.replace(file)
