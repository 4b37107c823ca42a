"""Asks the terminal how it shows pictures. Variables cannot tell: they are inherited, and SSH drops them."""

from __future__ import annotations

import os
import re
import struct
import sys
from importlib import import_module

from dorehami.cli.terminal.board.keys import Keys
from dorehami.cli.terminal.board.layout import TRUE_COLOUR, Graphics, Protocol
from dorehami.cli.terminal.output import Terminal

if sys.platform != "win32":
    import fcntl
    import termios

_PROTOCOLS: dict[str, Protocol] = {"kitty": "kitty", "sixel": "sixel", "blocks": "blocks", "none": "none"}
_ASK_KITTY = "\x1b_Gi=1,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\"
# The cell's size, the number of sixel colours, and last the device attributes, which every terminal answers.
_ASK_THE_REST = "\x1b[16t\x1b[?1;1;0S\x1b[c"
_CELL = re.compile(r"\x1b\[6;([1-9]\d{0,2});([1-9]\d{0,2})t")
_COLOURS = re.compile(r"\x1b\[\?1;0;(\d{1,9})S")
_ATTRIBUTES = re.compile(r"\x1b\[\?([\d;]*)c")
_HAS_SIXEL = "4"
_PATIENCE = 0.15


def detect(terminal: Terminal, keys: Keys) -> Graphics:
    wanted = _PROTOCOLS.get(os.environ.get("DOREHAMI_PICTURES", ""))
    if wanted == "none" or (os.environ.get("NO_COLOR") and not wanted) or not _can_draw():
        return Graphics()
    replies = ""
    # tmux and screen answer for themselves, whatever the terminal outside them can show.
    if wanted != "blocks" and not {"TMUX", "STY"} & set(os.environ):
        terminal.control(_ASK_KITTY + _ASK_THE_REST)
        replies = keys.replies(_ATTRIBUTES, _PATIENCE)
    told = _CELL.search(replies)
    cell = (int(told[2]), int(told[1])) if told else cell_size(terminal)
    attributes = found[1].split(";")[1:] if (found := _ATTRIBUTES.search(replies)) else []
    protocol = wanted or ("kitty" if "_Gi=1;OK" in replies else "sixel" if _HAS_SIXEL in attributes and cell else None)
    if protocol in ("kitty", "sixel"):
        colours = int(found[1]) if (found := _COLOURS.search(replies)) else 256
        return Graphics(protocol, cell or Graphics().cell, max(2, min(256, colours)))
    true_colour = os.environ.get("COLORTERM") in ("truecolor", "24bit") or sys.platform == "win32"
    return Graphics("blocks", colours=TRUE_COLOUR if true_colour else 256)


def _can_draw() -> bool:
    """Where the picture libraries do not load, the game goes on with captions."""
    try:
        import_module("dorehami.cli.terminal.board.images")
    except ImportError:
        return False
    return True


def cell_size(terminal: Terminal) -> tuple[int, int] | None:
    """In pixels, where the system knows it."""
    if sys.platform != "win32":
        rows, columns, across, down = struct.unpack("4H", fcntl.ioctl(terminal.stream, termios.TIOCGWINSZ, bytes(8)))
        if 0 < columns <= across and 0 < rows <= down:
            return across // columns, down // rows
    return None
