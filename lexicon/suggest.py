"""What the writer of a wrong word probably meant.

Candidates are sought by sound key, so any number of sound-alike letters costs no search: first the keys one edit
away, then, if those are poor, common keys two edits away and near stems that take the same ending. rapidfuzz
verifies each candidate's distance. A candidate's score is its frequency less the cost of the slips (slips.py).
Start reading at `suggestions`.
"""

from __future__ import annotations

from zlib import crc32

from rapidfuzz.distance import OSA

from dorehami.lexicon import slips
from dorehami.lexicon.endings import by_tiles
from dorehami.lexicon.forms import NAME, OFFENSIVE, SPELT_RIGHT, VARIANT
from dorehami.lexicon.store import CORRECTION, sound
from dorehami.lexicon.text import ALPHABET, HALF_SPACE, Key, clean, from_english_keyboard, is_persian, key_tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from dorehami.lexicon.forms import Form
    from dorehami.lexicon.vocabulary import Vocabulary

MAX_EDITS = 2
PREFIX = 7  # near.bin indexes only so many letters of a key
SHORTEST_DELETION = 3
LONGEST_WORD = 30

FREQUENCY_WEIGHT = 0.8
NAME_COST = 0.4
VARIANT_COST = 0.5
SPLIT_COST = 2.6
GOOD_SCORE = 1.0  # a candidate this good makes the wider search needless, once the list is full

_SOUNDS = "".join(dict.fromkeys(sound(ALPHABET)))
_ONE_LETTER_WORD = "و"


def suggestions(vocabulary: Vocabulary, text: str, word: Key, limit: int) -> list[str]:
    """`text` is the word as typed, and `word` as cleaned."""
    if not is_persian(word):
        return _retyped(vocabulary, text, word, limit)
    tiles = key_tiles(word)
    if not 0 < len(tiles) <= LONGEST_WORD:
        return []
    corrections = [right for right in vocabulary.store.links(word, CORRECTION) if _may_offer_all(vocabulary, right)]
    same_tiles = [form.spelling for form in vocabulary.spellings(tiles) if not form.flags & OFFENSIVE]
    certain = [right for right in corrections if key_tiles(right) == tiles] + same_tiles + corrections
    likely = _ranked(vocabulary, word, tiles, limit + 1)
    best: dict[str, str] = {}
    for spelling in certain + likely:
        if spelling != word:
            best.setdefault(spelling if " " in spelling else key_tiles(spelling), spelling)
    return list(best.values())[:limit]


def deletions(key: str) -> set[str]:
    """The start of a key with up to two letters deleted. Keys within two edits of each other share one of these."""
    found = {key[:PREFIX]}
    for _ in range(MAX_EDITS):
        found |= {s[:at] + s[at + 1 :] for s in found if len(s) > SHORTEST_DELETION for at in range(len(s))}
    return found


def bucket(deletion: str, count: int) -> int:
    return crc32(deletion.encode()) % count


def _retyped(vocabulary: Vocabulary, text: str, word: Key, limit: int) -> list[str]:
    """For a keyboard left in English, or a Persian word with a stray digit or sign in it."""
    meant = from_english_keyboard(text) or from_english_keyboard(text.lower())
    if meant is None:
        meant = clean("".join(letter for letter in word if letter in (" ", HALF_SPACE) or is_persian(Key(letter))))
        if len(meant) * 2 <= len(word):
            return []
    itself: list[str] = [meant] if _may_offer_all(vocabulary, meant) else []
    return itself or suggestions(vocabulary, meant, meant, limit)


def _ranked(vocabulary: Vocabulary, word: Key, tiles: str, wanted: int) -> list[str]:
    key = sound(tiles)
    scores = dict(_splits(vocabulary, word))
    for form in filter(None, map(vocabulary.listed, slips.habits(word))):
        if _may_offer(vocabulary, form):
            scores[form.spelling] = FREQUENCY_WEIGHT * form.zipf - slips.NEIGHBOUR
    near = _one_edit_away(vocabulary, key)
    _score(vocabulary, scores, tiles, (form for other in near for form in vocabulary.sounding(other)), wanted)
    if len(scores) < wanted or max(scores.values()) < GOOD_SCORE:
        far = _two_edits_away(vocabulary, key) - near
        _score(vocabulary, scores, tiles, _with_same_ending(vocabulary, tiles), wanted)
        _score(vocabulary, scores, tiles, (form for other in far for form in vocabulary.sounding(other)), wanted, 2)
    return sorted(scores, key=lambda spelling: (-scores[spelling], spelling))


