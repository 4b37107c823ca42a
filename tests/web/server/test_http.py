"""What the server hands out, and what it refuses."""

import json
import re
import socket
from pathlib import Path
from urllib.parse import quote

import pytest

import dorehami.web
from dorehami.data.catalogue import section
from dorehami.lexicon import InputError
from dorehami.web.games.custom_decks import CustomDecks
from dorehami.web.server import addresses, limits
from dorehami.web.server.addresses import Address
from tests.web.clients import LOOPBACK, Phone, Refused
from tests.web.evenings import started

PAGE = Path(dorehami.web.__file__).parent / "page"


def answer(response):
    return response.status, json.loads(response.body)["key"]


def test_the_page_is_right_to_left_under_a_strict_policy(table):
    response = table.request("GET", f"/?key={table.key}")
    assert '<html lang="fa" dir="rtl">' in response.body.decode()
    policy = response.getheader("content-security-policy")
    assert {"default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"} <= set(policy.split("; "))
    assert "unsafe" not in policy
    script = table.request("GET", "/main.js")
    assert script.getheader("content-type") == "text/javascript; charset=utf-8"
    assert table.request("GET", "/main.js", headers={"if-none-match": script.getheader("etag")}).status == 304


def test_the_page_makes_no_markup_from_text_and_has_no_sentences_of_its_own():
    for path in PAGE.rglob("*.js"):
        source = path.read_text("utf-8")
        assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write", source), path
        assert not re.search("[آ-ی]{2}", source), path


def test_every_key_that_the_page_names_is_in_the_catalogue(table):
    wording = json.loads(table.request("GET", "/wording.json").body)
    named = set()
    for path in PAGE.rglob("*.js"):
        source = path.read_text("utf-8")
        named |= set(re.findall(r'"((?:web|amirza)\.[a-z-]+)"', source))
        for function, name in re.findall(r'const (\w+) = section\("([a-z-]+)"\)', source):
            named |= {f"{name}.{entry}" for entry in re.findall(rf'\b{function}\("([a-z_-]+)"', source)}
    assert len(named) > 200
    assert named - wording.keys() == set()
    assert {f"web.{entry}" for entry in section("en", "web")} <= wording.keys()


@pytest.mark.parametrize(
    ("method", "path"),
    [("GET", "/events"), ("POST", "/send"), ("POST", "/judge"), ("POST", "/house"), ("POST", "/review")],
)
def test_the_key_is_needed_and_other_sites_are_refused(table, method, path):
    for key in ("", "wrong", "é"):
        assert answer(table.request(method, path, headers={"x-table-key": key})) == (403, "web.wrong-key")
    for origin in ("http://127.0.0.1:1", "null"):
        headers = {"x-table-key": table.key, "origin": origin}
        assert answer(table.request(method, path, headers=headers)) == (403, "web.other-site")
    preflight = table.request("OPTIONS", path, headers={"origin": "http://127.0.0.1:1"})
    assert (preflight.status, preflight.getheader("access-control-allow-origin")) == (405, None)


def test_the_save_and_the_packages_files_are_not_served(table):
    started(table, "amirza", 2)
    save = table.room.match.save
    paths = ["/app.py", "/../app.py", "/%2e%2e/app.py", "/index.html", "/fonts/", f"/{save.name}", quote(str(save))]
    paths += [f"/pictures/{quote(name, safe='')}" for name in (str(save), "../cards.txt", "\0")] + [
        "/qr/1",
        "/qr/" + "9" * 5000,
    ]
    assert {answer(table.request("GET", f"{path}?key={table.key}")) for path in paths} == {(404, "web.not-found")}


def test_only_the_folders_images_are_served_and_only_with_the_key(open_table, tmp_path):
    folder = tmp_path / "عکس‌ها"
    folder.mkdir()
    for path in (folder / "گربه.png", folder / "notes.txt", folder / ".hidden.png", tmp_path / "outside.png"):
        path.write_bytes(b"picture")
    table = open_table(decks=CustomDecks().with_pictures(folder))
    (folder / "later.png").write_bytes(b"picture")
    get = lambda name, key=table.key: table.request("GET", f"/pictures/{quote(name, safe='')}?key={key}")  # noqa: E731
    cat = get("گربه.png")
    assert (cat.body, cat.getheader("content-type")) == (b"picture", "image/png")
    assert "sandbox" in cat.getheader("content-security-policy")
    assert {get(name).status for name in ("notes.txt", ".hidden.png", "../outside.png", "later.png")} == {404}
    assert (get("گربه.png", "").status, table.request("GET", "/qr/0").status) == (403, 403)


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"\xff",
        b"[]",
        b"[" * 3000,
        b'{"type": "dance"}',
        b'{"type": "join", "name": 5}',
        rb'{"type": "join", "name": "\ud800"}',
    ],
    ids=range(7),
)
def test_a_malformed_message(table, body):
    assert answer(table.request("POST", "/send", body, {"x-table-key": table.key})) == (400, "web.malformed")


