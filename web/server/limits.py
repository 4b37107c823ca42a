"""How much the table takes from the network. docs/phone-table.md states the same figures."""

from __future__ import annotations

import time

MESSAGE_BYTES = 4096
MESSAGE_SECONDS = 10
# How long a connection may stay open without a whole request.
SILENT_SECONDS = 5.0
MESSAGES_A_SECOND = 10
MESSAGES_AT_ONCE = 60
CONNECTIONS = 450


class RateLimit:
    """A token bucket for each sender."""

    def __init__(self) -> None:
        self._full_at: dict[str, float] = {}

    def allows(self, sender: str) -> bool:
        now = time.monotonic()
        self._full_at = {other: when for other, when in self._full_at.items() if when > now}
        full_at = self._full_at.get(sender, now) + 1 / MESSAGES_A_SECOND
        if full_at - now > MESSAGES_AT_ONCE / MESSAGES_A_SECOND:
            return False
        self._full_at[sender] = full_at
        return True
