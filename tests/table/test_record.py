"""`record`, and the files in which it and the last choices are kept."""

import shutil

import pytest

from dorehami.cli.games.record import Tally, record
from dorehami.table.game import Player
from dorehami.table.kept import choices
from tests.paths import SAMPLES


@pytest.fixture
def resign(dorehami):
    """A game of Amirza that its first side loses."""

    def run(players, *flags, lines="resign\n"):
        assert dorehami("amirza", "play", "--players", players, *flags, stdin=lines).code == 0

    return run


def test_each_member_of_a_team_counts_and_no_bot_or_unfinished_game_does(dorehami, resign):
    assert dorehami("record", "--json").json == []
    resign("سارا,علی+Mina")
    resign("mina,علي")
    resign("سارا")
    resign("سارا,رضا", lines="")
    assert dorehami("record", "--json").json == [
        {"name": "علی", "played": 2, "won": 2},
        {"name": "Mina", "played": 2, "won": 1},
        {"name": "سارا", "played": 2, "won": 0},
    ]
    assert record("poison") == []
    assert dorehami("record", "chess").code == 2


def test_a_result_that_is_taken_back_no_longer_counts(dorehami, resign, tmp_path):
    resign("a,b", "--save", tmp_path / "game")
    dorehami("resume", tmp_path / "game")
    assert record() == [Tally("b", 1, 1), Tally("a", 1, 0)]
    dorehami("resume", tmp_path / "game", stdin="undo\n")
    assert record() == []


def test_a_game_counts_after_its_save_is_deleted_and_its_name_is_used_again(resign, tmp_path):
    for _ in range(2):
        resign("a,b", "--save", tmp_path / "game")
        (tmp_path / "game").unlink()
    assert record() == [Tally("b", 2, 2), Tally("a", 2, 0)]


def test_saves_that_were_never_noted_count_once(home):
    (home / "saves").mkdir(parents=True)
    shutil.copy(SAMPLES / "amirza-v2.jsonl", home / "saves")
    assert record() == record() == [Tally("سارا", 1, 1), Tally("علی", 1, 0)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("{", "damaged"), ("[]", "damaged"), ('{"format": "dorehami-record", "version": 2}', "newer dorehami")],
)
def test_a_record_that_cannot_be_read_is_named_and_left_alone(dorehami, resign, home, text, cause):
    home.mkdir()
    (home / "record.json").write_text(text)
    resign("a,b")
    result = dorehami("record", "--lang", "en")
    assert (result.code, cause in result.err, "record.json" in result.err) == (2, True, True)
    assert (home / "record.json").read_text() == text


def test_the_first_formats_open(home):
    home.mkdir()
    for name in ("record", "choices"):
        shutil.copy(SAMPLES / f"{name}-v1.json", home / f"{name}.json")
    assert record() == [Tally("سارا", 2, 2), Tally("مینا", 1, 0), Tally("علی", 2, 0)]
    assert choices.last().names == ("سارا", "علی")
    assert choices.last().tables["amirza"].players == (Player("سارا"), Player("بی‌بی", "easy"))
