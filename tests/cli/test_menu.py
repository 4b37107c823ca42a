"""The menu: what it remembers, and "again?"."""

import json

from dorehami.cli.games.record import Tally, record
from dorehami.cli.games.registry import KITS
from dorehami.table import saves
from dorehami.table.wording import Wording
from tests.cli.pty_screen import Console

say = Wording("en")


def answered(console, *lines):
    for line in lines:
        console.answer(line)
    return console.text


def test_the_last_table_is_offered_again_and_its_names_in_another_game(lexicon):
    with Console("--lang", "en") as console:
        assert "6 Quit" in answered(console, "9")
        # Poison Party with the real box and its first house rule.
        answered(console, "4", "7", "Sara,Ali,Mina", "1", "Ali", "quit", "")
        offer = answered(console, "7")
        assert "Sara, Ali, Mina" in offer
        assert say("table.ask-same") in offer
        answered(console, "", "Mina", "quit", "", "9")
        assert say("table.last-names", names=["Sara", "Ali", "Mina"]) in answered(console, "2", "3")
    tables = [table for _, table in saves.recent(KITS, lexicon)]
    assert [(t.names, t.options.own_cards, t.options.rules, t.options.first_judge) for t in tables] == [
        (("Sara", "Ali", "Mina"), True, {"odd-to-even"}, judge) for judge in (2, 1)
    ]


def test_a_remembered_table_that_can_no_longer_play_is_not_offered(home):
    home.mkdir()
    table = {"players": [{"name": name} for name in "abc"], "choices": '{"deck": "own"}', "paths": ["gone.txt"]}
    (home / "choices.json").write_text(
        json.dumps({"format": "dorehami-choices", "version": 1, "tables": {"poison": table}})
    )
    with Console("poison", "play", "--lang", "en") as console:
        console.wait_for("Who is playing?")


def test_after_the_end_the_last_move_can_be_taken_back_or_the_other_side_starts_again(lexicon, home):
    home.mkdir()
    (home / "settings.txt").write_text("amirza-guide = seen\n")
    with Console("amirza", "play", "--players", "Sara,Ali", "--lang", "en") as console:
        assert say("table.again") in answered(console, "", "resign", "yes")
        assert record() == [Tally("Ali", 1, 1), Tally("Sara", 1, 0)]
        answered(console, "undo", "", "resign", "yes", "yes")
        assert not console.answer("quit")
    assert [(table.options.first, bool(table.outcome)) for _, table in saves.recent(KITS, lexicon)] == [
        (1, False),
        (0, True),
    ]
    assert record() == [Tally("Ali", 1, 1), Tally("Sara", 1, 0)]
