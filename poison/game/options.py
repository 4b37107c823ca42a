"""What a table settles before it starts: the deck, the house rules and the way it votes."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, get_args

from dorehami.inputs.errors import InputError
from dorehami.inputs.text import ascii_digits, plain
from dorehami.lexicon.text import tiles
from dorehami.poison.deck import Card, builtin_deck
from dorehami.table.wording import Wording

HAND = 6

HouseRule = Literal["odd-to-even", "super-judge", "two-for-one", "lucky-draw", "fresh-start"]
HOUSE_RULES: tuple[HouseRule, ...] = get_args(HouseRule)


@dataclass(frozen=True)
class Options:
    """The deck is saved with the game, so that a save outlives any change to the deck's file."""

    deck: tuple[Card, ...] = field(default_factory=builtin_deck)
    rules: frozenset[HouseRule] = frozenset()
    # With None the dealer draws the first judge by lot.
    first_judge: int | None = None
    # A show of hands. The rules are the same; only the front end differs.
    open_vote: bool = False
    # The cards are on a real table, and only the score is kept here.
    own_cards: bool = False

    @property
    def cards_a_side(self) -> int:
        return 2 if "two-for-one" in self.rules else 1

    def cards_needed(self, players: int) -> int:
        """Every hand, and whatever a house rule draws while the hands are full."""
        if "fresh-start" in self.rules:
            return HAND * (players + 1)
        return HAND * players + (self.cards_a_side if "lucky-draw" in self.rules else 0)


def read_house_rules(names: Iterable[str]) -> frozenset[HouseRule]:
    """House rules by id, by Persian name or by number. `all` and `none` stand for themselves."""
    persian = Wording("fa")
    known: dict[str, tuple[HouseRule, ...]] = {"all": HOUSE_RULES, "همه": HOUSE_RULES, "none": (), "هیچ": ()}
    for number, rule in enumerate(HOUSE_RULES, 1):
        known |= {_folded(name): (rule,) for name in (rule, str(number), persian(f"poison.rule-{rule}"))}
    chosen: set[HouseRule] = set()
    for name in names:
        if _folded(name) not in known:
            raise InputError("poison.unknown-rule", rule=plain(name[:40]), rules=HOUSE_RULES)
        chosen.update(known[_folded(name)])
    return frozenset(chosen)


def _folded(name: str) -> str:
    return tiles(ascii_digits(name)).lower().replace("-", "").replace("_", "")
