"""The laptop's side of the phone table: open it, say how to join, and say how to go on when it closes."""

from __future__ import annotations

import contextlib
import io
import os
import sys
import threading
import webbrowser
from collections.abc import Sequence
from functools import partial
from itertools import islice
from pathlib import Path

import segno

from dorehami.amirza.hints import box as boxes
from dorehami.cli.context import Context
from dorehami.cli.games.registry import KITS
from dorehami.cli.words.house import add_words
from dorehami.lexicon import Lexicon
from dorehami.poison.deck import read_deck
from dorehami.table import saves
from dorehami.web.games.custom_decks import CustomDecks
from dorehami.web.room import seatfile
from dorehami.web.room.room import Laptop, Room
from dorehami.web.server import addresses
from dorehami.web.server.server import Server


def host(
    context: Context,
    bind: str | None = None,
    port: int | None = None,
    save: Path | None = None,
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
    laptop = Laptop(KITS, context.lexicon, context.say, decks, partial(_tell, context), partial(_keep_word, context))
    with contextlib.closing(Room(laptop, save or _cut_short(context))) as room:
        # Phones look for a restarted table on the port where they last saw it.
        ports = [port] if port is not None else [*filter(None, [room.port]), *addresses.USUAL_PORTS, 0]
        with addresses.listen(address, ports) as listener:
            port, places = listener.getsockname()[1], addresses.reachable_at(address)
            links = [place.link(port, room.key) for place in places]
            _invite(context, room, places, links)
            on_ready = partial(_open_browser, links[0] if places[0].is_loopback else f"{links[0]}&tv")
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


def latest_unfinished(context: Context) -> Path:
    return saves.latest_unfinished(KITS, context.lexicon)


def _cut_short(context: Context) -> Path | None:
    """The latest game, if it was on phones, never ended, and the table wants it back."""
    if not context.terminal.interactive:
        return None
    for path, table in islice(saves.recent(KITS, context.lexicon), 1):
        question = context.say("web.go-on", game=context.say(f"{table.kit.name}.title"), names=table.names)
        if table.outcome is None and seatfile.beside(path).exists() and context.prompter().yes(question, True):
            return path
    return None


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
    terminal.tell("web.cannot-connect", "dim")
    if len(links) > 1:
        terminal.tell("web.other-addresses")
        for place, link in zip(places[1:], links[1:], strict=True):
            terminal.verbatim(f"{link}  ({place.interface})")
    # The code comes last, so that it is what a small window shows.
    terminal.show()
    terminal.tell("web.only-here" if places[0].is_loopback else "web.scan-here")
    terminal.verbatim(links[0])
    terminal.verbatim(_qr_code(links[0]))
    terminal.tell("web.how-to-close", "accent")
    terminal.stream.flush()
    sys.stdout.flush()


def _qr_code(link: str) -> str:
    drawing = io.StringIO()
    segno.make_qr(link, error="l").terminal(drawing, border=2, compact=True)
    return drawing.getvalue().rstrip("\n")


def _tell(context: Context, text: str) -> None:
    # A closed terminal or pipe must not spoil a move on the phones.
    with contextlib.suppress(OSError):
        context.terminal.show(text, "dim")
        context.terminal.stream.flush()


def _keep_word(context: Context, word: str) -> Lexicon:
    add_words(context, [word])
    return context.lexicon


def _has_desktop(context: Context) -> bool:
    """Without one, `webbrowser` would start a text browser in this very terminal."""
    windows = sys.platform in ("win32", "darwin") or "DISPLAY" in os.environ or "WAYLAND_DISPLAY" in os.environ
    return context.terminal.interactive and windows


def _open_browser(link: str) -> None:
    threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
