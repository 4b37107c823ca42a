"""Who plays Amirza and how, from flags or by asking."""

from __future__ import annotations

from dataclasses import replace

from dorehami.amirza.game.state import SEATS, Options
from dorehami.amirza.hints import box as boxes
from dorehami.amirza.hints.cards import STARTER
from dorehami.amirza.kit import KIT
from dorehami.cli.context import Context
from dorehami.cli.terminal.modes import settle_mode
from dorehami.inputs.errors import InputError
from dorehami.lexicon.text import clean
from dorehami.table.game import Player
from dorehami.table.players import check_seats, read_name, read_people, with_bots

LEVELS = ("easy", "normal", "expert")


def seat_sides(context: Context, names: str | None, level: str | None, bots: int | None) -> list[Player]:
    """The two sides that the flags describe. People who are not named get a name, and bots sit last."""
    say = context.say
    level = {clean(say(f"hunt.level-{name}")): name for name in LEVELS}.get(clean(level or ""), level)
    bots = int(level is not None) if bots is None else bots
    if names is not None:
        people = read_people(names)
        # One person alone can only mean a game against the bot.
        bots = bots or int(len(people) == 1)
    elif bots:
        people = [Player(say("hunt.lone-player"))] * (len(SEATS) - bots)
    else:
        people = [Player(say("hunt.first-side")), Player(say("hunt.second-side"))]
    return with_bots(people, bots, level or KIT.levels[0], say)


def check_bot_racks(context: Context, players: list[Player], options: Options) -> None:
    for place, rack in enumerate(options.racks):
        if len(players) == len(SEATS) and players[place % len(SEATS)].bot and not context.lexicon.find(rack):
            raise InputError("amirza.rack-makes-no-word")


def ask_set_up(context: Context) -> tuple[list[Player], Options]:
    settle_mode(context)
    ask, say = context.prompter(), context.say
    opponents = [say("hunt.two-sides"), *(say("hunt.against", level=say(f"hunt.level-{level}")) for level in LEVELS)]
    if choice := ask.choose(say("hunt.ask-opponent"), opponents, 0):
        name = ask.text(say("hunt.ask-own-name"), lambda line: read_name(line or say("hunt.lone-player")))
        players = with_bots([Player(name)], 1, LEVELS[choice - 1], say)
    else:
        players = ask_sides(context)
    return players, _ask_options(context, Options(box=boxes.kept()))


def ask_referee_set_up(context: Context) -> tuple[list[Player], Options]:
    settle_mode(context)
    return ask_sides(context), _ask_options(context, Options(cards=(), referee=True, box=boxes.kept()))


def ask_sides(context: Context) -> list[Player]:
    def read(line: str) -> list[Player]:
        players = read_people(line) or seat_sides(context, None, None, None)
        check_seats(KIT, players)
        return players

    return context.prompter().text(context.say("hunt.ask-sides"), read)


def _ask_options(context: Context, options: Options) -> Options:
    ask, say = context.prompter(), context.say
    offered = ["best-of", "names", "inflected", *(() if options.referee else ("random",))]
    context.terminal.show(say("hunt.ask-options"), "title")
    ask.numbered([say(f"hunt.option-{name}") for name in offered])
    chosen = {offered[number - 1] for number in ask.numbers(say("hunt.which-options"), len(offered))}
    return replace(
        options,
        cards=() if options.referee or "random" in chosen else STARTER,
        best_of=3 if "best-of" in chosen else 1,
        allow_names="names" in chosen,
        allow_inflected="inflected" in chosen,
    )
