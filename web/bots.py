"""Bots think on a thread of their own, and move at a fixed pace, so that a pause tells nothing of what they hold."""

from __future__ import annotations

import asyncio
import contextlib
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from dorehami.table.game import Seat
from dorehami.table.runner import AnyTable, BotTurn, Stale
from dorehami.table.savefile import CannotSave

PACE = 1.5
# Bots that are asked together answer one after another, this much of the pace apart.
_STAGGER = 0.1
_RETRY_SECONDS = 1


class Bots:
    def __init__(self, submit: Callable[[Seat, int, Any], None], pace: float) -> None:
        self._submit = submit
        self._pace = pace
        # One thread: a second would only take more of the interpreter from the phones.
        self._thinker = ThreadPoolExecutor(1, "bot")
        self._turns: dict[tuple[Seat, int], asyncio.Task[None]] = {}

    def follow(self, table: AnyTable | None) -> None:
        """Start on every prompt that is new, and drop those that have closed."""
        due = {(turn.seat, turn.asked.id): turn for turn in table.bot_turns()} if table else {}
        for closed in self._turns.keys() - due.keys():
            self._turns.pop(closed).cancel()
        for place, prompt in enumerate(sorted(due.keys() - self._turns.keys())):
            turn, loop = due[prompt], asyncio.get_running_loop()
            delay = turn.asked.prompt.seconds or self._pace * (1 + place * _STAGGER)
            self._turns[prompt] = loop.create_task(self._play(turn, loop.time() + delay))

    def close(self) -> None:
        self.follow(None)
        self._thinker.shutdown(wait=False, cancel_futures=True)

    async def _play(self, turn: BotTurn[Any], when: float) -> None:
        loop = asyncio.get_running_loop()
        try:
            action = await loop.run_in_executor(self._thinker, turn.think)
            await asyncio.sleep(when - loop.time())
            while True:
                with contextlib.suppress(CannotSave):
                    return self._submit(turn.seat, turn.asked.id, action)
                await asyncio.sleep(_RETRY_SECONDS)
        except Stale:
            pass
        except Exception as error:
            # The host can still hand the seat to a phone. Only the kind is logged: the message may hold a secret.
            logging.getLogger(__name__).error("The bot in seat %d failed: %s", turn.seat + 1, type(error).__name__)
