"""Word cases, a kind to a file. A line's fields are parted by tabs, and `#` starts a comment."""

from pathlib import Path

import pytest

FOLDER = Path(__file__).parent


def lines(name):
    text = (FOLDER / name).read_text("utf-8")
    return [line.split("\t") for line in text.splitlines() if line and not line.startswith("#")]


def cases(pattern):
    """The lines of the files that match, as parameters named for their file."""
    files = sorted(FOLDER.glob(pattern))
    assert files
    return [pytest.param(*fields, id=f"{file.stem}-{at}") for file in files for at, fields in enumerate(lines(file), 1)]
