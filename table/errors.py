"""The error for a save that cannot be written."""

from __future__ import annotations

import errno
from os import PathLike

from dorehami.inputs.errors import InputError

_CAUSES = {
    errno.ENOSPC: "table.disk-full",
    errno.EDQUOT: "table.disk-full",
    errno.EFBIG: "table.disk-full",
    errno.EACCES: "table.read-only",
    errno.EPERM: "table.read-only",
    errno.EROFS: "table.read-only",
    errno.ENOENT: "table.no-folder",
    errno.ENOTDIR: "table.no-folder",
}


class CannotSave(InputError):
    """A write failed. The game is as it was before the move, and can go on unsaved."""

    @classmethod
    def because(cls, error: OSError, path: PathLike[str]) -> CannotSave:
        return cls(_CAUSES.get(error.errno or 0, "table.cannot-write"), path=str(path), cause=error.strerror)
