"""`help`, `--version` and the menu."""

import typer

from dorehami.cli.context import Context
from dorehami.cli.options import context_of

app = typer.Typer()


@app.command("help")
def show_help(ctx: typer.Context) -> None:
    """Tell what each command does, in Persian.

    Example: dorehami help
    """
    context_of(ctx).terminal.tell("cli.help")


def show_version(context: Context) -> None:
    from importlib.metadata import version

    if context.json:
        context.terminal.json({"version": version("dorehami")})
    else:
        context.terminal.show(f"dorehami {version('dorehami')}")


def open_menu(context: Context) -> None:
    context.terminal.tell("cli.help")
