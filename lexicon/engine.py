"""The lexicon as a program uses it."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, SupportsIndex

from dorehami import data
from dorehami.inputs.errors import InputError
from dorehami.lexicon import forms
from dorehami.lexicon.dictionary.senses import HOUSE, Sense, one_line, senses_of
from dorehami.lexicon.forms import (
    INFLECTED,
    MAX_TILES,
    MIN_TILES,
    NAME,
    RARE,
    SPELT_RIGHT,
    UNKNOWN,
    VERDICTS,
    WORD,
    Form,
)
from dorehami.lexicon.house import HouseList
from dorehami.lexicon.rulings import Entry, Ruling, play
from dorehami.lexicon.search import homographs, likelier, metre
from dorehami.lexicon.search.racks import Finder, Query
from dorehami.lexicon.store import ZIPF_STEPS, Store
from dorehami.lexicon.text import (
    MAX_WORD,
    clean,
    is_persian,
    key_tiles,
    read_pattern,
    read_rack,
    read_word,
    sort_key,
)
from dorehami.lexicon.vocabulary import Vocabulary

if TYPE_CHECKING:
    from dorehami.lexicon.added.index import Dictionary

_VERB_STEMS = {"past-stem", "present-stem"}


class Lexicon:
    """The Persian lexicon, with any house list and added dictionaries. It opens at once, and threads may share it."""

    def __init__(
        self, house: HouseList | None = None, *, dictionaries: Iterable[Dictionary] = (), _folder: str | None = None
    ) -> None:
        self._dictionaries = tuple(dictionaries)
        self._deciding = [dictionary for dictionary in self._dictionaries if dictionary.decides]
        self._opened_with = house, self._dictionaries, _folder
        self._store = Store(_folder or data.path("lexicon"))
        self._vocabulary = Vocabulary(self._store, house, self._deciding)
        self._finder = Finder(self._vocabulary)
        self._has_house = bool(house)

    def __getstate__(self) -> tuple[Any, ...]:
        return self._opened_with

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        house, dictionaries, folder = state
        Lexicon.__init__(self, house, dictionaries=dictionaries, _folder=folder)

    def check(self, text: str, *, allow_names: bool = False, allow_inflected: bool = False) -> Ruling:
        """The ruling on one word. Raises InputError for an empty or overlong one, or for control characters."""
        word = read_word(text)
        form, rule = self._vocabulary.judge(word)
        reason, played_as = play(self._vocabulary, word, form, allow_names, allow_inflected)
        if form is None or reason == "banned":
            return Ruling(text, word, UNKNOWN, reason, played_as, None, self.suggest, "house" if form else rule)
        advise = self._maybe_meant if form.verdict in SPELT_RIGHT else self.suggest
        standard, said_for = self._vocabulary.standard(form), homographs.said_for(self._vocabulary, form)
        return Ruling(text, word, form.verdict, reason, played_as, standard, advise, rule, said_for)

    def lookup(self, text: str, *, allow_names: bool = False, allow_inflected: bool = False) -> Entry:
        """The ruling, its grounds and the word's senses.

        An inflected form has the senses of its lemma, and a spoken or misspelt word those of the word that it is
        played as or stands for.
        """
        ruling = self.check(text, allow_names=allow_names, allow_inflected=allow_inflected)
        word, store, house = ruling.word, self._store, self._vocabulary.allowed
        analyses = self._analyses(word) if ruling.spelt_right else []
        lemma, analysis = analyses[0] if analyses else (None, ())
        explained = self._explained(ruling, lemma)
        ours = senses_of(store, explained) if explained else ()
        own = next(filter(None, (house.get(known or "") for known in (word, ruling.played_as, explained))), None)
        theirs = self._added_senses(ruling, explained)
        rows = [row for known in (word, lemma) if known and (row := store.words.get(known)) is not None]
        sources = store.sources[rows[0]] | store.sources[rows[-1]] if rows else 0
        readings = [sense.pronunciation for sense in ours if sense.pronunciation and explained == word]
        return Entry(
            ruling,
            lemma=lemma,
            pos=_parts_of_speech(ours, analysis, self._form(lemma) if lemma else None),
            frequency=self.frequency(word),
            sources=forms.names_of(sources, forms.SOURCES) + (("house",) if {word, lemma} & house.keys() else ()),
            analysis=analysis,
            pronunciation=tuple(dict.fromkeys([*readings, *metre.readings(word)])),
            meaning=own or one_line(ours),
            offensive=self.is_offensive(ruling.played_as or word),
            senses=(Sense(None, None, (), own, HOUSE), *ours, *theirs) if own else ours + theirs,
            headword=explained,
        )

    def verdict(self, word: str) -> str:
        """The verdict alone. It never raises."""
        if stored := self._stored_verdict(word):
            return stored
        form = self._form(word)
        return UNKNOWN if form is None or self._vocabulary.is_banned(form) else form.verdict

    def suggest(self, text: str, limit: int = 5) -> list[str]:
        """Other spellings that the writer may have meant, best first. None is offensive or banned."""
        # rapidfuzz takes longer to load than all the rest of the lexicon, and a right word never needs it.
        from dorehami.lexicon.search.suggest import suggestions  # noqa: PLC0415

        word = read_word(text)
        return suggestions(self._vocabulary, text, word, limit) if limit > 0 else []

    def find(
        self,
        letters: str,
        *,
        length: SupportsIndex | None = None,
        min_length: SupportsIndex = MIN_TILES,
        max_length: SupportsIndex | None = None,
        pattern: str | None = None,
        allow_names: bool = False,
        allow_inflected: bool = False,
        allow_rare: bool = False,
        allow_offensive: bool = False,
        common: bool = False,
        refuse_over: int | None = None,
    ) -> list[str]:
        """The playable words that the tiles make, longest first, then commonest. `?` is a blank or an open place.

        `common` keeps the words that most players know. A large rack makes millions of inflected forms, so
        `refuse_over` stops a search with an InputError once it has more than so many.
        """
        query = _query(letters, length, min_length, max_length, pattern)
        wanted = {WORD: True, NAME: allow_names, INFLECTED: allow_inflected, RARE: allow_rare}
        verdicts = tuple(filter(wanted.get, wanted))
        query = query._replace(verdicts=verdicts, allow_offensive=allow_offensive, common=common)
        found = self._finder.find(query, refuse_over)
        if self._deciding and not common:
            from dorehami.lexicon.added.finding import with_added_words  # noqa: PLC0415 - most users add no dictionary

            found = with_added_words(found, self._deciding, self._vocabulary, query)
            if refuse_over is not None and len(found) > refuse_over:
                raise InputError("input.too-many-words", limit=refuse_over)
        return found

    def count_held_back(self, letters: str, found: Iterable[str], *, most: int = 1000, **search: Any) -> dict[str, int]:
        """How many names, inflected forms and rare words the tiles make besides `found`, each counted up to `most`.

        It takes `find`'s `length`, `min_length`, `max_length` and `pattern`.
        """
        query = _query(letters, **search)._replace(verdicts=(WORD, NAME, INFLECTED, RARE))
        seen = set[str](map(key_tiles, found))
        return {verdict: self._finder.count(query, verdict, seen, most) for verdict in query.verdicts[1:]}

    def rhyme(self, word: str, limit: int = 10) -> list[str]:
        """Headwords of the same metre, best first."""
        ruling = self.check(word)
        spellings = filter(None, (ruling.word, ruling.standard, ruling.played_as))
        return metre.rhymes(self._vocabulary, ruling.played_as or word, list(spellings), limit)

    def frequency(self, word: str) -> float:
        """On the Zipf scale: 3 is once in a million words, and each step is ten times more. 0.0 if unseen."""
        row = self._row(word)
        if row is None:
            row = self._row(clean(word))
        return 0.0 if row is None else self._store.zipfs[row] / ZIPF_STEPS

    def is_everyday(self, word: str) -> bool:
        """Whether a child would know this headword."""
        return self._has_flag(word, forms.EVERYDAY)

    def is_common(self, word: str) -> bool:
        """Whether most players would know this word."""
        return self._has_flag(word, forms.COMMON) or clean(word) in self._vocabulary.allowed

    def is_offensive(self, word: str) -> bool:
        """Whether it is offensive or sensitive, and so never offered unasked."""
        form = self._form(word)
        return form is not None and bool(form.flags & forms.OFFENSIVE)

    def lemmas(self, word: str) -> tuple[str, ...]:
        """The word itself if it is a headword or a name, and every one that it can be a form of."""
        return tuple(dict(self._analyses(clean(word)))) if word in self else ()

    def starting_with(self, prefix: str) -> Iterator[str]:
        """The headwords that start so, in dictionary order."""
        start, store, vocabulary = clean(prefix), self._store, self._vocabulary
        if start and not is_persian(start):
            return iter(())
        words = {word for word, row in store.words.iteritems(start) if VERDICTS[store.verdicts[row]] == WORD}
        if self._has_house:
            words = {word for word in words if not vocabulary.is_banned(Form(word, WORD))}
            words.update(word for word in vocabulary.allowed if word.startswith(start))
        return iter(sorted(words, key=sort_key))

    def frequent(self, least: float) -> list[str]:
        """The headwords of our dictionary whose frequency is at least so high, in no set order."""
        store, word, steps = self._store, VERDICTS.index(WORD), least * ZIPF_STEPS
        rows = (row for row, zipf in enumerate(store.zipfs) if zipf >= steps and store.verdicts[row] == word)
        return [form.spelling for form in map(store.form_at, rows) if not self._vocabulary.is_banned(form)]

    def __iter__(self) -> Iterator[str]:
        return self.starting_with("")

    def __len__(self) -> int:
        return sum(1 for _ in self) if self._has_house else self._store.verdicts.tobytes().count(VERDICTS.index(WORD))

    def __contains__(self, word: object) -> bool:
        """Whether it is spelt right. This is the fastest way through a long text."""
        if not isinstance(word, str) or len(word) > MAX_WORD * 4:
            return False
        if stored := self._stored_verdict(word):
            return stored in SPELT_RIGHT
        if not is_persian(key := clean(word)):
            return False
        form = self._vocabulary.right(key) or (self._vocabulary.added(key) if self._deciding else None)
        return form is not None and not self._vocabulary.is_banned(form)

    def _stored_verdict(self, word: str) -> str | None:
        """A stored verdict that no house list, added dictionary or grammar can change."""
        vocabulary = self._vocabulary
        if (row := self._row(word)) is None or vocabulary.banned or word in vocabulary.allowed:
            return None
        verdict = VERDICTS[self._store.verdicts[row]]
        if self._deciding and verdict not in SPELT_RIGHT:
            return None
        return verdict if vocabulary.is_settled(verdict, self._store.flags[row]) else None

    def _analyses(self, word: str) -> list[tuple[str, forms.Pieces]]:
        """A word that only a deciding dictionary lists is its own lemma."""
        if self._deciding and not self._vocabulary.right(word) and (added := self._vocabulary.added(word)):
            return [(word, added.analysis())]
        return self._vocabulary.analyses(word)

    def _added_senses(self, ruling: Ruling, explained: str | None) -> tuple[Sense, ...]:
        if not self._dictionaries or ruling.reason == "banned" or not is_persian(ruling.word):
            return ()
        words = list(dict.fromkeys(filter(None, (ruling.word, explained or ruling.played_as))))
        return tuple(sense for dictionary in self._dictionaries for sense in dictionary.senses(words))

    def _maybe_meant(self, text: str) -> list[str]:
        form = self._form(text)
        other = likelier.maybe_meant(self._vocabulary, form) if form else None
        return [other] if other else []

    def _explained(self, ruling: Ruling, lemma: str | None) -> str | None:
        """The headword whose senses explain a word."""
        if ruling.reason == "banned" or (lemma and ruling.played_as in (None, ruling.word)):
            return lemma
        other = ruling.standard if ruling.reason == "spoken" and not ruling.playable else ruling.played_as
        return next(iter(self._vocabulary.lemmas(other.split()[0])), None) if other else None

    def _has_flag(self, word: str, flag: int) -> bool:
        form = self._vocabulary.listed(key) if len(word) <= MAX_WORD * 4 and is_persian(key := clean(word)) else None
        return form is not None and bool(form.flags & flag) and not self._vocabulary.is_banned(form)

    def _row(self, word: str) -> int | None:
        try:
            row: int | None = self._store.words.get(word) if "\0" not in word else None
        except UnicodeError:  # a lone surrogate
            return None
        return row

    def _form(self, text: str) -> Form | None:
        return self._vocabulary.judge(clean(text))[0] if len(text) <= MAX_WORD * 4 else None


def _query(
    letters: str,
    length: SupportsIndex | None = None,
    min_length: SupportsIndex = MIN_TILES,
    max_length: SupportsIndex | None = None,
    pattern: str | None = None,
) -> Query:
    rack = read_rack(letters)
    places = None if pattern is None else read_pattern(pattern)
    exact = [operator.index(size) for size in (length, len(places) if places else None) if size is not None]
    longest = MAX_TILES if max_length is None else min(MAX_TILES, operator.index(max_length))
    shortest = max(MIN_TILES, operator.index(min_length), *exact)
    return Query(rack, shortest=shortest, longest=min([longest, *exact]), pattern=places)


def _parts_of_speech(senses: tuple[Sense, ...], analysis: forms.Pieces, lemma: Form | None) -> tuple[str, ...]:
    if lemma is None:
        return ()
    if _VERB_STEMS.intersection(label for _, label in analysis):
        return ("verb",)
    classes = ("noun" if sense.pos == NAME else sense.pos for sense in senses)
    return tuple(dict.fromkeys(filter(None, classes))) or (("noun",) if lemma.verdict == NAME else ())
