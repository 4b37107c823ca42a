"""A person's turn. Nothing here asks who the traitor is: only a notebook shows a role, and it is padded."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import partial

from dorehami.cli.games.detective import board
from dorehami.cli.games.detective.checks import require_captions, warn_of_unknown_theme
from dorehami.cli.games.detective.scene import scene_of
from dorehami.cli.games.session import Session
from dorehami.detective.game.actions import Action, Agree, Choose, Explain, Play, Propose, Ready, Relate, Vote
from dorehami.detective.game.checks import read_phrase
from dorehami.detective.game.options import Options
from dorehami.detective.game.state import HAND, State
from dorehami.detective.game.view import View
from dorehami.inputs.errors import InputError
from dorehami.inputs.numbers import read_number
from dorehami.lexicon.text import clean
from dorehami.table.game import Seat
from dorehami.table.players import same_name

_THEME_WORDS = ("موضوع", "theme", "l,q,u")


class Keyboard:
    def __init__(self, session: Session[State, Action, View, Options]) -> None:
        require_captions(session.table.options)
        session.commands.answers_are_phrases = True
        self.session = session
        self.terminal, self.ask, self.say = session.terminal, session.ask, session.say
        self.names = session.table.names
        self.scene = scene_of(session)
        self._table_shown_in = 0

    def turn(self, seat: Seat) -> None:
        view = self._view(seat)
        turns = {
            "word": self._open_round,
            "card": self._play_card,
            "notebook": self._read_notebook,
            "laps": self._play_real_cards,
            "explain": self._explain,
            "vote": self._vote,
            "ready": self._between_rounds,
            "agree": self._agree,
        }
        turns[view.phase](seat, view)

    def _view(self, seat: Seat | None) -> View:
        return self.session.table.view(seat)

    @property
    def _alone(self) -> bool:
        return len(self.session.people) == 1

    def _private(self, seat: Seat) -> AbstractContextManager[None]:
        return self.session.private(seat, meanwhile=self._show_shared)

    def _show_shared(self) -> None:
        """What all may look at while the keyboard changes hands."""
        view = self._view(None)
        board.show_round(self.terminal, view, self.names)
        board.show_table(self.terminal, view, self.names)
        if view.phase == "notebook":
            self.terminal.tell("detective.lead-real-card", name=self.names[view.witness])
        self.terminal.show()

    def _open_round(self, seat: Seat, view: View) -> None:
        table = self.session.table
        with self._private(seat):
            self.terminal.tell("detective.you-are-witness", "accent", name=self.names[seat])
            self._remind_of_theme(view)
            if self.session.has_board and view.round == 1:
                # The board has covered the warning that came before the game.
                warn_of_unknown_theme(self.session.context, table.players, table.options, view.theme)
            board.show_hand(self.terminal, view)
            steps = {"word": self._choose_word, "related": self._mend_word, "card": self._lead}
            while (view := self._view(seat)).phase == "word":
                steps[view.asked](seat, view)

    def _remind_of_theme(self, view: View) -> None:
        if view.theme and not (self._alone or self.session.has_board):
            self.terminal.tell("detective.theme-is", "accent", theme=view.theme)

    def _choose_word(self, seat: Seat, view: View) -> None:
        word = self.ask.word(self.say("detective.ask-word"), _read_word)
        # With real cards this is the last moment to mend a slip: the notebooks go round at once.
        doubted = view.own_cards and self.terminal.interactive
        if not doubted or self.ask.yes(self.say("detective.confirm-word", word=word), True):
            self.session.submit(seat, Choose(word))

    def _mend_word(self, seat: Seat, view: View) -> None:
        ways = [self.say(f"detective.{way}") for way in ("choose-another", "name-related", "keep-word")]
        way = self.ask.choose(self.say("detective.unknown-word", word=view.unknown), ways)
        if way == 0:
            self._choose_word(seat, view)
            return
        related = self.ask.word(self.say("detective.ask-related", word=view.word), _read_word) if way == 1 else ""
        self.session.submit(seat, Relate(related))

    def _lead(self, seat: Seat, view: View) -> None:
        if not self.session.has_board:
            self.terminal.tell("detective.your-word", "good", word=view.word)
        if number := self.ask.number(self.say("detective.ask-lead"), 0, HAND):
            self.session.submit(seat, Play(view.hand[number - 1].id))
        else:
            self._choose_word(seat, view)

    def _play_card(self, seat: Seat, view: View) -> None:
        with self._private(seat):
            self._remind_of_theme(view)
            # A lone player has just watched the first lap go down.
            if not self._alone or len(view.played) > len(self.names):
                board.show_table(self.terminal, view, self.names, brief=board.is_crowded(self.terminal, view))
            board.show_notebook(self.terminal, view, self.names[seat])
            board.show_hand(self.terminal, view)
            number = self.ask.number(self.say("detective.ask-card"), 1, HAND)
            self.session.submit(seat, Play(view.hand[number - 1].id))

    def _read_notebook(self, seat: Seat, view: View) -> None:
        self._peek(seat)
        self.session.submit(seat, Ready())

    def _peek(self, seat: Seat) -> None:
        with self._private(seat):
            board.show_notebook(self.terminal, self._view(seat), self.names[seat])
            self.ask.pause(self.say("detective.close-notebook"))

    def _play_real_cards(self, seat: Seat, view: View) -> None:
        order = [*self.names[seat:], *self.names[:seat]]
        self.terminal.tell("detective.play-real-cards", first=order[1:], second=order)
        while self.terminal.interactive:
            reader = self.ask.text(self.say("detective.ask-laps"), self._read_seat_or_none, free_text=False)
            if reader is None:
                break
            self._peek(reader)
        self.session.submit(seat, Ready())

    def _explain(self, seat: Seat, view: View) -> None:
        """People talk aloud. The game waits for a key only if a bot would act next."""
        people = self.session.people
        if self.terminal.interactive and any(other not in (*people, view.witness) for other in range(len(self.names))):
            if seat != view.witness:
                self._defend(seat, view)
                return
            # Nobody votes on the witness, so a lone one has no one to tell.
            if not self._alone:
                self.terminal.tell("detective.explain-aloud", "accent", names=[self.names[seat]], word=view.word)
                self.ask.pause(self.say("detective.after-explaining"))
            self.session.submit(seat, Explain())
            return
        speakers = view.queue[: next((n for n, other in enumerate(view.queue) if other not in people), None)]
        if not self._alone:
            self._show_table_once(view)
            key = "detective.explain-in-turn" if speakers[1:] else "detective.explain-aloud"
            self.terminal.tell(key, "accent", names=[self.names[speaker] for speaker in speakers], word=view.word)
            if speakers != view.queue or (view.witness + 1) % len(self.names) not in people:
                self.ask.pause(self.say("detective.after-explaining"))
        for speaker in speakers:
            self.session.submit(speaker, Explain())

    def _defend(self, seat: Seat, view: View) -> None:
        """Bots will vote, and they cannot hear."""
        cards = (played.card for played in view.played if played.seat == seat)
        for card in cards:
            self.terminal.show(board.label(card), "dim")
        question = self.say("detective.ask-defence", name=self.names[seat], word=view.word)
        self.ask.word(question, lambda line: self.session.submit(seat, Explain(said=line)))

    def _show_table_once(self, view: View) -> None:
        if self._table_shown_in != view.round:
            board.show_table(self.terminal, view, self.names)
        self._table_shown_in = view.round

    def _vote(self, seat: Seat, view: View) -> None:
        # The bots' explanations have just shown a lone player every card.
        if not (self._alone and view.discussion):
            self._show_table_once(view)
        self._show_suspects(view.suspects)
        question = self.say("detective.ask-vote", name=self.names[seat])
        self.ask.text(question, partial(self._cast_vote, seat), free_text=False)

    def _show_suspects(self, suspects: Sequence[Seat]) -> None:
        """A player keeps one number all game."""
        self.terminal.row([f"{self.say.value(suspect + 1)} {self.names[suspect]}" for suspect in suspects], gap=3)

    def _cast_vote(self, seat: Seat, line: str) -> None:
        self.session.submit(seat, Vote(self._read_seat(line)))

    def _read_seat(self, line: str) -> Seat:
        try:
            return read_number(line, 1, len(self.names)) - 1
        except InputError:
            if named := [seat for seat, name in enumerate(self.names) if same_name(name, line)]:
                return named[0]
            raise InputError("detective.number-or-name") from None

    def _read_seat_or_none(self, line: str) -> Seat | None:
        return self._read_seat(line) if line else None

    def _between_rounds(self, seat: Seat, view: View) -> None:
        themed = view.theme or self.session.table.options.theme
        question = self.say("detective.ask-ready-theme" if themed else "detective.ask-ready")
        if self.terminal.interactive and self.ask.text(question, _wants_new_theme, free_text=False):
            self._propose_theme(seat, view)
            return
        for person in self.session.waiting:
            self.session.submit(person, Ready())

    def _propose_theme(self, seat: Seat, view: View) -> None:
        theme = self.ask.word(self.say("detective.ask-new-theme"), partial(_read_theme, view.theme))
        if theme != view.theme:
            warn_of_unknown_theme(self.session.context, self.session.table.players, self.session.table.options, theme)
            self.session.submit(seat, Propose(theme))

    def _agree(self, seat: Seat, view: View) -> None:
        agreed = self.ask.yes(self.say("detective.ask-agree"), True)
        for person in self.session.waiting if agreed else [seat]:
            self.session.submit(person, Agree(agreed))


def _read_word(line: str) -> str:
    if line.isdigit() and len(line) == 1:
        raise InputError("detective.word-not-number")
    return read_phrase(line)


def _read_theme(current: str, line: str) -> str:
    return "" if line == "-" else read_phrase(line, may_be_empty=True) or current


def _wants_new_theme(line: str) -> bool:
    if line and clean(line).strip('/«»"').lower() not in _THEME_WORDS:
        raise InputError("detective.enter-or-theme")
    return bool(line)
