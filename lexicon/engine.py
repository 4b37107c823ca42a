"""The lexicon as a program uses it. A quick `check` loads this module, so the heavier parts are imported late."""

from __future__ import annotations

from dorehami import data
from dorehami.lexicon import forms
from dorehami.lexicon.forms import INFLECTED, MAX_TILES, MIN_TILES, NAME, RARE, SPELT_RIGHT, UNKNOWN, VERDICTS, WORD
from dorehami.lexicon.rulings import Entry, Ruling, play
from dorehami.lexicon.store import ZIPF_STEPS, Store
from dorehami.lexicon.text import MAX_WORD, Key, clean, is_persian, read_pattern, read_rack, read_word, sort_key
from dorehami.lexicon.vocabulary import Vocabulary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from dorehami.lexicon.forms import Form
    from dorehami.lexicon.house import HouseList
    from dorehami.lexicon.racks import Finder


class Lexicon:
    """The Persian lexicon, with a house list if one is given. It opens at once, and threads may share it."""

    def __init__(self, house: HouseList | None = None, *, _folder: str | None = None) -> None:
        self._store = Store(_folder or data.path("lexicon"))
        self._vocabulary = Vocabulary(self._store, house)
        self._has_house = bool(house)
        self._finder: Finder | None = None

    def check(self, text: str, *, allow_names: bool = False, allow_inflected: bool = False) -> Ruling:
        """The ruling on one word. Raises InputError for an empty or overlong one, or for control characters."""
        word = read_word(text)
        form = self._vocabulary.form(word)
        reason, played_as = play(self._vocabulary, word, form, allow_names, allow_inflected)
        if form is None or reason == "banned":
            return Ruling(text, word, UNKNOWN, reason, played_as, None, self.suggest)
        return Ruling(text, word, form.verdict, reason, played_as, self._vocabulary.standard(form), self.suggest)

    def lookup(self, text: str, *, allow_names: bool = False, allow_inflected: bool = False) -> Entry:
        """The ruling and its grounds. An inflected form has the sources and the meaning of its lemma too."""
        from dorehami.lexicon import metre

        ruling = self.check(text, allow_names=allow_names, allow_inflected=allow_inflected)
        word, store, meanings = ruling.word, self._store, self._vocabulary.allowed
        analyses = self._vocabulary.analyses(word) if ruling.spelt_right else []
        lemma, analysis = analyses[0] if analyses else (None, ())
        rows = [row for known in (word, lemma) if known and (row := store.words.get(known)) is not None]
        sources = store.sources[rows[0]] | store.sources[rows[-1]] if rows else 0
        pos = store.pos[rows[0]] or store.pos[rows[-1]] if rows and ruling.spelt_right else 0
        return Entry(
            ruling,
            lemma=lemma,
            pos=forms.names_of(pos, forms.PARTS_OF_SPEECH),
            frequency=self.frequency(word),
            sources=forms.names_of(sources, forms.SOURCES) + (("house",) if {word, lemma} & meanings.keys() else ()),
            analysis=analysis,
            pronunciation=metre.readings(word),
            meaning=meanings.get(word) or meanings.get(ruling.played_as or "") or meanings.get(lemma or "") or None,
            offensive=self.is_offensive(ruling.played_as or word),
        )

    def verdict(self, word: str) -> str:
        """The verdict alone. This is the fastest way through a long text, and it never raises."""
        if (row := self._row(word)) is not None and not self._vocabulary.may_overrule(word):
            return VERDICTS[self._store.verdicts[row]]
        form = self._form(word)
        return UNKNOWN if form is None or self._vocabulary.is_banned(form) else form.verdict

    def suggest(self, text: str, limit: int = 5) -> list[str]:
        """Other spellings that the writer may have meant, best first. None is offensive or banned."""
        from dorehami.lexicon.suggest import suggestions

        word = read_word(text)
        return suggestions(self._vocabulary, text, word, limit) if limit > 0 else []

    def find(
        self,
        letters: str,
        *,
        length: int | None = None,
        min_length: int = MIN_TILES,
        max_length: int | None = None,
        pattern: str | None = None,
        allow_names: bool = False,
        allow_inflected: bool = False,
        allow_rare: bool = False,
        allow_offensive: bool = False,
    ) -> list[str]:
        """The playable words that the tiles make, longest first, then commonest. `?` is a blank or an open place."""
        from dorehami.lexicon.racks import Finder

        rack = read_rack(letters)
        places = None if pattern is None else read_pattern(pattern)
        exact = [size for size in (length, places and len(places)) if isinstance(size, int)]
        shortest, longest = max([min_length, *exact]), min([MAX_TILES if max_length is None else max_length, *exact])
        wanted = {WORD: True, NAME: allow_names, INFLECTED: allow_inflected, RARE: allow_rare}
        self._finder = self._finder or Finder(self._vocabulary)
        return self._finder.find(rack, shortest, longest, places, list(filter(wanted.get, wanted)), allow_offensive)

    def rhyme(self, word: str, limit: int = 10) -> list[str]:
        """Headwords of the same metre, best first."""
        from dorehami.lexicon import metre

        return metre.rhymes(self, word, limit)

    def frequency(self, word: str) -> float:
        """On the Zipf scale: 3 is once in a million words, and each step is ten times more. 0.0 if unseen."""
        row = self._row(word)
        if row is None:
            row = self._row(clean(word))
        return 0.0 if row is None else self._store.zipfs[row] / ZIPF_STEPS

    def is_everyday(self, word: str) -> bool:
        """Whether a child would know this headword."""
        form = self._form(word)
        return form is not None and bool(form.flags & forms.EVERYDAY) and not self._vocabulary.is_banned(form)

    def is_offensive(self, word: str) -> bool:
        form = self._form(word)
        return form is not None and bool(form.flags & forms.OFFENSIVE)

    def lemmas(self, word: str) -> tuple[str, ...]:
        """The word itself if it is a headword or a name, and every one that it can be a form of."""
        return self._vocabulary.lemmas(clean(word)) if word in self else ()

    def starting_with(self, prefix: str) -> Iterator[str]:
        """The headwords that start so, in dictionary order."""
        start, store, vocabulary = clean(prefix), self._store, self._vocabulary
        if start and not is_persian(start):
            return iter(())
        words = {word for word, row in store.words.iteritems(start) if VERDICTS[store.verdicts[row]] == WORD}
        if self._has_house:
            words = {word for word in words if not vocabulary.is_banned(forms.Form(word, WORD))}
            words.update(word for word in vocabulary.allowed if word.startswith(start))
        return iter(sorted(words, key=sort_key))

    def __iter__(self) -> Iterator[str]:
        return self.starting_with("")

    def __len__(self) -> int:
        return sum(1 for _ in self) if self._has_house else self._store.verdicts.tobytes().count(VERDICTS.index(WORD))

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.verdict(word) in SPELT_RIGHT

    def _row(self, word: str) -> int | None:
        row: int | None = self._store.words.get(word) if is_persian(Key(word)) else None
        return row

    def _form(self, text: str) -> Form | None:
        return self._vocabulary.form(clean(text)) if len(text) <= MAX_WORD * 4 else None
