"""The system's Firefox and WebKit. Playwright drives only its own builds of these, so each is driven over WebDriver."""

import base64
import contextlib
import http.client
import json
import os
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest

from tests.web.clients import LOOPBACK, PATIENCE

_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
# Firefox must talk to nothing but our loopback server. It chooses its own port, and writes it in the profile.
_FIREFOX_SETTINGS = {"marionette.port": 0, "network.dns.disabled": True, "network.proxy.type": 0}


class DriverError(Exception):
    pass


def patiently(attempt):
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            if result := attempt():
                return result
        except (DriverError, OSError):
            if time.monotonic() > deadline:
                raise
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Driver:
    """`send(command, **fields)` takes Marionette's names for the commands."""

    def __init__(self, name, send):
        self.name, self.send = name, send

    def run(self, script, *arguments):
        return self.send("ExecuteScript", script=script, args=list(arguments))

    def texts(self, selector):
        return self.run("return [...document.querySelectorAll(arguments[0])].map((one) => one.textContent)", selector)

    def click(self, selector, text=""):
        """A real click, once the element is there and nothing covers it."""
        script = """const found = [...document.querySelectorAll(arguments[0])]
            .find((one) => one.textContent.includes(arguments[1]) && !one.disabled);
          found?.scrollIntoView({ block: "center" });
          return document.querySelector(".settling, .tap-guard") ? null : found ?? null;"""

        def attempt():
            if found := self.run(script, selector, text):
                self.send("ElementClick", id=found[_ELEMENT])
            return found

        return patiently(attempt)[_ELEMENT]

    def type(self, selector, text):
        self.send("ElementSendKeys", id=self.click(selector), text=text)

    def photograph(self, phase):
        if folder := os.environ.get("DOREHAMI_SHOTS"):
            time.sleep(0.6)
            picture = base64.b64decode(self.send("TakeScreenshot", full=False))
            Path(folder, f"{self.name}-{phase}.png").write_bytes(picture)


@contextlib.contextmanager
def _running(*command, **options):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not here: apt-get install firefox-esr webkit2gtk-driver xvfb")
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextlib.contextmanager
def firefox(folder):
    settings = (f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in _FIREFOX_SETTINGS.items())
    (folder / "user.js").write_text("\n".join(settings))
    command = ("firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", str(folder))
    with _running(*command, env=os.environ | {"HOME": str(folder)}):
        port = int(patiently((folder / "MarionetteActivePort").read_text))
        with socket.create_connection((LOOPBACK, port), PATIENCE) as connection, connection.makefile("rb") as stream:

            def receive():
                return json.loads(stream.read(int(b"".join(iter(lambda: stream.read(1) or b":", b":")))))

            def send(command, **fields):
                message = json.dumps([0, 1, f"WebDriver:{command}", fields]).encode()
                connection.sendall(b"%d:%s" % (len(message), message))
                _, _, error, answer = receive()
                if error:
                    raise DriverError(error["message"])
                return answer.get("value")

            receive()
            send("NewSession")
            send("SetWindowRect", width=450, height=800)
            yield Driver("firefox", send)


_ROUTES = {
    "Navigate": "POST /url",
    "Back": "POST /back",
    "ExecuteScript": "POST /execute/sync",
    "ElementClick": "POST /element/{id}/click",
    "ElementSendKeys": "POST /element/{id}/value",
    "SetWindowRect": "POST /window/rect",
    "TakeScreenshot": "GET /screenshot",
}


@contextlib.contextmanager
def webkit(folder):
    with socket.create_server((LOOPBACK, 0)) as free:
        port = free.getsockname()[1]

    def request(method, path, fields=None):
        with contextlib.closing(http.client.HTTPConnection(LOOPBACK, port, timeout=PATIENCE)) as connection:
            connection.request(method, path, json.dumps(fields) if method == "POST" else None)
            response = connection.getresponse()
            value = json.loads(response.read())["value"]
        if response.status != 200:
            raise DriverError(value)
        return value

    def send(command, **fields):
        method, path = _ROUTES[command].format(**fields).split()
        return request(method, session + path, fields)

    with _running("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24") as screen:
        environment = os.environ | {"DISPLAY": f":{int(screen.stdout.readline())}", "HOME": str(folder)}
        with _running("WebKitWebDriver", f"--port={port}", f"--host={LOOPBACK}", env=environment):
            session = "/session/" + patiently(lambda: request("POST", "/session", {"capabilities": {}}))["sessionId"]
            try:
                send("SetWindowRect", width=450, height=800)
                yield Driver("webkit", send)
            finally:
                request("DELETE", session)
