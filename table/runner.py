"""Runs any game: it applies an action, logs it, then returns its events. It does no waiting and no output."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Generic, Protocol

from dorehami.inputs.errors import InputError
from dorehami.inputs.text import plain
from dorehami.lexicon import Lexicon
from dorehami.table.codec import encode_action
from dorehami.table.game import DEALER, Action, Event, Kit, Options, Outcome, Player, Prompt, Refusal, Seat, State, View
from dorehami.table.players import check_seats, refuse_bots


class Stale(Refusal):
    """An answer to a prompt that is no longer open: a double tap, or a screen that fell behind."""


class Log(Protocol):
    def append(self, records: Sequence[dict[str, Any]]) -> None: ...

    def close(self) -> None: ...


@dataclass(frozen=True)
class Asked:
    """An open prompt. Its id counts that seat's own prompts, so it tells nothing of what others do in private."""

    id: int
    prompt: Prompt


@dataclass(frozen=True)
class BotTurn(Generic[Action]):
    """`think` holds only the bot's view and random source, so it can run on another thread."""

    seat: Seat
    asked: Asked
    think: Callable[[], Action]


class Table(Generic[State, Action, View, Options]):
    """A game in play. Set `log`, if it is to be saved, then call `deal`."""

    def __init__(
        self,
        kit: Kit[State, Action, View, Options],
        players: Sequence[Player],
        options: Options,
        lexicon: Lexicon,
        seed: int | None = None,
    ) -> None:
        check_seats(kit, players)
        self.kit = kit
        self.players = tuple(players)
        self.options = options
        for player in players:
            self._check_bot(player.bot)
        self.lexicon = lexicon
        self.log: Log | None = None
        self.state = kit.rules.start(players, options)
        self.events: list[Event] = []
        self.moves: list[tuple[Seat, Action]] = []
        self.asked: dict[Seat, Asked] = {}
        self._prompts_given = [0] * len(players)
        self._random = {
            seat: Random(None if seed is None else f"{seed}/{seat}") for seat in range(DEALER, len(players))
        }
        self._ask()

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def outcome(self) -> Outcome | None:
        return self.kit.rules.outcome(self.state)

    def view(self, seat: Seat | None) -> View:
        return self.kit.rules.view(self.state, seat)

    def events_for(self, seat: Seat | None) -> list[Event]:
        return [event for event in self.events if event.seen_by(seat)]

    def deal(self) -> tuple[Event, ...]:
        """Let the dealer do whatever is due: the opening deal, an answer that a crash cut off, or a correction."""
        return self._play(None)

    def submit(self, seat: Seat, prompt_id: int, action: Action) -> tuple[Event, ...]:
        """Play an action and the dealer's answers to it. If any is refused or cannot be saved, nothing changes."""
        if seat not in self.asked or self.asked[seat].id != prompt_id:
            raise Stale("table.stale")
        return self._play((seat, action))

    def restore(self, seat: Seat, action: Action) -> None:
        """Play a move from a save, where the dealer's answers are moves too."""
        if seat != DEALER and seat not in self.kit.rules.pending(self.state):
            raise Stale("table.stale")
        self._commit(*self.kit.rules.apply(self.state, seat, action), [(seat, action)])

    def bot_turns(self) -> list[BotTurn[Action]]:
        return [
            self._bot_turn(seat, level)
            for seat, asked in self.asked.items()
            if (level := self.players[seat].bot) and not asked.prompt.optional
        ]

    def give_seat(self, seat: Seat, bot: str | None) -> None:
        """Hand a seat to a bot of that level, or with None to a person."""
        self._check_bot(bot)
        if self.log:
            self.log.append([{"seat": seat, "bot": bot}])
        self.players = (*self.players[:seat], replace(self.players[seat], bot=bot), *self.players[seat + 1 :])
        # What the seat's last holder was about to do no longer counts.
        self.asked.pop(seat, None)
        self._ask()

    def report(self) -> dict[str, Any]:
        """The game as `replay --json` gives it. It holds no secret."""
        standings, outcome = self.kit.standings(self.state, self.names), self.outcome
        return {
            "game": self.kit.name,
            "over": outcome is not None,
            "winners": [self.names[seat] for seat in outcome.winners] if outcome else [],
            "scores": dict(zip(self.names, standings.scores, strict=False)),
            "rounds": list(standings.rounds),
        }

    def close(self) -> None:
        """Stop saving. The game can go on."""
        if self.log:
            self.log.close()
        self.log = None

    def _check_bot(self, level: str | None) -> None:
        if level is not None and level not in self.kit.levels:
            raise InputError("table.unknown-level", level=plain(level[:30]), levels=self.kit.levels)
        if not self.kit.bots_can_play(self.options):
            refuse_bots([level])

    def _bot_turn(self, seat: Seat, level: str) -> BotTurn[Action]:
        bot, view, lexicon, random = self.kit.bot, self.view(seat), self.lexicon, self._random[seat]
        return BotTurn(seat, self.asked[seat], lambda: bot(level, view, lexicon, random))

    def _play(self, move: tuple[Seat, Action] | None) -> tuple[Event, ...]:
        state, moves = self.state, []
        events: tuple[Event, ...] = ()
        while move := move or self._dealer_move(state):
            state, happened = self.kit.rules.apply(state, *move)
            events += happened
            moves.append(move)
            move = None
        if self.log and moves:
            self.log.append([{"seat": seat, "action": encode_action(act, self.kit.actions)} for seat, act in moves])
        self._commit(state, events, moves)
        return events

    def _dealer_move(self, state: State) -> tuple[Seat, Action] | None:
        if DEALER not in self.kit.rules.pending(state):
            correction = self.kit.correction(state, self.players, self.lexicon)
            return None if correction is None else (DEALER, correction)
        return DEALER, self.kit.dealer(state, self.players, self.lexicon, self._random[DEALER])

    def _commit(self, state: State, events: Sequence[Event], moves: Sequence[tuple[Seat, Action]]) -> None:
        self.state = state
        self.events += events
        self.moves += moves
        for seat, _ in moves:
            self.asked.pop(seat, None)
        self._ask()

    def _ask(self) -> None:
        pending = self.kit.rules.pending(self.state)
        if DEALER in pending:
            return
        before, self.asked = self.asked, {}
        for seat, prompt in pending.items():
            if seat not in before or before[seat].prompt != prompt:
                self._prompts_given[seat] += 1
            self.asked[seat] = Asked(self._prompts_given[seat], prompt)


AnyTable = Table[Any, Any, Any, Any]
