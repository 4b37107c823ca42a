"""Amirza at one keyboard: which screen each prompt gets, and the questions that both sides answer together."""

from __future__ import annotations

import contextlib
import time

from dorehami.amirza.game.actions import Agree, Claim
from dorehami.amirza.game.ending import RACE_TILES
from dorehami.amirza.game.state import Dispute
from dorehami.amirza.game.view import View
from dorehami.amirza.hints.box import Box
from dorehami.cli.games.amirza import piped, secrets
from dorehami.cli.games.amirza.board import show_rack
from dorehami.cli.games.amirza.scene import scene_of
from dorehami.cli.games.amirza.session import AmirzaSession
from dorehami.cli.games.amirza.turn import Turn
from dorehami.cli.words.house import add_words
from dorehami.inputs.errors import InputError
from dorehami.table import settings
from dorehami.table.game import Seat


class Keyboard:
    def __init__(self, session: AmirzaSession) -> None:
        self._session = session
        self._shuffled: dict[str, str] = {}
        self.scene = scene_of(session, self._shuffled)
        self._explained = session.table.options.referee
        self._first_game = not settings.load().get("amirza-guide") and not session.table.options.referee
        self._owes_note = session.table.options.referee
        self._race_began: dict[int, float] = {}

    def turn(self, seat: Seat) -> None:
        session, view = self._session, self._session.table.view(seat)
        if self._owes_note:
            self._owes_note = False
            session.terminal.tell("hunt.ours" if session.table.options.box == Box() else "hunt.ours-own-box", "dim")
        if not session.terminal.interactive:
            piped.take_turn(session, seat)
        elif view.asked == "cards":
            secrets.ask_cards(session, seat)
        elif view.asked == "move":
            explain, self._explained = not self._explained, True
            Turn(session, seat, self._shuffled).play(explain=explain)
        elif view.dispute:
            self._settle(view.dispute)
        elif view.asked == "draw":
            self._agree(session.ask.yes(session.say("hunt.ask-race", tiles=RACE_TILES)))
        elif view.asked == "race":
            self._race(view)
        else:
            self._guide()
            secrets.make_secret(session, seat, self._shuffled)

    def _guide(self) -> None:
        if self._first_game:
            self._first_game = False
            self._session.terminal.tell("hunt.guide")
            self._session.ask.pause()
            with contextlib.suppress(InputError):
                settings.store(**{"amirza-guide": "seen"})

    def _settle(self, dispute: Dispute) -> None:
        session, word = self._session, dispute.judged.word
        choices = [session.say(f"hunt.accept-{choice}") for choice in ("no", "once", "always")]
        question = "hunt.ask-accept" if len(session.people) > 1 else "hunt.ask-accept-alone"
        choice = session.ask.choose(session.say(question, word=word), choices, 0)
        if choice == len(choices) - 1:
            self._add_to_house_list(word)
        self._agree(choice > 0)

    def _add_to_house_list(self, word: str) -> None:
        session = self._session
        try:
            add_words(session.context, [word])
            session.table.lexicon = session.context.lexicon
        except InputError as error:
            session.terminal.warn(session.say.error(error))

    def _agree(self, yes: bool) -> None:
        """One answer stands for everyone at the keyboard. A single no settles the question."""
        for seat in self._session.waiting if yes else self._session.waiting[:1]:
            self._session.submit(seat, Agree(yes))

    def _race(self, view: View) -> None:
        session, say, racers = self._session, self._session.say, self._session.waiting
        began = self._race_began.setdefault(len(view.results), time.monotonic())
        for seat in () if session.has_board else racers:
            session.terminal.tell("hunt.race-rack", name=session.name(seat))
            show_rack(session.terminal, view.hunts[seat].rack)
        seat = racers[0]
        if len(racers) > 1:
            seat = session.ask.choose(say("hunt.who-was-first"), [*session.table.names, say("hunt.nobody")])
        if seat >= len(session.table.names):
            for seat in racers:
                session.submit(seat, Agree(yes=False))
            return
        word = session.ask.word(say("hunt.ask-race-word"), str)
        for bot in session.table.bot_turns():
            if time.monotonic() - began > bot.asked.prompt.seconds:
                session.play_bot(bot)
        if session.table.view(seat).asked == "race":
            session.submit(seat, Claim(word) if word else Agree(yes=False))
