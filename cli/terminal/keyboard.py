"""The keyboard beneath the prompts: typing that does not show, and keys that were pressed too early."""

import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import FrameType

# Longer than the gap in a double press of Enter.
QUIET_SECONDS = 0.35

if sys.platform == "win32":
    from dorehami.cli.terminal.windows import discard_keys, forget_typed_lines, no_echo

    def line_is_waiting() -> bool:
        """The console shows typing only as it is read, so an early line moves nothing on the screen."""
        return False

else:
    import select
    import termios

    def line_is_waiting() -> bool:
        return bool(select.select([sys.stdin], [], [], 0)[0])

    def discard_keys() -> bool:
        pressed = line_is_waiting()
        with _unless_closed():
            termios.tcflush(sys.stdin, termios.TCIFLUSH)
            return pressed
        return False

    def forget_typed_lines() -> None:
        """A terminal keeps none."""

    @contextmanager
    def no_echo() -> Iterator[None]:
        usual = None
        with _unless_closed():
            usual = termios.tcgetattr(sys.stdin)
        try:
            if usual:
                termios.tcsetattr(sys.stdin, termios.TCSANOW, [*usual[:3], usual[3] & ~termios.ECHO, *usual[4:]])
            yield
        finally:
            if usual:
                with _unless_closed():
                    termios.tcsetattr(sys.stdin, termios.TCSANOW, usual)

    def _unless_closed() -> suppress:
        return suppress(termios.error)


__all__ = ["discard_keys", "forget_typed_lines", "line_is_waiting", "tidy_exits", "unseen_typing", "wait_for_quiet"]


@contextmanager
def unseen_typing() -> Iterator[None]:
    with tidy_exits(), no_echo():
        try:
            yield
        except BaseException:
            # Half a secret would otherwise turn up at the shell's prompt.
            discard_keys()
            raise


def wait_for_quiet(last_line_at: float) -> None:
    """Discard input until the keyboard has been idle, so that a double or held Enter answers one question only."""
    quiet_since = last_line_at
    with unseen_typing():
        while True:
            if discard_keys():
                quiet_since = time.monotonic()
            if time.monotonic() - quiet_since >= QUIET_SECONDS:
                return
            time.sleep(0.02)


@contextmanager
def tidy_exits() -> Iterator[None]:
    """While a secret is on screen, a fatal signal unwinds as Ctrl-C does, and Ctrl-Z does nothing.

    A suspended game would leave the secret on the screen, or show it to whoever brought the game back.
    """
    wanted = dict.fromkeys(("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"), _leave) | {"SIGTSTP": _stay}
    numbers = {getattr(signal, name): handler for name, handler in wanted.items() if hasattr(signal, name)}
    on_main_thread = threading.current_thread() is threading.main_thread()
    taken = [number for number in numbers if on_main_thread and signal.getsignal(number) == signal.SIG_DFL]
    for number in taken:
        signal.signal(number, numbers[number])
    try:
        yield
    finally:
        for number in taken:
            signal.signal(number, signal.SIG_DFL)


def _leave(number: int, frame: FrameType | None) -> None:
    raise SystemExit(128 + number)


def _stay(number: int, frame: FrameType | None) -> None:
    pass
