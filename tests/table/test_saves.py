"""No game is ever lost: kills, torn lines, full disks, locks and damaged files, for every game."""

import errno
import json
import os
import signal
import stat
import subprocess
import sys
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dorehami.cli.games.registry import GAMES, KITS
from dorehami.cli.main import main
from dorehami.lexicon import InputError
from dorehami.table import saves
from dorehami.table.errors import CannotSave
from dorehami.table.runner import Table
from dorehami.table.wording import Wording
from tests.amirza.hands import PLAYERS, RACKS
from tests.paths import SAMPLES
from tests.table.suite import play_bots

BOT_FLAGS = {"amirza": ["--bots", "2", "--bot", "easy", "--best-of", "3"], "poison": ["--bots", "4"]}
# Each kill plays a game of bots, so the full hundred take minutes: DOREHAMI_KILLS=100 runs them.
KILLS = int(os.environ.get("DOREHAMI_KILLS", 6))
STANDINGS_LINES = 8
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs fork, signals or file modes")


def sample(game):
    return (SAMPLES / f"{game}-v1.jsonl").read_bytes()


def told(table):
    events = table.events_for(None)
    return [line.text for event in events for line in table.kit.narrate(event, table.names, Wording())]


@pytest.fixture
def save(tmp_path):
    return tmp_path / "بازی.jsonl"


@pytest.mark.parametrize("game", GAMES)
def test_a_save_of_the_first_format_opens_whole(dorehami, game):
    (report,) = dorehami("replay", SAMPLES / f"{game}-v1.jsonl", "--json").json
    assert (report["game"], report["over"]) == (game, True)
    assert report["winners"]
    assert report["rounds"]


class _KilledAtLine:
    """Standard output that keeps what was announced, and kills its process at one line."""

    def __init__(self, path, last):
        self.file, self.left = os.open(path, os.O_WRONLY | os.O_CREAT), last

    def write(self, text):
        os.write(self.file, text.encode())
        self.left -= bool(text.strip())
        if self.left <= 0:
            os.kill(os.getpid(), signal.SIGKILL)

    def writelines(self, lines):
        self.write("".join(lines))

    def isatty(self):
        return False

    def flush(self):
        pass


