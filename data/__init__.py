"""The files that ship with the product. NOTICE credits their sources."""

import os

_FOLDER = os.path.dirname(os.path.abspath(__file__))


def path(*parts: str) -> str:
    """Where a shipped file is. A plain string, since importing pathlib would slow a quick `check`."""
    return os.path.join(_FOLDER, *parts)
