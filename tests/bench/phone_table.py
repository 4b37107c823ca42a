"""How soon an action reaches every screen, and the server's memory: python -m tests.bench.phone_table [GAMES].

Sixteen seats play Poison Party on loopback with sixteen watchers. A time runs from just before a phone posts until
the last screen has the result. The peer is a bare asyncio relay that syncs a line to disk and writes as many bytes.
"""

import asyncio
import dataclasses
import json
import multiprocessing
import os
import selectors
import socket
import statistics
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from dorehami.cli.games.registry import KITS
from dorehami.lexicon import Lexicon
from dorehami.table.wording import Wording
from dorehami.web.games.custom_decks import CustomDecks
from dorehami.web.room.room import Laptop
from tests.web.clients import LOOPBACK, PATIENCE, InProcess, InThread, Phone, Reachable

SEATS = WATCHERS = 16
THINKING_SECONDS = 0.7
TARGET_MS, TARGET_MB = 100, 150


class Screens:
    """Every screen's stream, read by one thread that notes the time first and parses later."""

    def __init__(self, table, phones):
        self.games = [None] * len(phones)
        self.bytes_read = 0
        self._unread = [b""] * len(phones)
        self._selector = selectors.DefaultSelector()
        for place, phone in enumerate(phones):
            stream = socket.create_connection((LOOPBACK, table.port))
            headers = "".join(f"{name}: {value}\r\n" for name, value in phone.headers.items())
            stream.sendall(f"GET /events HTTP/1.0\r\n{headers}\r\n".encode())
            self._selector.register(stream, selectors.EVENT_READ, place)

    def until(self, holds):
        """When the last screen got news of a game of which this holds."""
        behind, last = {place for place, game in enumerate(self.games) if not (game and holds(game))}, None
        while behind:
            silent = set(behind)
            while silent:
                ready = self._selector.select(PATIENCE)
                assert ready, "the table fell silent"
                for key, _ in ready:
                    data = key.fileobj.recv(1 << 20)
                    assert data, "the table hung up"
                    self.bytes_read += len(data)
                    self._unread[key.data] += data
                    if key.data in silent and data.endswith(b"}\n\n"):
                        silent.remove(key.data)
                        last = time.perf_counter()
            for place, unread in enumerate(self._unread):
                *messages, self._unread[place] = unread.split(b"\n\n")
                for news in filter(None, (message.partition(b"data: ")[2] for message in messages)):
                    self.games[place] = _updated(self.games[place], json.loads(news))
            behind = {place for place in behind if not (self.games[place] and holds(self.games[place]))}
        return last


def _updated(game, news):
    view = (game or {}).get("view", {}) | news.get("view", {})
    return (game := news.get("game", game)) and game | {"view": view}


def play(table, people, games):
    """The seconds that each action took, and the bytes that an action sent to a screen."""
    phones = [Phone(table, Phone(table).send("join", name=f"player {seat}")["token"]) for seat in range(people)]
    screens, host, random = Screens(table, phones + [Phone(table)] * WATCHERS), phones[0], Random(1)
    host.send("choose-game", game="poison")
    host.send("set-bots", count=SEATS - people)
    seconds, match = [], None
    for _ in range(games):
        host.send("to-lobby", match=match, again=True) if match else host.send("start")
        screens.until(lambda game, old=match: game["match"] != old)
        match = screens.games[0]["match"]
        while not screens.games[0]["outcome"]:
            asked = [seat for seat in range(people) if screens.games[seat]["asked"]]
            if not asked:
                screens.until(lambda game, old=screens.games[0]: _stage(game) != _stage(old))
                continue
            seat = random.choice(asked)
            before = screens.games[seat]
            started = time.perf_counter()
            phones[seat].send("act", match=match, prompt=before["asked"]["id"], action=_move(before, random))
            seconds.append(screens.until(lambda game, old=before, seat=seat: _moved(seat, old, game)) - started)
    return seconds, screens.bytes_read // len(screens.games) // len(seconds)


def _stage(game):
    return game["view"]["round"]["number"], game["view"]["phase"], game["view"]["question"]


def _moved(seat, before, game):
    return _stage(game) != _stage(before) or seat in set(before["view"]["waiting"]) - set(game["view"]["waiting"])


