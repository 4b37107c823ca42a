"""`dorehami amirza`."""

from pathlib import Path
from typing import Annotated

import typer

from dorehami.amirza.typed_options import read_box
from dorehami.cli.commands import amirza_solver
from dorehami.cli.commands.flags import BoxFile, Seed, context_of
from dorehami.cli.commands.game import game_app, play_command
from dorehami.cli.games.amirza import board
from dorehami.cli.games.amirza.front_end import referee_preset
from dorehami.cli.games.amirza.puzzle import play as puzzle
from dorehami.cli.games.amirza.tools import box_editor
from dorehami.inputs.numbers import whole_number

app = game_app(
    "amirza",
    "Amirza: hide a word, and find your opponent's more cheaply. For two people or teams.",
    "Play a game. A team is NAME+NAME. With no flags it asks.\n\n"
    "From a pipe it reads the two secrets, then a move a line: hint CARD [ARG], guess WORD, challenge or resign.\n\n"
    "Example: dorehami amirza play --players سارا --bot easy",
)
app.command(
    "referee",
    help="Answer the cards and keep the coins for a table with the real box.\n\n"
    "It asks once for the cards, and in private for each rack and secret.\n\n"
    "Example: dorehami amirza referee --players سارا,علی",
)(play_command("amirza", without=("--bot", "--bots"), preset=referee_preset))


@app.command("puzzle")
def play_puzzle(
    ctx: typer.Context,
    level: Annotated[
        int | None, typer.Option(parser=whole_number, metavar="N", help="By default, the one that you have reached.")
    ] = None,
    daily: Annotated[bool, typer.Option("--daily", help="Today's puzzle, the same for everyone.")] = False,
    seed: Seed = None,
) -> None:
    """The puzzle for one: find the well-known words that a few tiles make. --json prints it without playing.

    Example: dorehami amirza puzzle --daily
    """
    puzzle.run(context_of(ctx), level, daily=daily, seed=seed)


@app.command("cards")
def list_cards(ctx: typer.Context, box: BoxFile = None) -> None:
    """List the 16 hint cards.

    Example: dorehami amirza cards
    """
    board.list_cards(context_of(ctx), read_box(box).cards)


@app.command("box")
def keep_box(
    ctx: typer.Context,
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="A box file to keep.")] = None,
    box: BoxFile = None,
    card: Annotated[str | None, typer.Option("--card", metavar="CARD", help="Change this card.")] = None,
    name: Annotated[str | None, typer.Option("--name", metavar="TEXT", help="Its printed name.")] = None,
    coins: Annotated[int | None, typer.Option(parser=whole_number, metavar="N", help="Its printed price.")] = None,
    aloud: Annotated[bool | None, typer.Option(help="Its printed effect differs, so players answer it.")] = None,
    reset: Annotated[bool, typer.Option("--reset", help="Go back to our names, prices and tiles.")] = False,
) -> None:
    """Keep your box's printed names, prices and tile counts, for every Amirza command.

    With no flags it asks; into a pipe it prints a file to edit.

    Example: dorehami amirza box --card rhyme --coins 4
    """
    box_editor.change_box(context_of(ctx), file or box, card, name=name, coins=coins, aloud=aloud, reset=reset)


app.add_typer(amirza_solver.app)
