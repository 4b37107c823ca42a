"""What one card is linked to, and how strongly: from its scene if it is built in, or else from its caption."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache

from dorehami.detective.deck import files
from dorehami.detective.deck.cards import Card, builtin_deck
from dorehami.detective.deck.vocabulary import Reader, key_of, vocabulary

# A card's things are ranked as its caption names them, then by size. The later ones count for less.
_NAMED_BY_RANK = (1.0, 0.95, 0.92, 0.9, 0.9)
_THEMED_BY_RANK = (0.8, 0.7, 0.6, 0.52, 0.5)
_OTHER_NAME = 0.92
_KEYWORD = 0.6
_IN_CAPTION = 0.88
_SCENE_THEME = 0.85
_BACKDROP_THEME = 0.62
_CAPTION_THEME = 0.8


@dataclass(frozen=True, slots=True)
class Links:
    """Strengths by word key and by theme. `parts` has the links of each thing by its name, the main thing first.

    `unseen` names the things that only the picture has. A terminal with no pictures does not show them.
    """

    words: Mapping[str, float]
    themes: Mapping[str, float]
    spellings: tuple[str, ...]
    parts: Mapping[str, Links] = field(default_factory=dict)
    unseen: frozenset[str] = frozenset()


def card_links(card: Card, reader: Reader) -> Links:
    is_builtin = card.id in files.scenes() and card in builtin_deck()
    return _scene_links(files.scenes()[card.id], reader) if is_builtin else _caption_links(card.caption, reader)


def _scene_links(scene: files.Scene, reader: Reader) -> Links:
    # A word with two readings is left out: the painter's «می‌کشد» must not suggest کشتن.
    readings = map(reader.keys, reader.words(scene.caption))
    told = {keys[0]: _IN_CAPTION for keys in readings if len(keys) == 1}
    things = files.things()
    ranked = sorted(scene.things, key=lambda name: _first_mention(things[name], list(told)))
    parts = {things[name].words[0]: _thing_links(name, rank) for rank, name in enumerate(ranked)}
    backdrops = files.word_lists("backdrops.txt")
    setting = {theme: _BACKDROP_THEME for part in scene.backdrop for theme in backdrops[part]}
    links = _joined(parts, Links(told, setting | dict.fromkeys(scene.themes, _SCENE_THEME), ()))
    unseen = (things[name] for name in ranked if not _emoji_shows(things[name]))
    return replace(links, unseen=frozenset(t.words[0] for t in unseen if _first_mention(t, list(told)) == len(told)))


def _emoji_shows(thing: files.Thing) -> bool:
    """A stand-in emoji may be the picture of something else: a terminal has 💧 for a rain cloud."""
    owner = _things_by_picture().get(thing.emoji, thing)
    return bool(thing.emoji) and not set(owner.words).isdisjoint(thing.words)


@cache
def _things_by_picture() -> Mapping[str, files.Thing]:
    return {thing.picture: thing for thing in files.things().values()}


def _first_mention(thing: files.Thing, caption_keys: list[str]) -> int:
    names = set(map(key_of, thing.words))
    return next((place for place, key in enumerate(caption_keys) if key in names), len(caption_keys))


def _thing_links(name: str, rank: int) -> Links:
    thing = files.things()[name]
    # A keyword that names a theme, such as «حیوان», counts through the thing's own themes or not at all.
    keywords = [word for word in files.word_lists("keywords.txt").get(name, ()) if word not in vocabulary().words_of]
    words = (
        dict.fromkeys(map(key_of, keywords), _KEYWORD * _THEMED_BY_RANK[rank] / _THEMED_BY_RANK[0])
        | dict.fromkeys(map(key_of, thing.words), _OTHER_NAME * _NAMED_BY_RANK[rank])
        | {key_of(thing.words[0]): _NAMED_BY_RANK[rank]}
    )
    return Links(words, dict.fromkeys(thing.themes, _THEMED_BY_RANK[rank]), thing.words)


def _caption_links(caption: str, reader: Reader) -> Links:
    """Each word of the caption is taken for a thing. Those that the deck knows come first, ahead of any verb."""
    words = sorted(reader.words(caption), key=lambda word: not reader.keys(word))
    return _joined(dict(_word_links(word, reader) for word in words if len(word) > 1))


def _word_links(word: str, reader: Reader) -> tuple[str, Links]:
    lemmas = reader.lemmas(word)
    known = reader.keys(word)
    forms = (word,) if known == (key_of(word),) else (*lemmas, word)
    name = next((form for form in forms if key_of(form) in known), forms[0])
    themes = _strongest(vocabulary().themes_of[key] for key in known)
    words = dict.fromkeys([*known, *map(key_of, forms)], _NAMED_BY_RANK[1])
    return name, Links(words, {theme: share * _CAPTION_THEME for theme, share in themes.items()}, (name,))


def _joined(parts: Mapping[str, Links], *others: Links) -> Links:
    every = [*parts.values(), *others]
    return Links(
        _strongest(links.words for links in every),
        _strongest(links.themes for links in every),
        tuple(word for links in every for word in links.spellings),
        parts,
    )


def _strongest(strengths: Iterable[Mapping[str, float]]) -> dict[str, float]:
    best: dict[str, float] = {}
    for each in strengths:
        for name, strength in each.items():
            best[name] = max(strength, best.get(name, 0))
    return best
