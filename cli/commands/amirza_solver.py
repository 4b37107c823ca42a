"""`dorehami amirza solve`, `secret` and `review`."""

from pathlib import Path
from typing import Annotated

import typer

from dorehami.amirza.typed_options import read_box
from dorehami.cli.commands.flags import AllowInflected, AllowNames, BoxFile, context_of
from dorehami.cli.games.amirza.tools import reviewing, solving
from dorehami.inputs.numbers import whole_number

app = typer.Typer()

_Cards = Annotated[str | None, typer.Option("--cards", metavar="starter|all|ID,ID", help="The cards on the table.")]
_Texts = list[str] | None


@app.command()
def solve(
    ctx: typer.Context,
    tiles: Annotated[str | None, typer.Option(metavar="RACK", help="The rack that hides the secret.")] = None,
    cards: _Cards = None,
    clue: Annotated[_Texts, typer.Option(metavar="CARD[:ARG]=ANSWER", help="An answer so far; repeat it.")] = None,
    wrong: Annotated[_Texts, typer.Option(metavar="WORD", help="A wrong guess so far; repeat it.")] = None,
    own_tiles: Annotated[str | None, typer.Option(metavar="RACK", help="Your secret's rack, for share-letter.")] = None,
    allow_names: AllowNames = False,
    allow_inflected: AllowInflected = False,
    box: BoxFile = None,
) -> None:
    """List the words that fit the clues, and the move that should give away the fewest coins.

    The move uses the starter cards unless --cards names others. On a terminal it goes on asking for the next answer.

    Example: dorehami amirza solve --tiles ابتدرسکلمنوی --clue ask-letter:ک=yes --wrong کتاب
    """
    request = solving.Request(tiles, cards, clue or (), wrong or (), own_tiles, allow_names, allow_inflected)
    solving.solve(context_of(ctx), read_box(box), request)


@app.command()
def secret(
    ctx: typer.Context,
    letters: Annotated[_Texts, typer.Argument(metavar="LETTERS", help="Your rack.")] = None,
    cards: _Cards = None,
    limit: Annotated[int | None, typer.Option(parser=whole_number, metavar="N", help="How many to list.")] = None,
    allow_names: AllowNames = False,
    allow_inflected: AllowInflected = False,
    box: BoxFile = None,
) -> None:
    """Rank a rack's fair words by the coins that each should earn as a secret.

    Example: dorehami amirza secret ابتدرسکلمنوی
    """
    solving.show_secrets(
        context_of(ctx),
        " ".join(letters) if letters else None,
        read_box(box),
        cards=cards,
        limit=limit,
        allow_names=allow_names,
        allow_inflected=allow_inflected,
    )


@app.command()
def review(
    ctx: typer.Context,
    file: Annotated[Path | None, typer.Argument(metavar="FILE", help="By default, the latest finished game.")] = None,
    allow_names: AllowNames = False,
    allow_inflected: AllowInflected = False,
    box: BoxFile = None,
) -> None:
    """Go through a finished game: the words left after each move, its cost, and what the solver would have done.

    The game is judged by the box and the rules that it was played with, whatever the flags say.

    Example: dorehami amirza review friday.jsonl
    """
    if box:
        read_box(box)
    reviewing.review(context_of(ctx), file)
