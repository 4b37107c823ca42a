"""The user's data folder, and the settings kept in it as `name = value` lines."""

import os
import sys

from dorehami.inputs.files import write_atomically

HOUSE_LIST = "words.txt"
DICTIONARIES, INDEX = "dictionaries", ".index"


def user_path(*parts: str) -> str:
    return os.path.join(os.environ.get("DOREHAMI_HOME") or os.path.join(_platform_folder(), "dorehami"), *parts)


def dictionary_paths() -> list[str]:
    """The indexes of the dictionaries that the user added, in the order of their names."""
    folder = user_path(DICTIONARIES)
    names = os.listdir(folder) if os.path.isdir(folder) else []
    return [os.path.join(folder, name) for name in sorted(names) if name.endswith(INDEX) and not name.startswith(".")]


def _platform_folder() -> str:
    # Importing platformdirs would slow every `check` by a third. A test checks that it names the same folder.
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
    lines = [f"{name} = {value}\n" for name, value in (load() | changes).items() if value is not None]
    write_atomically(user_path("settings.txt"), "".join(lines))
