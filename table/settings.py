"""The user's data folder, and the settings kept in it as `name = value` lines."""

import os
import sys

from dorehami.inputs.errors import InputError
from dorehami.inputs.text import plain

HOUSE_LIST = "words.txt"
DICTIONARIES, INDEX = "dictionaries", ".index"

_TYPED_BY_HAND = ("lang", "rtl")
_LANGUAGE_NAMES = {"english": "en", "انگلیسی": "en", "persian": "fa", "farsi": "fa", "فارسی": "fa"}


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
        with open(user_path("settings.txt"), "rb") as file:
            content = file.read()
    except OSError:
        return {}
    lines = (line if "=" in line else line.replace(":", "=", 1) for line in _decoded(content).splitlines())
    pairs = (line.partition("=") for line in lines)
    return dict(_setting(name, value) for name, equals, value in pairs if equals)


def _decoded(content: bytes) -> str:
    if content.isascii() and b"\0" not in content:
        return content.decode()
    from dorehami.inputs.decoding import Decoder  # noqa: PLC0415 - every run reads the settings, which are mostly ASCII

    try:
        return "".join(Decoder("").decoded([content]))
    except InputError:
        return content.decode("utf-8-sig", "replace")


def _setting(name: str, value: str) -> tuple[str, str]:
    """The settings that people edit are taken in any case, in quotes, and before a comment."""
    if (known := plain(name).lower()) not in _TYPED_BY_HAND:
        return name.strip(), value.strip()
    value = plain(value).partition("#")[0].partition(";")[0].strip("\"'«» ").lower()
    if known == "lang":
        value = _LANGUAGE_NAMES.get(value) or value.replace("_", "-").partition("-")[0]
    return known, value


def store(**changes: str | None) -> None:
    """Set some settings, or with None forget them. The others stay, also those of a later version."""
    from dorehami.inputs.files import write_atomically  # noqa: PLC0415 - a quick `check` only reads

    lines = [f"{name} = {value}\n" for name, value in (load() | changes).items() if value is not None]
    write_atomically(user_path("settings.txt"), "".join(lines))
