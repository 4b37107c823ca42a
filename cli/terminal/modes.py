"""Which way this terminal needs its Persian.

- `logical`: it joins the letters and orders the line by itself.
- `visual`: it does neither, so we do both.
- `words`: it joins and reverses each word, but sets the words from left to right.
"""

import os
import sys

from dorehami.table import settings

MODES = ("logical", "visual", "words")

_BY_PROGRAM = {"Apple_Terminal": "logical", "vscode": "visual", "WezTerm": "visual"}
_BY_TERM = {"xterm-kitty": "words", "alacritty": "visual", "wezterm": "visual", "mlterm": "logical"}
_BY_VARIABLE = {
    "KITTY_WINDOW_ID": "words",
    "WT_SESSION": "visual",
    "ALACRITTY_WINDOW_ID": "visual",
    "XTERM_VERSION": "visual",
    "TERMUX_VERSION": "visual",
    "KONSOLE_VERSION": "logical",
    "MLTERM": "logical",
}
_FIRST_VTE_WITH_PERSIAN = 5800
_FIRST_ITERM_WITH_PERSIAN = (3, 7)


def usual_mode() -> str:
    """The mode when no flag names one."""
    return known_mode() or ("visual" if sys.platform == "win32" else "logical")


def detected_mode() -> str | None:
    """Variables are inherited, so the ones that each terminal sets anew are asked first. None means unsure."""
    program, term = os.environ.get("TERM_PROGRAM", ""), os.environ.get("TERM", "")
    if "TMUX" in os.environ:
        program, term = "", _term_outside_tmux()
    for name, mode in _BY_TERM.items():
        if term.startswith(name):
            return mode
    if program == "iTerm.app":
        return "logical" if _numbers("TERM_PROGRAM_VERSION") >= _FIRST_ITERM_WITH_PERSIAN else None
    if program not in ("", "tmux"):
        return _BY_PROGRAM.get(program, "logical" if program == "kgx" else None)
    if sys.platform == "win32":
        return "visual"
    signs = {mode for name, mode in _BY_VARIABLE.items() if name in os.environ}
    if "VTE_VERSION" in os.environ:
        signs.add("logical" if _numbers("VTE_VERSION") >= (_FIRST_VTE_WITH_PERSIAN,) else "visual")
    # Signs that disagree mean that one terminal was started from another, and nothing says which is which.
    return signs.pop() if len(signs) == 1 else None


def known_mode() -> str | None:
    for choice in (os.environ.get("DOREHAMI_RTL"), settings.load().get("rtl")):
        if choice in MODES:
            return choice
    return detected_mode()


def _numbers(variable: str) -> tuple[int, ...]:
    return tuple(int(part) for part in os.environ.get(variable, "").split(".") if part.isdecimal())


def _term_outside_tmux() -> str:
    """tmux leaves Persian to the terminal outside, and replaces TERM and TERM_PROGRAM with its own."""
    import subprocess  # noqa: PLC0415 - slow to load, and only tmux needs it

    try:
        command = ["tmux", "display-message", "-p", "#{client_termname}"]
        return subprocess.run(command, capture_output=True, text=True, timeout=1, check=False).stdout
    except (OSError, subprocess.TimeoutExpired):
        return ""
