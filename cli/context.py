"""What every command shares: the flags that work anywhere, the terminal and the lexicon. It loads no Typer."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from dorehami.cli.terminal.modes import MODES
from dorehami.cli.terminal.output import Terminal
from dorehami.data.catalogue import LANGUAGES
from dorehami.inputs.errors import InputError
from dorehami.inputs.text import plain
from dorehami.lexicon import HouseList, Lexicon
from dorehami.table import settings
from dorehami.table.wording import Wording

if TYPE_CHECKING:
    from dorehami.cli.terminal.prompts import Prompter
    from dorehami.lexicon import Dictionary

_CHOICES = {"--lang": LANGUAGES, "--rtl": MODES}


class Context:
    def __init__(self) -> None:
        stored = settings.load()
        languages = (os.environ.get("DOREHAMI_LANG", "")[:2].lower(), stored.get("lang"), "fa")
        self.say = Wording(next(language for language in languages if language in LANGUAGES))
        self.json = False
        self.word_files: list[str] = []
        self.terminal = Terminal(self.say)
        self._lexicon: Lexicon | None = None
        for flag, choices in _CHOICES.items():
            if (value := stored.get(name := flag.removeprefix("--"))) and value not in choices:
                self.terminal.warn(self.say("files.bad-setting", name=name, value=value[:40], choices=choices))

    def take_flags(self, arguments: list[str]) -> list[str]:
        """Take --json, --plain, --lang, --rtl and --words from wherever they stand, and return the other arguments."""
        rest: list[str] = []
        rtl, line_by_line = None, False
        stream = iter(arguments)
        for argument in stream:
            flag, equals, value = argument.partition("=")
            if argument == "--":
                rest += [argument, *stream]
            elif argument == "--json":
                self.json = True
            elif argument == "--plain":
                line_by_line = True
            elif flag == "--words":
                self.word_files.append(_value(flag, value if equals else next(stream, "")))
            elif flag == "--lang":
                self.say.language = _value(flag, value if equals else next(stream, ""))
            elif flag == "--rtl":
                rtl = _value(flag, value if equals else next(stream, ""))
            else:
                rest.append(argument)
        self.terminal = Terminal(self.say, rtl=rtl, json=self.json, plain=line_by_line)
        return rest

    def house_list(self) -> HouseList:
        """The kept house list, with this run's on top."""
        kept = settings.user_path(settings.HOUSE_LIST)
        house = HouseList()
        for path in [kept] * os.path.exists(kept) + self.word_files:
            listed = HouseList.read(path, _is_kept=path == kept)
            house = house | listed if house else listed
        return house

    def dictionaries(self) -> list[Dictionary]:
        if not (paths := settings.dictionary_paths()):
            return []
        from dorehami.lexicon import Dictionary  # noqa: PLC0415 - most users add no dictionary

        return list(map(Dictionary, paths))

    @property
    def lexicon(self) -> Lexicon:
        if self._lexicon is None:
            self._lexicon = Lexicon(self.house_list(), dictionaries=self.dictionaries())
        return self._lexicon

    def reload_lexicon(self) -> None:
        """Call this after the kept house list or the dictionaries have changed."""
        self._lexicon = None

    def warn_of(self, error: InputError) -> None:
        self.terminal.warn(self.say.error(error))

    def prompter(self) -> Prompter:
        from dorehami.cli.terminal.prompts import Prompter  # noqa: PLC0415 - a quick `check` asks nothing

        return Prompter(self.terminal)


def _value(flag: str, value: str) -> str:
    if not value:
        raise InputError("cli.flag-needs-value", flag=flag)
    if value not in _CHOICES.get(flag, (value,)):
        raise InputError("cli.bad-choice", flag=flag, value=plain(value[:40]), choices=_CHOICES[flag])
    return value
