"""Which spellings exist: the stored ones, their regular forms, and the house list laid over both."""

from __future__ import annotations

from dorehami.lexicon.endings import ANY_ENDING, CLITICS, PLURAL, derivations, usual_shape
from dorehami.lexicon.forms import INFLECTED, OFFENSIVE, SPELT_RIGHT, UNKNOWN, VARIANT, WORD, Form
from dorehami.lexicon.store import ANALYSIS, STANDARD, Store, sound
from dorehami.lexicon.text import HALF_SPACE, is_persian, key_tiles, without_hamza

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from dorehami.lexicon.endings import Pieces
    from dorehami.lexicon.house import HouseList
    from dorehami.lexicon.text import Key

HOUSE_ZIPF = 3.0  # a word that a table bothered to add is not a rare one there


class Vocabulary:
    """Methods take cleaned words."""

    def __init__(self, store: Store, house: HouseList | None) -> None:
        self.store = store
        self.allowed: dict[str, str] = dict(house.allowed.items()) if house else {}
        # Words are compared by their tiles, so a ban covers every spelling of them.
        self.banned = frozenset(map(key_tiles, house.banned)) if house else frozenset()
        self._house_sounds: dict[str, list[str]] | None = None

    def form(self, word: Key) -> Form | None:
        """What this very spelling is, bans aside. A known misspelling is None, even if a rule could make it."""
        if not is_persian(word):
            return None
        if listed := self.listed(word):
            return None if listed.verdict == UNKNOWN else listed
        if " " in word:
            return self._tense(word)
        made = [form for form in derivations(key_tiles(word), self.listed_with) if form.spelling == word]
        made = made and list(filter(self.admits, made))
        return min(made, key=lambda form: (form.is_of_name, form.preference())) if made else None

    def _tense(self, phrase: str) -> Form | None:
        infinitive = next(filter(None, map(self.listed, self.lemmas(phrase))), None)
        return infinitive and Form(phrase, INFLECTED, flags=infinitive.flags & OFFENSIVE)

    def listed(self, word: str) -> Form | None:
        stored = self.store.form(word)
        if word not in self.allowed or (stored and stored.verdict == WORD):
            return stored
        flags = stored.flags & OFFENSIVE if stored else 0
        return Form(
            word, WORD, max(HOUSE_ZIPF, stored.zipf if stored else 0), usual_shape(word) | PLURAL | CLITICS, flags
        )

    def may_overrule(self, word: str) -> bool:
        """Whether the house list could change a stored verdict. It is quick, and errs towards yes."""
        return bool(self.banned) or word in self.allowed

    def house_sounds(self) -> dict[str, list[str]]:
        if self._house_sounds is None:
            sounds: dict[str, list[str]] = {}
            for word in self.allowed:
                sounds.setdefault(sound(key_tiles(word)), []).append(word)
            self._house_sounds = sounds
        return self._house_sounds

    def sounding(self, key: str) -> list[Form]:
        """The listed right spellings that have this sound key."""
        stored = self.store.sounding(key)
        if not self.allowed or key not in self.house_sounds():
            return stored
        added = filter(None, map(self.listed, self.house_sounds()[key]))
        return [*added, *(form for form in stored if form.spelling not in self.allowed)]

    def listed_with(self, tiles: str) -> list[Form]:
        return [form for form in self.sounding(sound(tiles)) if key_tiles(form.spelling) == tiles]

    def derived(self, tiles: str) -> Iterator[Form]:
        return filter(self.admits, derivations(tiles, self.listed_with))

    def admits(self, made: Form) -> bool:
        """A rule's form gives way to what is listed: اسمان is a slip for آسمان, and میزند for می‌زند."""
        if made.spelling in self.store.words or made.spelling in self.allowed:
            return False
        if made.stem is None or made.ending is None or made.ending.text.startswith(HALF_SPACE):
            return True
        rivals = [without_hamza(form.spelling) for form in self.listed_with(key_tiles(made.spelling))]
        return not rivals or without_hamza(made.ending.standard_after(made.stem.spelling)) in rivals

    def spellings(self, tiles: str) -> list[Form]:
        """Every right spelling of these tiles that is not banned, the one to show first."""
        forms = [*self.listed_with(tiles), *self.derived(tiles)]
        return sorted((form for form in forms if not self.is_banned(form)), key=Form.preference)

    def is_banned(self, form: Form) -> bool:
        """A ban on a word also covers the forms that can only be its own."""
        if not self.banned or form.spelling in self.allowed:
            return False
        if key_tiles(form.spelling) in self.banned:
            return True
        lemmas = self.lemmas(form.spelling) if form.verdict == INFLECTED else ()
        return bool(lemmas) and all(key_tiles(lemma) in self.banned and lemma not in self.allowed for lemma in lemmas)

    def standard(self, form: Form) -> str | None:
        if not form.flags & VARIANT:
            return None
        if form.stem and form.ending:
            return form.ending.standard_after(self.standard(form.stem) or form.stem.spelling)
        return next(iter(self.store.links(form.spelling, STANDARD)), None)

    def lemmas(self, word: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(lemma for lemma, _ in self.analyses(word)))

    def analyses(self, word: str) -> list[tuple[str, Pieces]]:
        """Each lemma that a right spelling can belong to, with its pieces, likeliest first."""
        listed = self.listed(word)
        if listed and listed.verdict not in SPELT_RIGHT:
            return []
        if " " in word and not listed:
            from dorehami.lexicon import tenses

            return list(filter(None, [tenses.analysis(word, self.analyses)]))
        made = derivations(key_tiles(word), self.listed_with, granted=ANY_ENDING if listed else 0)
        stems = [(form.stem, form.ending) for form in made if form.spelling == word and form.stem and form.ending]
        stems.sort(key=lambda pair: (pair[0].is_of_name, not pair[1].fits(pair[0].paradigm), -pair[0].zipf))
        regular = [
            (lemma, pieces + ending.analysis()) for stem, ending in stems for lemma, pieces in self._own(stem)[:1]
        ]
        return (self._own(listed) if listed else []) + regular

    def _own(self, listed: Form) -> list[tuple[str, Pieces]]:
        """The analyses that need no rule: a headword's own, and the stored ones of verbs and plurals in ان."""
        word = listed.spelling
        own: list[tuple[str, Pieces]] = [] if listed.verdict == INFLECTED else [(word, ((word, "stem"),))]
        for link in self.store.links(word, ANALYSIS):
            _rank, lemma, *pieces = link.split(" ")
            own.append((lemma, tuple((piece.partition(":")[0], piece.partition(":")[2]) for piece in pieces)))
        return own
