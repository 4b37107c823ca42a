"""`undo` in each game: what one move is, that it is logged, and that it works after the end."""

import json
import subprocess
import sys

import pytest

from dorehami.table.wording import Wording
from tests.paths import SAMPLES

say = Wording()
AMIRZA = ("amirza", "play", "--players", "سارا,علی", "--tiles", "کتابمیر,اسمانل")
SECRETS = ["کتاب", "آسمان"]
# Sara pays 4 for a hint, and Ali guesses her word.
WON_BY_ALI = [*SECRETS, "hint first-letter", "guess کتاب"]


@pytest.fixture
def save(tmp_path):
    return tmp_path / "game.jsonl"


@pytest.fixture
def play(dorehami, save):
    """The report of a piped game, which its replay must repeat."""

    def run(command, lines):
        (report,) = dorehami(*command, "--save", save, "--json", stdin="\n".join(lines) + "\n").json
        assert dorehami("replay", save, "--json").json == [report]
        return report

    return run


def test_a_hint_is_unpaid_and_its_player_moves_again(play, dorehami, save):
    report = play(AMIRZA, [*SECRETS, "hint first-letter", "undo", "hint ask-letter س"])
    assert report["scores"] == {"سارا": 0, "علی": 2}
    assert "حرف اول" not in dorehami("replay", save).out
    lines = [json.loads(line) for line in save.read_text("utf-8").splitlines()]
    assert lines[lines.index({"undo": 2}) - 2]["action"]["card"] == "first-letter"


def test_each_undo_goes_one_move_further_back_to_a_secret(play):
    report = play(AMIRZA, [*SECRETS, "guess سال", "undo", "/برگردان", "سلام", "hint ask-letter س", "guess کتاب"])
    assert report["rounds"][0]["secrets"] == {"سارا": "کتاب", "علی": "سلام"}
    assert report["scores"] == {"سارا": 0, "علی": 2}


def test_undo_says_what_it_took_back(dorehami):
    told = dorehami(*AMIRZA, stdin="\n".join([*SECRETS, "hint first-letter", "undo", "undo"]) + "\n").out
    assert "کارتی که سارا بازی کرد پس گرفته شد" in told
    assert "کلمه‌ی مخفیِ علی پس گرفته شد" in told


def test_the_winning_move_is_taken_back_in_the_same_run(play):
    report = play(AMIRZA, [*WON_BY_ALI, "", "undo", "guess کبیر"])
    assert (report["over"], report["scores"]) == (False, {"سارا": 2, "علی": 4})


def test_a_finished_game_is_reopened_by_resume(play, dorehami, save):
    assert play(AMIRZA, WON_BY_ALI)["winners"] == ["علی"]
    assert dorehami("resume", save, "--json", stdin="undo\n").json[0]["over"] is False
    assert dorehami("resume", "--json", stdin="resign\n").json[0]["winners"] == ["سارا"]


@pytest.mark.skipif(sys.platform == "win32", reason="before Python 3.12 it cannot look into a pipe there")
@pytest.mark.parametrize(("last", "over"), [([], True), (["undo", "quit"], False)])
def test_a_pipe_that_is_held_open_does_not_hold_up_the_end(last, over):
    command = [sys.executable, "-m", "dorehami.cli", *AMIRZA, "--json"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, **pipes) as process:
        process.stdin.write("\n".join([*WON_BY_ALI, *last, ""]).encode())
        process.stdin.flush()
        assert process.wait(30) == 0
        assert json.loads(process.stdout.read())["over"] is over


def test_a_show_of_hands_is_one_move(play):
    command = ("poison", "play", "--players", "a,b,c,d", "--first-judge", "a", "--own-cards")
    (first,) = play(command, ["b", "1 1 1", "undo", "undo", "c", "1 2 2"])["rounds"]
    assert (first["chosen"], first["votes"]) == (["c"], {"b": "A", "c": "B", "d": "B"})
    assert first["points"] == {"a": 0, "b": 0, "c": 2, "d": 1}


def test_the_vote_that_ended_a_round_of_detective_club_is_taken_back(play):
    command = ("detective", "play", "--players", "a,b,c,d", "--own-cards")
    (first,) = play(command, ["دریا", "c", "b", "b", "undo", "c"])["rounds"]
    assert first["votes"] == {"b": "c", "c": "b", "d": "c"}


@pytest.mark.parametrize(
    ("flags", "lines", "key"),
    [(["--players", "سارا"], "کتاب\nundo\n", "no-undo-with-bots"), ([], "undo\n", "nothing-to-undo")],
)
def test_a_refused_undo_says_why_and_logs_nothing(dorehami, save, flags, lines, key):
    result = dorehami(*AMIRZA, *flags, "--save", save, stdin=lines)
    assert (result.code, result.err) == (0, say(f"table.{key}") + "\n")
    assert '"undo"' not in save.read_text("utf-8")


def test_a_save_of_the_first_format_takes_an_undo_and_keeps_its_lines(dorehami, save):
    save.write_bytes(old := (SAMPLES / "amirza-v1.jsonl").read_bytes())
    header = json.loads(old.splitlines()[0])
    bots = [str(seat + 1) for seat, player in enumerate(header["players"]) if player["bot"]]
    with save.open("a") as file:
        file.writelines(f'{{"seat": {int(seat) - 1}, "bot": null}}\n' for seat in bots)
    assert dorehami("resume", save, "--json", stdin="undo\n").json[0]["over"] is False
    assert save.read_bytes().startswith(old)


def test_a_save_of_the_second_format_opens_whole(dorehami):
    """Ali starts with a hint of 4 coins, takes it back and pays 2 instead. Sara then guesses his word."""
    (report,) = dorehami("replay", SAMPLES / "amirza-v2.jsonl", "--json").json
    assert (report["winners"], report["scores"]) == (["سارا"], {"سارا": 2, "علی": 0})
