"""`dorehami lexicon`: what the lexicon holds, and rebuilding it."""

from pathlib import Path
from typing import Annotated

import typer

from dorehami.cli.commands.flags import context_of

app = typer.Typer()
group = typer.Typer()
app.add_typer(group, name="lexicon")


@group.callback(invoke_without_command=True)
def lexicon(ctx: typer.Context) -> None:
    """Describe or rebuild the lexicon.

    Example: dorehami lexicon info
    """
    if ctx.invoked_subcommand is None:
        info(ctx)


@group.command()
def info(ctx: typer.Context) -> None:
    """Show its counts, sources and licences.

    Example: dorehami lexicon info --json
    """
    from dorehami.cli.words.lexicon import show_info

    show_info(context_of(ctx))


@group.command()
def check(ctx: typer.Context) -> int:
    """Check the dictionary's rows, after editing them.

    Example: dorehami lexicon check
    """
    from dorehami.cli.words.lexicon import check_dictionary

    return check_dictionary(context_of(ctx))


@group.command()
def build(
    ctx: typer.Context,
    out: Annotated[
        Path | None, typer.Option("--out", metavar="FOLDER", help="Write lexicon/ and metre/ here, not in place.")
    ] = None,
    sources: Annotated[
        Path | None, typer.Option("--sources", metavar="FOLDER", help="Where the source packages are downloaded.")
    ] = None,
    keep_metre: Annotated[bool, typer.Option("--keep-metre", help="Leave the pronunciations as they are.")] = False,
) -> None:
    """Rebuild the data from the dictionary and its other sources.

    It needs the `build` extra, npm and espeak-ng, and takes about a minute.

    Example: dorehami lexicon build
    """
    from dorehami.cli.words.lexicon import rebuild

    rebuild(context_of(ctx), out, sources, keep_metre=keep_metre)