def test_the_limit_on_a_messages_size(table):
    def join(size):
        return table.request("POST", "/send", b'{"type":"join","name":"x"}'.ljust(size), {"x-table-key": table.key})

    assert answer(join(4097)) == (413, "web.too-large")
    assert join(4096).status == 200


def test_a_flood_is_refused_and_hinders_nobody_else(table, monkeypatch):
    sara, ali = table.seat("سارا", "علی")
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 0.01)
    statuses = [table.request("POST", "/send", b"{}", ali.headers).status for _ in range(62)]
    assert (set(statuses[:59]), statuses[-1]) == ({400}, 429)
    assert sara.send("start") == {}


def test_watchers_cannot_crowd_out_a_player(table):
    [sara] = table.seat("سارا")
    watchers = [Phone(table).listen() for _ in range(48)]
    with pytest.raises(Refused, match="too-many-screens"):
        Phone(table).listen()
    assert len(watchers[0].seen["room"]["members"]) == 1
    for _ in range(3):
        assert Phone(table, sara.token).listen().id == sara.id
    sara.until(lambda seen: "ended" in seen)


def test_silent_sockets_lock_nobody_out_and_are_closed(open_table, monkeypatch):
    monkeypatch.setattr(limits, "SILENT_SECONDS", 1)
    monkeypatch.setattr(limits, "CONNECTIONS", 20)
    table = open_table()
    [sara] = table.seat("سارا")
    silent = [socket.create_connection((LOOPBACK, table.port), timeout=10) for _ in range(22)]
    silent[-1].sendall(b"GET / HTTP/1.1\r\nHost: half a req")
    assert table.request("GET", "/").status == 200
    for connection in silent:
        with connection:
            assert connection.recv(1) == b""
    table.seat("علی")
    assert "ended" not in sara.until(lambda seen: len(seen["room"]["members"]) == 2).seen


def test_the_limit_on_people(table):
    for number in range(40):
        Phone(table).send("join", name=f"guest {number}")
    with pytest.raises(Refused, match="too-many-people"):
        Phone(table).join("one more")


def test_the_wifi_comes_before_a_vpn_or_a_virtual_machine():
    found = [
        Address("127.0.0.1", "lo"),
        Address("10.8.0.2", "tun0"),
        Address("192.168.56.1", "VirtualBox Host-Only Ethernet Adapter"),
        Address("169.254.3.4", "Ethernet 2"),
        Address("192.168.2.7", "eth0"),
        Address("172.20.10.2", "Intel(R) Wi-Fi 6 AX201"),
    ]
    assert addresses.likeliest_first(found) == [found[5], found[4], found[2], found[1]]


@pytest.mark.parametrize(
    "wrong",
    [
        Address("192.168.1.7", "Intel(R) Wi-Fi 6 AX201", is_up=False),
        Address("192.168.137.1", "Microsoft Wi-Fi Direct Virtual Adapter #2"),
        Address("192.168.50.3", "Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter for Windows x64"),
        Address("192.168.60.1", "sing-box"),
        Address("172.19.0.1", "eth9"),
    ],
    ids=lambda address: address.host,
)
def test_a_cable_comes_before_a_dead_adapter_or_a_tunnel(wrong):
    cable = Address("10.0.0.5", "Realtek PCIe GbE Family Controller")
    assert addresses.likeliest_first([wrong, cable]) == [cable, wrong]


def test_a_busy_port_is_passed_over_or_named():
    with addresses.listen(LOOPBACK, [0]) as taken:
        port = taken.getsockname()[1]
        with addresses.listen(LOOPBACK, [port, 0]) as other:
            assert other.getsockname()[1] != port
            assert other.proto == socket.IPPROTO_TCP
        with pytest.raises(InputError, match=f"Port {port} is in use"):
            addresses.listen(LOOPBACK, [port])
