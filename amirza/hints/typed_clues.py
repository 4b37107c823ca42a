"""Reads a clue as people type it: `CARD[:ARG]=ANSWER`, in Persian or English, into the form that `answers` gives.

An answer that is well formed is taken even if no word could give it. The solver then names it as the conflict.
"""

from __future__ import annotations

from collections.abc import Sequence

from dorehami.amirza.hints.answers import DRAWS, NONE, VOWELS, Clue, truthful
from dorehami.amirza.hints.cards import WORD_SIZES, Card, read_argument, read_card
from dorehami.inputs.errors import InputError
from dorehami.inputs.text import ascii_digits, plain
from dorehami.lexicon.text import ALPHABET, Tiles, is_persian, missing_tiles, read_word, tiles

MAX_CLUE = 300

_NOTHING = ("no", "n", "none", "0", "نه", "خیر", "نخیر", "ندارد", "نداره", "نیست", "هیچ", "هیچی", "هیچکدام", "صفر")
_YES_OR_NO = dict.fromkeys(("yes", "y", "1", "ب", "بله", "بلی", "اره", "اری", "دارد", "داره", "هست"), "yes")
_YES_OR_NO |= dict.fromkeys((*_NOTHING, "ن", "2"), "no")
_LENGTHS = dict.fromkeys(("longer", "1", "بلندتر", "بلند", "درازتر", "بزرگتر", "بیشتر"), "longer")
_LENGTHS |= dict.fromkeys(("shorter", "2", "کوتاهتر", "کوتاه", "کوچکتر", "کمتر"), "shorter")
_LENGTHS |= dict.fromkeys(("equal", "same", "3", "هماندازه", "مساوی", "برابر"), "equal")
_NUMBERS = ("صفر", "یک", "دو", "سه", "چهار", "پنج", "شش", "هفت", "هشت", "نه", "ده", "یازده", "دوازده")
_PUNCTUATION = str.maketrans("", "", ",،«»\"'")

_KINDS = dict.fromkeys(("first-letter", "last-letter"), "letter")
_KINDS |= dict.fromkeys(("ask-letter", "rare-letter"), "yes-or-no")
_KINDS |= dict.fromkeys(("build-word", "dynamic-build"), "tiles")
_KINDS |= {card: card for card in (*DRAWS, "compare-length", "ask-position", "rhyme", "length")}


def answer_kind(card: str) -> str:
    """The sort of answer that a card gets. The wording has a `solver.expects-KIND` for each."""
    return _KINDS.get(card, "count")


def read_clue(text: str, cards: Sequence[Card], rack: str, own_rack: str | None = None) -> Clue:
    question, equals, answer = text.partition("=")
    name, _, arg = question.partition(":")
    if not equals or not name.strip() or len(text) > MAX_CLUE:
        raise InputError("solver.clue-form", clue=plain(text[:40]))
    card = read_clue_card(name, cards)
    return read_answer(card, read_argument(card, arg, rack, own_rack), answer)


def read_clue_card(text: str, cards: Sequence[Card]) -> Card:
    """By id, name or number."""
    numbered = {str(number): card for number, card in enumerate(cards, 1)}
    card = numbered.get(ascii_digits(text.strip())) or read_card(text.strip(), cards)
    if card.aloud:
        raise InputError("solver.aloud", card=card.name or plain(text[:40]))
    return card


def read_answer(card: Card, arg: str, text: str) -> Clue:
    kind, typed = answer_kind(card.id), text.translate(_PUNCTUATION)
    said = ascii_digits(tiles(typed[:MAX_CLUE])).lower()
    answer = _rhyme(typed, said) if kind == "rhyme" else _answer(kind, card.id, tiles(arg), said)
    if not answer:
        raise InputError(f"solver.expects-{kind}", arg=arg)
    return Clue(card.id, arg, answer)


def written(fact: Clue | str) -> str:
    """A clue as `--clue` takes it. A wrong guess is its word."""
    if isinstance(fact, str):
        return fact
    return f"{fact.card}:{fact.arg}={fact.answer}" if fact.arg else f"{fact.card}={fact.answer}"


def _answer(kind: str, card: str, arg: Tiles, said: str) -> str | None:
    is_letter = len(said) == 1 and said in (VOWELS if kind == "buy-vowel" else ALPHABET)
    match kind:
        case "letter":
            return said if is_letter else None
        case "give-and-take" | "buy-vowel":
            return said if is_letter else NONE if said in _NOTHING else None
        case "yes-or-no":
            return _YES_OR_NO.get(said)
        case "compare-length":
            return _LENGTHS.get(said)
        case "tiles":
            # «نه» is two tiles if the word has them. They may be told in any order.
            if said and not missing_tiles(said, arg):
                return truthful(card, Tiles(said), arg)[0]
            return NONE if said in _NOTHING else None
        case "length":
            return _number(said, WORD_SIZES)
        case "ask-position":
            return "no" if said in (*_NOTHING, "ن") else _number(said, range(1, WORD_SIZES.stop))
    return "0" if said in (*_NOTHING, "ن") else _number(said, range(WORD_SIZES.stop))


def _number(said: str, allowed: range) -> str | None:
    return next((str(number) for number in allowed if said in (str(number), _NUMBERS[number])), None)


def _rhyme(typed: str, said: str) -> str | None:
    if said in (NONE, "0"):
        return NONE
    return word if said and is_persian(word := read_word(typed)) else None
