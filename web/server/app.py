"""The HTTP side: the page, a stream of server-sent events for each screen, and a few places to post to.

The key and the token travel in headers of our own, which no other site's page may set without a consent that we
never give. There are no cookies.
"""

from __future__ import annotations

import asyncio
import contextlib
import io
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import segno
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from dorehami.inputs.errors import InputError
from dorehami.lexicon import HouseList
from dorehami.table import codec
from dorehami.table.errors import CannotSave
from dorehami.table.runner import Stale
from dorehami.web.games.custom_decks import built_in_picture
from dorehami.web.games.registry import web_game
from dorehami.web.room.judge import Question, listed, rule_on
from dorehami.web.room.people import Forbidden, digest
from dorehami.web.room.room import Room
from dorehami.web.room.screens import Crowded, Screen, Screens
from dorehami.web.server import limits
from dorehami.web.server.assets import Asset, page_assets

KEY_HEADER = "x-table-key"
TOKEN_HEADER = "x-table-token"
# A page that hears nothing for much longer than this knows that its connection is dead.
HEARTBEAT_SECONDS = 5

_PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_PICTURE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'; sandbox"
_HEADERS = {
    "content-security-policy": _PAGE_POLICY,
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
}


class _TooLarge(InputError):
    pass


class _TooFast(InputError):
    pass


_STATUS = {Forbidden: 403, Stale: 409, _TooLarge: 413, _TooFast: 429, Crowded: 503, CannotSave: 507}


@dataclass(frozen=True)
class _FinishedHand:
    match: str
    hand: int


class Site:
    def __init__(self, room: Room, links: Sequence[str]) -> None:
        self.screens = Screens(room, links)
        self._room = room
        self._links = links
        self._rate = limits.RateLimit()
        assets = page_assets(list(room.laptop.kits), room.laptop.say)
        routes = [
            Route("/events", self._events),
            Route("/send", self._send, methods=["POST"]),
            Route("/judge", self._judge, methods=["POST"]),
            Route("/house", self._house_list, methods=["POST"]),
            Route("/review", self._review, methods=["POST"]),
            Route("/qr/{number}", self._qr_code),
            Route("/pictures/{card}", self._picture),
            *(Route(path, partial(_asset, asset, asset.tag)) for path, asset in assets.items()),
        ]
        errors = (InputError, codec.Malformed, HTTPException, ClientDisconnect, TimeoutError)
        self.app = Starlette(routes=routes, exception_handlers=dict.fromkeys(errors, self._refuse))
        self.app.router.redirect_slashes = False

    async def _events(self, request: Request) -> Response:
        return _Stream(self.screens, self.screens.open(self._let_in(request)))

    async def _send(self, request: Request) -> Response:
        phone = self._let_in(request)
        return JSONResponse(self._room.take(phone, await _message(request)), headers=_HEADERS)

    async def _judge(self, request: Request) -> Response:
        self._let_in(request)
        word, room = codec.decode(await _message(request), Question).word, self._room
        options = room.match.table.options if room.match else room.lobby.choices[room.lobby.game]
        ruling = await asyncio.to_thread(rule_on, word, options, room.lexicon, room.laptop.say)
        return JSONResponse(ruling, headers=_HEADERS)

    async def _house_list(self, request: Request) -> Response:
        self._let_in(request)
        kept = self._room.laptop.kept_words
        try:
            house = await asyncio.to_thread(kept.read) if kept else HouseList()
        except InputError as error:
            self._room.laptop.tell(self._room.laptop.say.error(error))
            raise InputError("web.list-unreadable") from None
        return JSONResponse(listed(house, self._room.allowed_tonight), headers=_HEADERS)

    async def _review(self, request: Request) -> Response:
        self._let_in(request)
        wanted = codec.decode(await _message(request), _FinishedHand)
        match = self._room.current(wanted.match)
        review = web_game(match.table.kit.name).review
        seats = await asyncio.to_thread(review, match.table, wanted.hand, match.names, self._room.laptop.say)
        if not seats:
            raise Stale("table.stale")
        return JSONResponse({"seats": seats}, headers=_HEADERS)

    def _qr_code(self, request: Request) -> Response:
        self._need_key(request.query_params.get("key", ""))
        links = {str(number): link for number, link in enumerate(self._links)}
        if (link := links.get(request.path_params["number"])) is None:
            raise HTTPException(404)
        drawing = io.BytesIO()
        segno.make_qr(link).save(drawing, kind="svg", omitsize=True, light="#fff", dark="#14213d")
        return Response(drawing.getvalue(), media_type="image/svg+xml", headers=_HEADERS)

    def _picture(self, request: Request) -> Response:
        self._need_key(request.query_params.get("key", ""))
        card = request.path_params["card"]
        headers = _HEADERS | {"content-security-policy": _PICTURE_POLICY, "cache-control": "private, max-age=14400"}
        if own := self._room.lobby.decks.own_picture(card):
            return FileResponse(own[0], media_type=own[1], headers=headers)
        if drawing := built_in_picture(card):
            return Response(drawing, media_type="image/svg+xml", headers=headers)
        raise HTTPException(404)

    def _let_in(self, request: Request) -> str:
        """The digest of the sender's token, which may be nobody's."""
        own_origin = f"http://{request.headers.get('host')}"
        if request.headers.get("origin", own_origin) != own_origin:
            raise Forbidden("web.other-site")
        token = request.headers.get(TOKEN_HEADER)
        phone = digest(token) if token else ""
        if not self._rate.allows(phone if self.screens.knows(phone) else request.client.host if request.client else ""):
            raise _TooFast("web.too-fast", limit=limits.MESSAGES_A_SECOND)
        self._need_key(request.headers.get(KEY_HEADER, ""))
        return phone

    def _need_key(self, key: str) -> None:
        if not self._room.is_key(key):
            raise Forbidden("web.wrong-key")

    async def _refuse(self, request: Request, error: Exception) -> Response:
        if isinstance(error, InputError):
            refusal, status = error, _STATUS.get(type(error), 422)
        elif isinstance(error, HTTPException):
            refusal, status = InputError("web.not-found"), error.status_code
        else:
            refusal, status = InputError("web.malformed"), 400
        return JSONResponse({"key": refusal.key, "error": self._room.laptop.say.error(refusal)}, status, _HEADERS)


