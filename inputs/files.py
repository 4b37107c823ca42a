"""The one reader for the files that users supply: texts, house lists, dictionaries, decks and box files.

`stream_text` settles the encoding and the line ends, `read_text` adds a limit on size, and `read_rows` finds a table
in the text (see rows.py).
"""

from __future__ import annotations

import codecs
import contextlib
import os
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import BinaryIO, TypeAlias

from dorehami.inputs.errors import InputError
from dorehami.inputs.rows import Row, parse_rows
from dorehami.inputs.text import plain

FilePath: TypeAlias = str | os.PathLike[str]

MEGABYTE = 1 << 20
MAX_BYTES = 20 * MEGABYTE
STANDARD_INPUT = "-"

_BLOCK = 1 << 16
_LONGEST_MARK = 8
_WINDOWS = "cp1256"
_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16, whose mark it starts with
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1", b"%PDF-", b"{\\rtf")
_CONTROLS = bytes([*range(0x09), *range(0x0E, 0x1A), *range(0x1C, 0x20)])
# The high bytes, in UTF-16, of Latin, Persian, the half-space and the presentation forms.
_HIGH_BYTES = b"\x00\x06\x20\xfb\xfe"


def stream_text(path: FilePath, *, on_read: Callable[[int], None] | None = None) -> Iterator[str]:
    """The text of a file, or of standard input for `-`, in chunks, with every line end as `\\n`.

    `on_read` is told how many bytes each chunk took.
    """
    name = shown_name(path)
    return _decoded(_blocks(path, name, on_read), name)


def read_text(path: FilePath, *, max_bytes: int = MAX_BYTES) -> str:
    """The whole text of a file, with every line end as `\\n`."""
    size = 0

    def count(more: int) -> None:
        nonlocal size
        size += more
        if size > max_bytes:
            raise InputError("files.too-large", file=shown_name(path), limit=-(-max_bytes // MEGABYTE))

    return "".join(stream_text(path, on_read=count))


def read_rows(
    path: FilePath,
    *,
    headers: Mapping[str, Collection[str]],
    max_rows: int,
    max_bytes: int = MAX_BYTES,
    prose: bool = True,
) -> list[Row]:
    """The rows of a list or table, each as its line number and a cell (perhaps empty) for every column.

    `headers` gives the words that may head each column, in the columns' order for a file with no header.
    `prose` says that the first column may hold commas, so that a plain list of sentences stays whole.
    """
    return parse_rows(read_text(path, max_bytes=max_bytes), shown_name(path), headers, max_rows, prose)


def write_atomically(path: FilePath, text: str) -> None:
    """Replace a file with UTF-8 text that its owner alone can read. After a crash it is the old file or the new."""
    import tempfile  # noqa: PLC0415 - slow to load, and a quick `check` only reads

    target = os.path.realpath(path)
    folder, name = os.path.split(target)
    try:
        os.makedirs(folder, exist_ok=True)
        descriptor, draft = tempfile.mkstemp(dir=folder, prefix=f".{name}.", suffix=".tmp")
        try:
            with open(descriptor, "wb") as file:
                file.write(text.encode("utf-8"))
                file.flush()
                os.fsync(file.fileno())
            os.replace(draft, target)
        except BaseException:
            with contextlib.suppress(OSError):
                os.remove(draft)
            raise
    except OSError as error:
        raise InputError("files.cannot-write", file=shown_name(path), cause=error.strerror) from error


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


def _decoded(blocks: Iterable[bytes], name: str) -> Iterator[str]:
    decoder = None
    encoding = held = ""
    line = 1
    for number, block in enumerate(blocks):
        if number == 0:
            encoding = _declared_encoding(block, name)
        # ASCII reads the same in UTF-8 and Windows-1256, so the choice waits for the first other byte.
        if not encoding and not block.isascii():
            encoding = "utf-8" if _is_mostly_utf8(block) else _WINDOWS
        if encoding and decoder is None:
            decoder = codecs.getincrementaldecoder(encoding)()
        try:
            text = held + (decoder.decode(block) if decoder else block.decode("ascii"))
        except UnicodeDecodeError as error:
            before = _with_plain_line_ends(held + error.object[: error.start].decode(error.encoding, "replace"))
            raise InputError("files.damaged", file=name, line=line + before.count("\n")) from error
        if "\0" in text:
            raise InputError("files.binary", file=name)
        if encoding == _WINDOWS:
            text = text.replace("ي", "ی")  # Windows-1256 has no Persian yeh, and Windows saves the Arabic one for it
        held = "\r" if text.endswith("\r") else ""
        text = _with_plain_line_ends(text.removesuffix("\r"))
        line += text.count("\n")
        yield text
    if decoder and decoder.getstate()[0]:
        raise InputError("files.damaged", file=name, line=line + len(held))
    if held:
        yield "\n"


def _with_plain_line_ends(text: str) -> str:
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    # DOS ended a file with Ctrl-Z, and files that were joined keep their marks inside.
    return text.replace("\x1a", "").replace("\ufeff", "")


def _declared_encoding(start: bytes, name: str) -> str:
    """The encoding that a file's start shows, or nothing if it is one of the two that extend ASCII."""
    if start.startswith(_DOCUMENTS):
        raise InputError("files.document", file=name)
    for mark, encoding in _BOMS.items():
        if start.startswith(mark):
            return encoding
    controls = _count(start, _CONTROLS)
    if controls * 5 > len(start):
        for high, encoding in ((start[1::2], "utf-16-le"), (start[::2], "utf-16-be")):
            if _count(high, _HIGH_BYTES) > 0.7 * len(high):
                return encoding
    if b"\0" in start or controls > 4 + len(start) // 50:
        raise InputError("files.binary", file=name)
    return ""


def _is_mostly_utf8(block: bytes) -> bool:
    """Windows-1256 text is hardly ever valid UTF-8, and damaged UTF-8 still mostly is."""
    text = codecs.getincrementaldecoder("utf-8")("replace").decode(block)
    broken = text.count("\ufffd") - block.count("\ufffd".encode())
    return broken == 0 or broken * 2 < len(text) - len(text.encode("ascii", "ignore"))


def _count(block: bytes, wanted: bytes) -> int:
    return len(block) - len(block.translate(None, wanted))
