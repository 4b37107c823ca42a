"""Which way this terminal needs its Persian: `logical`, `visual` or `words`."""

import os
import sys

from dorehami.table import settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dorehami.cli.context import Context

MODES = ("logical", "visual", "words")


def detected_mode() -> str | None:
    """Variables are inherited, so the ones that each terminal sets anew are asked first."""
    program, term = os.environ.get("TERM_PROGRAM", ""), os.environ.get("TERM", "")
    if program in ("Apple_Terminal", "iTerm.app") or term.startswith("mlterm"):
        return "logical"
    if program in ("vscode", "WezTerm") or term.startswith("alacritty"):
        return "visual"
    if term == "xterm-kitty" or "KITTY_WINDOW_ID" in os.environ:
        return "words"
    if sys.platform == "win32" or {"WT_SESSION", "ALACRITTY_WINDOW_ID", "XTERM_VERSION", "TERMUX_VERSION"} & {
        *os.environ
    }:
        return "visual"
    if {"VTE_VERSION", "KONSOLE_VERSION", "MLTERM"} & {*os.environ}:
        return "logical"
    return None


def chosen_mode(flag: str | None) -> str:
    if flag:
        return flag
    choices = (os.environ.get("DOREHAMI_RTL"), settings.load().get("rtl"), detected_mode())
    return next((choice for choice in choices if choice in MODES), "logical")


def settle_mode(context: "Context") -> None:
    """Before a game's first screen: if the mode is unsure, ask which sample reads right, and keep the answer."""
