"""What the writer of a wrong word probably meant.

Candidates are sought by sound key, so any number of sound-alike letters costs no search: first the keys one edit
away, then, if those are poor, common keys two edits away and near stems that take the same ending. rapidfuzz
verifies each candidate's distance. A candidate's score is its frequency less the cost of the slips (slips.py).
Start reading at `suggestions`.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from heapq import heappushpop
from itertools import chain
from math import inf

from rapidfuzz.distance import OSA

from dorehami.lexicon import slips
from dorehami.lexicon.edits import MAX_EDITS, SAME_TILES_COST, deletions, rows_one_edit_away
from dorehami.lexicon.forms import INFLECTED, NAME, OFFENSIVE, SPOKEN, VARIANT, WORD, Form
from dorehami.lexicon.grammar.endings import by_text, endings_of
from dorehami.lexicon.store import ZIPF_STEPS, encode, sound
from dorehami.lexicon.text import HALF_SPACE, Key, clean, from_english_keyboard, is_persian, key_tiles
from dorehami.lexicon.vocabulary import Vocabulary

LONGEST_WORD = 30
SHORTEST_STEM = 3

FREQUENCY_WEIGHT = 0.8
NAME_COST = 0.6
VARIANT_COST = 0.5
FORM_COST = 0.2
MADDA_COST = 0.9
SPLIT_COST = 2.7
HOMOPHONE = 0.5  # in favour of a word that sounds just like the typed one
SEEN = 2.5  # Zipf
GOOD_SCORE = 0.1  # a candidate this good makes the wider search needless

# On the Zipf scale: how common each half of a split must be, beside a function word and beside any other.
FUNCTION_WORD, BESIDE_FUNCTION_WORD, BESIDE_ANY_WORD = 6.0, 3.6, 4.6

_SELDOM_JOINED = frozenset({"stem", "possessive", "copula", "indefinite", "ezafe"})
_ONE_LETTER_WORDS = {"و": "و", "ب": "به"}


def suggestions(vocabulary: Vocabulary, text: str, word: Key, limit: int) -> list[str]:
    """`text` is the word as typed, and `word` as cleaned."""
    if not is_persian(word):
        return _retyped(vocabulary, text, word, limit)
    tiles = key_tiles(word)
    if not 0 < len(tiles) <= LONGEST_WORD:
        return []
    best: dict[str, str] = {}
    same_tiles = [form for form in vocabulary.spellings(tiles) if not form.flags & OFFENSIVE]
    certain = list(_certain(vocabulary, word, tiles, same_tiles))
    for spelling in certain + _Ranking(vocabulary, word, limit + 1).of(same_tiles, is_settled=bool(certain)):
        if spelling != word:
            best.setdefault(spelling if " " in spelling else key_tiles(spelling), spelling)
    return list(best.values())[:limit]


def _certain(vocabulary: Vocabulary, word: Key, tiles: str, same_tiles: list[Form]) -> Iterator[str]:
    """The written form of a spoken word, the right spellings of the same tiles, and what the lists or a habit give."""
    form, _ = vocabulary.judge(word)
    is_spoken = form is not None and form.flags & SPOKEN
    listed = form.standard if form and is_spoken else None if form else vocabulary.store.link(word)
    corrections = [listed] if listed and _may_offer_all(vocabulary, listed) else []
    yield from (right for right in corrections if is_spoken or key_tiles(right) == tiles)
    yield from (other.spelling for other in same_tiles if _is_sure(other, word))
    if (adverb := vocabulary.with_tanvin(word)) and _may_offer(vocabulary, adverb):
        yield adverb.spelling
    yield from corrections
    for meant in slips.verb_habits(tiles):
        yield from (verb.spelling for verb in vocabulary.verbs.spelling(meant) if _may_offer(vocabulary, verb))


def _is_sure(other: Form, word: Key) -> bool:
    """Whether a right spelling of the same tiles was surely meant. A form that nobody writes must compete."""
    lacks_half_space = other.spelling.replace(HALF_SPACE, "") == word.replace(HALF_SPACE, "").replace(" ", "")
    is_usual = " " in word or not _SELDOM_JOINED.issuperset(label for _, label in other.pieces)
    return other.verdict == WORD or other.zipf >= SEEN or (lacks_half_space and (is_usual or not other.pieces))


def _retyped(vocabulary: Vocabulary, text: str, word: Key, limit: int) -> list[str]:
    """For a keyboard left in English, or a Persian word with a stray digit or sign in it."""
    meant = from_english_keyboard(text) or from_english_keyboard(text.lower())
    if meant is None:
        meant = clean("".join(letter for letter in word if letter in (" ", HALF_SPACE) or is_persian(Key(letter))))
        if len(meant) * 2 <= len(word):
            return []
    itself: list[str] = [meant] if _may_offer_all(vocabulary, meant) else []
    return itself or suggestions(vocabulary, meant, meant, limit)


class _Ranking:
    """The scores of the candidates for one word."""

    def __init__(self, vocabulary: Vocabulary, word: Key, wanted: int) -> None:
        self._vocabulary = vocabulary
        self._word, self._tiles, self._key = word, key_tiles(word), sound(key_tiles(word))
        self._wanted = wanted
        self._scores: dict[str, float] = {}
        self._best = [-inf] * (wanted + 1)  # a heap, so the first is the score to beat

    def of(self, same_tiles: list[Form], *, is_settled: bool) -> list[str]:
        """`is_settled` says that a certain suggestion leads, so that these only fill the list."""
        vocabulary, store, scores = self._vocabulary, self._vocabulary.store, self._scores
        word = self._word
        scores.update(_splits(vocabulary, word))
        self._add(same_tiles)
        for meant, cost in ((slips.habits(word), slips.NEIGHBOUR), (slips.heard(word), slips.SOUND_ALIKE - HOMOPHONE)):
            for form in filter(None, map(vocabulary.right, meant)):
                if _may_offer(vocabulary, form):
                    scores[form.spelling] = FREQUENCY_WEIGHT * form.zipf - cost
        self._add(store.sounding(self._key))  # `_add_rows` could stop short of them, as it knows no HOMOPHONE
        near = rows_one_edit_away(store, self._key)
        house = (vocabulary.listed(word) for words in vocabulary.house_sounds.values() for word in words)
        self._add(filter(None, house))
        self._add_rows(near, 1)
        is_poor = not is_settled and max(scores.values(), default=0) < GOOD_SCORE
        if is_poor or len(scores) < self._wanted - 1:
            far = set(store.index("near").rows(*deletions(encode(self._key))))
            self._add_rows(far - near, MAX_EDITS)
        if is_poor:
            self._add(_with_same_ending(vocabulary, self._tiles))
            self._add(_with_same_stem(vocabulary, word))
        return sorted(scores, key=lambda spelling: (-scores[spelling], spelling))

    def _add_rows(self, rows: set[int], edits: int) -> None:
        """The commonest come first, until none could enter the best even with the cheapest slips."""
        store = self._vocabulary.store
        for row in sorted(rows, key=store.zipfs.__getitem__, reverse=True):
            if FREQUENCY_WEIGHT * store.zipfs[row] / ZIPF_STEPS - slips.CHEAPEST * edits < self._best[0]:
                break
            meant = key_tiles(store.words.restore_key(row))
            if self._is_near(meant):
                self._score(store.form_at(row), meant)

    def _add(self, forms: Iterable[Form]) -> None:
        for form in forms:
            if self._is_near(meant := key_tiles(form.spelling)):
                self._score(form, meant)

    def _is_near(self, meant: str) -> bool:
        edits = OSA.distance(self._key, sound(meant), score_cutoff=MAX_EDITS)
        return edits <= MAX_EDITS and (edits < len(self._key) or edits < len(meant))

    def _score(self, form: Form, meant: str) -> None:
        if form.spelling not in self._scores and _may_offer(self._vocabulary, form):
            worth = FREQUENCY_WEIGHT * form.zipf - VARIANT_COST * bool(form.flags & VARIANT)
            worth -= NAME_COST * form.is_of_name + FORM_COST * (form.verdict == INFLECTED)
            worth -= MADDA_COST * (("آ" in self._word) != ("آ" in form.spelling))
            worth += HOMOPHONE * (meant != self._tiles and sound(meant) == self._key)
            if worth - slips.CHEAPEST * OSA.distance(self._tiles, meant) >= self._best[0]:  # spares the exact cost
                self._scores[form.spelling] = score = worth - (slips.cost(self._tiles, meant) or SAME_TILES_COST)
                heappushpop(self._best, score)


def _with_same_ending(vocabulary: Vocabulary, tiles: str) -> Iterator[Form]:
    """Forms that no corpus has seen, where the slip is in the stem."""
    store = vocabulary.store
    cuts = [cut for cut in range(SHORTEST_STEM, len(tiles)) if tiles[cut:] in by_text()]
    for cut in cuts[:2]:
        endings = [ending for ending in by_text()[tiles[cut:]] if not ending.is_variant and not ending.drops_h]
        key = sound(tiles[:cut])
        rows = (row for row in rows_one_edit_away(store, key) if store.paradigms[row])
        house = (
            word for other, words in vocabulary.house_sounds.items() if OSA.distance(key, other) < 2 for word in words
        )
        for stem in chain(map(store.form_at, rows), filter(None, map(vocabulary.listed, house))):
            made = (ending.inflect(stem) for ending in endings if ending.fits(stem.paradigm))
            yield from filter(vocabulary.admits, made)


def _with_same_stem(vocabulary: Vocabulary, word: Key) -> Iterator[Form]:
    """Forms that no corpus has seen, where the slip is in the ending."""
    stems = [stem for stem in map(vocabulary.listed, vocabulary.store.words.prefixes(word)) if stem and stem.paradigm]
    for stem in stems[-2:]:
        typed = key_tiles(word[len(stem.spelling) :])
        near = (ending for ending in endings_of(stem.paradigm) if OSA.distance(typed, ending.tiles) < 2)
        yield from filter(vocabulary.admits, (ending.inflect(stem) for ending in near if not ending.is_variant))


def _splits(vocabulary: Vocabulary, word: Key) -> Iterator[tuple[str, float]]:
    """Two words typed as one. Their frequencies multiply, and 9 is certainty on the Zipf scale."""
    starts = vocabulary.store.words.prefixes(word)
    for start in {*starts, *filter(word.startswith, _ONE_LETTER_WORDS)}:
        first, second = _ONE_LETTER_WORDS.get(start, start), word[len(start) :].lstrip(HALF_SPACE)
        if len(second) < 2 or (len(first) < 2 and start not in _ONE_LETTER_WORDS):
            continue
        forms = [form for part in (second, first) if (form := vocabulary.listed(part)) and _may_offer(vocabulary, form)]
        if len(forms) == 2:
            least, most = sorted(form.zipf for form in forms)
            if least >= (BESIDE_FUNCTION_WORD if most >= FUNCTION_WORD else BESIDE_ANY_WORD):
                yield f"{first} {second}", FREQUENCY_WEIGHT * (least + most - 9) - SPLIT_COST


def _may_offer(vocabulary: Vocabulary, form: Form) -> bool:
    is_right = form.verdict in (WORD, INFLECTED, NAME)
    return is_right and not form.flags & OFFENSIVE and not vocabulary.is_banned(form)


def _may_offer_all(vocabulary: Vocabulary, phrase: str) -> bool:
    return all((form := vocabulary.right(word)) and _may_offer(vocabulary, form) for word in phrase.split())
