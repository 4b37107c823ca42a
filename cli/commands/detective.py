"""`dorehami detective`."""

from typing import Annotated

import typer

from dorehami.cli.commands.flags import context_of
from dorehami.cli.commands.game import game_app
from dorehami.cli.games.detective.card_list import list_cards

app = game_app(
    "detective",
    "Detective Club: find who was not told the word.\n\nExample: dorehami detective play",
    "Play, with 4 to 8 people and bots in any mix.\n\n"
    "Example: dorehami detective play --players سارا,علی --bots 3 --theme طبیعت",
)


@app.command()
def cards(
    ctx: typer.Context,
    word: Annotated[str | None, typer.Option("--for", metavar="WORD", help="Only the cards that suit it.")] = None,
    deck: Annotated[str | None, typer.Option(metavar="FOLDER", help="Your own pictures, in place of ours.")] = None,
) -> None:
    """List the cards, or those that the bots think suit a word, best first.

    Example: dorehami detective cards --for تنهایی
    """
    list_cards(context_of(ctx), word, deck)
