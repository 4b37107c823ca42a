"""The secret as a row of places, filled as far as the clues plainly say."""

from __future__ import annotations

from collections.abc import Sequence

from dorehami.amirza.hints.answers import Clue
from dorehami.amirza.hints.cards import WORD_SIZES
from dorehami.cli.terminal.board.tiles import EMPTY, MAYBE, Tile
from dorehami.lexicon.text import tiles


def known_places(clues: Sequence[Clue]) -> list[Tile]:
    """Until the length is known, it has the fewest places that the word can have, and a mark for any more."""
    clues = [clue for clue in clues if clue.answer]
    letters = {int(clue.answer): clue.arg for clue in clues if clue.card == "ask-position" and clue.answer.isdecimal()}
    letters.update((1, clue.answer) for clue in clues if clue.card == "first-letter")
    last = next((clue.answer for clue in clues if clue.card == "last-letter"), "")
    least, most = _lengths(clues)
    least = max(least, *letters, 0)
    if last and letters.get(least, last) != last:
        least += 1
    places = [Tile(letters[place], "in") if place in letters else EMPTY for place in range(1, least + 1)]
    if least >= most:
        return [*places[:-1], Tile(last, "in")] if last else places
    # A last letter that is also the last one placed may be that very tile.
    if last and least not in letters:
        return [*places[:-1], MAYBE, Tile(last, "in")]
    return [*places, MAYBE]


def _lengths(clues: Sequence[Clue]) -> tuple[int, int]:
    least, most = WORD_SIZES[0], WORD_SIZES[-1]
    counts = {clue.card: int(clue.answer) for clue in clues if clue.card in ("vowel-count", "consonant-count")}
    if len(counts) == 2:
        return sum(counts.values()), sum(counts.values())
    for clue in clues:
        if clue.card == "length":
            return int(clue.answer), int(clue.answer)
        if clue.card == "compare-length":
            size = len(tiles(clue.arg))
            least = max(least, {"longer": size + 1, "equal": size}.get(clue.answer, 0))
            most = min(most, {"shorter": size - 1, "equal": size}.get(clue.answer, most))
    return least, most
