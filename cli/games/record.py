"""`record`: who has won how often."""

from __future__ import annotations

from dataclasses import asdict

from dorehami.cli.context import Context
from dorehami.cli.games.registry import GAMES, KITS
from dorehami.inputs.errors import InputError
from dorehami.inputs.text import plain
from dorehami.lexicon import Lexicon
from dorehami.table.kept.record import Tally, tallies

__all__ = ["Tally", "record"]


def record(game: str | None = None) -> list[Tally]:
    """Each person's finished games on this computer, most wins first: of one game, or of all."""
    if game not in (None, *GAMES):
        raise InputError("table.no-such-game", game=plain(str(game)[:30]), games=GAMES)
    return tallies(KITS, Lexicon(), game)


def show_record(context: Context, game: str | None = None) -> None:
    people, terminal, say = record(game), context.terminal, context.say
    if context.json:
        for person in people:
            terminal.json(asdict(person))
    elif not people:
        terminal.tell("table.no-record")
    else:
        terminal.tell("table.record", "title")
        terminal.table(
            [
                [
                    (person.name, "good" if person.won == people[0].won > 0 else ""),
                    say("table.record-won", count=person.won),
                    (say("table.record-played", count=person.played), "dim"),
                ]
                for person in people
            ]
        )
