"""Poison Party's options, declared once for the flags, the menu and the lobby."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal, Self

from dorehami.poison.deck import Card, builtin_deck, joined, read_deck
from dorehami.poison.game.options import HOUSE_RULES, HouseRule, Options, read_house_rules
from dorehami.table.options import BaseSetup, File, Option, Switch, Value, option
from dorehami.table.players import split_list

Deck = tuple[Card, ...]

_DECK = Option(
    [
        File("--deck", "FILE", "Your cards in place of ours: a card a line, or CSV.", "own", True, "poison.ask-deck"),
        File("--add-deck", "FILE", "Your cards as well as ours.", "both", True, "poison.ask-deck"),
        Switch("--own-cards", "You have the box: only keep the score.", "real"),
    ],
    labels={deck: f"poison.deck-{deck}" for deck in ("built-in", "both", "own", "real")},
    question="poison.ask-cards",
    no_bots=["real"],
    conflict="poison.own-cards-no-deck",
)
_RULES = Option(
    [
        Value(
            "--rules",
            "ID,ID",
            f"House rules: {', '.join(HOUSE_RULES)}, or all.",
            lambda text: read_house_rules(split_list(text)),
            repeats=True,
        )
    ],
    labels={rule: (f"poison.rule-{rule}", f"poison.about-{rule}") for rule in HOUSE_RULES},
)
_OPEN_VOTE = Option(
    [Switch("--open-vote", "Vote by a show of hands, typed on one line.")],
    labels={True: "poison.option-open-vote"},
    least_people=2,
)
_FIRST_JUDGE = Option(
    [Value("--first-judge", "NAME", "Who judges first, in place of asking for birthdays.")],
    question="poison.ask-birthday",
    least_people=2,
    is_seat=True,
    always_asked=True,
)


@dataclass(frozen=True)
class Setup(BaseSetup[Options, Deck]):
    deck: Literal["built-in", "own", "both", "real"] = option("built-in", _DECK)
    rules: frozenset[HouseRule] = option(frozenset(), _RULES)
    open_vote: bool = option(False, _OPEN_VOTE)
    # With None the dealer draws lots.
    first_judge: int | None = option(None, _FIRST_JUDGE)

    def options(self, custom: Deck) -> Options:
        ours = builtin_deck() if self.deck in ("built-in", "both") else ()
        deck = joined(ours, custom) if self.deck in ("own", "both") else ours
        return Options(deck, self.rules, self.first_judge, self.open_vote, own_cards=self.deck == "real")

    @classmethod
    def usual(cls, custom: Deck) -> Self:
        return cls(deck="own" if custom else "built-in")

    @classmethod
    def like(cls, options: Options, levels: Collection[str | None]) -> Self:
        ours = options.deck == builtin_deck()
        return cls("real" if options.own_cards else "built-in" if ours else "own", options.rules, options.open_vote)

    @classmethod
    def read_custom(cls, paths: Sequence[str]) -> Deck:
        return joined(*map(read_deck, paths))