async def _asset(asset: Asset, tag: str, request: Request) -> Response:
    headers = _HEADERS | {"cache-control": "no-cache", "etag": tag}
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers=headers)
    return Response(asset.body, media_type=asset.media_type, headers=headers)


async def _message(request: Request) -> Any:
    body = b""
    async with asyncio.timeout(limits.MESSAGE_SECONDS):
        async for chunk in request.stream():
            body += chunk
            if len(body) > limits.MESSAGE_BYTES:
                raise _TooLarge("web.too-large", limit=limits.MESSAGE_BYTES)
    return codec.parse(body)


class _Stream(Response):
    """A screen's news. Nothing is queued: a slow reader gets the latest state when it is ready for more."""

    def __init__(self, screens: Screens, screen: Screen) -> None:
        self._screens = screens
        self._screen = screen

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = _HEADERS | {"content-type": "text/event-stream; charset=utf-8"}
        raw_headers = [(name.encode(), value.encode()) for name, value in headers.items()]
        watcher = asyncio.create_task(self._close_on_hang_up(receive))
        try:
            await send({"type": "http.response.start", "status": 200, "headers": raw_headers})
            while text := await self._next():
                await send({"type": "http.response.body", "body": text.encode(), "more_body": True})
            await send({"type": "http.response.body"})
        finally:
            watcher.cancel()
            self._screens.close(self._screen)

    async def _next(self) -> str | None:
        # The heartbeat counts from this screen's last message, so a change that it does not see cannot move it.
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(HEARTBEAT_SECONDS):
                while True:
                    await self._screen.behind.wait()
                    if self._screen.closed:
                        return None
                    self._screen.behind.clear()
                    if news := self._screens.news(self._screen):
                        return f"data: {news}\n\n"
        return ":\n\n"

    async def _close_on_hang_up(self, receive: Receive) -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        self._screens.close(self._screen)