@posix
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("game", GAMES)
def test_killed_at_any_moment_it_resumes_from_the_last_move_announced(dorehami, lexicon, tmp_path, game):
    command = [game, "play", *BOT_FLAGS.get(game, ["--bots", "4"])]
    seeds = range(1 + KILLS // 10)
    lengths = [len([line for line in dorehami(*command, "--seed", seed).out.split("\n") if line]) for seed in seeds]
    for moment in range(KILLS):
        save, screen, seed = tmp_path / f"{moment}.jsonl", tmp_path / f"{moment}.txt", moment % len(seeds)
        if not (child := os.fork()):
            sys.stdout = _KilledAtLine(screen, 1 + (lengths[seed] - STANDINGS_LINES) * moment // KILLS)
            try:
                main([*command, "--seed", str(seed), "--save", str(save)])
            finally:
                os._exit(0)
        assert os.WTERMSIG(os.waitpid(child, 0)[1]) == signal.SIGKILL
        table = saves.resume(save, KITS, lexicon)
        announced = [line for line in screen.read_text("utf-8").splitlines() if line and not line.startswith("معنیِ «")]
        assert announced == "\n".join(told(table)).splitlines()[: len(announced)]
        if moment % 11 == 3:
            assert play_bots(table).report() == saves.load(save, KITS, lexicon).report()
        table.close()


@pytest.mark.parametrize("game", GAMES)
def test_a_save_cut_at_any_byte_keeps_its_whole_lines(lexicon, save, game):
    whole = sample(game)
    for cut in Random(1).sample(range(whole.index(b"\n"), len(whole)), 25):
        save.write_bytes(whole[:cut])
        table = saves.resume(save, KITS, lexicon)
        table.close()
        kept = whole[: whole.rindex(b"\n", 0, cut + 1) + 1]
        assert save.read_bytes() == kept
        assert len(table.moves) == kept.count(b'"action"')


def test_a_full_disk_changes_nothing_and_the_game_can_go_on_unsaved(lexicon, save, monkeypatch):
    kit = KITS["amirza"]
    table = Table(kit, PLAYERS, kit.options(racks=RACKS), lexicon)
    saves.start_saving(table, save)
    before, write = save.read_bytes(), os.write

    def fill_up(descriptor, data):
        write(descriptor, data[:10])
        raise OSError(errno.ENOSPC, "full")

    with monkeypatch.context() as patch:
        patch.setattr(os, "write", fill_up)
        with pytest.raises(CannotSave, match="disk is full"):
            table.deal()
    assert (table.events, save.read_bytes()) == ([], before)
    table.close()
    assert table.deal()


def test_save_never_overwrites(dorehami, save):
    save.write_bytes(sample("amirza"))
    assert dorehami("poison", "play", "--bots", "3", "--save", save).code == 2
    assert save.read_bytes() == sample("amirza")


def test_a_missing_folder_is_named(dorehami, tmp_path):
    result = dorehami("poison", "play", "--bots", "3", "--save", tmp_path / "no" / "game", "--lang", "en")
    assert (result.code, "folder does not exist" in result.err) == (2, True)


def test_two_processes_cannot_write_one_save_but_both_can_read_it(dorehami, lexicon, save):
    dorehami("amirza", "play", "--save", save)
    table = saves.resume(save, KITS, lexicon)
    second, reader = (
        subprocess.run(
            [sys.executable, "-m", "dorehami.cli", command, save, "--lang", "en"], capture_output=True, input=b""
        )
        for command in ("resume", "replay")
    )
    table.close()
    assert (second.returncode, b"Another window" in second.stderr, reader.returncode) == (2, True, 0)


@posix
def test_saves_are_for_their_owner_alone(dorehami, home, save):
    dorehami("amirza", "play", "--save", save)
    dorehami("amirza", "play")
    assert [stat.S_IMODE(path.stat().st_mode) for path in (save, *home.glob("saves/*"))] == [0o600, 0o600]


def test_a_change_of_seat_is_saved(lexicon, dorehami, save):
    dorehami("amirza", "play", "--players", "سارا,علی", "--save", save, stdin="bot\n2\n")
    assert [player.bot for player in saves.load(save, KITS, lexicon).players] == [None, "normal"]


def _with_line(number, line):
    lines = sample("amirza").split(b"\n")
    lines[number - 1] = line
    return b"\n".join(lines)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a saved game"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a saved game"),
        (b" " * (20 * 1024 * 1024 + 1), "over 20 MB"),
        (b"[" * 100_000, "nested"),
        (_with_line(3, b"[" * 50 + b"]" * 50), "Line 3 is nested"),
        (_with_line(4, b"{broken"), "Line 4"),
        (_with_line(3, '{"seat": 0, "action": {"type": "propose", "word": "ژاژ"}}'.encode()), "Line 3"),
        (_with_line(5, b'{"undo": 9}'), "Line 5"),
        (_with_line(5, b'{"undo": 0}'), "Line 5"),
        (_with_line(5, b'{"seat": 7, "bot": null}'), "Line 5"),
        (sample("amirza").replace(b'"version": 1', b'"version": 3'), "newer dorehami"),
        (sample("amirza").replace(b'"amirza"', b'"chess"'), "chess"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_opened_is_named_and_left_alone(dorehami, save, data, cause):
    save.write_bytes(data)
    result = dorehami("resume", save, "--lang", "en")
    assert (result.code, result.err.count("\n"), cause in result.err, "ژاژ" in result.err) == (2, 1, True, False)
    assert save.read_bytes() == data


def test_a_save_that_an_editor_gave_a_bom_and_crlf_is_the_same_game(dorehami, save):
    save.write_bytes(b"\xef\xbb\xbf" + sample("amirza").replace(b"\n", b"\r\n"))
    assert dorehami("replay", save, "--json").out == dorehami("replay", SAMPLES / "amirza-v1.jsonl", "--json").out


_ODD = [None, True, -1, 0, 1, 2, 99, 10**30, 1.5, "", "x", "ا", "\ud800", "\x1b[2J", "{0}", [], [0], [[]], ["x"], {}]


def _places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data[:4]):
        yield data, key
        if isinstance(value, dict | list):
            yield from _places(value)


def mutated(data, random):
    lines = [json.loads(line) for line in data.splitlines()]
    at = random.choice([0, random.randrange(len(lines)), random.randrange(min(20, len(lines)))])
    if random.random() < 0.2:
        lines.insert(at, random.choice(lines))
    else:
        holder, key = random.choice(list(_places(lines[at])))
        holder[key] = random.choice(_ODD)
    return "".join(json.dumps(line) + "\n" for line in lines[: at + random.choice([1, 2, 30])]).encode()


@pytest.mark.parametrize("game", GAMES)
@given(random=st.randoms(use_true_random=False))
def test_a_mutated_save_plays_on_or_is_refused_in_words(lexicon, tmp_path_factory, game, random):
    save = tmp_path_factory.mktemp("fuzz") / "game.jsonl"
    save.write_bytes(mutated(sample(game), random))
    try:
        table = saves.load(save, KITS, lexicon)
        table.deal()
    except InputError as error:
        message = Wording().error(error)
    else:
        message = None
        json.dumps([told(table), [str(table.view(seat)) for seat in (None, 0)]])
        assert table.report()["over"] == (not table.asked)
    assert message is None or save.name in message
