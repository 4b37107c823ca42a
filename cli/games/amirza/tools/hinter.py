"""Answers hint cards about one secret."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random

from dorehami.amirza.game.narration import clue_text
from dorehami.amirza.hints import answers
from dorehami.amirza.hints.answers import Clue
from dorehami.amirza.hints.box import Box
from dorehami.amirza.hints.cards import STARTER, Card, read_argument, read_built_word
from dorehami.cli.context import Context
from dorehami.cli.games.amirza.board import show_cards
from dorehami.cli.games.amirza.moves import read_hint, verb_of
from dorehami.cli.terminal.output import is_terminal
from dorehami.cli.terminal.privacy import private_screen
from dorehami.inputs.errors import InputError
from dorehami.inputs.text import plain
from dorehami.lexicon.search import metre
from dorehami.lexicon.text import read_rack, tiles


@dataclass
class Hinter:
    """Answers card after card about one secret, and remembers which of its tiles have been shown."""

    context: Context
    box: Box
    rack: str | None = None
    allow_names: bool = False
    allow_inflected: bool = False
    secret: str = ""
    # The ids of the cards on the table, in its order.
    on_table: tuple[str, ...] = ()
    _clues: list[Clue] = field(default_factory=list)

    @property
    def _numbered(self) -> tuple[Card, ...]:
        """The table's cards first, under the numbers that they have in play. A pipe keeps those of `amirza cards`."""
        first = self.on_table or (STARTER if is_terminal(sys.stdin) else ())
        return (*map(self.box.card, first), *(card for card in self.box.cards if card.id not in first))

    def take_secret(self, text: str) -> None:
        word = read_built_word(text, self.rack, secret=True)
        self.secret = self._played_as(word) or word

    def ask_secret(self) -> None:
        """Unseen, and with no warning, since the opponent may be watching."""
        if is_terminal(sys.stdin):
            self.context.prompter().word(self.context.say("hunt.ask-unseen"), self.take_secret, unseen=True)
        elif line := sys.stdin.readline(1024).strip():
            self.take_secret(line)
        else:
            raise InputError("hunt.no-secret")

    def warn_if_unplayable(self) -> None:
        if not self._played_as(self.secret):
            self.context.terminal.warn(self.context.say("hunt.secret-unplayable"))

    def take_shown(self, letters: str) -> None:
        shown = read_rack(letters, blanks=0) if letters.strip() else ""
        if Counter(shown) - Counter(tiles(self.secret)):
            raise InputError("hunt.shown-not-in-secret")
        self._clues += [Clue("give-and-take", "", tile) for tile in shown]

    def answer(self, card: Card, arg: str, *, accepted: bool = False, random: Random | None = None) -> None:
        """With `random` the owner's choice is drawn, as in a game. Without it the first is taken."""
        arg = read_argument(card, arg, self.rack)
        if card.takes == "word":
            if not (spelling := self._played_as(arg)) and not accepted:
                raise InputError("hunt.hint-word-unplayable", word=arg)
            arg = spelling or arg
        choices = self.choices(card, arg)
        clue = Clue(card.id, arg, random.choice(choices) if random else choices[0])
        self._clues.append(clue)
        if self.context.json:
            self.context.terminal.json(self.record(card, clue))
            return
        say, coins = self.context.say, answers.price(card, clue.answer)
        self.context.terminal.show(clue_text(clue, say), "good")
        self.context.terminal.tell("hunt.you-get", "dim", card=card.title(say), coins=coins)

    def answer_one_after_another(self, first: Card | None = None) -> None:
        ask, say, terminal = self.context.prompter(), self.context.say, self.context.terminal
        if is_terminal(sys.stdin):
            show_cards(terminal, self._numbered)
        try:
            if first:
                self._answer_asking(first, "")
            while ask.text(say("hunt.ask-card"), self._take_line):
                pass
        except EOFError:
            terminal.control("\n")

    def _take_line(self, line: str) -> bool:
        if not line:
            return not is_terminal(sys.stdin)
        first, _, rest = line.partition(" ")
        if verb_of(line) == "secret":
            with self.in_private():
                pass
        elif verb_of(line) == "cards":
            show_cards(self.context.terminal, self._numbered, explain=True)
        elif hint := read_hint(rest if rest and verb_of(first) == "hint" else line, self._numbered, loosely=True):
            self._answer_asking(self.box.card(hint.card), hint.arg)
        else:
            raise InputError("amirza.unknown-card", card=plain(line[:40]))
        sys.stdout.flush()
        return True

    def _answer_asking(self, card: Card, arg: str) -> None:
        ask, say, at_keyboard = self.context.prompter(), self.context.say, is_terminal(sys.stdin)
        if card.takes and not arg and at_keyboard:
            question = say(f"hunt.opponent-{card.takes}")
            if not (arg := ask.word(question, lambda line: line and read_argument(card, line, self.rack))):
                return
        doubtful = card.takes == "word" and at_keyboard and not self._played_as(read_argument(card, arg, self.rack))
        if not doubtful or ask.yes(say("hunt.accept-hint-word", word=plain(arg)), default=False):
            self.answer(card, arg, accepted=doubtful, random=Random() if at_keyboard else None)

    @contextmanager
    def in_private(self) -> Iterator[None]:
        ask, say, terminal = self.context.prompter(), self.context.say, self.context.terminal
        if self.context.json or not terminal.interactive:
            yield
            return
        ask.pause(say("hunt.look-away"))
        with private_screen(terminal):
            terminal.tell("hunt.your-secret", "good", word=self.secret)
            self.warn_if_unplayable()
            yield
            ask.pause(say("hunt.hide-again"))

    def _played_as(self, word: str) -> str | None:
        ruling = self.context.lexicon.check(word, allow_names=self.allow_names, allow_inflected=self.allow_inflected)
        return ruling.played_as

    def choices(self, card: Card, arg: str) -> tuple[str, ...]:
        shown = answers.shown_tiles(self._clues, tiles(self.secret))
        return answers.choices(card, self.secret, arg, shown, self.context.lexicon)

    def record(self, card: Card, clue: Clue) -> dict[str, object]:
        record: dict[str, object] = {"card": card.id, "coins": answers.price(card, clue.answer), "answer": clue.answer}
        if clue.arg:
            record["arg"] = clue.arg
        if card.id == "rhyme" and metre.is_guessed(self.secret):
            record["guessed"] = True
        return record
