"""What the clues plainly say about each tile, and about each card's answer."""

from random import Random

import pytest

from dorehami.amirza.hints.answers import Clue, shown_tiles, truthful
from dorehami.amirza.hints.cards import CARDS
from dorehami.amirza.hints.known import is_answered, tile_marks

RACK = "اابدر"


@pytest.mark.parametrize(
    ("clues", "marks"),
    [
        ([Clue("count-copies", "ا", "1")], ["in", "out", "", "", ""]),
        ([Clue("count-copies", "ا", "2")], ["in", "in", "", "", ""]),
        ([Clue("ask-letter", "ا", "yes"), Clue("ask-letter", "د", "no")], ["in", "", "", "out", ""]),
        ([Clue("build-word", "آباد", "اب")], ["in", "out", "in", "out", ""]),
        ([Clue("first-letter", "", "ا"), Clue("last-letter", "", "ا")], ["in", "in", "", "", ""]),
        ([Clue("count-copies", "ا", "")], ["", "", "", "", ""]),
    ],
)
def test_each_copy_of_a_tile_has_its_own_mark(clues, marks):
    assert tile_marks(clues, RACK) == marks


@pytest.mark.parametrize(
    ("clue", "card", "arg", "answered"),
    [
        (Clue("first-letter", "", "ب"), "first-letter", "", True),
        (Clue("first-letter", "", "ب"), "last-letter", "", False),
        (Clue("first-letter", "", "ب"), "ask-letter", "ب", True),
        (Clue("first-letter", "", "ب"), "ask-position", "ب", True),
        (Clue("first-letter", "", "ا"), "ask-position", "ا", False),
        (Clue("first-letter", "", "ا"), "count-copies", "ا", False),
        (Clue("length", "", "3"), "compare-length", "باد", True),
        (Clue("compare-length", "باد", "longer"), "compare-length", "در", True),
        (Clue("compare-length", "باد", "longer"), "compare-length", "آباد", False),
        (Clue("compare-length", "باد", "longer"), "length", "", False),
        (Clue("build-word", "آباد", "اب"), "build-word", "باد", True),
        (Clue("build-word", "آباد", "اب"), "build-word", "بار", False),
        (Clue("buy-vowel", "", "none"), "buy-vowel", "", True),
        (Clue("buy-vowel", "", "ا"), "buy-vowel", "", False),
    ],
)
def test_a_card_whose_answer_is_known(clue, card, arg, answered):
    assert is_answered(CARDS[card], arg, [clue], RACK) == answered


def test_no_mark_is_ever_wrong():
    random, rack = Random(1), "ااابدرروی"
    for _ in range(300):
        secret, clues = "".join(random.sample(rack, random.randint(2, 6))), []
        for card in random.choices([card for card in CARDS.values() if card.id != "rhyme"], k=5):
            arg = "".join(random.sample(rack, {"letter": 1, "word": 4}.get(card.takes, 0)))
            clues.append(Clue(card.id, arg, random.choice(truthful(card.id, secret, arg, shown_tiles(clues, secret)))))
        for place, mark in enumerate(tile_marks(clues, rack)):
            is_in = rack[:place].count(rack[place]) < secret.count(rack[place])
            assert mark in ("", "in" if is_in else "out"), (secret, clues)
