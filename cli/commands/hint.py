"""`dorehami hint`."""

from typing import Annotated

import typer

from dorehami.cli.commands.flags import AllowInflected, AllowNames, BoxFile, context_of

app = typer.Typer()


@app.command()
def hint(
    ctx: typer.Context,
    card: Annotated[list[str] | None, typer.Argument(metavar="[CARD]", help="An id, a name or a number.")] = None,
    secret: Annotated[str | None, typer.Option(metavar="WORD", help="Your secret; else it is asked, unseen.")] = None,
    tiles: Annotated[str | None, typer.Option(metavar="RACK", help="The rack that made your secret.")] = None,
    letter: Annotated[str | None, typer.Option(metavar="L", help="The letter that the opponent asks about.")] = None,
    word: Annotated[str | None, typer.Option(metavar="W", help="The word that the opponent built.")] = None,
    shown: Annotated[str, typer.Option(metavar="LETTERS", help="Tiles shown before, one for each copy.")] = "",
    sheet: Annotated[bool, typer.Option("--sheet", help="Print every answer for this secret.")] = False,
    accept: Annotated[bool, typer.Option("--accept", help="Both sides accept the opponent's word.")] = False,
    cards: Annotated[
        str | None, typer.Option(metavar="ID,ID", help="The table's cards, to number at the prompt.")
    ] = None,
    allow_names: AllowNames = False,
    allow_inflected: AllowInflected = False,
    box: BoxFile = None,
) -> None:
    """Answer one of Amirza's hint cards about your secret.

    Example: dorehami hint ask-position --secret کتاب --letter ت
    """
    from dorehami.amirza.typed_options import read_box
    from dorehami.cli.games.amirza.tools import hinting

    request = hinting.Request(" ".join(card or ()), secret, tiles, letter, word, shown, sheet, accept, cards)
    hinting.run(context_of(ctx), read_box(box), request, allow_names=allow_names, allow_inflected=allow_inflected)
