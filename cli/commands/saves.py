"""`resume`, `replay` and `record`."""

from pathlib import Path
from typing import Annotated

import typer

from dorehami.cli.commands.flags import context_of

app = typer.Typer()


@app.command()
def resume(
    ctx: typer.Context,
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="By default, the latest unfinished game.")
    ] = None,
) -> None:
    """Go on with a saved game.

    Example: dorehami resume
    """
    from dorehami.cli.games import launch

    launch.resume(context_of(ctx), file)


@app.command()
def replay(ctx: typer.Context, file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved game.")]) -> None:
    """Tell a saved game from its start. An unfinished game's secrets stay hidden.

    Example: dorehami replay friday.jsonl --json
    """
    from dorehami.cli.games import launch

    launch.replay(context_of(ctx), file)


@app.command()
def record(
    ctx: typer.Context,
    game: Annotated[str | None, typer.Argument(metavar="[GAME]", help="Count only this game.")] = None,
) -> None:
    """Tell who has won how often.

    Example: dorehami record
    """
    from dorehami.cli.games.record import show_record

    show_record(context_of(ctx), game)
