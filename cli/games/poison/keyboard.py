"""A person's turn: one method for each kind of prompt."""

from __future__ import annotations

from dorehami.cli.games.poison.board import show_dilemma, show_hand, show_seats
from dorehami.cli.games.poison.scene import scene_of
from dorehami.cli.games.poison.voting import take_secret_vote, take_show_of_hands
from dorehami.cli.games.session import Session
from dorehami.cli.terminal.privacy import clear
from dorehami.inputs.numbers import read_number
from dorehami.poison.game.actions import SIDES, WORSE, Action, Choose, Credit, Explain, Fresh, Play
from dorehami.poison.game.options import Options
from dorehami.poison.game.state import State
from dorehami.poison.game.view import View
from dorehami.table.game import Seat
from dorehami.table.players import read_seats


class Keyboard:
    def __init__(self, session: Session[State, Action, View, Options]) -> None:
        self._session = session
        self._terminal = session.terminal
        self._say = session.say
        self._ask = session.ask
        self.scene = scene_of(session)
        # How many events the table has had time to read.
        self._read = 0

    def turn(self, seat: Seat) -> None:
        turns = {
            "fresh": self._fresh,
            "lead": self._play,
            "offer": self._play,
            "choose": self._choose,
            "credit": self._credit,
            "explain": self._explain,
            "answer": self._answer,
            "vote": self._vote,
        }
        turns[self._session.table.asked[seat].prompt.kind](seat, self._session.table.view(seat))

    @property
    def _is_shared(self) -> bool:
        return len(self._session.people) > 1 and self._terminal.interactive

    def _let_the_table_read(self) -> None:
        """A private screen covers the public one, so it waits until the news has been read."""
        if self._is_shared and not self._session.has_board and self._read != len(self._session.table.events):
            self._ask.pause()
        self._mark_read()

    def _mark_read(self) -> None:
        self._read = len(self._session.table.events)

    def _fresh(self, seat: Seat, view: View) -> None:
        """One question to the whole table, so that only those who are tempted need a hand-over."""
        waiting = self._session.waiting
        tempted = waiting if len(self._session.people) == 1 else self._ask_who_is_tempted(view)
        for player in waiting:
            if player in tempted and not view.own_cards:
                self._offer_new_hand(player)
            else:
                self._session.submit(player, Fresh(player in tempted))

    def _ask_who_is_tempted(self, view: View) -> list[Seat]:
        show_seats(self._terminal, view.names, self._session.waiting)
        question = self._say("poison.ask-who-took-fresh" if view.own_cards else "poison.ask-who-fresh")
        tempted = self._ask.text(question, lambda line: read_seats(line, view.names), free_text=False)
        self._mark_read()
        return tempted

    def _offer_new_hand(self, seat: Seat) -> None:
        with self._session.private(seat):
            show_hand(self._terminal, self._session.table.view(seat))
            take = self._ask.yes(self._say("poison.ask-fresh"), False)
            self._session.submit(seat, Fresh(take))
            if take and self._is_shared:
                clear(self._terminal)
                show_hand(self._terminal, self._session.table.view(seat), "poison.new-hand")
                self._ask.pause()

    def _play(self, seat: Seat, view: View) -> None:
        self._let_the_table_read()
        with self._session.private(seat, lambda: self._show_a(view)):
            self._show_a(view)
            show_hand(self._terminal, view)
            question = self._say(f"poison.ask-{view.phase}-{view.cards_a_side}")
            self._session.submit(seat, Play(self._pick(question, len(view.hand), view)))
        # A is repeated on every hand-over screen, so it needs no pause of its own.
        if view.phase == "lead":
            self._mark_read()

    def _show_a(self, view: View) -> None:
        if view.round.a and self._is_shared:
            show_dilemma(self._terminal, view)

    def _choose(self, seat: Seat, view: View) -> None:
        question = self._say(f"poison.ask-choose-{view.cards_a_side}", name=view.names[seat])
        self._session.submit(seat, Choose(self._pick(question, len(view.offers), view)))

    def _pick(self, question: str, most: int, view: View) -> tuple[int, ...]:
        if view.cards_a_side == 1:
            return (self._ask.number(question, 1, most) - 1,)
        return tuple(number - 1 for number in self._ask.numbers(question, most, view.cards_a_side))

    def _credit(self, seat: Seat, view: View) -> None:
        show_seats(self._terminal, view.names, (other for other in range(len(view.names)) if other != seat))
        self._ask.text(
            self._say(f"poison.ask-credit-{view.cards_a_side}"),
            lambda line: self._session.submit(seat, Credit(tuple(read_seats(line, view.names)))),
            free_text=False,
        )

    def _explain(self, seat: Seat, view: View) -> None:
        """People hear the judge's story. Bots cannot, so the judge may also pick a stock remark that sways them."""
        explain = Explain()
        if len(self._session.people) == len(view.names):
            self._ask.pause(self._say("poison.ask-explain", name=view.names[seat]))
        elif self._terminal.interactive:
            self._terminal.show()
            self._terminal.keys(enumerate((self._say("poison.make-worse", side=side) for side in SIDES), 1))
            question = self._say("poison.ask-twist", name=view.names[seat])
            if number := self._ask.text(question, lambda line: read_number(line, 1, 2, 0), free_text=False):
                explain = Explain(SIDES[number - 1], WORSE[view.round.number % len(WORSE)])
        self._session.submit(seat, explain)
        self._mark_read()

    def _answer(self, seat: Seat, view: View) -> None:
        self._ask.pause(self._say("poison.ask-answer", name=view.names[seat]))
        self._session.submit(seat, Explain())

    def _vote(self, seat: Seat, view: View) -> None:
        if view.question:
            self._answer(view.round.judge, view)
        elif (view.open_vote or view.own_cards) and len(self._session.people) > 1:
            take_show_of_hands(self._session)
        else:
            self._let_the_table_read()
            take_secret_vote(self._session, seat)
