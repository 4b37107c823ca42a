"""A real box's printed names, prices and tile counts, where they differ from ours. docs/amirza.md has the format."""

from __future__ import annotations

import os
from collections import Counter
from dataclasses import dataclass

from dorehami.amirza.hints.cards import BAG, CARDS, MAX_PRICE, RACK_SIZE, Card, in_alphabet_order, named
from dorehami.inputs.cells import as_cell
from dorehami.inputs.errors import InputError
from dorehami.inputs.files import shown_name, write_atomically
from dorehami.inputs.rows import read_rows
from dorehami.inputs.text import ascii_digits, plain
from dorehami.lexicon.text import ALPHABET, clean, tiles
from dorehami.table.settings import user_path

KEPT_BOX = "amirza-box.tsv"
MAX_NAME = 40
MAX_COPIES = 99

_COLUMNS = {
    "item": ("id", "card", "tile", "کارت", "شناسه", "حرف"),
    "number": ("coins", "price", "copies", "count", "سکه", "قیمت", "تعداد"),
    "name": ("نام", "اسم"),
    "aloud": ("شفاهی", "بلند"),
}
_ALOUD = {"yes": True, "true": True, "1": True, "aloud": True, "بله": True, "آره": True, "شفاهی": True}
_ALOUD |= dict.fromkeys(("no", "false", "0", "", "نه", "خیر"), False)


@dataclass(frozen=True)
class Box:
    printed: tuple[Card, ...] = ()
    bag: str = ""

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple((CARDS | {card.id: card for card in self.printed}).values())

    @property
    def tiles(self) -> str:
        return self.bag or BAG

    def card(self, card_id: str) -> Card:
        return next(card for card in self.cards if card.id == card_id)

    def with_card(self, card: Card) -> Box:
        cards = (card if old.id == card.id else old for old in self.cards)
        return Box(tuple(card for card in cards if card != CARDS[card.id]), self.bag)

    def with_copies(self, tile: str, copies: int) -> Box:
        bag = in_alphabet_order(self.tiles.replace(tile, "") + tile * copies)
        return Box(self.printed, "" if bag == BAG else bag)

    def check(self) -> None:
        for card in self.printed:
            check_card(card)
        if not set(self.tiles) <= set(ALPHABET) or not 2 * RACK_SIZE <= len(self.tiles) <= MAX_COPIES * len(ALPHABET):
            raise InputError("box.bag-too-small", least=2 * RACK_SIZE)
        names = Counter(tiles(card.name) for card in self.printed if card.name)
        if twice := [card.name for card in self.printed if names[tiles(card.name)] > 1]:
            raise InputError("box.same-name", name=twice[0])


def check_card(card: Card) -> None:
    if card.id not in CARDS:
        raise InputError("amirza.unknown-card", card=plain(card.id[:MAX_NAME]))
    if not 1 <= card.coins <= MAX_PRICE:
        raise InputError("box.bad-price", most=MAX_PRICE)
    if len(card.name) > MAX_NAME or card.name != plain(card.name):
        raise InputError("box.name-too-long", limit=MAX_NAME)


def kept() -> Box:
    return read(user_path(KEPT_BOX)) if os.path.exists(user_path(KEPT_BOX)) else Box()


def keep(box: Box) -> None:
    box.check()
    write_atomically(user_path(KEPT_BOX), as_text(box))


def as_text(box: Box) -> str:
    rows = [(card.id, card.coins, as_cell(card.name), "yes" if card.aloud else "no") for card in box.cards]
    rows += [(tile, box.tiles.count(tile), "", "") for tile in ALPHABET]
    return "".join("\t".join(map(str, row)) + "\n" for row in [_COLUMNS, *rows])


def read(path: str | os.PathLike[str]) -> Box:
    rows = read_rows(path, headers=_COLUMNS, max_rows=200, max_bytes=1024 * 1024, prose=False, second_holds=r"^\d")
    if not rows:
        raise InputError("box.empty", file=shown_name(path))
    box, seen = Box(), set()
    for line, row in rows:
        where = {"file": shown_name(path), "line": line}
        card, tile = named(row["item"][:200]), tiles(row["item"])
        if card is None and (len(tile) != 1 or tile not in ALPHABET):
            raise InputError("box.unknown-item", item=plain(row["item"][:MAX_NAME]), **where)
        if (card or tile) in seen:
            raise InputError("box.item-twice", item=plain(row["item"]), **where)
        seen.add(card or tile)
        if card is None:
            box = box.with_copies(tile, _number(row["number"], range(MAX_COPIES + 1), where))
        elif (aloud := _ALOUD.get(ascii_digits(clean(row["aloud"])).lower())) is None:
            raise InputError("box.bad-aloud", **where)
        else:
            coins = _number(row["number"], range(1, MAX_PRICE + 1), where) if row["number"] else card.coins
            box = box.with_card(Card(card.id, coins, plain(row["name"]), aloud))
    box.check()
    return box


def _number(cell: str, allowed: range, where: dict[str, object]) -> int:
    # Spreadsheets write 4 as 4.0 or 4,00.
    whole, _, fraction = ascii_digits(plain(cell)).replace(",", ".").replace("٫", ".").partition(".")
    if whole.isascii() and whole.isdigit() and len(whole) < 9 and fraction in ("", "0", "00") and int(whole) in allowed:
        return int(whole)
    raise InputError("box.bad-number", value=plain(cell[:20]), least=allowed[0], most=allowed[-1], **where)
