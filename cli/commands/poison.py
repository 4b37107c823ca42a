"""`dorehami poison`."""

from pathlib import Path
from typing import Annotated

import typer

from dorehami.cli.commands.flags import Bots, Players, Save, Seed, context_of

app = typer.Typer()
game = typer.Typer(help="Poison Party: would you rather…? For 3 to 16 people and bots.")
app.add_typer(game, name="poison")

_RULES_HELP = "House rules: odd-to-even, super-judge, two-for-one, lucky-draw, fresh-start, or all."
Rules = Annotated[list[str] | None, typer.Option("--rules", metavar="ID,ID", help=_RULES_HELP)]
Deck = Annotated[
    list[Path] | None,
    typer.Option("--deck", metavar="FILE", help="Your cards in place of ours: a card a line, or CSV."),
]
AddDeck = Annotated[list[Path] | None, typer.Option("--add-deck", metavar="FILE", help="Your cards as well as ours.")]
OpenVote = Annotated[bool, typer.Option("--open-vote", help="Vote by a show of hands, typed on one line.")]
OwnCards = Annotated[bool, typer.Option("--own-cards", help="You have the box: only keep the score.")]
FirstJudge = Annotated[
    str | None,
    typer.Option("--first-judge", metavar="NAME", help="Who judges first, in place of asking for birthdays."),
]


@game.command()
def play(
    ctx: typer.Context,
    players: Players = None,
    bots: Bots = None,
    rules: Rules = None,
    deck: Deck = None,
    add_deck: AddDeck = None,
    open_vote: OpenVote = False,
    own_cards: OwnCards = False,
    first_judge: FirstJudge = None,
    seed: Seed = None,
    save: Save = None,
) -> None:
    """Play a game. With no flags it asks.

    Example: dorehami poison play --players سارا,علی --bots 3 --rules super-judge
    """
    from dorehami.cli.games import launch
    from dorehami.cli.games.poison import setup
    from dorehami.poison.game.options import Options, read_house_rules
    from dorehami.poison.kit import KIT
    from dorehami.table.players import split_list

    context = context_of(ctx)
    if players is None and bots is None and not any((rules, deck, add_deck, open_vote, own_cards, first_judge)):
        seated, options = setup.ask_set_up(context)
    else:
        house_rules = read_house_rules(split_list(",".join(rules or ())))
        cards = setup.deck_from(deck or (), add_deck or (), own_cards)
        seated = launch.seat_players(context, KIT, players, bots)
        options = Options(cards, house_rules, open_vote=open_vote, own_cards=own_cards)
        options = setup.with_first_judge(context, seated, options, first_judge)
    launch.play(context, KIT.name, seated, options, seed, save)


@game.command()
def cards(ctx: typer.Context, deck: Deck = None, add_deck: AddDeck = None) -> None:
    """List the cards in play, to see how your file was read.

    Example: dorehami poison cards --deck ours.csv
    """
    from dorehami.cli.games.poison.setup import deck_from
    from dorehami.table.codec import encode

    context = context_of(ctx)
    for card in deck_from(deck or (), add_deck or (), own_cards=False):
        if context.json:
            context.terminal.json(encode(card))
        else:
            context.terminal.show(card.text)


@game.command("rules")
def how_to_play(ctx: typer.Context) -> None:
    """How to play.

    Example: dorehami poison rules
    """
    from dorehami.cli.games.launch import show_rules

    show_rules(context_of(ctx), "poison")
