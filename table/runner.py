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


@dataclass(frozen=True)
class _Step(Generic[State, Action]):
    """An action, the state after it, and its events."""

    seat: Seat
    action: Action
    state: State
    events: tuple[Event, ...]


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
        # For each of `moves`: the state and the number of events before it.
        self._before: list[tuple[State, int]] = []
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
        self._commit([_Step(seat, action, *self.kit.rules.apply(self.state, seat, action))])

    @property
    def can_undo(self) -> bool:
        return not any(player.bot for player in self.players) and self._last_move() is not None

    def undo(self) -> Seat:
        """Take back the last move with all that followed from it, and return whose it was. Call `deal` next."""
        if any(player.bot for player in self.players):
            raise Refusal("table.no-undo-with-bots")
        if (start := self._last_move()) is None:
            raise Refusal("table.nothing-to-undo")
        seat, count = self.moves[start][0], len(self.moves) - start
        if self.log:
            self.log.append([{"undo": count}])
        self.drop_actions(count)
        return seat

    def drop_actions(self, count: int) -> None:
        """Go back by so many actions, as a save's `undo` line says."""
        if not 0 < count <= len(self.moves):
            raise Refusal("table.nothing-to-undo")
        self.state, told = self._before[-count]
        del self.moves[-count:], self._before[-count:], self.events[told:]
        self.asked = {}
        self._ask()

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
        state, told = self.state, len(self.events)
        steps: list[_Step[State, Action]] = []
        while move := move or self._dealer_move(state):
            steps.append(_Step(*move, *self.kit.rules.apply(state, *move)))
            state = steps[-1].state
            move = None
        if self.log and steps:
            self.log.append([{"seat": s.seat, "action": encode_action(s.action, self.kit.actions)} for s in steps])
        self._commit(steps)
        return tuple(self.events[told:])

    def _last_move(self) -> int | None:
        """The place in `moves` where the last move starts."""
        end = len(self.events)
        for place in reversed(range(len(self.moves))):
            (seat, action), (state, start) = self.moves[place], self._before[place]
            if seat != DEALER:
                if self.kit.starts_move(state, action, self.events[start:end]):
                    return place
                end = start
        return None

    def _dealer_move(self, state: State) -> tuple[Seat, Action] | None:
        if DEALER not in self.kit.rules.pending(state):
            correction = self.kit.correction(state, self.players, self.lexicon)
            return None if correction is None else (DEALER, correction)
        return DEALER, self.kit.dealer(state, self.players, self.lexicon, self._random[DEALER])

    def _commit(self, steps: Sequence[_Step[State, Action]]) -> None:
        for step in steps:
            self._before.append((self.state, len(self.events)))
            self.state = step.state
            self.events += step.events
            self.moves.append((step.seat, step.action))
            self.asked.pop(step.seat, None)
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
