"""The menu's entries for a table that plays with a real box."""

from functools import partial

from dorehami.amirza.hints import box
from dorehami.cli.context import Context
from dorehami.cli.games import launch
from dorehami.cli.games.amirza.board import list_cards
from dorehami.cli.games.amirza.front_end import referee_preset
from dorehami.cli.games.amirza.tools import hinting, solving
from dorehami.cli.games.registry import GAMES, KITS
from dorehami.cli.menu.lists import Entries, then_wait


def _hint(context: Context, *, sheet: bool = False) -> None:
    hinting.run(context, box.kept(), hinting.Request(sheet=sheet))


def _keep_score(game: str, context: Context) -> None:
    """Real cards are the choice that bots cannot play with."""
    declared = KITS[game].setup.declared()
    launch.play(context, game, {}, {name: value for name, option in declared.items() for value in option.no_bots})


_AMIRZA: Entries = {
    "menu.referee": then_wait(lambda context: launch.play(context, "amirza", {}, referee_preset(context, {}))),
    "menu.hint": _hint,
    "menu.sheet": partial(_hint, sheet=True),
    "menu.solve": then_wait(lambda context: solving.solve(context, box.kept(), solving.Request())),
    "menu.secrets": then_wait(lambda context: solving.show_secrets(context, None, box.kept())),
    "menu.cards": then_wait(lambda context: list_cards(context, box.kept().cards)),
}


def entries(context: Context) -> Entries:
    """Amirza's tools, then a score keeper for each game whose wording has a `menu-real`."""
    labels = {game: label for game in GAMES if context.say.has(label := f"{game}.menu-real")}
    return {**_AMIRZA, **{label: then_wait(partial(_keep_score, game)) for game, label in labels.items()}}
