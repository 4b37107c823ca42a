"""Adds what the sources have beyond the dictionary. Each spelling is judged by the grammar that runs for users.

A regular form is stored for its frequency, so that it can be suggested. Anything else that a word list has is `rare`,
unless it is spoken, or is a slip. Within a step, the order of the spellings does not matter.
"""

from collections import defaultdict
from collections.abc import Iterator

from dorehami.lexicon.build.rows import Contents, Row
from dorehami.lexicon.build.sources import Evidence
from dorehami.lexicon.forms import COMMON, INFLECTED, OFFENSIVE, RARE, SLIP, SPELT_RIGHT, SPOKEN, UNKNOWN, WORD, Form
from dorehami.lexicon.grammar.verbs import slots
from dorehami.lexicon.slips import likely_slips
from dorehami.lexicon.text import HALF_SPACE, Key, key_tiles
from dorehami.lexicon.vocabulary import Vocabulary

SEEN_AGAIN = 2  # times in Wikipedia
# On the Zipf scale: a slip is so much rarer than the word that was meant, which is at least so common.
FAR_COMMONER, LEAST_MEANT, LEAST_MEANT_IF_SHORT, VERY_COMMON = 1.5, 3.3, 3.8, 4.6
SHORT = 3  # tiles
SEEN = 2.5
COMMON_VERB, USUAL_VERB = 5.0, 4.0

_LITERARY = frozenset({"emphatic", "prohibitive", "agent"})


def add_forms(contents: Contents, grammar: Vocabulary, evidence: Evidence) -> None:
    """`grammar` knows the listed rows alone."""
    also_spelt: defaultdict[str, set[str]] = defaultdict(set)
    made: dict[str, Form] = {}
    for word in sorted(evidence.used(SEEN_AGAIN)):
        listed = contents.rows.get(word)
        if listed and listed.verdict != UNKNOWN:
            continue
        if form := grammar.right(word) or _without_half_space(word, grammar):
            made[form.spelling] = form
            also_spelt[form.spelling].add(word)
            if form.standard and (standard := grammar.right(form.standard)) and standard.verdict == INFLECTED:
                made[standard.spelling] = standard
                also_spelt[standard.spelling].add(word)
    for word, form in made.items():
        if word not in contents.rows:
            # A form is at most as common as its word. More than that is another word's share, or a slip's.
            zipf = min(evidence.zipf(*also_spelt[word]), max(form.weight + 1, LEAST_MEANT))
            contents.add(Row(word, INFLECTED, zipf, 0, form.flags))


def add_conjugations(contents: Contents, grammar: Vocabulary) -> None:
    """The usual forms of the common verbs are stored even if no corpus has them, so that they can be suggested."""
    for stem in grammar.verbs.stems():
        conjugation = [slot for same in slots(stem.kind).values() for slot in same] if stem.weight >= USUAL_VERB else []
        for form in (grammar.verbs.form(stem, slot) for slot in conjugation):
            is_usual = _LITERARY.isdisjoint(label for _, label in form.pieces)
            if is_usual and form.spelling not in contents.rows and (right := grammar.right(form.spelling)):
                contents.add(Row(form.spelling, INFLECTED, 0, 0, right.flags))


def demote_homographs(contents: Contents, grammar: Vocabulary) -> None:
    """A headword that is also a form of a common verb owes its frequency to the verb: بُرد، دارو."""
    for row in contents.rows.values():
        if row.verdict == WORD and row.flags & COMMON and not row.is_everyday:
            verbs = grammar.verbs.spelling(key_tiles(row.spelling))
            if any(verb.spelling == row.spelling and verb.weight >= COMMON_VERB for verb in verbs):
                row.flags &= ~COMMON


def add_spoken(contents: Contents, grammar: Vocabulary, evidence: Evidence) -> None:
    """A spoken form that people often write is taken as one, however near it is to another word."""
    for word in sorted(evidence.wordfreq):
        if word not in contents.rows and not grammar.right(word) and not grammar.is_plainly_misspelt(word):
            spoken = grammar.speech.written(word)
            if spoken and evidence.is_colloquial(word):
                contents.add(
                    Row(word, RARE, evidence.zipf(word), 0, spoken.flags & OFFENSIVE | SPOKEN)
                ).standard = spoken.standard


def add_doubtful(contents: Contents, grammar: Vocabulary, evidence: Evidence) -> None:
    """`grammar` knows the stored forms too."""
    right = [row for row in contents.rows.values() if row.verdict in SPELT_RIGHT and not row.is_of_name]
    frequencies: dict[str, float] = {
        key_tiles(row.spelling): row.zipf for row in sorted(right, key=lambda row: row.zipf)
    }
    hurried = {slip for tiles, zipf in frequencies.items() if zipf >= VERY_COMMON for slip in _hurried(tiles)}
    for word in sorted({*evidence.entries(), *(past + "ن" for past, _ in evidence.verbs)}):
        if word in contents.rows or grammar.judge(Key(word))[0] or _is_played_as_another(word, grammar):
            continue
        if "می" + HALF_SPACE in word and not evidence.is_seen(word):  # Lilak conjugates by rote
            continue
        tiles, zipf = key_tiles(word), evidence.zipf(word)
        meant = max((frequencies.get(other, 0) for other in likely_slips(tiles)), default=0)
        meant = max(meant, VERY_COMMON * (tiles in hurried))
        least = LEAST_MEANT_IF_SHORT if len(tiles) <= SHORT else LEAST_MEANT
        is_slip = meant >= max(least, zipf + FAR_COMMONER) and not evidence.is_core(word)
        contents.add(Row(word, UNKNOWN, zipf, 0, SLIP) if is_slip else Row(word, RARE, zipf))


def _hurried(tiles: str) -> Iterator[str]:
    """A long word with a letter dropped or two swapped. On a short one, that too often spells a real old word."""
    for at in range(1, len(tiles)) if len(tiles) > SHORT + 1 else ():
        yield tiles[:at] + tiles[at + 1 :]
        yield tiles[:at] + tiles[at : at + 2][::-1] + tiles[at + 2 :]


def _is_played_as_another(word: str, grammar: Vocabulary) -> bool:
    """Whether it is a slip for a right spelling of the same tiles. One that nobody writes does not count."""
    joined = word.replace(HALF_SPACE, "")
    others = grammar.spellings(key_tiles(word))
    return any(o.verdict == WORD or o.zipf >= SEEN or o.spelling.replace(HALF_SPACE, "") == joined for o in others)


def mark_offensive(contents: Contents, words: dict[str, str]) -> None:
    for word in words:
        (contents.rows.get(word) or contents.add(Row(word, RARE))).flags |= OFFENSIVE


def _without_half_space(word: str, grammar: Vocabulary) -> Form | None:
    """The verb form that a corpus writes as میرود."""
    verbs = grammar.verbs.spelling(key_tiles(word))
    return next((verb for verb in verbs if verb.spelling.replace(HALF_SPACE, "") == word), None)
