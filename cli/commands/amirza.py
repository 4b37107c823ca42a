"""`dorehami amirza` and `dorehami hint`."""

from pathlib import Path
from typing import Annotated

import typer

from dorehami.cli.commands import amirza_solver
from dorehami.cli.commands.flags import (
    AllowInflected,
    AllowNames,
    Bots,
    BoxFile,
    Players,
    Save,
    Seed,
    context_of,
    whole_number,
)
from dorehami.cli.context import Context

app = typer.Typer()
game = typer.Typer(help="Amirza: hide a word, and find your opponent's more cheaply. For two people or teams.")
app.add_typer(game, name="amirza")

Cards = Annotated[str | None, typer.Option("--cards", metavar="starter|random|ID,ID", help="The cards on the table.")]
Racks = Annotated[str | None, typer.Option("--tiles", metavar="RACK,RACK", help="The racks that make the secrets.")]
BestOf = Annotated[int | None, typer.Option("--best-of", parser=whole_number, metavar="3", help="Play a match.")]


@game.command()
def play(
    ctx: typer.Context,
    players: Players = None,
    bot: Annotated[str | None, typer.Option(metavar="easy|normal|expert", help="Play against a bot.")] = None,
    bots: Bots = None,
    cards: Cards = None,
    tiles: Racks = None,
    best_of: BestOf = None,
    allow_names: AllowNames = False,
    allow_inflected: AllowInflected = False,
    box: BoxFile = None,
    seed: Seed = None,
    save: Save = None,
) -> None:
    """Play a game. A team is NAME+NAME. With no flags it asks.

    From a pipe it reads the two secrets, then a move a line: hint CARD [ARG], guess WORD, challenge or resign.

    Example: dorehami amirza play --players سارا --bot easy
    """
    from dorehami.amirza.game.state import Options
    from dorehami.cli.games import launch
    from dorehami.cli.games.amirza import setup
    from dorehami.cli.games.amirza.table_options import read_box, read_cards, read_racks

    context = context_of(ctx)
    if _should_ask(context, players, bot, bots, cards, tiles, best_of, allow_names or allow_inflected or None, box):
        seated, options = setup.ask_set_up(context)
    else:
        own_box, racks = read_box(box), () if tiles is None else read_racks(tiles)
        ids = read_cards("starter" if cards is None else cards, own_box)
        options = Options(ids, racks, 1 if best_of is None else best_of, allow_names, allow_inflected, box=own_box)
        seated = setup.seat_sides(context, players, bot, bots)
        setup.check_bot_racks(context, seated, options)
    launch.play(context, "amirza", seated, options, seed, save)


@game.command()
def referee(
    ctx: typer.Context,
    players: Players = None,
    cards: Cards = None,
    tiles: Racks = None,
    best_of: BestOf = None,
    allow_names: AllowNames = False,
    allow_inflected: AllowInflected = False,
    box: BoxFile = None,
    seed: Seed = None,
    save: Save = None,
) -> None:
    """Answer the cards and keep the coins for a table with the real box.

    It asks once for the cards, and in private for each rack and secret.

    Example: dorehami amirza referee --players سارا,علی
    """
    from dorehami.amirza.game.state import Options
    from dorehami.cli.games import launch
    from dorehami.cli.games.amirza import setup
    from dorehami.cli.games.amirza.table_options import read_box, read_cards, read_racks

    context = context_of(ctx)
    if _should_ask(context, players, cards, tiles, best_of, allow_names or allow_inflected or None, box):
        seated, options = setup.ask_referee_set_up(context)
    else:
        own_box, racks = read_box(box), () if tiles is None else read_racks(tiles)
        # Given the racks, a pipe holds just what `play` would read.
        ids = read_cards(cards or ("starter" if racks and not context.terminal.interactive else "all"), own_box)
        options = Options(ids, racks, 1 if best_of is None else best_of, allow_names, allow_inflected, True, own_box)
        seated = setup.seat_sides(context, players, None, None)
    launch.play(context, "amirza", seated, options, seed, save)


def _should_ask(context: Context, *flags: object) -> bool:
    return context.terminal.interactive and all(flag is None for flag in flags)


@game.command("cards")
def list_cards(ctx: typer.Context, box: BoxFile = None) -> None:
    """List the 16 hint cards.

    Example: dorehami amirza cards
    """
    from dorehami.cli.games.amirza import board
    from dorehami.cli.games.amirza.table_options import read_box

    board.list_cards(context_of(ctx), read_box(box).cards)


@game.command("box")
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
    from dorehami.cli.games.amirza.tools import box_editor

    box_editor.change_box(context_of(ctx), file or box, card, name=name, coins=coins, aloud=aloud, reset=reset)


@game.command("rules")
def how_to_play(ctx: typer.Context) -> None:
    """How to play.

    Example: dorehami amirza rules
    """
    from dorehami.cli.games.launch import show_rules

    show_rules(context_of(ctx), "amirza")


game.add_typer(amirza_solver.app)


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
    allow_names: AllowNames = False,
    allow_inflected: AllowInflected = False,
    box: BoxFile = None,
) -> None:
    """Answer one of Amirza's hint cards about your secret.

    Example: dorehami hint ask-position --secret کتاب --letter ت
    """
    from dorehami.cli.games.amirza.table_options import read_box
    from dorehami.cli.games.amirza.tools import hinting

    request = hinting.Request(" ".join(card or ()), secret, tiles, letter, word, shown, sheet, accept)
    hinting.run(context_of(ctx), read_box(box), request, allow_names=allow_names, allow_inflected=allow_inflected)
