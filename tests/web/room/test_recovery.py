"""A killed server, a full disk, and a save that moves between the terminal and the phones."""

import errno
import os
import shutil
import signal
import stat
import sys
from pathlib import Path

import pytest

from dorehami.cli.games.registry import KITS
from dorehami.table import savefile, saves
from dorehami.web.games.custom_decks import CustomDecks
from dorehami.web.room import lobbyfile
from tests.paths import SAMPLES
from tests.web.clients import Phone, Refused
from tests.web.evenings import RACKS, poison_offers, started

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and file modes")


def test_after_a_kill_everyone_is_back_where_they_were(run_host, home):
    table = run_host("--port", 0)
    sara, ali, nima = phones = poison_offers(table)
    ali.act("play", cards=[2])
    before = [dict(phone.until(lambda seen: seen["view"]["waiting"] == [2]).seen) for phone in phones]
    table.process.kill()
    table.process.wait()

    again = run_host("--resume")
    assert again.links == table.links
    for phone, seen in zip(phones, before, strict=True):
        phone.listen()
        assert [phone.seen[part] for part in ("you", "game", "view", "story")] == [
            seen[part] for part in ("you", "game", "view", "story")
        ]
    nima.act("play", cards=[0])
    sara.asked("choose")

    [save], [seats] = (list(home.glob(f"saves/*.{suffix}")) for suffix in ("jsonl", "seats"))
    assert not any(secret in save.read_text("utf-8") for secret in (table.key, table.host_key, sara.token))
    assert sara.token not in seats.read_text("utf-8")
    assert sys.platform == "win32" or stat.S_IMODE(seats.stat().st_mode) == 0o600


def test_after_a_kill_in_the_lobby_the_lobby_is_back_and_not_the_abandoned_game(run_host):
    table = run_host("--port", 0)
    sara, ali = started(table, "amirza", 2)
    sara.send("to-lobby", match=sara.seen["game"]["match"])
    sara.send("choose-game", game="poison", choices={"open_vote": True})
    table.stop()
    assert run_host("--resume").links == table.links
    assert (sara.listen().seen["game"], sara.seen["you"]["host"], ali.listen().id) == (None, True, 2)
    assert (sara.seen["lobby"]["game"], sara.seen["lobby"]["choices"]["open_vote"]) == ("poison", True)


def test_a_lobby_that_nobody_came_to_does_not_hide_an_unfinished_game(open_table, run_host):
    table = open_table()
    started(table, "amirza", 2)
    table.stop()
    open_table().stop()
    assert run_host("--resume").key == table.key


def test_the_first_lobby_format_still_opens_and_a_damaged_one_is_named(dorehami, open_table, home):
    home.mkdir()
    (home / "lobby.json").write_bytes((SAMPLES / "lobby-v1.json").read_bytes()[:-20])
    result = dorehami("host", "--resume", "--bind", "127.0.0.1", "--lang", "en")
    assert (result.code, "lobby.json" in result.err) == (2, True)
    shutil.copy(SAMPLES / "lobby-v1.json", home / "lobby.json")
    table = open_table(lobbyfile.read())
    sara = Phone(table, "token of sara").listen()
    assert (table.key, sara.seen["you"]["host"], sara.seen["lobby"]["choices"]["rules"]) == (
        "samplekey3",
        True,
        ["lucky-draw"],
    )


def test_the_first_seat_file_format_still_opens(open_table, tmp_path):
    for name in ("hosted-v1.jsonl", "hosted-v1.jsonl.seats"):
        shutil.copy(SAMPLES / name, tmp_path)
    table = open_table(tmp_path / "hosted-v1.jsonl")
    assert table.key == "samplekey2"
    sara, ali = Phone(table, "token of sara").listen(), Phone(table, "token of ali").listen()
    assert (sara.seen["you"]["host"], sara.view["own"]["secret"]) == (True, "کتاب")
    assert (ali.seen["you"]["host"], ali.view["own"]["secret"]) == (False, "خانه")


@pytest.mark.parametrize("damage", [b"", b"{", b"\xff\xfe\x00", b'{"version": 2}', None])
def test_a_bad_seat_file_costs_only_a_new_scan(open_table, tmp_path, damage):
    save = Path(shutil.copy(SAMPLES / "hosted-v1.jsonl", tmp_path))
    another_game = (SAMPLES / "hosted-v1.jsonl.seats").read_bytes().replace(b"amirza", b"poison")
    (tmp_path / "hosted-v1.jsonl.seats").write_bytes(another_game if damage is None else damage)
    told = []
    table = open_table(save, tell=told.append, language="en")
    assert "seat file is damaged" in told[0]
    assert Phone(table, "token of ali").listen().view["own"] is None
    assert table.seat("علی")[0].view["own"]["secret"] == "خانه"


