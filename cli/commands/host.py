"""`host`."""

from pathlib import Path
from typing import Annotated

import typer

from dorehami.cli.commands.flags import context_of
from dorehami.inputs.numbers import whole_number

app = typer.Typer()


@app.command()
def host(
    ctx: typer.Context,
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="A saved game to go on with.")] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the latest unfinished game, or lobby.")] = False,
    bind: Annotated[
        str | None, typer.Option("--bind", metavar="ADDRESS", help="Listen on this address, not on all of them.")
    ] = None,
    port: Annotated[
        int | None, typer.Option("--port", parser=whole_number, metavar="N", help="By default 8765, or the next free.")
    ] = None,
    deck: Annotated[Path | None, typer.Option("--deck", metavar="FILE", help="Your own Poison Party cards.")] = None,
    pictures: Annotated[
        Path | None, typer.Option("--pictures", metavar="FOLDER", help="Your own Detective Club pictures.")
    ] = None,
    box: Annotated[Path | None, typer.Option("--box", metavar="FILE", help="An Amirza box for this run.")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page on this computer.")] = False,
) -> None:
    """Play on phones: show a QR code, and give every player on this Wi-Fi a private screen.

    Example: dorehami host
    """
    from dorehami.cli import hosting

    context = context_of(ctx)
    save = file or (hosting.latest_unfinished(context) if resume else None)
    hosting.host(context, bind, port, save, deck=deck, pictures=pictures, box=box, browser=not no_browser)
