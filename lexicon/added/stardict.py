"""Reads StarDict, versions 2.4.2 and 3.0.0.

.ifo    `key=value` lines
.idx    for each entry: its headword, a zero byte, and the offset (32 or 64 bits) and size of its data, big-endian
.syn    for each further headword: the word, a zero byte, and the number of its entry
.dict   the data. An entry is a series of fields, each with a letter for its type. A lower-case type is text that ends
        in a zero byte, and an upper-case one is binary and starts with its size. With `sametypesequence` the letters
        are left out, as is the last field's end or size.
"""

import struct
from collections.abc import Callable, Generator, Iterator, Mapping
from pathlib import Path

from dorehami.inputs.errors import InputError
from dorehami.inputs.files import MEGABYTE, shown_name
from dorehami.lexicon.added import markup, source
from dorehami.lexicon.added.archives import Unpacker
from dorehami.lexicon.added.source import Article, Source

MAGIC = "StarDict's dict ifo file"
ENDINGS = tuple(f".{part}{packing}" for part in ("ifo", "idx", "dict", "syn") for packing in ("", ".gz", ".dz"))

_MAX_LIST_BYTES = 200 * MEGABYTE
_TO_PLAIN: dict[str, Callable[[str], str]] = {
    **dict.fromkeys("mltyn", markup.from_text),
    **dict.fromkeys("hgxk", markup.from_html),
    "w": markup.from_wiki,
}


def read(ifo: str, files: Mapping[str, Path], unpacker: Unpacker) -> Source:
    """The dictionary whose .ifo has this name among the files."""
    reader = _Reader(ifo, files, unpacker)
    return Source(reader.info.get("bookname") or Path(ifo).stem, reader.articles())


class _Reader:
    def __init__(self, ifo: str, files: Mapping[str, Path], unpacker: Unpacker) -> None:
        self._stem = ifo[: -len(".ifo")]
        self._files = {name.lower(): path for name, path in files.items()}
        self._unpacker = unpacker
        first, *lines = self._content("ifo").decode("utf-8-sig", "replace").strip().splitlines() or [""]
        if first.strip() != MAGIC:
            raise self._damaged("ifo")
        pairs = (line.partition("=") for line in lines)
        self.info = {key.strip(): value.strip() for key, _, value in pairs}

    def articles(self) -> Generator[Article, None, None]:
        entries = list(self._records("idx", ">QI" if self.info.get("idxoffsetbits") == "64" else ">II", "wordcount"))
        others = self._other_headwords(len(entries))
        path = self._path("dict")
        length, total = path.stat().st_size, 0
        with path.open("rb") as data:
            for number, (word, offset, size) in enumerate(entries):
                if offset + size > length:
                    raise self._damaged("dict")
                total += size  # entries may share their data, so the file's size is no limit
                if total > source.MAX_BYTES or size > source.MAX_ENTRY_BYTES:
                    raise source.too_large(self._shown("dict"))
                data.seek(offset)
                headwords = [*word.split("|"), *others.pop(number, ())]
                yield Article(headwords, self._text(data.read(size)), number / len(entries))

    def _other_headwords(self, entries: int) -> dict[int, list[str]]:
        others: dict[int, list[str]] = {}
        if self._find("syn") or self._number("synwordcount"):
            for word, number in self._records("syn", ">I", "synwordcount"):
                if number >= entries:
                    raise self._damaged("syn")
                others.setdefault(number, []).append(word)
        return others

    def _records(self, part: str, layout: str, counted_by: str) -> Iterator[tuple]:  # type: ignore[type-arg]
        content, numbers = self._content(part), struct.Struct(layout)
        start = count = 0
        while start < len(content):
            end = content.find(b"\0", start)
            if end < 0 or end + 1 + numbers.size > len(content):
                raise self._damaged(part)
            if (count := count + 1) > source.MAX_HEADWORDS:
                raise source.too_large(self._shown(part))
            yield content[start:end].decode("utf-8", "replace"), *numbers.unpack_from(content, end + 1)
            start = end + 1 + numbers.size
        if self._number(counted_by) not in (None, count):
            raise self._damaged(part)

    def _text(self, data: bytes) -> str:
        try:
            fields = _fields(data, self.info.get("sametypesequence", ""))
            texts = [_TO_PLAIN[kind](_decoded(kind, field)) for kind, field in fields if kind in _TO_PLAIN]
        except ValueError as error:
            raise self._damaged("dict") from error
        return "\n".join(filter(None, texts))

    def _number(self, key: str) -> int | None:
        try:
            return int(self.info[key]) if key in self.info else None
        except ValueError as error:
            raise self._damaged("ifo") from error

    def _find(self, part: str) -> Path | None:
        names = (f"{self._stem}.{part}{packing}".lower() for packing in ("", ".dz", ".gz"))
        return next(filter(None, map(self._files.get, names)), None)

    def _path(self, part: str) -> Path:
        if (path := self._find(part)) is None:
            raise InputError("dictionary.part-missing", file=self._shown(part))
        return self._unpacker.gunzipped(path, self._shown(part))

    def _content(self, part: str) -> bytes:
        if (path := self._path(part)).stat().st_size > _MAX_LIST_BYTES:
            raise InputError("files.too-large", file=self._shown(part), limit=_MAX_LIST_BYTES // MEGABYTE)
        return path.read_bytes()

    def _shown(self, part: str) -> str:
        return shown_name(f"{self._stem}.{part}")

    def _damaged(self, part: str) -> InputError:
        return InputError("dictionary.damaged-part", file=self._shown(part))


def _fields(data: bytes, types: str) -> Iterator[tuple[str, bytes]]:
    """Each field with its type. It raises ValueError if they do not fit the data."""
    start = 0
    if types:
        for kind in types[:-1]:
            field, start = _field(data, start, kind)
            yield kind, field
        yield types[-1], data[start:]
        return
    while start < len(data):
        kind = chr(data[start])
        field, start = _field(data, start + 1, kind)
        yield kind, field


def _field(data: bytes, start: int, kind: str) -> tuple[bytes, int]:
    """A field, and where the next one starts."""
    if "a" <= kind <= "z":
        end = data.index(b"\0", start)
        return data[start:end], end + 1
    end = start + 4 + int.from_bytes(data[start : start + 4])
    if not "A" <= kind <= "Z" or end > len(data):
        raise ValueError(kind)
    return data[start + 4 : end], end


def _decoded(kind: str, field: bytes) -> str:
    try:
        return field.decode()
    except UnicodeDecodeError:
        if kind != "l":  # the one type that is in its maker's own code page
            raise
        return field.decode("cp1256")
