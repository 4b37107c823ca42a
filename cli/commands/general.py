"""`help`, `--version` and the menu."""

import typer

from dorehami.cli.commands.flags import context_of
from dorehami.cli.context import Context
from dorehami.cli.games.registry import GAMES

app = typer.Typer()


@app.command("help")
def show_help(ctx: typer.Context) -> None:
    """Tell what each command does, in Persian.

    Example: dorehami help
    """
    _tell_commands(context_of(ctx))


def show_version(context: Context) -> None:
    from importlib.metadata import version

    if context.json:
        context.terminal.json({"version": version("dorehami")})
    else:
        context.terminal.show(f"dorehami {version('dorehami')}")


def open_menu(context: Context) -> None:
    if context.terminal.interactive and not context.json:
        from dorehami.cli.menu import main

        main.open_menu(context)
    else:
        _tell_commands(context)


def _tell_commands(context: Context) -> None:
    """The catalogue's `help` holds, between empty lines, what a command does and then its example."""
    games = "\n\n".join(context.say(f"{game}.commands") for game in GAMES)
    title, *entries = (entry.split("\n") for entry in context.say("cli.help", games=games).split("\n\n"))
    if not context.json:
        context.terminal.show("\n".join(title), "title")
    for about, example in entries:
        if context.json:
            context.terminal.json({"about": about, "example": example})
        else:
            context.terminal.show(about)
            context.terminal.show(example, "accent")
