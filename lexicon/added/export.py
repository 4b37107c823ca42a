"""Writes our dictionary as StarDict, in plain text and uncompressed, which every reader of the format takes."""

import struct
from collections.abc import Iterator
from pathlib import Path

from dorehami import data
from dorehami.data.catalogue import template
from dorehami.inputs.files import FilePath
from dorehami.lexicon.added.indexing import OnProgress, replacing
from dorehami.lexicon.added.stardict import MAGIC
from dorehami.lexicon.dictionary.senses import Sense, senses_of
from dorehami.lexicon.dictionary.vowels import marked
from dorehami.lexicon.forms import INFLECTED, VERDICTS
from dorehami.lexicon.store import Store
from dorehami.lexicon.text import HALF_SPACE
from dorehami.lexicon.vocabulary import Vocabulary

_ARABIC_SHAPES = str.maketrans("یک", "يك")
_PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")
_UNWORDED_LABELS = ("everyday", "variant", "plural")


def export_dictionary(folder: FilePath, *, on_progress: OnProgress | None = None) -> int:
    """Write dorehami.ifo, .idx, .syn and .dict into a folder, and return the number of entries."""
    store = Store(data.path("lexicon"))
    # Readers search the bytes of a headword by halving, so dictionary order would lose words.
    words = sorted({key.partition("\t")[0] for key in store.trie("senses").iterkeys()}, key=str.encode)
    index, texts = bytearray(), bytearray()
    for word in words:
        text = _article(word, senses_of(store, word)).encode()
        index += word.encode() + struct.pack(">xII", len(texts), len(text))
        texts += text
    numbers = {word: number for number, word in enumerate(words)}
    others = sorted({(word.encode(), number) for word, number in _other_headwords(store, numbers, on_progress)})
    info = {
        "version": "3.0.0",
        "bookname": _persian("dictionary.export-title"),
        "wordcount": len(words),
        "synwordcount": len(others),
        "idxfilesize": len(index),
        "sametypesequence": "m",
        "lang": "fa-fa",
        "description": " ".join(template(language, "dictionary.export-about") for language in ("fa", "en")),
    }
    parts = {
        "dorehami.dict": bytes(texts),
        "dorehami.idx": bytes(index),
        "dorehami.syn": b"".join(word + struct.pack(">xI", number) for word, number in others),
        "dorehami-NOTICE.txt": Path(data.path("NOTICE")).read_bytes(),
        "dorehami.ifo": "".join([f"{MAGIC}\n", *(f"{key}={value}\n" for key, value in info.items())]).encode(),
    }
    for name, content in parts.items():
        with replacing(Path(folder, name)) as file:
            file.write(content)
    return len(words)


def _article(word: str, senses: tuple[Sense, ...]) -> str:
    lines = []
    for number, sense in enumerate(senses, 1):
        labels = [_persian(f"words.label-{label}") for label in sense.labels if label not in _UNWORDED_LABELS]
        facts = "، ".join([_persian(f"words.pos-{sense.pos}"), *labels])
        place = f"{number}. ".translate(_PERSIAN_DIGITS) if len(senses) > 1 else ""
        lines.append(f"{place}{marked(word, sense.pronunciation or '') or word} ({facts}): {sense.meaning}")
    return "\n".join(lines)


def _other_headwords(
    store: Store, numbers: dict[str, int], on_progress: OnProgress | None
) -> Iterator[tuple[str, int]]:
    """An e-reader looks up a word as its book has it: inflected, with Arabic letters, or with no half-space."""
    vocabulary, inflected = Vocabulary(store, None), VERDICTS.index(INFLECTED)
    for place, (word, row) in enumerate(store.words.iteritems()):
        if on_progress:
            on_progress(place / len(store.words))
        lemma = next(iter(vocabulary.lemmas(word)), word) if store.verdicts[row] == inflected else word
        if lemma in numbers:
            spellings = {word, word.replace(HALF_SPACE, "")}
            spellings |= {spelling.translate(_ARABIC_SHAPES) for spelling in spellings}
            yield from ((spelling, numbers[lemma]) for spelling in spellings if spelling not in numbers)


def _persian(key: str) -> str:
    return template("fa", key)
