"""Reads the wording: one catalogue for each language, in wording/LANGUAGE/SECTION.txt.

A line is `name = text`, and its key is `SECTION.name`. An indented line continues the text above it on a new
line, where a lone `.` stands for an empty one. `#` starts a comment. The format is this plain so that a quick
`check` need not import a parser.
"""

from dorehami.data import path

LANGUAGES = ("fa", "en")

_loaded: dict[tuple[str, str], dict[str, str]] = {}


def section(language: str, name: str) -> dict[str, str]:
    if (language, name) not in _loaded:
        with open(path("wording", language, f"{name}.txt"), encoding="utf-8") as file:
            _loaded[language, name] = _parse(file.read())
    return _loaded[language, name]


def template(language: str, key: str) -> str:
    name, _, entry = key.partition(".")
    return section(language, name)[entry]


def _parse(text: str) -> dict[str, str]:
    entries: dict[str, str] = {}
    name = ""
    for line in text.split("\n"):
        if line.startswith("  "):
            entries[name] += ("\n" if entries[name] else "") + ("" if line == "  ." else line[2:])
        elif line and not line.startswith("#"):
            name, _, value = line.partition(" =")
            entries[name] = value.strip()
    return entries
