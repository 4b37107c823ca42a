"""What the terminal shows, and which window it opens."""

from urllib.parse import parse_qs, urlsplit

import pytest

from dorehami.cli import hosting
from dorehami.web.server import addresses
from dorehami.web.server.server import Server


@pytest.fixture
def opened(monkeypatch):
    """The links that a desktop's browser was given. The table closes as soon as it is ready."""
    links = []
    monkeypatch.setattr(hosting, "_has_desktop", lambda context: True)
    monkeypatch.setattr(hosting, "_open_browser", links.append)
    monkeypatch.setattr(Server, "run_until_stopped", lambda server: server._on_ready())
    return links


def window(link):
    return urlsplit(link).hostname, set(parse_qs(urlsplit(link).query, keep_blank_values=True))


def test_on_a_network_it_shows_the_code_and_opens_the_shared_view(dorehami, opened, monkeypatch):
    shown = [addresses.Address("192.0.2.7", "Wi-Fi"), addresses.Address("192.0.2.8", "tun0")]
    monkeypatch.setattr(addresses, "reachable_at", lambda bind: shown)
    printed = dorehami("host", "--bind", "127.0.0.1", "--port", 0, "--lang", "en").out
    assert all(part in printed for part in ("192.0.2.7", "192.0.2.8", "█▄", "VPN", "Firewall", "hotspot"))
    assert list(map(window, opened)) == [("127.0.0.1", {"key", "host"})]


def test_on_loopback_it_opens_a_players_page(dorehami, opened):
    dorehami("host", "--bind", "127.0.0.1", "--port", 0)
    assert list(map(window, opened)) == [("127.0.0.1", {"key", "host", "play"})]
