"""`amirza solve` and `amirza secret`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dorehami.amirza.game.opening import sorted_rack
from dorehami.amirza.hints.answers import Clue
from dorehami.amirza.hints.box import Box
from dorehami.amirza.hints.cards import Card, read_built_word
from dorehami.amirza.hints.typed_clues import read_clue
from dorehami.amirza.solver.advice import advise
from dorehami.amirza.solver.candidates import Puzzle, require_few_enough
from dorehami.amirza.solver.ranking import ranked_secrets
from dorehami.amirza.typed_options import read_cards
from dorehami.cli.context import Context
from dorehami.cli.games.amirza.board import show_cards
from dorehami.cli.games.amirza.tools import advice
from dorehami.cli.games.amirza.tools.solver_prompt import Coach
from dorehami.inputs.errors import InputError
from dorehami.inputs.text import plain

SECRETS_SHOWN = 10


@dataclass(frozen=True)
class Request:
    """The command's arguments, as typed."""

    rack: str | None = None
    cards: str | None = None
    clues: Sequence[str] = ()
    wrong: Sequence[str] = ()
    own_rack: str | None = None
    allow_names: bool = False
    allow_inflected: bool = False


def solve(context: Context, box: Box, asked: Request) -> None:
    at_keyboard = context.terminal.interactive and not context.json
    if asked.rack is None and not at_keyboard:
        raise InputError("solver.needs-tiles")
    if asked.rack is None and not (asked := _ask_table(context, box, asked)).rack:
        return
    rack, own_rack = sorted_rack(asked.rack or ""), sorted_rack(asked.own_rack) if asked.own_rack else ""
    cards = _cards(asked.cards, box)
    start = Puzzle(rack, cards, own_rack=own_rack, allow_names=asked.allow_names, allow_inflected=asked.allow_inflected)
    require_few_enough(start, context.lexicon)
    clues = tuple(_read_flag(context, text, box, start) for text in asked.clues)
    wrong = tuple(read_built_word(text, rack) for text in asked.wrong)
    if at_keyboard:
        Coach(context, box, start, [*clues, *wrong]).run()
    else:
        _answer_once(context, replace(start, clues=clues, wrong=wrong))


def show_secrets(
    context: Context,
    letters: str | None,
    box: Box,
    *,
    cards: str | None = None,
    limit: int | None = None,
    allow_names: bool = False,
    allow_inflected: bool = False,
) -> None:
    """With no letters it asks for them. JSON lists every fair word unless there is a limit."""
    terminal, say = context.terminal, context.say
    if limit is not None and limit < 1:
        raise InputError("solver.bad-limit")
    if letters is None and not terminal.interactive:
        raise InputError("solver.needs-letters")
    rack = _ask_rack(context, "solver.ask-own-rack") if letters is None else sorted_rack(letters)
    if not rack:
        return
    puzzle = Puzzle(rack, _cards(cards, box), allow_names=allow_names, allow_inflected=allow_inflected)
    require_few_enough(puzzle, context.lexicon)
    # The other rack is not known yet, so any letter may turn out to be shared.
    ranked = ranked_secrets(replace(puzzle, own_rack=rack), context.lexicon)
    if context.json:
        terminal.json({"secrets": [{"word": word, "coins": round(coins, 1)} for word, coins in ranked[:limit]]})
    elif not ranked:
        terminal.tell("solver.no-words", "bad")
    else:
        terminal.tell("solver.best-secrets", "title")
        shown = ranked[: limit or SECRETS_SHOWN]
        terminal.table([[(word, "good"), say("cards.price", coins=coins)] for word, coins in shown])
        terminal.tell("solver.usual-secret", "dim", count=len(ranked), coins=ranked[len(ranked) // 2][1])


def _cards(text: str | None, box: Box) -> tuple[Card, ...]:
    return tuple(map(box.card, read_cards("starter" if text is None else text, box))) or box.cards


def _read_flag(context: Context, text: str, box: Box, puzzle: Puzzle) -> Clue:
    """There may be many clues, so the error says which."""
    try:
        return read_clue(text, box.cards, puzzle.rack, puzzle.own_rack or None)
    except InputError as error:
        if error.key == "solver.clue-form":
            raise
        raise InputError("solver.bad-clue", clue=plain(text[:60]), cause=context.say.error(error)) from None


def _answer_once(context: Context, puzzle: Puzzle) -> None:
    words, move = advise(puzzle, context.lexicon)
    if context.json:
        context.terminal.json(advice.advice_record(context, puzzle, words, move))
    elif move is None:
        advice.show_dead_end(context, puzzle, [*puzzle.clues, *puzzle.wrong])
    else:
        advice.show_words(context.terminal, words)
        advice.show_move(context.terminal, puzzle, move)


def _ask_table(context: Context, box: Box, asked: Request) -> Request:
    """Whatever the flags left open. An empty rack means that the player has gone back."""
    asked = replace(asked, rack=_ask_rack(context, "solver.ask-rack"))
    if asked.rack and asked.cards is None:
        show_cards(context.terminal, box.cards)
        question = context.say("solver.ask-cards")
        cards = context.prompter().text(question, lambda line: _cards(line or None, box))
        asked = replace(asked, cards=",".join(card.id for card in cards))
    if asked.rack and not asked.own_rack and any(card.id == "share-letter" for card in _cards(asked.cards, box)):
        asked = replace(asked, own_rack=_ask_rack(context, "solver.ask-shared-rack"))
    return asked


def _ask_rack(context: Context, question: str) -> str:
    return context.prompter().word(context.say(question), lambda line: line and sorted_rack(line))
