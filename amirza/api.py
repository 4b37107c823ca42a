"""Amirza's public API: a card's answer, the solver, and the puzzle for one."""

from __future__ import annotations

import datetime
from collections.abc import Iterable
from dataclasses import dataclass

from dorehami.amirza.game.actions import Guess
from dorehami.amirza.game.opening import sorted_rack
from dorehami.amirza.hints import answers
from dorehami.amirza.hints.cards import CARDS, STARTER, read_argument, read_built_word, read_card
from dorehami.amirza.hints.typed_clues import read_clue
from dorehami.amirza.solo.puzzles import Which, make
from dorehami.amirza.solo.puzzles import WordPuzzle as WordPuzzle
from dorehami.amirza.solver.advice import advise
from dorehami.amirza.solver.candidates import Puzzle
from dorehami.lexicon import Lexicon, tiles


@dataclass(frozen=True)
class HintAnswer:
    card: str
    coins: int
    answer: str


@dataclass(frozen=True)
class Advice:
    """`candidates` are likeliest first. The move is `card` with its `arg`, or else `guess`; neither if no word fits."""

    candidates: tuple[str, ...]
    card: str | None = None
    arg: str = ""
    guess: str | None = None


def hint(card: str, secret: str, arg: str = "", *, shown: str = "", lexicon: Lexicon | None = None) -> HintAnswer:
    """Answer a card, by id or name, about a secret. `arg` is its letter or word, and `shown` the tiles shown before."""
    asked, secret = read_card(card), read_built_word(secret, None)
    arg = read_argument(asked, arg, None)
    answer = answers.choices(asked, secret, arg, tiles(shown), Lexicon() if lexicon is None else lexicon)[0]
    return HintAnswer(asked.id, answers.price(asked, answer), answer)


def solve(
    rack: str,
    clues: Iterable[str] = (),
    *,
    wrong: Iterable[str] = (),
    cards: Iterable[str] = STARTER,
    lexicon: Lexicon | None = None,
) -> Advice:
    """The words that fit the clues, each written `CARD[:ARG]=ANSWER`, and the cheapest move among `cards`."""
    rack = sorted_rack(rack)
    known = tuple(read_clue(clue, tuple(CARDS.values()), rack) for clue in clues)
    guessed = tuple(read_built_word(word, rack) for word in wrong)
    words, move = advise(
        Puzzle(rack, tuple(map(read_card, cards)), known, guessed), Lexicon() if lexicon is None else lexicon
    )
    spellings = tuple(word.spelling for word in words)
    if move is None:
        return Advice(spellings)
    return Advice(spellings, guess=move.word) if isinstance(move, Guess) else Advice(spellings, move.card, move.arg)


def puzzle(
    level: int | None = None,
    *,
    daily: datetime.date | bool = False,
    seed: int | None = None,
    lexicon: Lexicon | None = None,
) -> WordPuzzle:
    """The puzzle of a level, by default the first. `daily` is a date, or True for today. It keeps no progress."""
    day = datetime.date.today() if daily is True else daily or None
    return make(Which.of(level, seed, day), Lexicon() if lexicon is None else lexicon)
