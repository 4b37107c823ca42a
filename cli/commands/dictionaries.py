"""`dorehami dictionary`: the user's own dictionaries, and ours for other programs."""

from typing import Annotated

import typer

from dorehami.cli.commands.flags import context_of

app = typer.Typer()
group = typer.Typer()
app.add_typer(group, name="dictionary")


@group.callback(invoke_without_command=True)
def dictionary(ctx: typer.Context) -> None:
    """Add your own dictionaries, or export ours.

    Their entries show wherever our meanings do.

    Example: dorehami dictionary add moin.zip
    """
    if ctx.invoked_subcommand is None:
        show(ctx)


@group.command()
def add(
    ctx: typer.Context,
    path: Annotated[str, typer.Argument(metavar="PATH", help="StarDict (.ifo, folder or archive), or a tab file.")],
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="By default, its own title.")] = None,
    decides: Annotated[bool, typer.Option("--decides", help="Accept the rare and unknown words it lists.")] = False,
) -> None:
    """Index a dictionary once. It replaces one of the same name.

    Example: dorehami dictionary add moin.zip --name معین --decides
    """
    from dorehami.cli.words.dictionaries import add_dictionary

    add_dictionary(context_of(ctx), path, name=name, decides=decides)


@group.command("list")
def show(ctx: typer.Context) -> None:
    """Show the dictionaries that you added.

    Example: dorehami dictionary list
    """
    from dorehami.cli.words.dictionaries import list_dictionaries

    list_dictionaries(context_of(ctx))


@group.command()
def remove(ctx: typer.Context, name: Annotated[str, typer.Argument(metavar="NAME")]) -> None:
    """Forget a dictionary. The file that you added stays.

    Example: dorehami dictionary remove معین
    """
    from dorehami.cli.words.dictionaries import remove_dictionary

    remove_dictionary(context_of(ctx), name)


@group.command()
def export(ctx: typer.Context, folder: Annotated[str, typer.Argument(metavar="FOLDER")]) -> None:
    """Write our dictionary as StarDict, for GoldenDict or an e-reader.

    Example: dorehami dictionary export stardict
    """
    from dorehami.cli.words.dictionaries import export

    export(context_of(ctx), folder)
