"""Runs a room on a socket until it is told to stop."""

from __future__ import annotations

import asyncio
import socket
import sys
from collections.abc import Callable, Sequence

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from dorehami.web.room.room import Room
from dorehami.web.server import limits
from dorehami.web.server.app import Site

# While a bot thinks, the loop waits this long for the interpreter after every write. Python's own 5 ms, taken once
# for each of 32 screens, would be a visible stall.
_SWITCH_SECONDS = 0.0002


class _Connection(H11Protocol):
    """uvicorn waits for ever for a request's headers, so silent sockets could take every place."""

    _deadline: asyncio.TimerHandle

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._deadline = self.loop.call_later(limits.SILENT_SECONDS, self._close_if_silent)
        if len(self.connections) >= limits.CONNECTIONS:
            others = (other for other in self.connections if isinstance(other, _Connection) and other is not self)
            silent = [other for other in others if other._is_silent()]
            if silent:
                min(silent, key=lambda other: other._deadline.when())._close_if_silent()

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        super().connection_lost(exc)

    def on_response_complete(self) -> None:
        self._deadline.cancel()
        self._deadline = self.loop.call_later(limits.SILENT_SECONDS, self._close_if_silent)
        super().on_response_complete()

    def _is_silent(self) -> bool:
        return not self.transport.is_closing() and (self.cycle is None or self.cycle.response_complete)

    def _close_if_silent(self) -> None:
        if self._is_silent():
            self.transport.close()


class Server(uvicorn.Server):
    def __init__(
        self, room: Room, listener: socket.socket, links: Sequence[str], on_ready: Callable[[], None] | None = None
    ) -> None:
        self._room = room
        self._listener = listener
        self._site = Site(room, links)
        self._on_ready = on_ready
        config = uvicorn.Config(
            self._site.app,
            http=_Connection,
            ws="none",
            lifespan="off",
            log_config=None,
            log_level="error",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            date_header=False,
            limit_concurrency=limits.CONNECTIONS,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)

    def run_until_stopped(self) -> None:
        """Ctrl-C ends this with KeyboardInterrupt, once the connections are closed."""
        usual = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_SECONDS)
        try:
            # On Windows the default loop prints a traceback whenever a phone drops off the network.
            with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
                runner.run(self.serve([self._listener]))
        finally:
            sys.setswitchinterval(usual)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self._room.open(self._listener.getsockname()[1])
        await super().startup(sockets)
        if self._on_ready:
            self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._site.screens.close_all()
        self._room.close()
        await super().shutdown(sockets)
