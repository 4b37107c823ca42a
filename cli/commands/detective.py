"""`detective play`, `rules` and `cards`."""

from typing import Annotated

import typer

from dorehami.cli.commands.flags import Bots, Players, Save, Seed, context_of

app = typer.Typer()
game = typer.Typer(help="Detective Club: find who was not told the word.\n\nExample: dorehami detective play")
app.add_typer(game, name="detective")

Deck = Annotated[str | None, typer.Option("--deck", metavar="FOLDER", help="Your own pictures, in place of ours.")]


@game.command()
def play(
    ctx: typer.Context,
    players: Players = None,
    bots: Bots = None,
    theme: Annotated[str, typer.Option(metavar="TEXT", help="Every word must suit this theme.")] = "",
    no_discussion: Annotated[bool, typer.Option("--no-discussion", help="Vote without hearing the word.")] = False,
    deck: Deck = None,
    own_cards: Annotated[bool, typer.Option("--own-cards", help="Real cards: only notebooks and scores.")] = False,
    seed: Seed = None,
    save: Save = None,
) -> None:
    """Play, with 4 to 8 people and bots in any mix.

    Example: dorehami detective play --players سارا,علی --bots 3 --theme طبیعت
    """
    from dorehami.cli.games import launch
    from dorehami.cli.games.detective import setup
    from dorehami.detective.game.checks import read_phrase
    from dorehami.detective.game.state import Options
    from dorehami.inputs.errors import InputError

    context = context_of(ctx)
    if own_cards and deck is not None:
        raise InputError("detective.deck-and-own-cards")
    options = Options(read_phrase(theme, may_be_empty=True), discussion=not no_discussion, own_cards=own_cards)
    if deck is not None:
        options = setup.with_folder(options, deck)
    if players is None and bots is None and options == Options():
        seated, options = setup.ask_set_up(context)
    else:
        seated = setup.seat_players(context, options, players, bots)
        setup.warn_of_unknown_theme(context, seated, options, options.theme)
    launch.play(context, "detective", seated, options, seed, save)


@game.command()
def rules(ctx: typer.Context) -> None:
    """How to play.

    Example: dorehami detective rules
    """
    from dorehami.cli.games.launch import show_rules

    show_rules(context_of(ctx), "detective")


@game.command()
def cards(
    ctx: typer.Context,
    word: Annotated[str | None, typer.Option("--for", metavar="WORD", help="Only the cards that suit it.")] = None,
    deck: Deck = None,
) -> None:
    """List the cards, or those that the bots think suit a word, best first.

    Example: dorehami detective cards --for تنهایی
    """
    from dorehami.cli.games.detective.card_list import list_cards

    list_cards(context_of(ctx), word, deck)
