"""A small JSON file in the data folder that holds one dataclass, under a format name and a version."""

from __future__ import annotations

import contextlib
import json
import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

import filelock

from dorehami.inputs.errors import InputError
from dorehami.inputs.files import read_text, write_atomically
from dorehami.table import codec
from dorehami.table.settings import user_path

T = TypeVar("T")

_MAX_BYTES = 20 * 1024 * 1024
_LOCK_SECONDS = 5


@dataclass(frozen=True)
class KeptFile(Generic[T]):
    """`kind` has a default for every field, which is what a missing file holds."""

    name: str
    kind: type[T]
    version: int = 1

    @property
    def path(self) -> str:
        return user_path(f"{self.name}.json")

    def read(self) -> T:
        """A damaged or newer file is an InputError, so it is never written over."""
        if not os.path.exists(self.path):
            return self.kind()
        text = read_text(self.path, max_bytes=_MAX_BYTES)
        with contextlib.suppress(codec.Malformed):
            data = codec.parse(text)
            if isinstance(data, dict) and data.pop("format", None) == f"dorehami-{self.name}":
                if codec.decode(data.pop("version", None), int) > self.version:
                    raise InputError("table.newer-file", path=self.path)
                return codec.decode(data, self.kind)
        raise InputError("table.damaged-file", path=self.path)

    def update(self, change: Callable[[T], T]) -> None:
        """Read, change and replace it under a lock, since two windows may each end a game."""
        with contextlib.ExitStack() as held:
            # Without a lock it is still better to write.
            with contextlib.suppress(OSError, NotImplementedError):
                held.enter_context(filelock.FileLock(f"{self.path}.lock", timeout=_LOCK_SECONDS))
            if (new := change(old := self.read())) != old:
                data = {"format": f"dorehami-{self.name}", "version": self.version, **codec.encode(new)}
                write_atomically(self.path, json.dumps(data, ensure_ascii=False, indent=1) + "\n")
