"""The Windows console's own calls. Python already reads and writes it in Unicode, whatever the code page."""

import ctypes
import msvcrt
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import wintypes
from functools import cache
from typing import TextIO

assert sys.platform == "win32"

_PROCESSED_OUTPUT, _ESCAPE_CODES = 0x1, 0x4
_ECHO_INPUT = 0x4
_NO_PERSIAN = ("Consolas", "Lucida Console", "Terminal")
_FIXED_TRUETYPE = 0x36
_READABLE_HEIGHT = 20

_kernel = ctypes.WinDLL("kernel32")


class _Buffer(ctypes.Structure):
    _fields_ = (
        ("size", wintypes._COORD),
        ("cursor", wintypes._COORD),
        ("attributes", wintypes.WORD),
        ("window", wintypes.SMALL_RECT),
        ("largest_window", wintypes._COORD),
    )


class _Font(ctypes.Structure):
    _fields_ = (
        ("bytes", wintypes.ULONG),
        ("index", wintypes.DWORD),
        ("size", wintypes._COORD),
        ("family", wintypes.UINT),
        ("weight", wintypes.UINT),
        ("face", wintypes.WCHAR * 32),
    )


def is_console(stream: TextIO) -> bool:
    """`isatty` is also true of NUL."""
    return _mode(stream) is not None


@cache
def enable_escape_codes(stream: TextIO) -> bool:
    """Whether the console now obeys them. Some accept the mode and print the codes all the same, so one is tried."""
    mode = _mode(stream)
    if mode is None or not _kernel.SetConsoleMode(_handle(stream), mode | _PROCESSED_OUTPUT | _ESCAPE_CODES):
        return False
    stream.flush()
    before = _buffer(stream).cursor
    stream.write("\x1b[m")
    stream.flush()
    if _buffer(stream).cursor.X == before.X:
        return True
    _blank(stream, before, len("\x1b[m"))
    return False


@cache
def use_persian_font(stream: TextIO) -> None:
    """The classic console's usual fonts draw Persian as boxes. The change lasts as long as this window."""
    font = _Font(bytes=ctypes.sizeof(_Font))
    if _kernel.GetCurrentConsoleFontEx(_handle(stream), False, ctypes.byref(font)) and font.face in _NO_PERSIAN:
        size = wintypes._COORD(0, max(font.size.Y, _READABLE_HEIGHT))
        wanted = _Font(font.bytes, 0, size, _FIXED_TRUETYPE, font.weight, "Courier New")
        _kernel.SetCurrentConsoleFontEx(_handle(stream), False, ctypes.byref(wanted))


def wipe(stream: TextIO) -> None:
    """Clear a console that has no escape codes. Its buffer is its scrollback too."""
    stream.flush()
    size = _buffer(stream).size
    _blank(stream, wintypes._COORD(0, 0), size.X * size.Y)


@contextmanager
def no_echo() -> Iterator[None]:
    mode = _mode(sys.stdin) or 0
    _kernel.SetConsoleMode(_handle(sys.stdin), mode & ~_ECHO_INPUT)
    try:
        yield
    finally:
        _kernel.SetConsoleMode(_handle(sys.stdin), mode)


def discard_keys() -> bool:
    pressed = bool(msvcrt.kbhit())
    _kernel.FlushConsoleInputBuffer(_handle(sys.stdin))
    return pressed


def forget_typed_lines() -> None:
    """The console keeps each program's lines for the up arrow and F7, where the next player would find them."""
    if expunge := getattr(_kernel, "ExpungeConsoleCommandHistoryW", None):
        for program in {sys.executable, getattr(sys, "_base_executable", sys.executable)}:
            expunge(os.path.basename(program))


def _handle(stream: TextIO) -> wintypes.HANDLE:
    return wintypes.HANDLE(msvcrt.get_osfhandle(stream.fileno()))


def _mode(stream: TextIO) -> int | None:
    mode = wintypes.DWORD()
    return mode.value if _kernel.GetConsoleMode(_handle(stream), ctypes.byref(mode)) else None


def _buffer(stream: TextIO) -> _Buffer:
    buffer = _Buffer()
    _kernel.GetConsoleScreenBufferInfo(_handle(stream), ctypes.byref(buffer))
    return buffer


def _blank(stream: TextIO, start: wintypes._COORD, cells: int) -> None:
    written = ctypes.byref(wintypes.DWORD())
    _kernel.FillConsoleOutputCharacterW(_handle(stream), wintypes.WCHAR(" "), cells, start, written)
    _kernel.SetConsoleCursorPosition(_handle(stream), start)
