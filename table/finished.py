"""Notes which saves are finished games, so that the search for an unfinished one need not replay them.

The notes are a cache: a digest of each save's content, one a line. A save that has changed has another digest, and
is replayed again.
"""

import contextlib
import hashlib
from pathlib import Path

from dorehami.table.settings import user_path

_FILE = "finished-saves.txt"


def digest(save: bytes) -> str:
    return hashlib.sha256(save).hexdigest()


def noted() -> set[str]:
    try:
        return set(Path(user_path(_FILE)).read_text("ascii", "replace").split())
    except OSError:
        return set()


def note(save: bytes) -> None:
    """A failure only costs time later, so it is no error."""
    with contextlib.suppress(OSError), open(user_path(_FILE), "a", encoding="ascii") as file:
        file.write(f"{digest(save)}\n")
