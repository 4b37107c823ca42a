"""What the readers of each format hand to the index, and the limits that they share."""

from collections.abc import Generator
from typing import NamedTuple

from dorehami.inputs.errors import InputError
from dorehami.inputs.files import MEGABYTE

MAX_BYTES = 1024 * MEGABYTE
MAX_HEADWORDS = 3_000_000
MAX_ENTRY_BYTES = 4 * MEGABYTE


class Article(NamedTuple):
    """An entry, with its headwords as they were written and its text made plain. `done` is the share read so far."""

    headwords: list[str]
    text: str
    done: float


class Source(NamedTuple):
    name: str
    articles: Generator[Article, None, None]


def too_large(file: str) -> InputError:
    return InputError("dictionary.too-large", file=file, limit=MAX_BYTES // MEGABYTE, headwords=MAX_HEADWORDS)
