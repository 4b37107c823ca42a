"""Makes the lexicon's data from the dictionary, the lists and pinned packages, and tells what the data holds.

packages.py fetches, and sources.py and curated.py read. headwords.py and stems.py make the rows that people wrote,
corpus.py adds what the sources have beyond them, and writing.py writes. Start reading at `assemble`.
"""

import hashlib
import importlib.util
import os
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from dorehami import data
from dorehami.inputs.errors import InputError
from dorehami.lexicon.build import corpus, curated, headwords, stems, writing
from dorehami.lexicon.build import sources as pinned
from dorehami.lexicon.build.packages import PACKAGES, Package, fetch
from dorehami.lexicon.build.rows import Contents
from dorehami.lexicon.dictionary import checker, entries
from dorehami.lexicon.dictionary.derived import Wording
from dorehami.lexicon.forms import INFLECTED, NAME, RARE, SOURCES, VERDICTS, WORD
from dorehami.lexicon.store import Store
from dorehami.lexicon.vocabulary import Vocabulary

Folder = str | os.PathLike[str]

DIGEST = "built-from.sha256"
NEWEST_PYTHON = (3, 13)  # that hazm installs on


@dataclass(frozen=True)
class Info:
    """`inflected` counts the forms that a corpus has, which are stored. The grammar makes the rest."""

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
    _require_packages()
    written = Path(data.path())
    if found := problems(written):
        raise InputError("build.faulty-dictionary", count=len(found))
    folder, downloads = Path(out or data.path("lexicon")), Path(sources or Path.home() / ".cache" / "dorehami")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        progress("fetch")
        for package in PACKAGES:
            fetch(package, downloads)
        progress("read")
        evidence = pinned.read(downloads)
        progress("classify")
        contents = assemble(written, evidence)
        progress("write")
        writing.write(contents, folder)
        writing.replace(folder / DIGEST, f"{digest(written)}\n".encode())
    except OSError as error:
        raise InputError("build.cannot-write", folder=error.filename or str(folder), cause=error.strerror) from error
    return info(folder)


def assemble(written: Path, evidence: pinned.Evidence) -> Contents:
    """All rows, from a folder that holds dictionary/ and curated/, and from what the sources say."""
    dictionary = entries.read(written / "dictionary")
    lists = curated.read(written / "curated", dictionary)
    contents = headwords.listed(dictionary, Wording(dictionary, written / "dictionary", lists.names), lists, evidence)
    infinitives = {word for word, rows in dictionary.items() if any(row.pos == "verb" for row in rows)}
    contents.stems = stems.stems(infinitives, lists, evidence)
    own = set(contents.rows)
    # Windows cannot delete a file that is still mapped.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        grammar = _opened(contents, Path(scratch, "listed"))
        corpus.demote_homographs(contents, grammar)
        corpus.add_forms(contents, grammar, evidence)
        corpus.add_conjugations(contents, grammar)
        grammar = _opened(contents, Path(scratch, "inflected"))
        corpus.add_spoken(contents, grammar, evidence)
        corpus.add_doubtful(contents, grammar, evidence)
    corpus.mark_offensive(contents, lists.offensive)
    for word, row in contents.rows.items():
        names = evidence.sources(word) | ({"curated"} if word in own else set())
        row.sources = sum(1 << SOURCES.index(name) for name in names)
    return contents


def problems(written: Path) -> list[checker.Problem]:
    """What the checker finds in the dictionary. A faulty list raises an InputError."""
    lists = curated.read(written / "curated", entries.read(written / "dictionary"))
    return checker.problems(written / "dictionary", lists.names)


def digest(written: Path) -> str:
    """Of all that the data is built from. The built folder keeps it, so a test can tell that it is out of date."""
    total = hashlib.sha256("".join(package.sha256 for package in PACKAGES).encode())
    for file in sorted([*written.glob("dictionary/*.tsv"), *written.glob("curated/*.txt")], key=lambda file: file.name):
        total.update(file.name.encode() + file.read_text("utf-8-sig").encode())
    return total.hexdigest()


def info(folder: Folder | None = None) -> Info:
    place = Path(folder or data.path("lexicon"))
    counts = Counter(VERDICTS[code] for code in Store(str(place)).verdicts)
    size = sum(file.stat().st_size for file in place.iterdir())
    return Info(counts[WORD], counts[INFLECTED], counts[NAME], counts[RARE], size)


def stored(*verdicts: str, folder: Folder | None = None) -> list[str]:
    """Every stored spelling that has one of these verdicts."""
    store = Store(str(folder or data.path("lexicon")))
    return sorted(word for word, row in store.words.iteritems() if VERDICTS[store.verdicts[row]] in verdicts)


def _opened(contents: Contents, folder: Path) -> Vocabulary:
    writing.write(contents, folder, searches=False)
    return Vocabulary(Store(str(folder)), None)


def _require_packages() -> None:
    for needed in "hazm", "msgpack", "pip":
        if importlib.util.find_spec(needed) is None:
            if sys.version_info[:2] > NEWEST_PYTHON:
                raise InputError("build.python-too-new", version=".".join(map(str, sys.version_info[:2])))
            raise InputError("build.needs", package=needed)
