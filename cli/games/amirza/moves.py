"""A typed line as a move: `hint CARD [ARG]`, `guess WORD`, `challenge` or `resign`, in English or Persian."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from dorehami.amirza.game.actions import Challenge, Guess, Hint, Resign
from dorehami.amirza.hints.cards import CARDS, Card, named, partly_named
from dorehami.inputs.errors import InputError
from dorehami.inputs.numbers import read_number
from dorehami.inputs.text import plain
from dorehami.lexicon.text import clean, tiles

_LONGEST_NAME = 8
_VERBS = {
    "hint": ("hint", "راهنما", "راهنمایی", "کارت"),
    "guess": ("guess", "حدس"),
    "challenge": ("challenge", "اعتراض", "چالش"),
    "resign": ("resign", "انصراف", "تسلیم"),
    "cards": ("cards", "کارت‌ها"),
    "shuffle": ("shuffle", "بر بزن"),
    "sort": ("sort", "مرتب کن"),
    "words": ("words", "کلمه‌ها", "کلمات"),
    "nudge": ("nudge", "تلنگر"),
    "secret": ("secret", "کلمه من", "کلمه‌ی من", "کلمه‌ام"),
}


def verb_of(text: str) -> str | None:
    spelt = tiles(text.removeprefix("/")).lower()
    return next((verb for verb, words in _VERBS.items() if any(spelt == tiles(word) for word in words)), None)


def read_move(line: str, cards: tuple[Card, ...]) -> Hint | Guess | Challenge | Resign | None:
    """The move that a line spells out in full, or None if it starts with no verb."""
    first, _, rest = clean(line).partition(" ")
    match verb_of(first), rest:
        case "challenge", "":
            return Challenge()
        case "resign", "":
            return Resign()
        case "guess", word if word:
            return Guess(word)
        case "hint", wanted if wanted:
            if hint := read_hint(wanted, cards, loosely=True):
                return hint
            if read_hint(wanted, None, loosely=True):
                raise InputError("amirza.not-on-table")
            raise InputError("amirza.unknown-card", card=plain(wanted[:40]))
    return None


def read_hint(text: str, cards: tuple[Card, ...] | None, *, loosely: bool = False) -> Hint | None:
    """A card by number, id or name, then its letter or word. `loosely` also takes a part of a name.

    That is only for a line that must be a card: elsewhere «وزن» is a guess.
    """
    words = text.split()
    if cards and words and words[0].isdecimal():
        return Hint(cards[read_number(words[0], 1, len(cards)) - 1].id, " ".join(words[1:]))
    whole = _longest_name(words, cards, named)
    part = _longest_name(words, None, partly_named) if loosely else None
    if part and cards and part.card not in (card.id for card in cards):
        part = None
    # «حرف‌پرسی ب» is a card and its letter, though it is also the start of «حرف‌پرسی با جاش».
    return part if part and (whole is None or 0 < len(part.arg) < len(whole.arg)) else whole


def _longest_name(
    words: list[str], cards: tuple[Card, ...] | None, find: Callable[[str, Sequence[Card]], Card | None]
) -> Hint | None:
    """Names hold spaces, so the longest that fits is taken."""
    for count in range(min(len(words), _LONGEST_NAME), 0, -1):
        if card := find(" ".join(words[:count]), cards or tuple(CARDS.values())):
            return Hint(card.id, " ".join(words[count:]))
    return None
