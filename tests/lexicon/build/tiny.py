"""A lexicon of a few rows, built by the real steps."""

import shutil
from collections import Counter
from pathlib import Path

from dorehami import data
from dorehami.lexicon import Lexicon
from dorehami.lexicon.build import assemble, curated, writing
from dorehami.lexicon.build.sources import Evidence
from dorehami.lexicon.dictionary.entries import file_of
from dorehami.lexicon.text import sort_key


def written(folder, rows, in_order=True, **lists):
    """A row is `word|reading|class|labels|meaning`, and a list's line is `word|other`."""
    (folder / "dictionary").mkdir(parents=True)
    (folder / "curated").mkdir()
    shutil.copy(data.path("dictionary", "affixes.tsv"), folder / "dictionary")
    for row in sorted(rows, key=lambda row: sort_key(row.split("|")[0])) if in_order else rows:
        with (folder / "dictionary" / file_of(row)).open("a", encoding="utf-8") as file:
            file.write(row.replace("|", "\t") + "\n")
    for name in curated.LISTS:
        text = "".join(line.replace("|", "\t") + "\n" for line in lists.get(name.replace("-", "_"), ()))
        (folder / "curated" / f"{name}.txt").write_text(text, "utf-8")
    return folder


def evidence(zipfs=None, listed=(), verbs=(), subtitles=None):
    """`zipfs` are the frequencies of a written corpus, and `listed` the words of an untrusted list."""
    counts = Counter({word: round(10**zipf) for word, zipf in (zipfs or {}).items()})
    shares = {word: 2 * 10 ** (zipf - 9) for word, zipf in (subtitles or {}).items()}
    size = 3 * 10**8  # Wikipedia counts for three tenths of a frequency
    tags = {word: set() for word in listed}
    return Evidence(tags=tags, wikipedia=counts, wikipedia_size=size, wordfreq=shares, verbs=set(verbs))


def built(folder: Path, rows, sources=None, **lists):
    writing.write(assemble(written(folder, rows, **lists), sources or evidence()), folder / "lexicon")
    return Lexicon(_folder=str(folder / "lexicon"))
