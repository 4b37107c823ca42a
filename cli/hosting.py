"""The laptop's side of the phone table: open it, say how to join, and say how to go on when it closes."""

from __future__ import annotations

import contextlib
import io
import os
import sys
import threading
import time
import webbrowser
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

import segno

from dorehami.amirza.hints import box as boxes
from dorehami.cli.context import Context
from dorehami.cli.games.registry import KITS
from dorehami.cli.words import house
from dorehami.lexicon import HouseList, InputError, Lexicon
from dorehami.poison.deck import read_deck
from dorehami.table import saves
from dorehami.web.games.custom_decks import CustomDecks
from dorehami.web.room import lobbyfile, seatfile
from dorehami.web.room.membership import window_key
from dorehami.web.room.room import Laptop, Room
from dorehami.web.server import addresses
from dorehami.web.server.server import Server

# A lobby older than this belongs to another evening, and only `--resume` brings it back.
_EVENING_SECONDS = 12 * 3600


def host(
    context: Context,
    bind: str | None = None,
    port: int | None = None,
    save: Path | lobbyfile.KeptLobby | None = None,
    *,
    deck: Path | None = None,
    pictures: Path | None = None,
    box: Path | None = None,
    browser: bool = True,
) -> None:
    """Serve until Ctrl-C. With no `bind` it listens on every interface, and with no `save` it opens the lobby."""
    address = addresses.EVERYWHERE if bind is None else addresses.read_bind(bind)
    decks = CustomDecks(boxes.read(box) if box else boxes.kept(), read_deck(deck) if deck else ())
    decks = decks.with_pictures(pictures) if pictures else decks
    laptop = Laptop(KITS, context.lexicon, context.say, decks, partial(_tell, context), _KeptWords(context))
    with contextlib.closing(Room(laptop, save or _cut_short(context))) as room:
        # Phones look for a restarted table on the port where they last saw it.
        ports = [port] if port is not None else [*filter(None, [room.port]), *addresses.USUAL_PORTS, 0]
        with addresses.listen(address, ports) as listener:
            port, places = listener.getsockname()[1], addresses.reachable_at(address)
            links = [place.link(port, room.key) for place in places]
            _invite(context, room, places, links)
            on_ready = partial(_open_browser, _own_window(address, port, room, alone=places[0].is_loopback))
            with contextlib.suppress(KeyboardInterrupt):
                Server(
                    room, listener, links, on_ready if browser and _has_desktop(context) else None
                ).run_until_stopped()
    context.terminal.show()
    if room.match and room.match.save and room.match.table.outcome is None:
        context.terminal.tell("web.closed-saved")
        context.terminal.verbatim(str(room.match.save))
    else:
        context.terminal.tell("web.closed")


def latest_unfinished(context: Context) -> Path | lobbyfile.KeptLobby:
    """What `--resume` goes on with: the latest unfinished game, or the lobby if that was open later."""
    try:
        save = saves.latest_unfinished(KITS, context.lexicon)
    except InputError as error:
        if error.key != "table.nothing-to-resume" or not _lobby_is_later(0):
            raise
        return lobbyfile.read()
    return lobbyfile.read() if _lobby_is_later(save.stat().st_mtime) else save


def _lobby_is_later(moment: float) -> bool:
    return lobbyfile.path().is_file() and lobbyfile.path().stat().st_mtime >= moment


def _cut_short(context: Context) -> Path | lobbyfile.KeptLobby | None:
    """The game or the lobby that was open on phones when the table closed, if the table wants it back."""
    if not context.terminal.interactive:
        return None
    for path, table in islice(saves.recent(KITS, context.lexicon, on_damage=context.warn_of), 1):
        if table.outcome is None and seatfile.beside(path).exists() and not _lobby_is_later(path.stat().st_mtime):
            question = context.say("web.go-on", game=context.say(f"{table.kit.name}.title"), names=table.names)
            return path if context.prompter().yes(question, True) else None
    try:
        lobby = lobbyfile.read() if _lobby_is_later(time.time() - _EVENING_SECONDS) else None
    except InputError:
        return None
    names = [member.name for member in lobby.members if member.phone] if lobby else []
    return lobby if names and context.prompter().yes(context.say("web.lobby-go-on", names=names), True) else None


def _own_window(address: str, port: int, room: Room, *, alone: bool) -> str:
    """The computer's own link. Loopback works even where the first address is wrong, and with no phones one plays."""
    here = addresses.Address(addresses.LOOPBACK if address in (addresses.EVERYWHERE, "::") else address)
    return f"{here.link(port, room.key)}&host={window_key(room.host_key)}{'&play' * alone}"


def _invite(context: Context, room: Room, places: Sequence[addresses.Address], links: Sequence[str]) -> None:
    terminal, shared, own = context.terminal, f"{links[0]}&tv", f"{links[0]}&host={room.host_key}"
    if context.json:
        terminal.json({"link": links[0], "links": list(links), "shared": shared, "host": own})
    terminal.tell("web.open", "title")
    if room.match:
        table = room.match.table
        terminal.tell("table.resumed", game=context.say(f"{table.kit.name}.title"), names=table.names)
    if folder := room.lobby.decks.picture_folder:
        terminal.tell("web.pictures-from", "dim")
        terminal.verbatim(folder)
    for key, link in (("web.shared-link", shared), ("web.host-link", own)):
        terminal.tell(key)
        terminal.verbatim(link)
    if places[0].is_loopback:
        terminal.show()
        terminal.tell("web.only-here")
        terminal.verbatim(links[0])
    else:
        _ask_to_scan(context, places, links)
    terminal.tell("web.how-to-close", "accent")
    terminal.stream.flush()
    sys.stdout.flush()


def _ask_to_scan(context: Context, places: Sequence[addresses.Address], links: Sequence[str]) -> None:
    terminal = context.terminal
    terminal.tell("web.cannot-connect", "dim")
    if len(links) > 1:
        terminal.tell("web.other-addresses")
        for place, link in zip(places[1:], links[1:], strict=True):
            terminal.verbatim(f"{link}  ({place.interface})")
    # The code comes last, so that it is what a small window shows.
    terminal.show()
    terminal.tell("web.scan-here")
    terminal.verbatim(links[0])
    terminal.verbatim(_qr_code(links[0]))


def _qr_code(link: str) -> str:
    drawing = io.StringIO()
    segno.make_qr(link, error="l").terminal(drawing, border=2, compact=True)
    return drawing.getvalue().rstrip("\n")


def _tell(context: Context, text: str) -> None:
    # A closed terminal or pipe must not spoil a move on the phones.
    with contextlib.suppress(OSError):
        context.terminal.show(text, "dim")
        context.terminal.stream.flush()


@dataclass(frozen=True)
class _KeptWords:
    context: Context

    def read(self) -> HouseList:
        return house.kept()

    def allow(self, word: str) -> Lexicon:
        house.add_words(self.context, [word])
        return self.context.lexicon

    def remove(self, word: str) -> Lexicon:
        house.remove_words(self.context, [word])
        return self.context.lexicon


def _has_desktop(context: Context) -> bool:
    """Without one, `webbrowser` would start a text browser in this very terminal."""
    windows = sys.platform in ("win32", "darwin") or "DISPLAY" in os.environ or "WAYLAND_DISPLAY" in os.environ
    return context.terminal.interactive and windows


def _open_browser(link: str) -> None:
    threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
