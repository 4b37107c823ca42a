"""A table on loopback, and a phone without a browser. The tests and the benchmark share them."""

import http.client
import json
import os
import queue
import socket
import subprocess
import sys
import threading
import time
from urllib.parse import parse_qs, urlsplit

from dorehami.lexicon import HouseList, Lexicon
from dorehami.web.room.room import Room
from dorehami.web.server import addresses
from dorehami.web.server.server import Server

LOOPBACK = "127.0.0.1"
PATIENCE = 30


class Refused(Exception):
    def __init__(self, status, body):
        super().__init__(status, body)
        self.status, self.key, self.text = status, body["key"], body["error"]


def refusal(action, /, *arguments, **fields):
    try:
        action(*arguments, **fields)
    except Refused as refused:
        return refused.status, refused.key
    raise AssertionError("it was not refused")


class WordsInMemory:
    """A house list that needs no file."""

    def __init__(self):
        self._house = HouseList()

    def read(self):
        return self._house

    def allow(self, word):
        self._house |= HouseList([word])
        return Lexicon(self._house)

    def remove(self, word):
        self._house = self._house.without([word])
        return Lexicon(self._house)


class Reachable:
    port = key = None

    @property
    def link(self):
        return f"http://{LOOPBACK}:{self.port}/?key={self.key}"

    def request(self, method, path, body=None, headers=None):
        connection = http.client.HTTPConnection(LOOPBACK, self.port, timeout=PATIENCE)
        try:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            response.body = response.read()
            return response
        finally:
            connection.close()

    def seat(self, *names):
        return [Phone(self).join(name) for name in names]


class InThread(Reachable):
    """The server in this process, so that a test can choose its games, its seed and its bots' pace."""

    def __init__(self, laptop, save=None, addresses_shown=(LOOPBACK,)):
        self.room = Room(laptop, save)
        listener = addresses.listen(LOOPBACK, [self.room.port])
        self.port, self.key, self.host_key = listener.getsockname()[1], self.room.key, self.room.host_key
        ready = threading.Event()
        # These are only printed on the page. Nothing connects to them.
        links = [addresses.Address(host).link(self.port, self.key) for host in addresses_shown]
        self._server = Server(self.room, listener, links, ready.set)
        self._thread = threading.Thread(target=self._server.run_until_stopped, daemon=True)
        self._thread.start()
        assert ready.wait(PATIENCE)

    def stop(self):
        self._server.should_exit = True
        self._thread.join(PATIENCE)


class InProcess(Reachable):
    """`dorehami host` as a user runs it."""

    def __init__(self, *arguments):
        command = [sys.executable, "-m", "dorehami.cli", "host", "--bind", LOOPBACK, "--json", *map(str, arguments)]
        self.process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=os.environ
        )
        line = self.process.stdout.readline()
        assert line, self.process.stderr.read().decode()
        self.links = json.loads(line)
        address = urlsplit(self.links["host"])
        query = parse_qs(address.query)
        self.port, self.key, self.host_key = address.port, query["key"][0], query["host"][0]

    def stop(self):
        self.process.kill()
        self.process.communicate()


class Phone:
    """With no name it is the shared view. `seen` is the page's state, and `heard` every message that built it."""

    def __init__(self, table, token=""):
        self.table, self.token = table, token
        self.seen, self.heard = {}, []
        self._socket = None

    @property
    def headers(self):
        return {"x-table-key": self.table.key, "x-table-token": self.token}

    def post(self, path, message):
        response = self.table.request("POST", path, json.dumps(message), self.headers)
        if response.status != 200:
            raise Refused(response.status, json.loads(response.body))
        return json.loads(response.body)

    def send(self, kind, **fields):
        return self.post("/send", {"type": kind, **fields})

    def join(self, name, returning=False):
        self.token = self.send("join", name=name, returning=returning)["token"]
        return self.listen()

    def act(self, kind, **fields):
        game = self.seen["game"]
        return self.send("act", match=game["match"], prompt=game["asked"]["id"], action={"type": kind, **fields})

    def listen(self):
        self.hang_up()
        connection = http.client.HTTPConnection(LOOPBACK, self.table.port, timeout=PATIENCE)
        connection.request("GET", "/events", headers=self.headers)
        listening, response = connection.sock, connection.getresponse()
        if response.status != 200:
            with response, listening:
                raise Refused(response.status, json.loads(response.read()))
        self._socket, self._news, self.seen = listening, queue.SimpleQueue(), {}
        threading.Thread(target=_read_events, args=(response, self._news), daemon=True).start()
        return self.until(lambda seen: "you" in seen)

    def hang_up(self):
        if self._socket:
            with self._socket:
                self._socket.shutdown(socket.SHUT_RDWR)
        self._socket = None

    def until(self, holds):
        """Read news until `holds(seen)`. The end of the stream shows as `seen["ended"]`."""
        deadline = time.monotonic() + PATIENCE
        while not (self._news.empty() and holds(self.seen)):
            message = self._news.get(timeout=max(0, deadline - time.monotonic()))
            self.heard.append(message)
            news = json.loads(message)
            if story := news.pop("story", None):
                self.seen["story"] = self.seen.get("story", [])[: story["from"]] + story["lines"]
            self.seen |= news | {"view": self.seen.get("view", {}) | news.get("view", {})}
        return self

    def asked(self, kind):
        return self.until(lambda seen: seen["game"] and (seen["game"]["asked"] or {}).get("kind") == kind)

    def sees_away(self, *names):
        return self.until(lambda seen: {one["name"] for one in seen["room"]["members"] if one["away"]} == set(names))

    def told(self, text):
        return self.until(lambda seen: seen["room"]["notice"][1] == text)

    @property
    def id(self):
        return self.seen["you"]["id"]

    @property
    def view(self):
        return self.seen["view"]


def _read_events(response, news):
    try:
        with response:
            for line in response:
                if line.startswith(b"data: "):
                    news.put(line.removeprefix(b"data: "))
    except (OSError, http.client.HTTPException):
        pass
    news.put(b'{"ended": true}')
