"""Which game a plain `resume` goes on with."""

import os

import pytest

from dorehami.table.runner import Table
from tests.amirza.hands import RACKS

SECRETS = "کتاب\nآسمان\n"
TO_THE_END = SECRETS + "hint first-letter\nguess کتاب\n"


@pytest.fixture
def play(dorehami, tmp_path):
    def run(name, moves, age):
        save = tmp_path / name
        dorehami("amirza", "play", "--players", f"{name},Ali", "--tiles", ",".join(RACKS), "--save", save, stdin=moves)
        os.utime(save, (1e9 - age, 1e9 - age))
        return save

    return run


def damage(save):
    status = save.stat()
    save.write_bytes(save.read_bytes().replace(b'{"seat"', b"{#seat#", 1))
    os.utime(save, (status.st_atime, status.st_mtime))


@pytest.mark.parametrize("moves", [SECRETS, TO_THE_END])
@pytest.mark.parametrize("language", ["fa", "en"])
def test_a_damaged_latest_save_is_named_and_no_other_game_is_played(dorehami, play, moves, language):
    damage(latest := play("Latest", moves, 1))
    alone = dorehami("resume", "--lang", language)
    assert (alone.code, alone.err) == (2, dorehami("resume", latest, "--lang", language).err)
    before = (older := play("Older", SECRETS, 2)).read_bytes()
    result = dorehami("resume", "--lang", language, stdin="resign\n")
    assert (result.code, result.err.count("\n"), older.read_bytes()) == (2, 1, before)
    assert result.err.startswith(alone.err.strip())
    assert f'dorehami resume "{older}"' in result.err


def test_an_older_damaged_save_is_not_in_the_way(dorehami, play):
    damage(play("Older", SECRETS, 2))
    play("Latest", SECRETS, 1)
    assert "Latest" in dorehami("resume", "--json").json[0]["scores"]


def test_a_finished_game_is_replayed_only_if_it_was_never_noted_and_then_once(dorehami, play, home, monkeypatch):
    unfinished = play("Open", SECRETS, 2)
    play("Done", TO_THE_END, 1)
    replayed, restore = set(), Table.restore
    monkeypatch.setattr(Table, "restore", lambda table, *move: replayed.add(table.names[0]) or restore(table, *move))

    def resume():
        replayed.clear()
        os.utime(unfinished, (0, 0))
        assert "Open" in dorehami("resume", "--json").json[0]["scores"]
        return sorted(replayed)

    assert resume() == ["Open"]
    (home / "finished-saves.txt").unlink()
    assert [resume(), resume()] == [["Done", "Open"], ["Open"]]
