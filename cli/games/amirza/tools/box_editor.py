"""`amirza box`: takes a real box's printed names, prices and tile counts once."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any

from dorehami.amirza.game.narration import effect_text
from dorehami.amirza.hints import box as boxes
from dorehami.amirza.hints.box import MAX_COPIES, Box, check_card
from dorehami.amirza.hints.cards import MAX_PRICE, Card
from dorehami.amirza.typed_options import by_number_or_name
from dorehami.cli.context import Context
from dorehami.cli.games.amirza.board import show_cards
from dorehami.inputs.errors import InputError
from dorehami.inputs.text import plain
from dorehami.lexicon.text import ALPHABET, tiles


def show_box(context: Context, box: Box) -> None:
    """A pipe gets the box as a file that `--box` reads."""
    terminal, copies = context.terminal, {tile: box.tiles.count(tile) for tile in ALPHABET}
    if context.json:
        cards = [{"id": c.id, "name": c.title(context.say), "coins": c.coins, "aloud": c.aloud} for c in box.cards]
        terminal.json({"cards": cards, "tiles": copies})
    elif terminal.is_screen:
        show_cards(terminal, box.cards)
        terminal.heading(context.say("box.tiles", count=len(box.tiles)))
        terminal.row([f"{tile} {context.say.value(count)}" for tile, count in copies.items()], 3)
    else:
        terminal.show(boxes.as_text(box).rstrip("\n"))


def edit_box(context: Context) -> None:
    """Each change is kept at once, so that stopping halfway loses nothing."""
    ask, say = context.prompter(), context.say

    def take(line: str) -> bool:
        box = boxes.kept()
        if len(tile := tiles(line)) == 1 and tile in ALPHABET:
            copies = ask.number(say("box.ask-copies", tile=tile), 0, MAX_COPIES, box.tiles.count(tile))
            boxes.keep(box.with_copies(tile, copies))
        elif line:
            boxes.keep(box.with_card(_ask_card(context, by_number_or_name(line, box.cards))))
        if line:
            context.terminal.tell("box.kept", "good")
        return bool(line)

    context.terminal.tell("box.intro")
    show_box(context, boxes.kept())
    while ask.text(say("box.ask-item"), take):
        pass


def _ask_card(context: Context, card: Card) -> Card:
    ask, say = context.prompter(), context.say

    def renamed(line: str) -> Card:
        check_card(changed := replace(card, name=plain(line) or card.name))
        return changed

    card = ask.text(say("box.ask-name", name=card.title(say)), renamed)
    coins = ask.number(say("box.ask-price"), 1, MAX_PRICE, card.coins)
    context.terminal.show(effect_text(replace(card, aloud=False), say))
    return replace(card, coins=coins, aloud=not ask.yes(say("box.ask-same-effect"), default=not card.aloud))


def change_box(
    context: Context,
    file: Path | None,
    card: str | None,
    *,
    name: str | None,
    coins: int | None,
    aloud: bool | None,
    reset: bool,
) -> None:
    changes: dict[str, Any] = {"name": name and plain(name), "coins": coins, "aloud": aloud}
    changes = {field: value for field, value in changes.items() if value is not None}
    if bool(changes) != (card is not None):
        raise InputError("box.card-and-change")
    if not (file or card or reset) and context.terminal.interactive and not context.json:
        edit_box(context)
        return
    box = boxes.read(file) if file else Box() if reset else boxes.kept()
    if card is not None:
        box = box.with_card(replace(by_number_or_name(card, box.cards), **changes))
    if file or card or reset:
        boxes.keep(box)
    show_box(context, box)
