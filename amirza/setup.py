"""Amirza's options, declared once for the flags, the menu and the lobby."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal, Self, get_args

from dorehami.amirza.game.options import Options
from dorehami.amirza.hints.box import Box
from dorehami.amirza.hints.cards import STARTER
from dorehami.amirza.typed_options import read_box, read_cards, read_racks
from dorehami.data.catalogue import LANGUAGES, template
from dorehami.inputs.errors import InputError
from dorehami.inputs.numbers import whole_number
from dorehami.lexicon.text import clean
from dorehami.table.options import BaseSetup, File, Option, Switch, Value, option

Level = Literal["easy", "normal", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)


def _read_level(text: str) -> str:
    """A level by its name in either language. The table refuses an unknown one."""
    names = {clean(template(language, f"hunt.level-{level}")): level for language in LANGUAGES for level in LEVELS}
    return names.get(clean(text), text)


_FIRST = Option([Value("--first", "NAME", "Who starts.")], question="hunt.ask-first", least_people=2, is_seat=True)
_NUDGES = Option(
    [Switch("--nudges", "A stuck player may ask for words or a nudge.")],
    labels={True: "hunt.option-nudges"},
    terminal_only=True,
)


@dataclass(frozen=True)
class Setup(BaseSetup[Options, Box]):
    level: Level = option("normal", Option([Value("--bot", "easy|normal|expert", "Play against a bot.", _read_level)]))
    best_of: int = option(
        1, Option([Value("--best-of", "3", "Play a match.", whole_number)], labels={3: "hunt.option-best-of"})
    )
    allow_names: bool = option(
        False, Option([Switch("--allow-names", "Count proper names as playable.")], labels={True: "hunt.option-names"})
    )
    allow_inflected: bool = option(
        False,
        Option(
            [Switch("--allow-inflected", "Count inflected forms as playable.")], labels={True: "hunt.option-inflected"}
        ),
    )
    cards: Literal["starter", "random", "picked"] = option(
        "starter",
        Option(
            [Value("--cards", "starter|random|ID,ID", "The cards on the table.")],
            labels={"random": "hunt.option-random"},
        ),
    )
    picked: tuple[str, ...] = STARTER
    racks: tuple[str, ...] = option(
        (), Option([Value("--tiles", "RACK,RACK", "The racks that make the secrets.", read_racks)], terminal_only=True)
    )
    referee: bool = option(False, Option(no_bots=[True]))
    own_box: bool = option(False, Option([File("--box", "FILE", "A real box's names and prices.")]))
    # With None the first side starts.
    first: int | None = option(None, _FIRST)
    nudges: bool = option(False, _NUDGES)

    def options(self, custom: Box) -> Options:
        if self.cards == "picked" and not self.picked:
            raise InputError("amirza.no-cards")
        return Options(
            cards={"starter": STARTER, "random": (), "picked": self.picked}[self.cards],
            racks=self.racks,
            best_of=self.best_of,
            allow_names=self.allow_names,
            allow_inflected=self.allow_inflected,
            referee=self.referee,
            box=self.box(custom),
            first=self.first or 0,
            nudges=self.nudges,
        )

    def box(self, custom: Box) -> Box:
        return custom if self.own_box else Box()

    @classmethod
    def usual(cls, custom: Box) -> Self:
        return cls(own_box=custom != Box())

    @classmethod
    def like(cls, options: Options, levels: Collection[str | None]) -> Self:
        return cls(
            level="easy" if "easy" in levels else "expert" if "expert" in levels else "normal",
            best_of=options.best_of,
            allow_names=options.allow_names,
            allow_inflected=options.allow_inflected,
            cards="starter" if options.cards == STARTER else "picked" if options.cards else "random",
            picked=options.cards or STARTER,
            referee=options.referee,
            own_box=options.box != Box(),
        )

    @classmethod
    def read_custom(cls, paths: Sequence[str]) -> Box:
        return read_box(paths[0] if paths else None)

    def with_typed(self, name: str, text: str, custom: Box) -> Self:
        if name != "cards":
            return super().with_typed(name, text, custom)
        # Cards may be typed by the names in the table's own box.
        ids = read_cards(text, custom)
        return self.changed({"cards": "picked", "picked": ids} if ids else {"cards": "random"})
