"""What holds for every command: flags that work anywhere, exit codes, encodings and help."""

import os
import shlex
import subprocess
import sys
from importlib.metadata import version

import pytest

from dorehami.cli.app import root_command
from dorehami.table import settings
from tests.paths import SAMPLES

COMMAND = [sys.executable, "-m", "dorehami.cli"]


def commands(group=None, path=()):
    for name, command in (group or root_command()).commands.items():
        yield from commands(command, (*path, name)) if hasattr(command, "commands") else [(*path, name)]


@pytest.mark.parametrize("path", list(commands()), ids=" ".join)
def test_each_command_has_help_with_an_example(dorehami, path):
    result = dorehami(*path, "--help")
    assert result.code == 0
    assert f"Example: dorehami {' '.join(path)}" in " ".join(result.out.split())


def test_the_persian_help_covers_every_command_with_real_examples(dorehami):
    examples = [shlex.split(entry["example"])[1:] for entry in dorehami("help", "--json").json]
    assert {path[0] for path in commands()} - {"help"} <= {example[0] for example in examples if example}
    assert all(dorehami(*example, "--help").code == 0 for example in examples)


def test_version(dorehami):
    assert dorehami("--version").out == f"dorehami {version('dorehami')}\n"


@pytest.mark.parametrize(
    "arguments",
    [["nonsense"], ["replay"], ["check", "--nonsense"], ["amirza"], ["--lang", "de"], ["check", "--words"]],
    ids=" ".join,
)
def test_bad_use_gets_one_line_and_exit_2(dorehami, arguments):
    result = dorehami(*arguments)
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)


def test_the_language_comes_from_the_flag_then_the_variable_then_the_settings(dorehami, monkeypatch):
    def english(*flags):
        return dorehami("resume", *flags).err.isascii()

    assert not english()
    settings.store(lang="en")
    assert english()
    monkeypatch.setenv("DOREHAMI_LANG", "fa")
    assert (english(), english("--lang=en")) == (False, True)


def test_settings_of_the_first_format_open_and_survive_a_change(home):
    home.mkdir()
    (home / "settings.txt").write_bytes((SAMPLES / "settings-v1.txt").read_bytes())
    settings.store(lang="fa")
    assert settings.load() == {"lang": "fa", "rtl": "visual", "amirza-guide": "seen"}


@pytest.mark.parametrize(
    "variables",
    [{"PYTHONIOENCODING": "cp1256"}, {"LC_ALL": "C"}, {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}],
    ids=str,
)
def test_any_locale_gives_utf8_and_whole_names(tmp_path, variables):
    def run(*arguments):
        return subprocess.run([*COMMAND, *arguments], env=os.environ | variables, capture_output=True, input=b"")

    save = tmp_path / "game.jsonl"
    assert run("amirza", "play", "--players", "علی،پری‌ناز", "--save", save).returncode == 0
    assert '{"علی": 0, "پری‌ناز": 0}' in run("replay", save, "--json").stdout.decode()


@pytest.mark.parametrize("arguments", [["find", "کتابمیرزدن??"], ["poison", "play", "--bots", "9"]], ids=" ".join)
def test_a_closed_pipe_is_no_error(arguments):
    with subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize("game", ["amirza", "poison", "detective"])
def test_names_stay_text(dorehami, game):
    bots = ["--bots", "1" if game == "amirza" else "3"]
    result = dorehami(game, "play", "--players", "[/x]<b>{0}\x1b[31m\u202e", *bots, stdin="scores\nbot\n1\n")
    assert result.code == 0
    assert "[/x]<b>{0}" in result.out
    assert "[31m" not in result.out
    assert not {"\x1b", "\u202e"} & set(result.out + result.err)


def test_shell_completion_offers_the_commands():
    variables = {"_DOREHAMI_COMPLETE": "complete_bash", "COMP_WORDS": "dorehami am", "COMP_CWORD": "1"}
    assert subprocess.run(COMMAND, env=os.environ | variables, capture_output=True).stdout.split() == [b"amirza"]
