"""Makes the lexicon's data from pinned packages and the curated lists, and tells what the data holds.

The steps: packages.py fetches, sources.py and curated.py read, classify.py judges, writing.py writes.
"""

import importlib.util
import os
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from dorehami import data
from dorehami.inputs.errors import InputError
from dorehami.lexicon.build.packages import PACKAGES, Package, fetch
from dorehami.lexicon.forms import INFLECTED, NAME, RARE, VERDICTS, WORD
from dorehami.lexicon.store import Store

Folder = str | os.PathLike[str]


@dataclass(frozen=True)
class Info:
    """`inflected` counts the stored forms: those of verbs, and those that a corpus has. Rules make the rest."""

    headwords: int
    inflected: int
    names: int
    rare: int
    size: int
    sources: tuple[Package, ...] = PACKAGES
    licence: str = "CC-BY-SA-4.0"


def build(
    out: Folder | None = None, *, sources: Folder | None = None, progress: Callable[[str], None] = lambda step: None
) -> Info:
    """Build into `out`, by default over the shipped data. Packages that `sources` lacks are downloaded into it.

    `progress` is told of each step: "fetch", "read", "classify" and "write".
    """
    for needed in "hazm", "msgpack":
        if importlib.util.find_spec(needed) is None:
            raise InputError("build.needs", package=needed)
    from dorehami.lexicon.build import classify, curated, writing
    from dorehami.lexicon.build.sources import read

    lists = curated.read(Path(data.path("curated")))
    folder, downloads = Path(out or data.path("lexicon")), Path(sources or Path.home() / ".cache" / "dorehami")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        progress("fetch")
        for package in PACKAGES:
            fetch(package, downloads)
        progress("read")
        evidence = read(downloads)
        progress("classify")
        table = classify.classified(evidence, lists)
        progress("write")
        writing.write(table, folder)
    except OSError as error:
        raise InputError("build.cannot-write", folder=error.filename or str(folder), cause=error.strerror) from error
    return info(folder)


def info(folder: Folder | None = None) -> Info:
    place = Path(folder or data.path("lexicon"))
    counts = Counter(VERDICTS[code] for code in Store(str(place)).verdicts)
    size = sum(file.stat().st_size for file in place.iterdir())
    return Info(counts[WORD], counts[INFLECTED], counts[NAME], counts[RARE], size)


def stored(*verdicts: str, folder: Folder | None = None) -> list[str]:
    """Every stored spelling that has one of these verdicts."""
    store = Store(str(folder or data.path("lexicon")))
    return sorted(word for word, row in store.words.iteritems() if VERDICTS[store.verdicts[row]] in verdicts)