def _score(
    vocabulary: Vocabulary, scores: dict[str, float], tiles: str, forms: Iterable[Form], wanted: int, edits: int = 1
) -> None:
    """Add forms to `scores`, commonest first, until none could enter the best even with the cheapest slips."""
    key = sound(tiles)
    best = sorted(scores.values(), reverse=True)[: wanted * 2]
    for form in sorted(forms, key=lambda form: -form.zipf):
        worth = FREQUENCY_WEIGHT * form.zipf
        if len(best) == wanted * 2 and worth - slips.CHEAPEST * edits < best[-1]:
            break
        meant = key_tiles(form.spelling)
        if form.flags & OFFENSIVE or form.spelling in scores or vocabulary.is_banned(form):
            continue
        if OSA.distance(key, sound(meant), score_cutoff=MAX_EDITS) < min(MAX_EDITS + 1, max(len(key), len(meant))):
            worth -= NAME_COST * (form.verdict == NAME) + VARIANT_COST * bool(form.flags & VARIANT)
            scores[form.spelling] = worth - slips.cost(tiles, meant)
            best = sorted([*best, scores[form.spelling]], reverse=True)[: wanted * 2]


def _one_edit_away(vocabulary: Vocabulary, key: str) -> set[str]:
    cuts = [(key[:at], key[at:]) for at in range(len(key) + 1)]
    edits = [head + letter + rest for head, tail in cuts for rest in {tail, tail[1:]} for letter in _SOUNDS]
    edits += [head + tail[1:] for head, tail in cuts]
    edits += [head + tail[1] + tail[0] + tail[2:] for head, tail in cuts[:-2]]
    stored = filter(vocabulary.store.trie("sounds").__contains__, edits)
    return {*stored, *(vocabulary.house_sounds().keys() & edits)}


def _two_edits_away(vocabulary: Vocabulary, key: str) -> set[str]:
    table, keys = vocabulary.store.groups("near"), vocabulary.store.trie("sounds")
    numbers: set[int] = set()
    for deletion in deletions(key):
        numbers.update(table[bucket(deletion, table.count)])
    others = [*map(keys.restore_key, numbers), *vocabulary.house_sounds()]
    return {other for other in others if OSA.distance(key, other, score_cutoff=MAX_EDITS) <= MAX_EDITS}


def _with_same_ending(vocabulary: Vocabulary, tiles: str) -> Iterator[Form]:
    """Forms that no corpus has seen, where the slip is in the stem."""
    cuts = [cut for cut in range(SHORTEST_DELETION, len(tiles)) if tiles[cut:] in by_tiles()]
    for cut in cuts[:2]:
        endings = [ending for ending in by_tiles()[tiles[cut:]] if not ending.is_variant]
        for key in _one_edit_away(vocabulary, sound(tiles[:cut])):
            for stem in vocabulary.sounding(key):
                made = (stem.inflected(ending) for ending in endings if ending.fits(stem.paradigm))
                yield from filter(vocabulary.admits, made)


def _splits(vocabulary: Vocabulary, word: Key) -> Iterator[tuple[str, float]]:
    """Two words typed as one. Their frequencies multiply, and 9 is certainty on the Zipf scale."""
    words = vocabulary.store.words
    for cut in range(1, len(word) - 1):
        parts = word[:cut].rstrip(HALF_SPACE), word[cut:]
        if (cut > 1 or parts[0] == _ONE_LETTER_WORD) and all(
            part in words or part in vocabulary.allowed for part in parts
        ):
            forms = [form for part in parts if (form := vocabulary.listed(part)) and _may_offer(vocabulary, form)]
            if len(forms) == len(parts):
                yield " ".join(parts), FREQUENCY_WEIGHT * (sum(form.zipf for form in forms) - 9) - SPLIT_COST


def _may_offer(vocabulary: Vocabulary, form: Form) -> bool:
    return form.verdict in SPELT_RIGHT and not form.flags & OFFENSIVE and not vocabulary.is_banned(form)


def _may_offer_all(vocabulary: Vocabulary, phrase: str) -> bool:
    return all((form := vocabulary.form(Key(word))) and _may_offer(vocabulary, form) for word in phrase.split())
