"""`dorehami poison`."""

from typing import Annotated

import typer

from dorehami.cli.commands.flags import context_of
from dorehami.cli.commands.game import game_app
from dorehami.poison.setup import Setup
from dorehami.table.codec import encode

app = game_app(
    "poison",
    "Poison Party: would you rather…? For 3 to 16 people and bots.",
    "Play a game. With no flags it asks.\n\n"
    "Example: dorehami poison play --players سارا,علی --bots 3 --rules super-judge",
)

_Files = list[str] | None


@app.command()
def cards(
    ctx: typer.Context,
    deck: Annotated[_Files, typer.Option(metavar="FILE", help="List your cards in place of ours.")] = None,
    add_deck: Annotated[_Files, typer.Option(metavar="FILE", help="List your cards as well as ours.")] = None,
) -> None:
    """List the cards in play, to see how your file was read.

    Example: dorehami poison cards --deck ours.csv
    """
    context = context_of(ctx)
    custom = Setup.read_custom([*(deck or ()), *(add_deck or ())])
    for card in Setup(deck="own" if deck else "both").options(custom).deck:
        if context.json:
            context.terminal.json(encode(card))
        else:
            context.terminal.show(card.text)
