"""Finds the stored spellings that are an edit or two from a word."""

from __future__ import annotations

from dorehami.lexicon import slips
from dorehami.lexicon.forms import Form
from dorehami.lexicon.store import ZIPF_STEPS, Index, Store, encode, sound
from dorehami.lexicon.text import ALPHABET, key_tiles

MAX_EDITS = 2
PREFIX = 7  # near.marisa indexes only so many letters of a key
SHORTEST_DELETION = 3

SAME_TILES_COST = 1.2  # of a madda or a half-space left out

_SOUNDS = [encode(letter) for letter in dict.fromkeys(sound(ALPHABET))]


def rows_one_edit_away(store: Store, key: str) -> set[int]:
    """The rows of the right spellings whose sound key is this one, or one edit from it."""
    index, code = store.index("sounds"), encode(key)
    cuts = [(code[:at], code[at:]) for at in range(len(code) + 1)]
    # An edit can only be made while the letters before it are the start of some key.
    live = next((at for at, (head, _) in enumerate(cuts) if not _starts_a_key(index, head)), len(cuts))
    cuts = cuts[:live]
    edits = [head + letter + rest for head, tail in cuts for rest in {tail, tail[1:]} for letter in _SOUNDS]
    edits += [head + tail[1:] for head, tail in cuts]
    edits += [head + tail[1::-1] + tail[2:] for head, tail in cuts]
    return set(index.rows(*set(filter(index.__contains__, edits))))


def _starts_a_key(index: Index, head: bytes) -> bool:
    return len(head) < SHORTEST_DELETION or next(index.iterkeys(head), None) is not None


def deletions(key: bytes) -> set[bytes]:
    """The start of a key with up to two letters deleted. Keys within two edits of each other share one of these."""
    found = {key[:PREFIX]}
    for _ in range(MAX_EDITS):
        found |= {s[:at] + s[at + 1 :] for s in found if len(s) > SHORTEST_DELETION for at in range(len(s))}
    return found


def one_slip_away(store: Store, tiles: str, least: float) -> list[tuple[float, Form]]:
    """The right spellings that are one slip from these tiles, likeliest first.

    Each has its frequency less the cost of the slip, which is `least` or more.
    """
    rows = rows_one_edit_away(store, sound(tiles))
    scored = []
    for form in (store.form_at(row) for row in rows if store.zipfs[row] / ZIPF_STEPS - SAME_TILES_COST >= least):
        meant = key_tiles(form.spelling)
        cost = SAME_TILES_COST if meant == tiles else slips.cost(tiles, meant)
        if cost <= slips.DEAREST and form.zipf - cost >= least:
            scored.append((form.zipf - cost, form))
    return sorted(scored, key=lambda pair: (-pair[0], pair[1].spelling))
