import os
import re
import sys

import pytest

from dorehami.cli.context import Context
from dorehami.cli.terminal.modes import detected_mode
from dorehami.table import settings
from tests.cli.pty_screen import TERMINAL_SIGNS, Console

SETTLE = """
from dorehami.cli.context import Context
from dorehami.cli.terminal.mode_question import settle_mode
context = Context()
settle_mode(context.terminal)
settle_mode(context.terminal)
print("mode", context.terminal.mode)
"""


@pytest.fixture(autouse=True)
def unknown_terminal(monkeypatch):
    for name in [name for name in os.environ if name.startswith(TERMINAL_SIGNS)]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("TERM", "xterm-256color")


@pytest.mark.parametrize(
    ("variables", "mode"),
    [
        ("", None),
        ("VTE_VERSION=7006", "logical"),
        ("VTE_VERSION=5202", "visual"),
        ("KONSOLE_VERSION=221203", "logical"),
        ("MLTERM=3.9", "logical"),
        ("TERM_PROGRAM=Apple_Terminal", "logical"),
        ("TERM_PROGRAM=iTerm.app TERM_PROGRAM_VERSION=3.7.0", "logical"),
        ("TERM_PROGRAM=iTerm.app TERM_PROGRAM_VERSION=3.4.23", None),
        ("WT_SESSION=1", "visual"),
        ("XTERM_VERSION=XTerm(379)", "visual"),
        ("TERMUX_VERSION=0.118", "visual"),
        ("KITTY_WINDOW_ID=1", "words"),
        ("VTE_VERSION=7006 TERM_PROGRAM=vscode", "visual"),
        ("VTE_VERSION=7006 TERM=alacritty", "visual"),
        ("VTE_VERSION=7006 TERM=xterm-kitty", "words"),
        ("VTE_VERSION=7006 TERM_PROGRAM=NewTerm", None),
        ("VTE_VERSION=7006 KITTY_WINDOW_ID=1", None),
    ],
)
def test_detection(monkeypatch, variables, mode):
    for variable in variables.split():
        monkeypatch.setenv(*variable.split("="))
    assert detected_mode() == mode


def test_windows_is_visual(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert detected_mode() == "visual"


@pytest.mark.parametrize(("outside", "mode"), [("xterm-kitty", "words"), ("xterm-256color", "logical")])
def test_tmux_is_asked_about_the_terminal_outside(monkeypatch, tmp_path, outside, mode):
    (tmp_path / "tmux").write_text(f"#!/bin/sh\necho {outside}\n")
    (tmp_path / "tmux").chmod(0o700)
    for name, value in {"PATH": tmp_path, "TMUX": 1, "TERM_PROGRAM": "tmux", "VTE_VERSION": 7006}.items():
        monkeypatch.setenv(name, str(value))
    assert detected_mode() == mode


def test_the_flag_beats_the_variable_which_beats_the_setting_which_beats_detection(monkeypatch):
    def mode(*flags):
        context = Context()
        context.take_flags(list(flags))
        return context.terminal.mode

    monkeypatch.setenv("KITTY_WINDOW_ID", "1")
    assert mode() == "words"
    settings.store(rtl="visual")
    assert mode() == "visual"
    monkeypatch.setenv("DOREHAMI_RTL", "logical")
    assert mode() == "logical"
    assert mode("--rtl", "words") == "words"


def test_an_unknown_terminal_is_asked_once():
    with Console(script=SETTLE, rtl=None, columns=40) as console:
        console.wait_for("اگر این خط را درست می‌خوانید")
        assert console.answer("4")
        assert not console.answer("۲")
        assert "mode visual" in console.text
    with Console(script=SETTLE, rtl=None) as console:
        assert console.finish() == 0
        assert console.text == "mode visual"


def test_a_known_terminal_is_not_asked():
    with Console(script=SETTLE, rtl=None, env={"VTE_VERSION": "7006"}) as console:
        assert console.finish() == 0
        assert console.text == "mode logical"


def test_when_none_reads_right_a_font_and_the_browser_are_offered():
    with Console(script=SETTLE, rtl=None) as console:
        console.answer("0")
        assert "DejaVu Sans Mono" in console.text
        assert "dorehami host --bind 127.0.0.1" in console.text
        assert not console.answer("n")
    assert "rtl" not in settings.load()


def test_the_browser_that_is_offered_opens_the_table_on_this_computer():
    with Console(rtl=None, env={"DISPLAY": None, "WAYLAND_DISPLAY": None}) as console:
        console.answer("0")
        console.press("y\n")
        console.wait_for("&host=")
        assert re.search(r"http://127\.0\.0\.1:\d+/\?key=\w+&host=", console.everything)
