"""`amirza solve` on a terminal: it suggests a move, takes the answer, and goes on until the word is found."""

from __future__ import annotations

from dataclasses import replace
from functools import partial, reduce

from dorehami.amirza.game.actions import Guess, Hint
from dorehami.amirza.hints.answers import Clue, price
from dorehami.amirza.hints.box import Box
from dorehami.amirza.hints.cards import WRONG_GUESS, Card, read_argument, read_built_word
from dorehami.amirza.hints.typed_clues import answer_kind, read_answer, read_clue, read_clue_card
from dorehami.amirza.solver.advice import advise
from dorehami.amirza.solver.candidates import Puzzle, Word
from dorehami.cli.context import Context
from dorehami.cli.games.amirza.board import show_cards
from dorehami.cli.games.amirza.moves import read_hint
from dorehami.cli.games.amirza.tools import advice
from dorehami.cli.terminal.prompts import read_yes
from dorehami.inputs.errors import InputError
from dorehami.inputs.numbers import read_number
from dorehami.lexicon.text import clean

# Any Persian word may be an answer, so each command has a sign too, and a word is tried as an answer first.
_COMMANDS = {
    "other": ("+", "کارت", "card"),
    "undo": ("-", "−", "برگشت", "undo"),
    "skip": ("!", "نمی‌شود", "skip"),
    "all": ("*", "×", "همه", "all"),
    "help": ("?", "؟", "کمک", "help"),
    "quit": (".", "خروج", "quit", "exit"),
}


class Coach:
    def __init__(self, context: Context, box: Box, start: Puzzle, facts: list[Clue | str]) -> None:
        self._context, self._terminal, self._say, self._ask = context, context.terminal, context.say, context.prompter()
        self._box, self._start, self._facts = box, start, facts
        self._words: list[Word] = []
        self._move: Hint | Guess | None = None
        self._done = False

    def run(self) -> None:
        self._terminal.tell("solver.signs", "dim")
        while not self._done:
            self._show()
            while not self._ask.text(self._question(), self._take):
                pass

    def _show(self) -> None:
        terminal, puzzle = self._terminal, reduce(Puzzle.after, self._facts, self._start)
        self._words, self._move = advise(puzzle, self._context.lexicon)
        terminal.show()
        terminal.row([(tile, "accent") for tile in puzzle.rack])
        advice.show_facts(terminal, self._facts)
        if self._move is None:
            advice.show_dead_end(self._context, puzzle, self._facts)
        else:
            advice.show_words(terminal, self._words)
            advice.show_move(terminal, puzzle, self._move)

    def _question(self) -> str:
        if isinstance(self._move, Hint):
            return self._answer_question(self._move.card, self._move.arg)
        return self._say("solver.was-it-right" if self._move else "solver.ask-at-dead-end")

    def _answer_question(self, card: str, arg: str) -> str:
        return f"{self._say('solver.ask-answer')} {self._say(f'solver.expects-{answer_kind(card)}', arg=arg)}"

    def _take(self, line: str) -> bool:
        """Whether the line changed anything."""
        if "=" in line:
            return self._learn(read_clue(line, self._box.cards, self._start.rack, self._start.own_rack or None))
        try:
            return self._take_answer(line)
        except InputError:
            typed = clean(line.removeprefix("/")).lower()
            number = "".join(filter(str.isdecimal, typed))
            word = typed.replace(number, "").strip()
            command = next((name for name, words in _COMMANDS.items() if word in words), None)
            if command is None or (number and command not in ("undo", "other")):
                raise InputError("solver.not-an-answer") from None
        return self._run(command, number)

    def _take_answer(self, line: str) -> bool:
        if isinstance(self._move, Hint):
            return self._learn(read_answer(self._box.card(self._move.card), self._move.arg, line))
        if self._move is None:
            raise InputError("solver.not-an-answer")
        if not read_yes(line):
            return self._learn(self._move.word)
        self._terminal.tell("solver.found", "good", word=self._move.word, coins=sum(map(self._cost, self._facts)))
        self._done = True
        return True

    def _run(self, command: str, number: str) -> bool:
        match command:
            case "other":
                return self._take_other(number)
            case "undo":
                return self._undo(number)
            case "skip":
                return self._skip()
            case "all" if self._words:
                advice.show_words(self._terminal, self._words, None)
            case "quit":
                self._done = True
            case _:
                self._terminal.tell("solver.help")
        return self._done

    def _learn(self, fact: Clue | str | None) -> bool:
        if fact:
            self._facts.append(fact)
        return True

    def _cost(self, fact: Clue | str) -> int:
        return price(self._box.card(fact.card), fact.answer) if isinstance(fact, Clue) else WRONG_GUESS

    def _undo(self, number: str) -> bool:
        if not self._facts:
            raise InputError("solver.nothing-to-undo")
        fact = self._facts.pop(read_number(number, 1, len(self._facts), len(self._facts)) - 1)
        self._terminal.tell("solver.taken-back", "dim", clue=advice.fact_text(fact, self._say))
        return True

    def _skip(self) -> bool:
        if not isinstance(move := self._move, Hint):
            raise InputError("solver.no-card-to-skip")
        self._start = replace(self._start, cards=tuple(card for card in self._start.cards if card.id != move.card))
        self._terminal.tell("solver.skipped", "dim", card=self._box.card(move.card).title(self._say))
        return True

    def _take_other(self, number: str) -> bool:
        """A move that was not the one suggested, or a tile that the other side showed in an exchange."""
        if number:
            return self._learn(self._read_other(number))
        show_cards(self._terminal, self._box.cards)
        return self._learn(self._ask.text(self._say("solver.ask-other"), self._read_other))

    def _read_other(self, line: str) -> Clue | str | None:
        if not line:
            return None
        if not (hint := read_hint(line, self._box.cards)):
            return read_built_word(self._ask.in_persian(line), self._start.rack)
        card = read_clue_card(hint.card, self._box.cards)
        read = partial(self._read_argument, card)
        arg = read(hint.arg)
        if card.takes and not (arg := arg or self._ask.word(self._say(f"solver.ask-{card.takes}"), read)):
            return None
        question = self._answer_question(card.id, arg)
        return self._ask.text(question, lambda typed: read_answer(card, arg, typed) if typed else None)

    def _read_argument(self, card: Card, text: str) -> str:
        return text and read_argument(card, text, self._start.rack, self._start.own_rack or None)
