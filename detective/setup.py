"""Detective Club's options, declared once for the flags, the menu and the lobby."""

from __future__ import annotations

import os
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Self

from dorehami.detective.deck.cards import Card, from_folder
from dorehami.detective.game.checks import read_phrase
from dorehami.detective.game.options import Options
from dorehami.inputs.errors import InputError
from dorehami.table.options import BaseSetup, File, Option, Switch, Value, option

_DECK = Option(
    [
        File("--deck", "FOLDER", "Your own pictures, in place of ours.", "own", question="detective.ask-folder"),
        Switch("--own-cards", "Real cards: only notebooks and scores.", "real"),
    ],
    labels={"built-in": "detective.cards-builtin", "own": "detective.cards-folder", "real": "detective.cards-real"},
    question="detective.ask-cards",
    no_bots=["real"],
    conflict="detective.deck-and-own-cards",
)
_THEME = Option(
    [Value("--theme", "TEXT", "Every word must suit this theme.")],
    labels={True: "detective.way-theme"},
    question="detective.ask-theme",
)
_DISCUSSION = Option(
    [Switch("--no-discussion", "Vote without hearing the word.", False)], labels={False: "detective.way-silent"}
)


class Pictures(NamedTuple):
    folder: str = ""
    cards: tuple[Card, ...] = ()


@dataclass(frozen=True)
class Setup(BaseSetup[Options, Pictures]):
    deck: Literal["built-in", "own", "real"] = option("built-in", _DECK)
    theme: str = option("", _THEME)
    discussion: bool = option(True, _DISCUSSION)

    def __post_init__(self) -> None:
        # The lobby shows the theme to everyone before the rules have checked it.
        object.__setattr__(self, "theme", read_phrase(self.theme, may_be_empty=True))

    def options(self, custom: Pictures) -> Options:
        if self.deck != "own":
            return Options(self.theme, self.discussion, own_cards=self.deck == "real")
        if not custom.cards:
            raise InputError("web-detective.own-deck-how")
        return Options(self.theme, self.discussion, cards=custom.cards, folder=custom.folder)

    @classmethod
    def usual(cls, custom: Pictures) -> Self:
        return cls(deck="own" if custom.cards else "built-in")

    @classmethod
    def like(cls, options: Options, levels: Collection[str | None]) -> Self:
        return cls(
            "real" if options.own_cards else "own" if options.cards else "built-in", options.theme, options.discussion
        )

    @classmethod
    def read_custom(cls, paths: Sequence[str]) -> Pictures:
        if not paths:
            return Pictures()
        # A save is UTF-8, and a path need not be.
        return Pictures(os.path.abspath(paths[0]).encode("utf-8", "replace").decode(), from_folder(paths[0]))
