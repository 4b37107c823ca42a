"""The words that the deck understands, and how a clue or a caption is read into them."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from dorehami.detective.deck import files
from dorehami.lexicon import Lexicon
from dorehami.lexicon.text import HALF_SPACE, MAX_WORD, clean, is_persian, tiles

THEME_NAME = 1.0
THEME_WORD = 0.82
KEYWORD = 0.65

_MAX_WORDS = 40
_SHORTEST_ROOT = 3
# Endings that make a new word on the same subject: بارانی، کودکانه، ترسناک، باغبان، خستگی.
_ENDINGS = {"یی": "", "ی": "", "گی": "ه", "انه": "", "ناک": "", "مند": "", "بان": "", "ستان": "", "زار": "", "گاه": ""}
_FUNCTION_WORDS = frozenset(
    """
    و یا که را از به با بی در بر تا برای روی رو توی تو زیر بالای کنار میان وسط پشت پیش مثل چون اگر اما ولی هم هر همه هیچ
    این آن یک یه من ما او شما خود خودش است هست بود شد شده نیست کرد کرده کردن شدن بودن دارد داده داد زده ها های می نمی
    خیلی فقط هنوز نه چه بار سر پای a an and at in is of on the to with
    """.split()  # noqa: SIM905
)


def key_of(word: str) -> str:
    """One key for every way of spacing a word."""
    return clean(word).replace(HALF_SPACE, "").replace(" ", "").casefold()


@dataclass(frozen=True, slots=True)
class Vocabulary:
    words_of: Mapping[str, tuple[str, ...]]
    themes_of: Mapping[str, Mapping[str, float]]
    neighbours: Mapping[str, frozenset[str]]
    by_tiles: Mapping[str, str]


@cache
def vocabulary() -> Vocabulary:
    """Two themes are neighbours when one lists the other's name among its words."""
    themes = files.word_lists("themes.txt")
    themes_of: dict[str, dict[str, float]] = {}
    for thing in files.things().values():
        for word in thing.words:
            themes_of.setdefault(key_of(word), {})[thing.themes[0]] = THEME_WORD
    neighbours: dict[str, set[str]] = {theme: set() for theme in themes}
    for theme, words in themes.items():
        for word in words:
            themes_of.setdefault(key_of(word), {})[theme] = THEME_WORD
            if word in themes:
                neighbours[theme].add(word)
                neighbours[word].add(theme)
    for name, keywords in files.word_lists("keywords.txt").items():
        for word in keywords:
            themes_of.setdefault(key_of(word), {files.things()[name].themes[0]: KEYWORD})
    # A theme's name means that theme alone. Its neighbours would otherwise spread it over most of the deck.
    themes_of |= {key_of(theme): {theme: THEME_NAME} for theme in themes}
    return Vocabulary(
        {theme: (theme, *words) for theme, words in themes.items()},
        themes_of,
        {theme: frozenset(others) for theme, others in neighbours.items()},
        {tiles(key): key for key in themes_of},
    )


class Reader:
    """Reads free text into keys. A word that is known as it stands is never taken apart: ماهی is not ماه."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.lemmas = lru_cache(maxsize=1 << 15)(self._lemmas)

    def senses(self, clue: str, named: Container[str]) -> tuple[tuple[str, ...], ...]:
        """The keys of each known word of a clue. `named` holds the keys that a deck's captions add."""
        text = " ".join(_tokens(clue))
        if whole := self.keys(text, named):
            return (whole,)
        return tuple(dict.fromkeys(keys for word in self.words(text) if (keys := self.keys(word, named))))

    def words(self, text: str) -> Iterator[str]:
        """The words of a text that carry its meaning. Two that make a known compound stay together."""
        tokens = _tokens(text)
        while tokens:
            word = tokens.pop(0)
            if tokens and _is_compound(word, tokens[0]):
                yield f"{word} {tokens.pop(0)}"
            elif word not in _FUNCTION_WORDS:
                yield word

    def keys(self, word: str, named: Container[str] = ()) -> tuple[str, ...]:
        """The known keys that a word stands for: its own, or else those of its lemmas, or else those of its root."""
        known = vocabulary().themes_of
        if key_of(word) in known:
            return (key_of(word),)
        # People type اسمان for آسمان. Where both spellings are known, as ابرو and آبرو are, each was found above.
        if respelt := vocabulary().by_tiles.get(tiles(word)):
            return (respelt,)
        for forms in ((word, *self.lemmas(word)), self._roots(word)):
            if keys := tuple(dict.fromkeys(key for key in map(key_of, forms) if key in known or key in named)):
                return keys
        return ()

    def _lemmas(self, word: str) -> tuple[str, ...]:
        joined = clean(word.replace(" ", HALF_SPACE))
        return tuple(self._lexicon.lemmas(joined)) if is_persian(joined) and len(joined) <= MAX_WORD else ()

    def _roots(self, word: str) -> Iterator[str]:
        for lemma in self.lemmas(word):
            for ending, restored in _ENDINGS.items():
                root = lemma.removesuffix(ending).rstrip(HALF_SPACE) + restored
                if lemma.endswith(ending) and len(root) >= _SHORTEST_ROOT:
                    yield root


def _is_compound(first: str, second: str) -> bool:
    """«پشت بام» is one word. The shortest particles join nothing, or «تا کسی» would be a taxi."""
    is_particle = first in _FUNCTION_WORDS and len(first) <= 2
    return not is_particle and second not in _FUNCTION_WORDS and key_of(first + second) in vocabulary().themes_of


def _tokens(text: str) -> list[str]:
    words = re.findall(r"(?:[^\W\d_]|\u200c)+", clean(text[: _MAX_WORDS * MAX_WORD]).casefold())
    return words[:_MAX_WORDS]