def _move(game, random):
    return {
        "lead": {"type": "play", "cards": [0]},
        "offer": {"type": "play", "cards": [0]},
        "choose": {"type": "choose", "cards": [0]},
        "vote": {"type": "vote", "side": random.choice("AB")},
    }.get(game["asked"]["kind"], {"type": "explain"})


def serve_with_a_busy_bot(pipe):
    """Its bot holds the interpreter for longer than it takes the fifteen people to answer."""

    def busy(*arguments):
        until = time.monotonic() + THINKING_SECONDS
        while time.monotonic() < until:
            pass
        return KITS["poison"].bot(*arguments)

    kits = {"poison": dataclasses.replace(KITS["poison"], bot=busy)}
    table = InThread(Laptop(kits, Lexicon(), Wording(), CustomDecks(), pace=0, seed=1))
    pipe.send((table.port, table.key))
    pipe.recv()


def serve_a_bare_relay(pipe, size):
    streams = []

    async def relay(reader, writer):
        request = await reader.readuntil(b"\r\n\r\n")
        if request.startswith(b"GET"):
            streams.append(writer)
            return
        body = await reader.readuntil(b"}")
        log.write(body + b"\n")
        os.fsync(log.fileno())
        for stream in streams:
            stream.write(b'data: {"game": ' + body + b" " * size + b"}\n\n")
        writer.write(b"HTTP/1.0 200 OK\r\n\r\n{}")
        writer.close()

    async def serve():
        server = await asyncio.start_server(relay, LOOPBACK, 0)
        pipe.send((server.sockets[0].getsockname()[1], ""))
        await server.serve_forever()

    with Path(os.environ["DOREHAMI_HOME"], "relay").open("wb", buffering=0) as log:
        asyncio.run(serve())


def relayed(table, count):
    screens, seconds = Screens(table, [Phone(table)] * (SEATS + WATCHERS)), []
    for number in range(count):
        started = time.perf_counter()
        Phone(table).send("act", number=number)
        seconds.append(screens.until(lambda game, number=number: game["number"] == number) - started)
    return seconds


def against(serve, arguments, measure):
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.Process(target=serve, args=(theirs, *arguments), daemon=True)
    process.start()
    try:
        table = Reachable()
        table.port, table.key = ours.recv()
        return measure(table)
    finally:
        process.kill()


def peak_megabytes(table):
    """After the other two games, the judge and the pictures have been loaded too. Linux only."""
    host = Phone(table, table.host_key).listen()
    for member in host.seen["room"]["members"]:
        host.send("remove", member=member["id"])
    host.send("set-bots", count=8)
    host.post("/judge", {"word": "کتابب"})
    for game, choices in (("amirza", {"level": "expert", "cards": "random"}), ("detective", {})):
        host.send("to-lobby", match=host.seen["game"]["match"])
        host.send("choose-game", game=game, choices=choices)
        host.send("start")
        host.until(lambda seen, game=game: seen["game"] and seen["game"]["name"] == game and len(seen["story"]) > 7)
    for played in host.view["played"]:
        table.request("GET", f"/pictures/{played['card']['id']}?key={table.key}")
    status = Path(f"/proc/{table.process.pid}/status")
    return int(status.read_text().partition("VmHWM:")[2].split()[0]) / 1024 if status.exists() else float("nan")


def percentiles(seconds):
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    return cuts[49] * 1000, cuts[98] * 1000


def main(games=2):
    with tempfile.TemporaryDirectory() as home:
        os.environ["DOREHAMI_HOME"] = home
        table = InProcess("--port", 0)
        try:
            people, size = play(table, SEATS, games)
            memory = peak_megabytes(table)
        finally:
            table.stop()
        busy, _ = against(serve_with_a_busy_bot, (), lambda table: play(table, SEATS - 1, 1))
        peer = against(serve_a_bare_relay, (size,), lambda table: relayed(table, len(people)))
    print(f"{'':28}{'actions':>8}{'median':>10}{'99th':>10}{'median / relay':>16}")
    for name, seconds in (("16 people", people), ("15 people and a busy bot", busy), ("bare relay", peer)):
        median, slow = percentiles(seconds)
        print(f"{name:28}{len(seconds):8}{median:7.1f} ms{slow:7.1f} ms{median / percentiles(peer)[0]:16.1f}")
    print(f"{size} bytes a screen an action; peak memory {memory:.0f} MB; targets {TARGET_MS} ms and {TARGET_MB} MB")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
