"""The solver's findings, in words and as JSON."""

from __future__ import annotations

from collections.abc import Sequence

from dorehami.amirza.game.actions import Guess, Hint
from dorehami.amirza.game.narration import clue_text, price_text
from dorehami.amirza.hints.answers import Clue
from dorehami.amirza.hints.cards import EXCHANGES
from dorehami.amirza.hints.typed_clues import written
from dorehami.amirza.solver.candidates import Puzzle, Word, conflicts, held_back, playable
from dorehami.amirza.solver.narration import card_of, move_text
from dorehami.cli.context import Context
from dorehami.cli.terminal.output import Terminal
from dorehami.table.wording import Wording

WORDS_SHOWN = 12
HELD_BACK = ("rare", "names", "inflected")


def move_record(move: Hint | Guess | None) -> dict[str, str | None] | None:
    if isinstance(move, Hint):
        return {"action": "hint", "card": move.card, "arg": move.arg or None}
    return {"action": "guess", "word": move.word} if move else None


def advice_record(context: Context, puzzle: Puzzle, words: Sequence[Word], move: Hint | Guess | None) -> object:
    record: dict[str, object] = {"candidates": _spellings(words), "move": move_record(move)}
    if not words:
        record["conflicts"] = list(map(written, conflicts(puzzle, context.lexicon)))
        record["held_back"] = {kind: _spellings(held_back(puzzle, context.lexicon, kind)) for kind in HELD_BACK}
    return record


def fact_text(fact: Clue | str, say: Wording) -> str:
    return clue_text(fact, say) if isinstance(fact, Clue) else say("solver.was-not", word=fact)


def show_words(terminal: Terminal, words: Sequence[Word], limit: int | None = WORDS_SHOWN) -> None:
    shown = _spellings(words[:limit])
    key = "solver.one-fits" if len(words) == 1 else "solver.fit" if len(shown) == len(words) else "solver.many-fit"
    terminal.tell(key, "title", count=len(words))
    terminal.row(shown, gap=2)


def show_move(terminal: Terminal, puzzle: Puzzle, move: Hint | Guess) -> None:
    say, text = terminal.say, move_text(move, puzzle.cards, terminal.say)
    if isinstance(move, Hint):
        terminal.tell("solver.play-card", "good", move=text, price=price_text(card_of(move, puzzle.cards), say))
        if move.card in EXCHANGES:
            terminal.tell("solver.exchange", "dim")
    else:
        terminal.tell("solver.play-guess", "good", move=text)


def show_dead_end(context: Context, puzzle: Puzzle, facts: Sequence[Clue | str]) -> None:
    terminal, lexicon = context.terminal, context.lexicon
    terminal.tell("solver.none-fits" if playable(puzzle, lexicon) else "solver.no-words", "bad")
    if blamed := conflicts(puzzle, lexicon):
        terminal.tell("solver.one-conflicts" if len(blamed) == 1 else "solver.some-conflict")
        show_facts(terminal, facts, blamed)
    for kind in HELD_BACK:
        if words := held_back(puzzle, lexicon, kind):
            terminal.tell(f"solver.among-{kind}", "title", count=len(words))
            terminal.row(_spellings(words[:WORDS_SHOWN]), gap=2)
    if held_back(puzzle, lexicon, "offensive"):
        terminal.tell("solver.among-offensive", "dim")


def show_facts(terminal: Terminal, facts: Sequence[Clue | str], only: Sequence[Clue | str] | None = None) -> None:
    """Each has the number by which it can be taken back."""
    numbered = enumerate(facts, 1) if only is None else ((facts.index(fact) + 1, fact) for fact in only)
    terminal.table(
        [[(terminal.say.value(number), "accent"), fact_text(fact, terminal.say)] for number, fact in numbered]
    )


def _spellings(words: Sequence[Word]) -> list[str]:
    return [word.spelling for word in words]
