"""A turn at the keyboard. Whatever costs coins or the hand shows its price and asks first."""

from __future__ import annotations

from functools import partial
from random import Random

from dorehami.amirza.game.actions import Challenge, Guess, Hint, Resign
from dorehami.amirza.game.narration import effect_text, price_text, ruling_text
from dorehami.amirza.game.state import other
from dorehami.amirza.game.view import Offer
from dorehami.amirza.hints.cards import WRONG_GUESS, read_argument, read_built_word
from dorehami.amirza.solver.advice import puzzle_of
from dorehami.cli.games.amirza import stuck
from dorehami.cli.games.amirza.board import show_board, show_offers, show_rack
from dorehami.cli.games.amirza.moves import read_hint, read_move, verb_of
from dorehami.cli.games.amirza.secrets import show_secret
from dorehami.cli.games.amirza.session import AmirzaSession
from dorehami.inputs.errors import InputError
from dorehami.table.game import Refusal, Seat


class Turn:
    """`shuffled` keeps each rack in the order that its holder left it, from turn to turn."""

    def __init__(self, session: AmirzaSession, seat: Seat, shuffled: dict[str, str]) -> None:
        self.session, self.seat, self.shuffled = session, seat, shuffled
        self.ask, self.say, self.terminal = session.ask, session.say, session.terminal
        # The shared screen's view: both sides are looking.
        self.view = session.table.view(None)
        self.hunt = self.view.hunts[seat]
        self.opponent = session.name(other(seat))

    def play(self, *, explain: bool) -> None:
        rack = self.shuffled.get(self.hunt.rack, self.hunt.rack)
        if not self.session.has_board:
            show_board(self.terminal, self.view, self.seat, self.session.table.names, rack, explain=explain)
        if explain and stuck.is_allowed(self.session):
            self.terminal.tell("hunt.nudges-tip", "dim")
        while not self.ask.text(self.say("hunt.ask-move", name=self.session.name(self.seat)), self._take):
            pass

    def _take(self, line: str) -> bool:
        """Act on a line, and say whether the table has changed."""
        if not line:
            raise InputError("hunt.nothing-typed")
        if (verb := verb_of(line)) in ("cards", "shuffle", "sort", "secret"):
            self._look(verb)
            return False
        if stuck.asks_for_help(line, self.hunt.rack):
            stuck.give_help(self.session, line, puzzle_of(self.view, self.seat))
            return False
        match read_move(line, self.view.cards) or read_hint(line, self.view.cards) or Guess(line):
            case Hint(card, arg):
                return self._hint(next(offer for offer in self.hunt.offers if offer.card.id == card), arg)
            case Guess(word):
                return self._guess(word)
            case Challenge() | Resign() as action:
                return self._give_up_or_challenge(action)

    def _look(self, verb: str | None) -> None:
        rack = self.hunt.rack
        if verb == "cards":
            show_offers(self.terminal, self.hunt, explain=True)
            if self.terminal.board:
                self.terminal.board.let_read()
        elif verb == "secret":
            show_secret(self.session, self._whose("hunt.whose-secret"))
        else:
            self.shuffled[rack] = rack if verb == "sort" else "".join(Random().sample(rack, len(rack)))
            if not self.session.has_board:
                show_rack(self.terminal, self.shuffled[rack], self.hunt)

    def _hint(self, offer: Offer, arg: str) -> bool:
        if offer.closed:
            raise Refusal(offer.closed)
        card, say = offer.card, self.say
        read = partial(read_argument, card, rack=self.hunt.rack, own_rack=self.view.hunts[other(self.seat)].rack)
        self.terminal.show(effect_text(card, say), "dim")
        if card.takes and not arg:
            question = say(f"hunt.ask-{card.takes}", letters=list(offer.letters))
            if not (arg := self.ask.word(question, lambda line: line and read(line))):
                return False
        arg = read(self.ask.in_persian(arg))
        facts = {"card": card.title(say), "arg": arg, "price": price_text(card, say), "other": self.opponent}
        if not self.ask.yes(say("hunt.confirm-hint-about" if arg else "hunt.confirm-hint", **facts), default=True):
            return False
        self.session.submit(self.seat, Hint(card.id, arg))
        return True

    def _guess(self, typed: str) -> bool:
        try:
            word = read_built_word(self.ask.in_persian(typed), self.hunt.rack)
        except Refusal:
            # «خروج» is a guess if the rack can build it, and otherwise the aside.
            if self.ask.interject(f"/{typed}", True):
                return False
            raise
        facts = {"word": word, "coins": WRONG_GUESS, "other": self.opponent}
        if not self.ask.yes(self.say("hunt.confirm-guess", **facts), default=True):
            return False
        self.session.submit(self.seat, Guess(word))
        own = self.session.table.view(self.seat).own
        if own is None or own.doubt is None or self.session.table.view(None) != self.view:
            return True
        doubt = own.doubt
        warning = self.say("hunt.guessed-before", word=word) if doubt.repeated else ruling_text(doubt.judged, self.say)
        self.terminal.show(warning, "bad")
        if not self.ask.yes(self.say("hunt.guess-anyway", **facts), default=False):
            return False
        self.session.submit(self.seat, Guess(word, sure=True))
        return True

    def _give_up_or_challenge(self, action: Challenge | Resign) -> bool:
        kind = "resign" if isinstance(action, Resign) else "challenge"
        seat = self._whose(f"hunt.who-{kind}s")
        if not self.ask.yes(self.say(f"hunt.confirm-{kind}"), default=False):
            return False
        self.session.submit(seat, action)
        return True

    def _whose(self, question: str) -> Seat:
        """These are open to both sides at any time, so with two people it must ask."""
        if len(self.session.people) == 1:
            return self.seat
        return self.ask.choose(self.say(question), self.session.table.names, self.seat)
