"""Bots think on a thread of their own, and move at a fixed pace, so that a pause tells nothing of what they hold."""

from __future__ import annotations

import asyncio
import contextlib
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from dorehami.table.errors import CannotSave
from dorehami.table.game import Refusal, Seat
from dorehami.table.runner import AnyTable, BotTurn
from dorehami.web.games.registry import web_game

PACE = 1.5
# Bots that are asked together answer one after another, this much of the pace apart.
_STAGGER = 0.1
_FULL_DISK_SECONDS = 1
_TRIES = 20


class Bots:
    def __init__(self, submit: Callable[[Seat, int, Any], None], pace: float) -> None:
        self._submit = submit
        self._pace = pace
        # One thread: a second would only take more of the interpreter from the phones.
        self._thinker = ThreadPoolExecutor(1, "bot")
        self._turns: dict[tuple[Seat, int], asyncio.Task[None]] = {}

    def follow(self, table: AnyTable | None) -> None:
        """Start on every prompt that is new, and drop those that have closed."""
        due = (
            {(turn.seat, turn.asked.id): turn for turn in table.bot_turns()}
            if table and not web_game(table.kit.name).bots_wait(table)
            else {}
        )
        for closed in self._turns.keys() - due.keys():
            self._turns.pop(closed).cancel()
        if table is None:
            return
        for place, prompt in enumerate(sorted(due.keys() - self._turns.keys())):
            turn = due[prompt]
            delay = turn.asked.prompt.seconds or self._pace * (1 + place * _STAGGER)
            self._turns[prompt] = asyncio.create_task(self._play(table, turn, delay))

    def close(self) -> None:
        self.follow(None)
        self._thinker.shutdown(wait=False, cancel_futures=True)

    async def _play(self, table: AnyTable, turn: BotTurn[Any], delay: float) -> None:
        loop = asyncio.get_running_loop()
        try:
            for tries_left in reversed(range(_TRIES)):
                when = loop.time() + delay
                action = await loop.run_in_executor(self._thinker, turn.think)
                await asyncio.sleep(when - loop.time())
                try:
                    return await self._move(turn, action)
                except Refusal:
                    if not tries_left:
                        raise
                # Someone else moved while the bot waited, and its own prompt is still open.
                turn = next(fresh for fresh in table.bot_turns() if fresh.seat == turn.seat)
        except Exception as error:
            # The host can still hand the seat to a phone. Only the kind is logged: the message may hold a secret.
            logging.getLogger(__name__).error("The bot in seat %d failed: %s", turn.seat + 1, type(error).__name__)

    async def _move(self, turn: BotTurn[Any], action: object) -> None:
        while True:
            with contextlib.suppress(CannotSave):
                return self._submit(turn.seat, turn.asked.id, action)
            await asyncio.sleep(_FULL_DISK_SECONDS)
