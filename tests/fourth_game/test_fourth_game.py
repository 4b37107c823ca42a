"""A fourth game needs only its own files, which are in files/, and its name in the list of games."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.pty_screen import Console
from tests.paths import PACKAGES, ROOT
from tests.web.clients import InProcess, Refused

NO_BOTS = "Bots cannot play with these cards, since they cannot see them."


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    root = tmp_path_factory.mktemp("source") / "dorehami"
    for package in PACKAGES:
        shutil.copytree(ROOT / package, root / package)
    shutil.copytree(Path(__file__).with_name("files"), root, dirs_exist_ok=True)
    registry = root / "cli" / "games" / "registry.py"
    registry.write_text(registry.read_text("utf-8").replace('"detective")', '"detective", "nim")'), "utf-8")
    return root.parent


@pytest.fixture(autouse=True)
def with_nim(source, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(source))
    monkeypatch.setenv("DOREHAMI_LANG", "en")


def run(*arguments, stdin=""):
    command = [sys.executable, "-m", "dorehami.cli", *arguments]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", check=False)


def test_it_is_started_by_its_flags_saved_and_resumed():
    assert "Sara leaves 3." in run("nim", "play", "--players", "Sara,Ali", "--stones", "۵", stdin="2\n").stdout
    assert json.loads(run("resume", "--json", stdin="2\n1\n").stdout)["winners"] == ["Sara"]


def test_it_has_its_help_and_rules():
    assert "dorehami nim play" in run("help").stdout
    assert run("nim", "rules").stdout == "Whoever takes the last stone wins.\n"


def test_it_is_played_from_the_menu():
    with Console() as console:
        console.answer("2")
        console.wait_for("Play Nim")
        for key in ("4", "Sara", "1"):
            console.answer(key)
        assert "Seven stones" in console.text
        assert "Real stones" not in console.text
        for key in ("1", "2", "2", "1"):
            console.answer(key)
        assert "Sara leaves 5." in console.text
        assert "Sara 1 won" in console.text


def test_the_lobby_lists_it_and_refuses_what_the_flags_refuse():
    table = InProcess()
    try:
        (sara,) = table.seat("Sara")
        sara.send("choose-game", game="nim", choices={"real": True})
        sara.send("set-bots", count=1)
        sara.until(lambda seen: seen["lobby"]["obstacle"] == NO_BOTS)
        assert sara.seen["lobby"]["games"][-1] == {"name": "nim", "least": 2, "most": 4}
        assert sara.seen["lobby"]["choices"] == {"stones": 4, "real": True}
        assert run("nim", "play", "--players", "Sara", "--bots", "1", "--real").stderr == NO_BOTS + "\n"

        sara.send("choose-game", game="nim", choices={"real": False, "stones": 0})
        with pytest.raises(Refused) as refused:
            sara.send("start")
        assert refused.value.text + "\n" == run("nim", "play", "--bots", "2", "--stones", "0").stderr

        sara.send("choose-game", game="nim", choices={"stones": 2})
        sara.send("start")
        sara.until(lambda seen: seen["game"]).act("take", count=2)
        assert sara.until(lambda seen: seen["game"]["outcome"]).seen["game"]["outcome"]["winners"] == [0]
        assert b'data-games="amirza poison detective nim"' in table.request("GET", f"/?key={table.key}").body
    finally:
        table.stop()
