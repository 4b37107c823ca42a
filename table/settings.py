"""The user's data folder, and the settings kept in it as `name = value` lines.

A quick `check` reads the house list from here, so this module imports next to nothing.
"""

import os
import sys

HOUSE_LIST = "words.txt"


def user_path(*parts: str) -> str:
    return os.path.join(os.environ.get("DOREHAMI_HOME") or os.path.join(_platform_folder(), "dorehami"), *parts)


def _platform_folder() -> str:
    if sys.platform == "win32":
        return os.environ.get("LOCALAPPDATA") or os.path.expanduser("~\\AppData\\Local")
    if sys.platform == "darwin":
        return os.path.expanduser("~/Library/Application Support")
    return os.environ.get("XDG_DATA_HOME") or os.path.expanduser("~/.local/share")


def load() -> dict[str, str]:
    try:
        with open(user_path("settings.txt"), encoding="utf-8-sig", errors="replace") as file:
            pairs = [line.partition("=") for line in file]
    except OSError:
        return {}
    return {name.strip(): value.strip() for name, equals, value in pairs if equals}


def store(**changes: str | None) -> None:
    """Set some settings, or with None forget them. The others stay, also those of a later version."""
    from dorehami.inputs.files import write_atomically

    lines = [f"{name} = {value}\n" for name, value in (load() | changes).items() if value is not None]
    write_atomically(user_path("settings.txt"), "".join(lines))
