"""Reads a path that was typed, pasted or dropped on the terminal."""

import os
import re
import shlex
import sys

from dorehami.inputs.text import INVISIBLE

_DIRECTION_MARKS = INVISIBLE.replace("ـ", "")


def typed_path(line: str) -> str:
    """The absolute path that a line names, or "" for an empty line.

    Terminals quote a dropped path or escape its spaces, and PowerShell puts `& ` in front. A name that exists
    exactly as typed is taken as it is.
    """
    # Windows copies a path with a direction mark in front.
    line = line.strip().strip(_DIRECTION_MARKS)
    path = line if os.path.exists(line) else os.path.expanduser(_unquoted(line))
    return os.path.abspath(path) if path else ""


def _unquoted(line: str) -> str:
    line = re.sub(r"""^& (?=["'])""", "", line)
    if sys.platform == "win32":
        # A backslash separates folders there, and PowerShell doubles a quote inside quotes.
        return line[1:-1].replace("''", "'") if re.fullmatch("'.*'", line) else line.strip('"')
    if not line.startswith(("'", '"')):
        return re.sub(r"\\(.)", r"\1", line)
    try:
        return " ".join(shlex.split(line))
    except ValueError:
        return line.strip("\"'")