def test_a_save_goes_from_the_terminal_to_phones_and_back(dorehami, open_table, tmp_path):
    save = tmp_path / "game.jsonl"
    flags = ["--players", "سارا+نیما,علی", "--tiles", ",".join(RACKS), "--save", save]
    assert dorehami("amirza", "play", *flags, stdin="کتاب\nخانه\n").code == 0

    table = open_table(save)
    waiting = Phone(table).listen().seen["room"]["members"]
    assert [(one["name"], one["seat"], one["free"]) for one in waiting] == [
        ("سارا", 0, True),
        ("نیما", 0, True),
        ("علی", 1, True),
    ]
    [nima] = table.seat("نیما")
    assert dorehami("resume", save).code == 2
    nima.act("hint", card="first-letter")
    table.stop()

    [report] = dorehami("resume", save, "--json", stdin="guess کتاب\n").json
    assert (report["winners"], report["scores"]) == (["علی"], {"سارا+نیما": 0, "علی": 4})


def test_a_saved_games_pictures_come_back_or_are_missed_aloud(open_table, tmp_path):
    folder = tmp_path / "pictures"
    folder.mkdir()
    for number in range(32):
        (folder / f"{number}.png").write_bytes(b"picture")
    table = open_table(decks=CustomDecks().with_pictures(folder))
    started(table, "detective", 4)
    table.stop()
    (folder / "private.png").write_bytes(b"picture")
    table = open_table(table.room.match.save)
    assert [table.request("GET", f"/pictures/{name}.png?key={table.key}").status for name in (7, "private")] == [
        200,
        404,
    ]
    table.stop()
    shutil.rmtree(folder)
    told = []
    open_table(table.room.match.save, tell=told.append)
    assert "--pictures" in told[0]


@pytest.fixture
def disk(monkeypatch):
    class Disk:
        full = False

        def __getattr__(self, name):
            return getattr(os, name)

        def fsync(self, descriptor):
            if self.full:
                raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(savefile, "os", Disk())
    return savefile.os


def test_a_full_disk_loses_nothing_and_the_move_can_be_tried_again(open_table, disk, lexicon):
    told = []
    table = open_table(tell=told.append)
    sara, ali, _ = poison_offers(table)
    disk.full = True
    with pytest.raises(Refused, match="cannot-save") as refused:
        ali.act("play", cards=[0])
    save = table.room.match.save
    assert (save.name in refused.value.text, save.name in told[-1]) == (False, True)
    assert sara.until(lambda seen: seen["room"]["disk_trouble"]).view["waiting"] == [1, 2]
    disk.full = False
    ali.act("play", cards=[0])
    assert sara.until(lambda seen: not seen["room"]["disk_trouble"]).view["waiting"] == [2]
    assert saves.load(save, KITS, lexicon).state == table.room.match.table.state


def test_the_host_can_play_on_unsaved_and_a_waiting_bot_goes_on(open_table, disk):
    table = open_table(pace=0.5)
    [sara] = started(table, "amirza", 1)
    disk.full = True
    sara.until(lambda seen: seen["room"]["disk_trouble"]).send("play-unsaved")
    assert not sara.until(lambda seen: seen["view"]["hunts"][1]["ready"]).seen["game"]["saved"]


def test_a_game_can_start_on_a_full_disk(table, disk):
    sara, _ = table.seat("سارا", "علی")
    disk.full = True
    with pytest.raises(Refused, match="cannot-save"):
        sara.send("start")
    sara.send("play-unsaved")
    assert not sara.asked("secret").seen["game"]["saved"]


@posix_only
def test_ctrl_c_closes_the_table_and_a_kept_word_stays(run_host, dorehami):
    table = run_host("--port", 0, "--lang", "en")
    sara, _ = started(table, "amirza", 2)
    sara.send("keep-word", word="کبتسر")
    assert sara.post("/judge", {"word": "کبتسر"})["result"] == "playable"
    sara.send("keep-word", word="خگلس")
    sara.send("drop-word", word="خگلس")
    assert sara.post("/house", {})["words"] == ["کبتسر"]
    table.process.send_signal(signal.SIGINT)
    printed = table.process.stderr.read().decode()
    assert table.process.wait() == 0
    assert all(part in printed for part in (table.link, "this computer alone", "dorehami host --resume"))
    assert not any(part in printed for part in ("Traceback", "█▄", "scan"))
    assert dorehami("check", "کبتسر").code == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--bind", "my laptop"], "not an IP address"),
        (["--port", "70000"], "0 to 65535"),
        (["missing.jsonl"], "missing.jsonl"),
        (["--deck", "missing.txt"], "missing.txt"),
        (["--pictures", "missing"], "missing"),
        (["--box", "missing.tsv"], "missing.tsv"),
        (["--resume"], "unfinished"),
    ],
)
def test_bad_use_is_one_line(dorehami, arguments, cause):
    result = dorehami("host", "--bind", "127.0.0.1", "--lang", "en", *arguments)
    assert (result.code, result.err.count("\n"), cause in result.err) == (2, 1, True)
