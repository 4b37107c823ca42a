"""Draws a puzzle: on a board, or line by line."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from dorehami.amirza.solo.progress import Attempt
from dorehami.amirza.solo.puzzles import Which, WordPuzzle
from dorehami.cli.terminal.board import layout
from dorehami.cli.terminal.board.layout import Row, Space, Span, gap
from dorehami.cli.terminal.board.tiles import EMPTY, Tile, large_tiles, small_tiles
from dorehami.cli.terminal.output import Terminal
from dorehami.lexicon.text import HALF_SPACE, tiles
from dorehami.table.wording import Wording

_ONE_COLUMN_UP_TO = 5
# The title, the tiles and the bonus words.
_OTHER_ROWS = 5


@dataclass
class Shown:
    """What is on the screen. `rack` is in the order that the player left it."""

    which: Which
    puzzle: WordPuzzle
    attempt: Attempt
    rack: str

    def title(self, say: Wording) -> str:
        if self.which.day:
            return say("puzzle.daily")
        return say("puzzle.level" if self.which.is_level else "puzzle.seeded", level=self.which.level)

    def slot(self, word: str) -> list[Tile]:
        spelt = tiles(word)
        if word in self.attempt.found:
            # Found, it shows its own آ or ئ in place of the plain tile.
            letters = word.replace(HALF_SPACE, "")
            return [Tile(letter, "in") for letter in (letters if len(letters) == len(spelt) else spelt)]
        given = self.attempt.hinted.count(word) - 1
        return [Tile(letter) if place < given else EMPTY for place, letter in enumerate(spelt)]

    def bonus(self, say: Wording) -> str:
        found = self.attempt.bonus_found
        return say("puzzle.bonus", count=len(found), words=found[::-1]) if found else ""


def draw(shown: Shown, space: Space) -> list[Row]:
    say, words = space.say, shown.attempt.words
    status = say("puzzle.status", found=len(words) - len(shown.attempt.missing), count=len(words))
    slots = [_slot_row(number, shown.slot(word), space) for number, word in enumerate(words, 1)]
    rows = len(slots) if len(slots) <= _ONE_COLUMN_UP_TO else (len(slots) + 1) // 2
    lines = layout.beside([column for column in (slots[:rows], slots[rows:]) if column], 6)
    # Slots that touch would look like one block.
    apart: list[Row] = [[]] * (space.height >= 2 * rows + _OTHER_ROWS)
    air: list[Row] = [[]] * (space.height > 2 * rows + _OTHER_ROWS)
    body = [*air, *(row for line in lines for row in (line, *apart)), *large_tiles(_rack(shown, space), space)]
    bonus = [Span(layout.cut(shown.bonus(say), space.width), "gold")]
    title = layout.title_bar(shown.title(say), status, space.width)
    return [title, *layout.centred([*body, bonus], space.width)]


def show_lines(shown: Shown, terminal: Terminal) -> None:
    say = terminal.say
    terminal.show()
    rows: list[list[str | tuple[str, str]]] = []
    for number, word in enumerate(shown.attempt.words, 1):
        start = "".join(tile.letter for tile in shown.slot(word))
        empty = say("puzzle.slot-begun" if start else "puzzle.slot", count=len(tiles(word)), start=start)
        rows.append([(say.value(number), "accent"), (word, "good") if word in shown.attempt.found else empty])
    terminal.table(rows)
    terminal.row([(tile, "title") for tile in shown.rack], 2)


def _slot_row(number: int, slot: list[Tile], space: Space) -> Row:
    digits = space.say.value(number)
    return [gap(2 - len(digits)), Span(digits, "accent"), gap(1), *small_tiles(slot, space)]


def _rack(shown: Shown, space: Space) -> list[Tile]:
    """The tiles of the word being typed light up."""
    rack, typed = shown.rack, tiles(space.typed)
    used = Counter(typed) if Counter(typed) <= Counter(rack) else Counter[str]()
    return [Tile(tile, "in" if rack[:place].count(tile) < used[tile] else "") for place, tile in enumerate(rack)]
