"""`amirza review`: a saved game, move by move."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from dorehami.amirza.game.actions import Guess
from dorehami.amirza.game.narration import narrate, report
from dorehami.amirza.game.state import SEATS, other
from dorehami.amirza.solver import review as reviews
from dorehami.amirza.solver.narration import WORDS_NAMED, cost_lines, hunt_lines
from dorehami.amirza.solver.review import ReviewedHand, ReviewedMove
from dorehami.cli.context import Context
from dorehami.cli.games.amirza.tools.advice import move_record
from dorehami.cli.games.registry import KITS
from dorehami.cli.terminal.output import Terminal
from dorehami.inputs.errors import InputError
from dorehami.table import saves
from dorehami.table.game import public
from dorehami.table.runner import AnyTable


def review(context: Context, path: Path | None = None) -> None:
    """With no path, the latest game that has a finished hand."""
    table = saves.load(path, KITS, context.lexicon) if path else _latest(context)
    if table.kit.name != "amirza":
        raise InputError("solver.other-game", path=str(path), game=context.say(f"{table.kit.name}.title"))
    hands, terminal, over = reviews.review(table), context.terminal, table.outcome is not None
    if context.json:
        terminal.json({"game": "amirza", "over": over, "hands": [_hand_record(hand, table.names) for hand in hands]})
        return
    for number, hand in enumerate(hands, 1):
        terminal.heading(
            context.say("amirza.told-hand" if table.options.best_of > 1 else "amirza.title", number=number)
        )
        _show_hand(terminal, hand, table.names)
    if not over:
        terminal.tell("solver.unfinished", "dim")


def _latest(context: Context) -> AnyTable:
    for _, table in saves.recent(KITS, context.lexicon, on_damage=context.warn_of):
        if table.kit.name == "amirza" and table.state.results:
            return table
    raise InputError("solver.nothing-to-review")


def _show_hand(terminal: Terminal, hand: ReviewedHand, names: Sequence[str]) -> None:
    """Each side's moves are shown together, which is easier to follow."""
    say, result = terminal.say, hand.result
    for seat in SEATS if all(result.secrets) else ():
        terminal.heading(say("solver.hunt-of", name=names[seat], word=result.secrets[other(seat)]))
        terminal.row([(tile, "dim") for tile in result.racks[other(seat)]])
        for line in (*hunt_lines(hand, seat, say), *cost_lines(hand, seat, names[seat], say)):
            terminal.show(*line)
    terminal.show()
    for line in narrate(public("hand-over", result=result), names, say):
        terminal.show(*line)


def _hand_record(hand: ReviewedHand, names: Sequence[str]) -> dict[str, object]:
    return report(hand.result, names) | {
        "solver_coins": dict(zip(names, hand.solver_coins, strict=True)),
        "moves": [_move_record(move, names) for move in hand.moves],
    }


def _move_record(move: ReviewedMove, names: Sequence[str]) -> dict[str, object]:
    guessed = "right" if move.found else "wrong" if isinstance(move.move, Guess) else None
    return {
        "player": names[move.seat],
        "move": move_record(move.move),
        "answer": move.clue.answer or None if move.clue else guessed,
        "coins": move.coins,
        "before": move.words_before,
        "left": len(move.words_left),
        "likeliest": move.words_left[:WORDS_NAMED],
        "solver": move_record(move.solver),
    }
