"""Unpacks archives and gzip files into a scratch folder, under names of our own and up to a limit on size."""

import contextlib
import gzip
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO

from dorehami.inputs.errors import InputError
from dorehami.inputs.files import MEGABYTE
from dorehami.lexicon.added import source

ZIP, GZIP = b"PK\x03\x04", b"\x1f\x8b"

_TAR_ENDINGS = (".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz")
_MAX_MEMBERS = 200_000
_FAULTS = (zipfile.BadZipFile, tarfile.TarError, gzip.BadGzipFile, lzma.LZMAError, zlib.error, EOFError, UnicodeError)


class Unpacker:
    """`shown` is the file that messages name."""

    def __init__(self, scratch: Path, shown: str) -> None:
        self._scratch = scratch
        self._shown = shown
        self._files = 0

    def members(self, path: Path, is_wanted: Callable[[str], bool]) -> dict[str, Path] | None:
        """The wanted files of a zip or tar archive, by their names in it. None if it is no archive."""
        with _naming_damage(self._shown):
            if starts_with(path, ZIP):
                return self._from_zip(path, is_wanted)
            is_tar = path.name.lower().endswith(_TAR_ENDINGS) or tarfile.is_tarfile(path)
            return self._from_tar(path, is_wanted) if is_tar else None

    def gunzipped(self, path: Path, shown: str) -> Path:
        """The file itself if it is not compressed. A dictzip file is a gzip file too."""
        if not starts_with(path, GZIP):
            return path
        with _naming_damage(shown), gzip.open(path) as packed:
            return self._copy(packed)

    def _from_zip(self, path: Path, is_wanted: Callable[[str], bool]) -> dict[str, Path]:
        files = {}
        with zipfile.ZipFile(path) as archive:
            wanted = [member for member in archive.infolist() if is_wanted(member.filename)]
            self._check(len(wanted), sum(member.file_size for member in wanted))
            for member in wanted:
                try:
                    packed = archive.open(member)
                except (RuntimeError, NotImplementedError) as error:
                    raise InputError("dictionary.unpack-first", file=self._shown) from error
                with packed:
                    files[member.filename] = self._copy(packed)
        return files

    def _from_tar(self, path: Path, is_wanted: Callable[[str], bool]) -> dict[str, Path]:
        files, size = {}, 0
        with tarfile.open(path) as archive:
            for number, member in enumerate(archive):
                size += member.size  # to pass over a member is to unpack it
                self._check(number, size)
                if member.isfile() and is_wanted(member.name) and (packed := archive.extractfile(member)):
                    files[member.name] = self._copy(packed)
            # The checksum stands at the very end, past the last member.
            while archive.fileobj and (rest := archive.fileobj.read(MEGABYTE)):
                size += len(rest)
                self._check(0, size)
        return files

    def _copy(self, packed: IO[bytes] | gzip.GzipFile) -> Path:
        self._files += 1
        path = self._scratch / f"unpacked-{self._files}"
        with path.open("wb") as file:
            while block := packed.read(MEGABYTE):
                self._check(0, file.tell() + len(block))
                file.write(block)
        return path

    def _check(self, members: int, size: int) -> None:
        if members > _MAX_MEMBERS or size > source.MAX_BYTES:
            raise source.too_large(self._shown)


@contextlib.contextmanager
def _naming_damage(shown: str) -> Iterator[None]:
    try:
        yield
    except _FAULTS as error:
        raise InputError("dictionary.damaged-archive", file=shown) from error


def starts_with(path: Path, mark: bytes | tuple[bytes, ...]) -> bool:
    with path.open("rb") as file:
        return file.read(16).startswith(mark)
