"""One game at one keyboard: announce what happened, let a bot move or ask a person, and again."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from dorehami.cli.context import Context
from dorehami.cli.games.prompt_commands import PromptCommands, Stop, TableChanged, is_undo
from dorehami.cli.games.scene import HasScene, Scene
from dorehami.cli.games.standings import show_standings
from dorehami.cli.terminal.board.screen import Screen, can_show_board, open_board
from dorehami.cli.terminal.piped import line_already_sent
from dorehami.cli.terminal.privacy import clear, private_screen
from dorehami.table.errors import CannotSave
from dorehami.table.game import Action, Event, Options, Refusal, Seat, State, View
from dorehami.table.kept import record
from dorehami.table.rulings import brief_meaning
from dorehami.table.runner import BotTurn, Table

# Every bot's move takes this long, however hard it thought, so that a pause gives nothing away.
BOT_SECONDS = 0.6
RECAP_LINES = 12

T = TypeVar("T")


class Keyboard(Protocol):
    def turn(self, seat: Seat) -> None:
        """Draw what is needed, and submit at least one action: this seat's, or any other that is due."""


class Session(Generic[State, Action, View, Options]):
    def __init__(self, context: Context, table: Table[State, Action, View, Options], path: Path | None) -> None:
        self.context = context
        self.table = table
        self.path = path
        self.terminal = context.terminal
        self.say = context.say
        self.ask = context.prompter()
        # The seat whose prompt `help` explains.
        self.seat: Seat | None = None
        # Whether the board is to show the round that has just ended, though the table has moved on.
        self.shows_result = False
        self._board: tuple[Screen, Scene] | None = None
        self._behind_screen: Seat | None = None
        self._shown_standings = False
        self._announced = max(0, len(table.events) - RECAP_LINES)
        self._told: dict[Seat, int] = dict.fromkeys(range(len(table.players)), len(table.events))
        self.commands = PromptCommands(context, table, lambda: self.seat, self.saving)
        self.ask.interject = self.commands.take

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.table.players) if player.bot is None]

    @property
    def waiting(self) -> list[Seat]:
        """The people for whom the game is waiting."""
        return [seat for seat, asked in self.table.asked.items() if seat in self.people and not asked.prompt.optional]

    @property
    def has_board(self) -> bool:
        """If so, what the scene draws need not be printed."""
        return self._board is not None

    @property
    def viewer(self) -> Seat | None:
        """Whose secrets may be on the screen now."""
        return self.people[0] if len(self.people) == 1 else self._behind_screen

    def name(self, seat: Seat) -> str:
        return self.table.players[seat].name

    def run(self, keyboard: Callable[[AnySession], Keyboard]) -> bool:
        """Play until the game ends or the table stops, and return whether the table wants another game."""
        again = False
        try:
            keys = keyboard(self)
            with self._on_board(keys):
                again = self._play(keys)
        except (Stop, EOFError, KeyboardInterrupt):
            self.terminal.show()
        finally:
            saving = self.table.log is not None
            self.table.close()
            record.note(self.table, self.path, last=True)
        if not self._shown_standings:
            show_standings(self.terminal, self.table)
        if saving:
            self.terminal.tell("table.saved-at" if self.table.outcome else "table.saved-resume", "dim")
            self.terminal.show(str(self.path), "dim")
        if self.context.json:
            self.terminal.json(self.table.report())
        return again

    def submit(self, seat: Seat, action: Action) -> None:
        """Play a person's action and tell what followed. A Refusal reaches the caller, or the prompt that asked."""
        if seat not in self.table.asked:
            raise Refusal("table.not-your-turn")
        self.saving(partial(self.table.submit, seat, self.table.asked[seat].id, action))
        self.announce()

    def play_bot(self, turn: BotTurn[Action]) -> None:
        started = time.monotonic()
        if self._board:
            self._board[0].refresh()
        action = turn.think()
        self.saving(partial(self.table.submit, turn.seat, turn.asked.id, action))
        if self.terminal.interactive and self.people and self._announced and self._news():
            time.sleep(max(0, BOT_SECONDS - (time.monotonic() - started)))
        self.announce()

    def saving(self, change: Callable[[], T]) -> T:
        try:
            return change()
        except CannotSave as error:
            play_on_unsaved(self.context, error)
            self.table.close()
            return change()

    def announce(self) -> None:
        """Public news waits while a private screen is up. Private news shows only there, or to a lone player."""
        events = self.table.events
        if (seat := self._behind_screen) is not None:
            news = [event for event in events[self._told[seat] :] if event.audience and event.seen_by(seat)]
            self._told[seat] = len(events)
        else:
            news, self._announced = self._news(), len(events)
        if self._board and seat is None:
            self._announce_on_board(news, *self._board)
        else:
            self._tell(news)

    def _announce_on_board(self, news: list[Event], screen: Screen, scene: Scene, *, waits: bool = True) -> None:
        waits = waits and bool(self.people)
        ends = [event for event in news if event.kind == scene.result_ends and waits and not self.table.outcome]
        try:
            self.shows_result = bool(ends)
            for event in news:
                with screen.news(waits=waits):
                    self._tell([] if scene.draws(event) else [event])
                if ends and event is ends[-1]:
                    self.ask.pause()
                    self.shows_result = False
        finally:
            self.shows_result = False

    def _tell(self, news: list[Event]) -> None:
        for event in news:
            for line in self.table.kit.narrate(event, self.table.names, self.say):
                if line.tone == "title":
                    self.terminal.show()
                self.terminal.show(*line)
            for word in self.table.kit.glossary(event, self.table.players, self.table.lexicon):
                if meaning := brief_meaning(word, self.table.lexicon):
                    self.terminal.tell("words.means", "dim", word=word, meaning=meaning)

    @contextmanager
    def private(self, seat: Seat, meanwhile: Callable[[], None] = lambda: None) -> Iterator[None]:
        """A hand-over, then a screen for this seat alone. One person among bots needs neither.

        The hand-over covers the public screen, so `meanwhile` can draw on it what everyone should still see.
        """
        if len(self.people) < 2 or not self.terminal.interactive or self._behind_screen == seat:
            yield
            return
        with private_screen(self.terminal):
            if not self._board:
                meanwhile()
            self.terminal.tell("table.hand-over", "title", name=self.name(seat))
            self.ask.pause(self.say("table.hand-over-ready", name=self.name(seat)))
            self._behind_screen = seat
            try:
                clear(self.terminal)
                self.announce()
                yield
            finally:
                self._behind_screen = None
        self.announce()

    @contextmanager
    def _on_board(self, keyboard: Keyboard) -> Iterator[None]:
        """Play on the game's board, where one can be shown. The result is told again once the board is gone."""
        if not (isinstance(keyboard, HasScene) and self.people and can_show_board(self.terminal)):
            yield
            return
        scene = keyboard.scene
        try:
            with open_board(self.terminal, scene.draw, pictures=scene.has_pictures) as screen:
                self._board = screen, scene
                self._announce_on_board(self._news(), screen, scene, waits=False)
                self._announced = len(self.table.events)
                yield
        finally:
            self._board = None
            if self.table.outcome:
                events = self.table.events_for(None)
                starts = [place for place, event in enumerate(events) if event.kind == scene.result_starts]
                self._tell(events[max(starts, default=0) :])

    def _news(self) -> list[Event]:
        reader = self.people[0] if len(self.people) == 1 else None
        return [event for event in self.table.events[self._announced :] if event.seen_by(reader)]

    def _play(self, keyboard: Keyboard) -> bool:
        if self.terminal.interactive and self.people and not self._board:
            self.terminal.tell("table.asides-tip", "dim")
        self.saving(self.table.deal)
        while True:
            try:
                self.announce()
                if self.table.outcome:
                    return self._after_the_end()
                self._next_move(keyboard)
            except TableChanged as change:
                self._take_up(str(change))
            except Refusal as refusal:
                self.terminal.warn(self.say.error(refusal))

    def _next_move(self, keyboard: Keyboard) -> None:
        bots = sorted(self.table.bot_turns(), key=lambda turn: turn.asked.prompt.seconds)
        # A bot that races against people is the keyboard's to time.
        if bots and not (bots[0].asked.prompt.seconds and self.waiting):
            self.play_bot(bots[0])
        else:
            self.seat = self.waiting[0]
            keyboard.turn(self.seat)

    def _take_up(self, change: str) -> None:
        """Go on from a table that may have fewer events than have been told."""
        told = len(self.table.events)
        self._announced, self._shown_standings = min(self._announced, told), False
        self._told = {seat: min(count, told) for seat, count in self._told.items()}
        with self._board[0].news(waits=False) if self._board else nullcontext():
            self.terminal.show(change, "accent")
        self.saving(self.table.deal)

    def _after_the_end(self) -> bool:
        """The last move can still be taken back. Return whether the table wants another game."""
        terminal, self.seat = self.terminal, None
        if not terminal.interactive:
            if self.table.can_undo and is_undo(line_already_sent()):
                self.commands.undo()
            return False
        if self.context.json or not (self.people and terminal.has_escape_codes):
            return False
        # The window may be closed at this question.
        record.note(self.table, self.path)
        if not (self._board or self._shown_standings):
            show_standings(terminal, self.table)
            self._shown_standings = True
        if self.table.can_undo:
            terminal.tell("table.undo-tip", "dim")
        return self.ask.yes(self.say("table.again"), default=False)


AnySession = Session[Any, Any, Any, Any]


def play_on_unsaved(context: Context, error: CannotSave) -> None:
    """Return if the table wants to play on without a save. Otherwise the command ends with the error."""
    if context.terminal.interactive:
        context.terminal.warn(context.say.error(error))
        if context.prompter().yes(context.say("table.play-unsaved")):
            return
    raise error
