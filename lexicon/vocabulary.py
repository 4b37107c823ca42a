"""Which spellings exist: the stored ones, the forms that the grammar makes of them, and the house list over both.

`Vocabulary.judge` applies the rules in their order, and is the place to start reading.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Protocol

from dorehami.lexicon.edits import one_slip_away
from dorehami.lexicon.forms import (
    ADDED,
    COMPOUND,
    INFLECTED,
    NAME,
    OFFENSIVE,
    RARE,
    SLIP,
    SPELT_RIGHT,
    SPOKEN,
    UNKNOWN,
    VARIANT,
    WORD,
    Form,
    Pieces,
)
from dorehami.lexicon.grammar import tenses
from dorehami.lexicon.grammar.compounds import Compounds
from dorehami.lexicon.grammar.endings import NOUN, derivations, shape_of
from dorehami.lexicon.grammar.spoken import Speech
from dorehami.lexicon.grammar.verbs import Verbs
from dorehami.lexicon.house import HouseList
from dorehami.lexicon.store import Store, sound
from dorehami.lexicon.text import HALF_SPACE, Key, is_persian, key_tiles

HOUSE_ZIPF = 3.0  # a word that a table bothered to add is not a rare one there
SPOKEN_IS_RARER = 1.1  # on the Zipf scale, than the written form

_RULES = {WORD: "dictionary", NAME: "names", INFLECTED: "grammar", RARE: "untrusted", UNKNOWN: "misspellings"}


class Deciding(Protocol):
    """A dictionary that the user added, whose words are accepted."""

    def spellings(self, tiles: str) -> list[str]: ...


class Vocabulary:
    """Methods take cleaned words."""

    def __init__(self, store: Store, house: HouseList | None, deciding: Sequence[Deciding] = ()) -> None:
        self.store = store
        self._deciding = deciding
        self.verbs = Verbs(store)
        self.allowed: dict[str, str] = dict(house.allowed.items()) if house else {}
        # Words are compared by their tiles, so a ban covers every spelling of them.
        self.banned = frozenset(map(key_tiles, house.banned)) if house else frozenset()
        self._compounds = Compounds(self.verbs, self.listed)
        self.speech = Speech(self.verbs, self._listed_or_spoken, self.right)

    def judge(self, word: Key) -> tuple[Form | None, str]:
        """What this very spelling is, bans aside, and the rule that says so. There is no form if it is `unknown`."""
        if not is_persian(word):
            return None, "none"
        form, rule = self._judge_alone(word)
        if self._deciding and (form is None or form.verdict == RARE) and (added := self.added(word)):
            return added, "added-dictionary"
        return form, rule

    def added(self, word: str) -> Form | None:
        """The word as a deciding dictionary lists it. It takes no endings, since its class is not known."""
        if not any(word in dictionary.spellings(key_tiles(word)) for dictionary in self._deciding):
            return None
        stored = self.store.form(word)
        return (
            Form(word, WORD, stored.zipf, flags=ADDED | stored.flags & OFFENSIVE)
            if stored
            else Form(word, WORD, flags=ADDED)
        )

    def _judge_alone(self, word: Key) -> tuple[Form | None, str]:
        listed = self.listed(word)
        if listed and word in self.allowed:
            return listed, "house"
        if not (listed and self.is_settled(listed.verdict, listed.flags)) and (made := self._made(word)):
            return made, _rule_of(made)
        if listed and listed.flags & SPOKEN:
            listed.standard = self.store.link(word)
            return listed, "spoken"
        if listed:
            return listed if listed.verdict != UNKNOWN else None, _rule_of(listed)
        spoken = self._spoken(word)
        return spoken, "spoken" if spoken else "none"

    def right(self, word: str) -> Form | None:
        """The word, if it is spelt right. This is quicker than `judge` for one that is not."""
        listed = self.listed(word)
        if listed and listed.verdict in SPELT_RIGHT:
            return listed
        return None if listed and self.is_settled(listed.verdict, listed.flags) else self._made(word)

    def is_settled(self, verdict: str, flags: int) -> bool:
        """Whether a stored verdict holds without asking the grammar.

        The build has asked it of the untrusted words, but not of the listed spoken and offensive ones, and the house
        list may give any of them a stem.
        """
        is_misspelling = verdict == UNKNOWN and not flags & SLIP
        return verdict in SPELT_RIGHT or is_misspelling or not (self.allowed or flags & (SPOKEN | OFFENSIVE))

    def listed(self, word: str) -> Form | None:
        stored = self.store.form(word)
        if word not in self.allowed or (stored and stored.verdict == WORD):
            return stored
        zipf, flags = (stored.zipf, stored.flags & OFFENSIVE) if stored else (0, 0)
        return Form(word, WORD, max(HOUSE_ZIPF, zipf), shape_of(word) | NOUN, flags)

    @cached_property
    def house_sounds(self) -> dict[str, list[str]]:
        sounds: dict[str, list[str]] = {}
        for word in self.allowed:
            sounds.setdefault(sound(key_tiles(word)), []).append(word)
        return sounds

    def sounding(self, key: str) -> list[Form]:
        """The listed right spellings that have this sound key."""
        stored = self.store.sounding(key)
        if not self.allowed or key not in self.house_sounds:
            return stored
        added = filter(None, map(self.listed, self.house_sounds[key]))
        return [*added, *(form for form in stored if form.spelling not in self.allowed)]

    def listed_with(self, tiles: str) -> list[Form]:
        return [form for form in self.sounding(sound(tiles)) if key_tiles(form.spelling) == tiles]

    def spellings(self, tiles: str) -> list[Form]:
        """Every right spelling of these tiles that is not banned, the one to show first."""
        made = [*self.verbs.spelling(tiles), *derivations(tiles, self._stems_with)]
        forms = [*self.listed_with(tiles), *filter(self.admits, sorted(made, key=Form.likelihood))]
        theirs = (word for dictionary in self._deciding for word in dictionary.spellings(tiles))
        added = filter(None, (self.added(word) for word in theirs if not self.right(word)))
        return [form for form in (*sorted(forms, key=Form.preference), *added) if not self.is_banned(form)]

    def admits(self, made: Form) -> bool:
        """Whether a form that a rule made is new: a listed spelling has its own verdict."""
        return made.spelling not in self.store.words and made.spelling not in self.allowed

    def is_banned(self, form: Form) -> bool:
        """A ban on a word also covers the forms that can only be its own."""
        if not self.banned or form.spelling in self.allowed:
            return False
        if key_tiles(form.spelling) in self.banned:
            return True
        lemmas = self.lemmas(form.spelling) if form.verdict == INFLECTED else ()
        return bool(lemmas) and all(key_tiles(lemma) in self.banned and lemma not in self.allowed for lemma in lemmas)

    def standard(self, form: Form) -> str | None:
        """The standard spelling of a variant, or the written form of a spoken one."""
        if form.standard or not form.flags & VARIANT:
            return form.standard
        if form.verdict != INFLECTED:
            return self.store.link(form.spelling)
        return next((made.standard for made in self.parses(form.spelling)), None)

    def lemmas(self, word: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(lemma for lemma, _ in self.analyses(word)))

    def analyses(self, word: str) -> list[tuple[str, Pieces]]:
        """Each lemma that a right spelling can belong to, with its pieces, likeliest first."""
        listed = self.listed(word)
        if listed and listed.verdict not in SPELT_RIGHT and not self.right(word):
            return []
        if " " in word and not listed:
            return list(filter(None, [tenses.analysis(word, self.analyses)]))
        own = [listed] if listed and listed.verdict in (WORD, NAME) else []
        # Many a noun could be read as a bare command, but that does not make باران a form of باراندن.
        made = [
            form for form in self.parses(word) if not own or [label for _, label in form.pieces] != ["present-stem"]
        ]
        found = [(form.lemma, form.analysis()) for form in own + made]
        if listed and listed.verdict == INFLECTED and (whole := self.store.link(word)):  # a contraction, such as چیست
            first, *rest = whole.split()
            found.insert(0, (first, ((first, "stem"), *((part, "word") for part in rest))))
        return found

    def parses(self, word: str) -> list[Form]:
        """Each way in which the grammar makes this very spelling, likeliest first."""
        made = [*self._made_stems(word), *derivations(word, self._stems)]
        return sorted((form for form in made if form.spelling == word), key=Form.likelihood) if made else made

    def _made(self, word: str) -> Form | None:
        if " " not in word:
            return next(iter(self.parses(word)), None)
        infinitive = next(filter(None, map(self.listed, self.lemmas(word))), None)
        return infinitive and Form(word, INFLECTED, flags=infinitive.flags & OFFENSIVE)

    def _spoken(self, word: str) -> Form | None:
        """Speech must be a likelier source than a slip. A common spoken form is stored, and never gets here."""
        spoken = None if " " in word else self.speech.written(word)
        if spoken is None or self.is_plainly_misspelt(word):
            return None
        others = one_slip_away(self.store, key_tiles(word), spoken.weight - SPOKEN_IS_RARER)
        # Every spoken form is a slip away from some written form of its own word.
        return None if any(spoken.lemma not in self.lemmas(other.spelling) for _, other in others) else spoken

    def is_plainly_misspelt(self, word: str) -> bool:
        """Whether it is a verb or a stored word but for a half-space, a madda or a hamza, or has ن for its tanvin."""
        tiles = key_tiles(word)
        # A half-space is typed on purpose: می‌رم is no slip for میرم.
        others = (*self.verbs.spelling(tiles), *self.listed_with(tiles))
        return bool(self.with_tanvin(word)) or any(
            other.spelling.count(HALF_SPACE) >= word.count(HALF_SPACE) for other in others
        )

    def with_tanvin(self, word: str) -> Form | None:
        """The adverb that a word spells as it sounds: لطفاً for لطفن. Such an adverb takes no endings."""
        adverb = self.listed(word[:-1] + "ا") if word.endswith("ن") else None
        return adverb if adverb and adverb.verdict == WORD and not adverb.paradigm & NOUN else None

    def _made_stems(self, word: str) -> list[Form]:
        return [*self.verbs.spelling(key_tiles(word)), *self._compounds.spelt(word)]

    def _stems(self, word: str) -> Iterator[Form]:
        if (listed := self.listed(word)) and listed.paradigm:
            yield self._with_standard(listed)
        yield from self._made_stems(word)

    def _stems_with(self, tiles: str) -> Iterator[Form]:
        yield from map(self._with_standard, self.listed_with(tiles))
        yield from self.verbs.spelling(tiles)

    def _with_standard(self, form: Form) -> Form:
        if form.flags & VARIANT and form.paradigm:
            form.standard = self.store.link(form.spelling)
        return form

    def _listed_or_spoken(self, tiles: str) -> list[Form]:
        forms = self.listed_with(tiles)
        for spelling in {tiles, "آ" + tiles[1:]} if tiles[0] == "ا" else {tiles}:
            if (spoken := self.store.form(spelling)) and spoken.flags & SPOKEN:
                spoken.standard = self.store.link(spelling)
                forms.append(spoken)
        return forms


def _rule_of(form: Form) -> str:
    return "slip" if form.flags & SLIP else "compound" if form.flags & COMPOUND else _RULES[form.verdict]
