"""Writes the dictionaries that the tests read, from StarDict's specification."""

import gzip
import struct

# Made-up words, so that no change to our dictionary can list them.
NEW, OTHER_NEW = "ژغبلک", "ژغپلک"


def write_stardict(folder, entries, *, types="m", synonyms=(), wide=False, packed=False, name="کهن"):
    """`entries` are (headword, data) pairs, and `synonyms` (word, number of its entry). It returns the .ifo."""
    index, data = bytearray(), bytearray()
    for word, content in entries:
        content = content.encode() if isinstance(content, str) else content
        index += word.encode() + b"\0" + struct.pack(">QI" if wide else ">II", len(data), len(content))
        data += content
    info = ["StarDict's dict ifo file", "version=3.0.0", f"bookname={name}", f"wordcount={len(entries)}"]
    info += [f"idxfilesize={len(index)}", *["idxoffsetbits=64"] * wide, *[f"sametypesequence={types}"] * bool(types)]
    parts = (
        {"idx.gz": gzip.compress(index, 1), "dict.dz": gzip.compress(data, 1)}
        if packed
        else {"idx": index, "dict": data}
    )
    if synonyms:
        info.append(f"synwordcount={len(synonyms)}")
        parts["syn"] = b"".join(word.encode() + b"\0" + struct.pack(">I", number) for word, number in synonyms)
    folder.mkdir(parents=True, exist_ok=True)
    for ending, content in (parts | {"ifo": "\n".join(info).encode() + b"\n"}).items():
        (folder / f"old.{ending}").write_bytes(content)
    return folder / "old.ifo"


def entries_for(lexicon, word):
    return [sense.meaning for sense in lexicon.lookup(word).senses if sense.source not in ("dorehami", "house")]
