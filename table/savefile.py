"""A save on disk: JSON Lines, locked by one process, and on the disk before a move is announced."""

from __future__ import annotations

import contextlib
import json
import os
import stat
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import filelock

from dorehami.inputs.errors import InputError
from dorehami.table.errors import CannotSave

MAX_MEGABYTES = 20
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024

_APPEND = os.O_RDWR | os.O_APPEND | getattr(os, "O_BINARY", 0)


class SaveFile:
    def __init__(self, path: Path, descriptor: int) -> None:
        self.path = path
        self._descriptor = descriptor
        self._unlock = contextlib.ExitStack()
        if not self._lock():
            self.close()
            raise InputError("table.save-in-use", path=str(path))

    @classmethod
    def create(cls, path: Path, header: dict[str, Any]) -> SaveFile:
        """A new save that its owner alone can read. Only an empty file is ever taken over."""
        if os.path.exists(path) and (not path.is_file() or path.stat().st_size):
            raise InputError("table.save-exists", path=str(path))
        file = cls.open(path, os.O_CREAT)
        with contextlib.ExitStack() as on_failure:
            on_failure.callback(file.close)
            if os.fstat(file._descriptor).st_size:
                raise InputError("table.save-exists", path=str(path))
            with contextlib.suppress(OSError):
                os.chmod(path, 0o600)
            file.append([header])
            on_failure.pop_all()
        return file

    @classmethod
    def open(cls, path: Path, flags: int = 0) -> SaveFile:
        try:
            return cls(path, os.open(path, _APPEND | flags, 0o600))
        except OSError as error:
            raise CannotSave.because(error, path) from None

    def append(self, records: Sequence[dict[str, Any]]) -> None:
        self._write("".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records).encode())

    def end_at(self, length: int, *, whole_line: bool) -> None:
        """Drop a torn last line, or finish one that lacks only its line break."""
        os.ftruncate(self._descriptor, length)
        if not whole_line:
            self._write(b"\n")

    def close(self) -> None:
        os.close(self._descriptor)
        self._unlock.close()

    def _lock(self) -> bool:
        """False if another process has the save open. The system releases the lock after a crash."""
        try:
            if sys.platform == "win32":
                # A lock on the save itself would keep readers out there, such as `replay`.
                beside = filelock.FileLock(f"{os.path.realpath(self.path)}.lock", blocking=False)
                self._unlock.enter_context(beside)
                return True
            return filelock.lock_descriptor(self._descriptor, blocking=False)
        except filelock.Timeout:
            return False
        except (OSError, NotImplementedError):
            # Some network folders have no locks. It is still better to save the game.
            return True

    def _write(self, data: bytes) -> None:
        length = os.fstat(self._descriptor).st_size
        try:
            while data:
                data = data[os.write(self._descriptor, data) :]
            os.fsync(self._descriptor)
        except OSError as error:
            with contextlib.suppress(OSError):
                os.ftruncate(self._descriptor, length)
            raise CannotSave.because(error, self.path) from None


def read_bytes(path: Path) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise InputError("table.not-a-save", path=str(path))
        if status.st_size > MAX_BYTES:
            raise InputError("table.save-too-large", path=str(path), limit=MAX_MEGABYTES)
        return path.read_bytes()
    except FileNotFoundError:
        raise InputError("table.no-such-save", path=str(path)) from None
    except OSError as error:
        raise InputError("table.cannot-read", path=str(path), cause=error.strerror) from None
