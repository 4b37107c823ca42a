"""The 16 hint cards and the bag, as our box has them, and when a card may be used. `answers` has their effects."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from dorehami import data
from dorehami.data.catalogue import LANGUAGES, template
from dorehami.inputs.text import plain
from dorehami.lexicon.text import ALPHABET, Tiles, missing_tiles, read_word, tiles
from dorehami.table.game import Refusal
from dorehami.table.wording import Wording

RACK_SIZE = 12
WORD_SIZES = range(2, RACK_SIZE + 1)
WRONG_GUESS = 2
MAX_PRICE = 42
RARE_LETTERS = "ثذژضظ"

_TAKES_WORD = ("compare-length", "build-word", "dynamic-build")
_TAKES_LETTER = ("ask-letter", "ask-position", "count-copies", "share-letter", "rare-letter")
# Both sides answer these, so they are closed to a side whose own word has been found.
EXCHANGES = ("give-and-take", "share-letter")
_SHORTEST_PART = 3
_OTHER_NAMES = {
    "first-letter": ("اولین حرف",),
    "last-letter": ("آخرین حرف",),
    "length": ("طول", "تعداد حرف‌ها", "تعداد حروف"),
    "ask-position": ("جای حرف", "حرف‌پرسی با جایش"),
    "rhyme": ("قافیه", "هم‌قافیه"),
    "give-and-take": ("بده و بستان", "بده‌بستون"),
    "build-word": ("ساخت کلمه",),
    "vowel-count": ("تعداد مصوت‌ها",),
    "consonant-count": ("تعداد صامت‌ها",),
}


@dataclass(frozen=True)
class Card:
    """A card on the table. A real box may print its own `name`, or an effect that the players answer `aloud`."""

    id: str
    coins: int
    name: str = ""
    aloud: bool = False

    @property
    def takes(self) -> Literal["word", "letter", ""]:
        if self.aloud:
            return ""
        return "word" if self.id in _TAKES_WORD else "letter" if self.id in _TAKES_LETTER else ""

    @property
    def priced_by_tile(self) -> bool:
        return self.id == "dynamic-build" and not self.aloud

    def title(self, say: Wording) -> str:
        return self.name or say(f"cards.{self.id}")


def _rows(name: str) -> list[list[str]]:
    lines = Path(data.path("amirza", name)).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


_CARD_ROWS = _rows("cards.tsv")
CARDS = {card: Card(card, int(coins)) for card, _, coins, _ in _CARD_ROWS}
DECKS = {card: deck for card, deck, _, _ in _CARD_ROWS}
STARTER = tuple(card for card, _, _, starter in _CARD_ROWS if starter == "yes")
BAG = Tiles("".join(tile * int(copies) for tile, copies in _rows("tiles.tsv")))


def in_alphabet_order(rack: str) -> Tiles:
    return Tiles("".join(sorted(rack, key=ALPHABET.find)))


def named(text: str, cards: Sequence[Card] = tuple(CARDS.values())) -> Card | None:
    """The card with this id or name, however its spaces, half-spaces and ezafe were typed. A printed name wins."""
    wanted = _loose(text)
    return next((card for name, card in _names(cards) if name == wanted), None)


def partly_named(text: str, cards: Sequence[Card] = tuple(CARDS.values())) -> Card | None:
    """The one card that a part of a name or a usual other name stands for: «هم وزن», «قافیه».

    «کلمه‌ساز» is «کلمه‌سازی», as the other name that holds it is only a longer form of that one.
    """
    wanted = _loose(text)
    if len(wanted) < _SHORTEST_PART:
        return None
    others = [(_loose(name), card) for card in cards for name in _OTHER_NAMES.get(card.id, ())]
    found = [(name, card) for name, card in _names(cards) if wanted in name]
    found = [pair for pair in others if pair[0] == wanted] or found
    shortest, card = min(found, key=lambda pair: len(pair[0]), default=("", None))
    return card if all(other == card or name.startswith(shortest) for name, other in found) else None


def _names(cards: Sequence[Card]) -> list[tuple[str, Card]]:
    printed = [(card.name, card) for card in cards if card.name]
    ours = [(template(language, f"cards.{card.id}"), card) for language in LANGUAGES for card in cards]
    return [(_loose(name), card) for name, card in (*((card.id, card) for card in cards), *printed, *ours)]


def read_card(text: str, cards: Sequence[Card] = tuple(CARDS.values())) -> Card:
    if card := named(text[:200], cards) or partly_named(text[:200], cards):
        return card
    raise Refusal("amirza.unknown-card", card=plain(text[:40]))


def _loose(name: str) -> str:
    """An ezafe after ه may be typed or not: مقایسه‌ی طول."""
    return tiles(name.replace("-", "").replace("_", "")).lower().replace("هی", "ه")


def letters_for(card: Card, rack: str, own_rack: str) -> Tiles:
    """The letters that a card may ask about. This depends on the racks alone, so a menu of cards leaks nothing."""
    suits = {
        "count-copies": lambda letter: rack.count(letter) > 1,
        "share-letter": own_rack.__contains__,
        "rare-letter": RARE_LETTERS.__contains__,
    }.get(card.id, bool)
    return in_alphabet_order("".join(filter(suits, set(rack))) if card.takes == "letter" else "")


def why_unusable(card: Card, rack: str, own_rack: str, *, found_out: bool) -> str | None:
    """The catalogue key of the reason, or None if the card can be used."""
    if card.id in EXCHANGES and found_out and not card.aloud:
        return "amirza.word-already-found"
    if card.takes == "letter" and not letters_for(card, rack, own_rack):
        return f"amirza.no-letter-for-{card.id}"
    return None


def read_argument(card: Card, text: str, rack: str | None, own_rack: str | None = None) -> str:
    """The letter or word that goes with a card, cleaned. A rack that is None is unknown, and rules nothing out."""
    if not card.takes:
        if text.strip():
            raise Refusal("amirza.takes-nothing")
        return ""
    if not text.strip():
        raise Refusal(f"amirza.needs-{card.takes}")
    if card.takes == "word":
        return read_built_word(text, rack)
    letter = tiles(read_word(text))
    if len(letter) != 1 or letter not in ALPHABET:
        raise Refusal("amirza.needs-letter")
    if rack is not None and letter not in rack:
        raise Refusal("amirza.not-on-rack", letter=letter)
    if letter not in letters_for(card, letter * 2 if rack is None else rack, letter if own_rack is None else own_rack):
        raise Refusal(f"amirza.wrong-letter-for-{card.id}", letter=letter)
    return letter


def read_built_word(text: str, rack: str | None, *, secret: bool = False) -> str:
    """A word that the rack can build. The refusal of a secret does not quote any of it."""
    word = read_word(text)
    spelt = tiles(word)
    if not set(spelt) <= set(ALPHABET):
        raise Refusal("amirza.no-hamza-tile" if set(spelt) <= set(ALPHABET + "ء") else "amirza.persian-only")
    if len(spelt) not in WORD_SIZES:
        raise Refusal("amirza.word-size", least=WORD_SIZES[0], most=WORD_SIZES[-1])
    if rack is not None and (missing := missing_tiles(word, rack)):
        if secret:
            raise Refusal("amirza.secret-not-built")
        raise Refusal("amirza.missing-tiles", word=word, tiles=list(missing))
    return word
