"""Reads and writes the files that users supply.

`stream_text` and `read_text` take plain text in any usual encoding. `read_parts` also takes a document, and
rows.py finds a table in what it gives.
"""

from __future__ import annotations

import contextlib
import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING, BinaryIO, TypeAlias

from dorehami.inputs.decoding import ZIP, Decoder
from dorehami.inputs.errors import InputError
from dorehami.inputs.text import plain

if TYPE_CHECKING:
    from dorehami.inputs.documents.parts import Part

FilePath: TypeAlias = str | os.PathLike[str]

MEGABYTE = 1 << 20
MAX_BYTES = 20 * MEGABYTE
MAX_DOCUMENT_BYTES = 200 * MEGABYTE
STANDARD_INPUT = "-"

_BLOCK = 1 << 16
_LONGEST_MARK = 8
_SECONDS_BEFORE_RETRIES = (0.01, 0.05, 0.1, 0.2, 0.4, 0.8)


def stream_text(
    path: FilePath, *, on_read: Callable[[int], None] | None = None, has_blanks: bool = False
) -> Iterator[str]:
    """The text of a file, or of standard input for `-`, in chunks, with every line end as `\\n`.

    `on_read` is told how many bytes each chunk took. `has_blanks` says that a `?` among letters is meant.
    """
    name = shown_name(path)
    return Decoder(name, has_blanks=has_blanks).decoded(_blocks(path, name, on_read))


def read_text(path: FilePath, *, max_bytes: int = MAX_BYTES) -> str:
    """The whole text of a file, with every line end as `\\n`."""
    return "".join(Decoder(shown_name(path)).decoded([read_bytes(path, max_bytes=max_bytes)]))


def read_bytes(path: FilePath, *, max_bytes: int = MAX_BYTES) -> bytes:
    name = shown_name(path)
    return b"".join(_limited(_blocks(path, name, None), name, max_bytes))


def read_parts(
    path: FilePath, *, on_read: Callable[[int], None] | None = None, max_bytes: int | None = None
) -> Iterator[str] | list[Part]:
    """The parts of a document, or the chunks of a plain text. The content decides which it is, not the name."""
    name = shown_name(path)
    blocks = _blocks(path, name, on_read)
    start = next(blocks, b"")
    blocks = chain([start], blocks)
    if start.startswith(ZIP):
        from dorehami.inputs.documents.reader import read_document  # noqa: PLC0415 - a plain text needs no zipfile

        return read_document(b"".join(_limited(blocks, name, MAX_DOCUMENT_BYTES)), name)
    return Decoder(name).decoded(_limited(blocks, name, max_bytes) if max_bytes else blocks)


def write_atomically(path: FilePath, text: str | bytes) -> None:
    """Replace a file with bytes or UTF-8 text that only its owner can read. A crash leaves the old file or the new."""
    import tempfile  # noqa: PLC0415 - slow to load, and a quick `check` only reads

    target = os.path.realpath(path)
    folder, name = os.path.split(target)
    try:
        os.makedirs(folder, exist_ok=True)
        descriptor, draft = tempfile.mkstemp(dir=folder, prefix=f".{name}.", suffix=".tmp")
        try:
            with open(descriptor, "wb") as file:
                file.write(text.encode("utf-8") if isinstance(text, str) else text)
                file.flush()
                os.fsync(file.fileno())
            replace_file(draft, target)
        except BaseException:
            with contextlib.suppress(OSError):
                os.remove(draft)
            raise
    except OSError as error:
        raise InputError("files.cannot-write", file=shown_name(path), cause=error.strerror) from error


def replace_file(source: FilePath, target: FilePath) -> None:
    """`os.replace`, tried again for a moment on Windows, where it fails while a virus scanner holds either file."""
    for seconds in _SECONDS_BEFORE_RETRIES if sys.platform == "win32" else ():
        with contextlib.suppress(PermissionError):
            return os.replace(source, target)
        time.sleep(seconds)
    return os.replace(source, target)


def shown_name(path: FilePath) -> str:
    """A file's name as a message may quote it: short, and with no control codes."""
    name = plain(os.fspath(path)[-400:])
    return name if len(name) <= 120 else "…" + name[-119:]


def _blocks(path: FilePath, name: str, on_read: Callable[[int], None] | None) -> Iterator[bytes]:
    try:
        if path == STANDARD_INPUT:
            yield from _read(sys.stdin.buffer, on_read)
        else:
            with open(path, "rb") as file:
                yield from _read(file, on_read)
    except InputError:
        raise
    except (FileNotFoundError, NotADirectoryError, ValueError) as error:
        raise InputError("files.missing", file=name) from error
    except OSError as error:
        if os.path.isdir(path):
            raise InputError("files.folder", file=name) from error
        raise InputError("files.cannot-read", file=name, cause=error.strerror) from error


def _read(file: BinaryIO, on_read: Callable[[int], None] | None) -> Iterator[bytes]:
    """Each block passes as soon as a pipe has it. Only the first few bytes wait for each other: they may be a BOM."""
    read = getattr(file, "read1", file.read)
    block = read(_BLOCK)
    while 0 < len(block) < _LONGEST_MARK and not block.endswith(b"\n") and (more := read(_BLOCK)):
        block += more
    while block:
        if on_read:
            on_read(len(block))
        yield block
        block = read(_BLOCK)


def _limited(blocks: Iterable[bytes], name: str, max_bytes: int) -> Iterator[bytes]:
    size = 0
    for block in blocks:
        if (size := size + len(block)) > max_bytes:
            raise InputError("files.too-large", file=name, limit=-(-max_bytes // MEGABYTE))
        yield block
