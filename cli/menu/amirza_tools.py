"""The menu's entries for a table with Amirza's real box."""

from functools import partial

from dorehami.amirza.hints import box
from dorehami.cli.context import Context
from dorehami.cli.games import launch
from dorehami.cli.games.amirza.board import list_cards
from dorehami.cli.games.amirza.front_end import referee_preset
from dorehami.cli.games.amirza.tools import hinting, reviewing, solving
from dorehami.cli.menu.games import pick_save
from dorehami.cli.menu.lists import Entries, then_wait


def hint(context: Context, *, sheet: bool = False) -> None:
    hinting.run(context, box.kept(), hinting.Request(sheet=sheet))


def _review(context: Context) -> None:
    if path := pick_save(context, over=True, game="amirza"):
        reviewing.review(context, path)


ENTRIES: Entries = {
    "menu.referee": then_wait(lambda context: launch.play(context, "amirza", {}, referee_preset(context, {}))),
    "menu.hint": hint,
    "menu.sheet": partial(hint, sheet=True),
    "menu.solve": then_wait(lambda context: solving.solve(context, box.kept(), solving.Request())),
    "menu.secrets": then_wait(lambda context: solving.show_secrets(context, None, box.kept())),
    "menu.review": then_wait(_review),
    "menu.cards": then_wait(lambda context: list_cards(context, box.kept().cards)),
}
