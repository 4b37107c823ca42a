"""Where phones can reach this computer. It reads the machine's own interfaces, and contacts nobody."""

from __future__ import annotations

import contextlib
import errno
import ipaddress
import re
import socket
import sys
from collections.abc import Iterable
from typing import NamedTuple

import ifaddr

from dorehami.inputs.errors import InputError
from dorehami.inputs.text import plain

if sys.platform == "win32":
    import psutil

EVERYWHERE = "0.0.0.0"
LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(8765, 8785)
_UNREACHABLE_MILLISECONDS = 20_000

# A phone on the Wi-Fi cannot reach a VPN's or a virtual machine's interface, so those are listed last.
_VIRTUAL = re.compile(
    r"^(u?tun|tap|wg|ppp|zt|br-|veth|virbr|vmnet)|docker|vpn|virtualbox|vmware|hyper-v|wsl|wintun|wireguard|tunnel"
    r"|tailscale|warp|bluetooth|virtual|wi-?fi direct|anyconnect|cscotun|ipsec|pangp|fortinet|zerotier|hamachi"
    r"|sing-?(box|tun)|clash|mihomo|^meta$|neko|hiddify|v2ray|xray|outline|psiphon|[-_ ]tun\b",
    re.IGNORECASE,
)
# Proxies that pose as an adapter give it an address here, whatever it is called.
_PROXY_NETWORKS = tuple(map(ipaddress.ip_network, ("198.18.0.0/15", "172.18.0.0/30", "172.19.0.0/28")))
_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wireless|802\.11", re.IGNORECASE)


class Address(NamedTuple):
    host: str
    interface: str = ""
    is_up: bool = True

    @property
    def is_loopback(self) -> bool:
        return ipaddress.ip_address(self.host).is_loopback

    def link(self, port: int, key: str) -> str:
        return f"http://{f'[{self.host}]' if ':' in self.host else self.host}:{port}/?key={key}"


def read_bind(text: str) -> str:
    """An IP address. A name is refused, since looking it up would contact another host."""
    try:
        return LOOPBACK if text.lower() == "localhost" else str(ipaddress.ip_address(text))
    except ValueError:
        raise InputError("web.bad-address", address=plain(text[:60])) from None


def reachable_at(bind: str) -> list[Address]:
    """The addresses to offer, likeliest first. With no network it is this computer alone."""
    if not ipaddress.ip_address(bind).is_unspecified:
        return [Address(bind)]
    down = _addresses_of_adapters_that_are_down()
    found = [
        Address(entry.ip, adapter.nice_name, is_up=entry.ip not in down)
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)
    ]
    return likeliest_first(found) or [Address(LOOPBACK)]


def _addresses_of_adapters_that_are_down() -> set[str]:
    """Windows keeps a disconnected adapter's address. Other systems take it away."""
    down: set[str] = set()
    if sys.platform == "win32":
        with contextlib.suppress(OSError):
            up = {name for name, state in psutil.net_if_stats().items() if state.isup}
            down = {one.address for name, own in psutil.net_if_addrs().items() if name not in up for one in own}
    return down


def likeliest_first(addresses: Iterable[Address]) -> list[Address]:
    def doubts(address: Address) -> tuple[bool, ...]:
        return (
            not address.is_up,
            bool(_VIRTUAL.search(address.interface))
            or any(ipaddress.ip_address(address.host) in network for network in _PROXY_NETWORKS),
            not ipaddress.ip_address(address.host).is_private,
            not _WIRELESS.search(address.interface),
            not address.host.startswith("192.168."),
        )

    usable = [one for one in addresses if not one.is_loopback and not ipaddress.ip_address(one.host).is_link_local]
    return sorted(usable, key=doubts)


def listen(bind: str, ports: Iterable[int]) -> socket.socket:
    """A socket on the first of these ports that is free."""
    family = socket.AF_INET6 if ":" in bind else socket.AF_INET
    refusal = InputError("web.bad-port")
    for port in ports:
        if port not in range(65536):
            raise InputError("web.bad-port")
        # Unless the protocol is named, asyncio leaves Nagle's algorithm on, and small messages wait 40 ms.
        listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        try:
            # A killed server's port must be free at once. On Windows it is, and this option would let two share it.
            if sys.platform != "win32":
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            # A phone that has left the Wi-Fi would look connected for a quarter of an hour. Windows gives up sooner.
            if sys.platform == "linux":
                listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREACHABLE_MILLISECONDS)
            if bind == "::":
                listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
            listener.bind((bind, port))
            listener.listen()
        except OSError as error:
            listener.close()
            causes = {errno.EADDRINUSE: "web.port-in-use", errno.EADDRNOTAVAIL: "web.not-our-address"}
            key = causes.get(error.errno or 0, "web.cannot-listen")
            refusal = InputError(key, address=bind, port=str(port), cause=error.strerror)
        else:
            return listener
    raise refusal
