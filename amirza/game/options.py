"""The options that a game of Amirza starts from. They are saved with it."""

from __future__ import annotations

from dataclasses import dataclass, field

from dorehami.amirza.hints.box import Box
from dorehami.amirza.hints.cards import STARTER


@dataclass(frozen=True)
class Options:
    # With no cards, each hand deals its own; a referee asks which lie on the table.
    cards: tuple[str, ...] = STARTER
    # Pairs of racks, a pair for each hand in turn. With none they are drawn from the bag; a referee asks.
    racks: tuple[str, ...] = ()
    best_of: int = 1
    allow_names: bool = False
    allow_inflected: bool = False
    referee: bool = False
    box: Box = field(default_factory=Box)
    # The seat that starts the first hand.
    first: int = 0
    # A stuck player may ask for words or a nudge. Against the easy bot they always may.
    nudges: bool = False
