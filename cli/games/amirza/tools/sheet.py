"""`hint --sheet`: every answer for one secret, to keep behind the player's screen."""

from __future__ import annotations

from dorehami.amirza.game.narration import clue_text, price_text
from dorehami.amirza.hints.answers import DRAWS, NONE, Clue
from dorehami.amirza.hints.cards import Card, letters_for
from dorehami.cli.games.amirza.tools.hinter import Hinter
from dorehami.lexicon.text import ALPHABET, tiles


def show_sheet(hinter: Hinter, word: str = "") -> None:
    """A card that takes a word has too many answers to list, so the sheet gives its rule, or the answer for `word`."""
    context, rack = hinter.context, hinter.rack or ALPHABET * 2
    rows: list[list[str | tuple[str, str]]] = []
    for card in hinter.box.cards:
        args = {"letter": letters_for(card, rack, rack), "word": [word] * bool(word), "": [""]}[card.takes]
        clues = [Clue(card.id, arg, hinter.choices(card, arg)[0]) for arg in args]
        if context.json:
            for clue in clues:
                context.terminal.json(hinter.record(card, clue))
        elif clues or card.takes == "word":
            rows.append(
                [(card.title(context.say), "accent"), price_text(card, context.say), _text(hinter, card, clues)]
            )
    context.terminal.table(rows)


def _text(hinter: Hinter, card: Card, clues: list[Clue]) -> str:
    say, secret = hinter.context.say, tiles(hinter.secret)
    if not clues:
        key = "hunt.sheet-compare-length" if card.id == "compare-length" else "hunt.sheet-build"
        return say(key, length=len(secret), tiles=list(secret))
    if card.id in DRAWS and clues[0].answer not in (NONE, ""):
        return say("hunt.sheet-draw", tiles=hinter.choices(card, ""))
    if card.takes != "letter":
        return clue_text(clues[0], say)
    found = [_letter_text(hinter, card, clue) for clue in clues if clue.answer not in ("no", "0")]
    return say("hunt.sheet-letters", items=found) if found else say("hunt.sheet-no-letter")


def _letter_text(hinter: Hinter, card: Card, clue: Clue) -> str:
    if clue.answer == "yes":
        return clue.arg
    say = hinter.context.say
    numbers = f" {say('hunt.or')} ".join(say.value(int(number)) for number in hinter.choices(card, clue.arg))
    return say("hunt.sheet-place" if card.id == "ask-position" else "hunt.sheet-count", letter=clue.arg, number=numbers)
