"""The dealer shuffles, picks the blank notebook, and knows which words the bots understand."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from dorehami.detective.deck.cards import Card, builtin_deck
from dorehami.detective.deck.meaning import meaning_of
from dorehami.detective.game.actions import Action, Deal, Shuffle, Verdict
from dorehami.detective.game.state import HAND, LAPS, State
from dorehami.lexicon import Lexicon
from dorehami.table.game import Player


def deal(state: State, players: Sequence[Player], lexicon: Lexicon, random: Random) -> Action:
    if state.step == "shuffle":
        return Shuffle(_shuffled(state, random))
    if state.step == "verdict":
        return Verdict(_bots_can_follow(state, players, lexicon))
    return Deal(random.choice(state.from_witness[1:]))


def _shuffled(state: State, random: Random) -> tuple[Card, ...]:
    if state.history or state.options.own_cards:
        return tuple(random.sample(state.discards, len(state.discards)))
    cards = state.options.cards or builtin_deck()
    # The save holds these cards whole, so it gets no more than the game can draw.
    drawn = len(state.seats) * (HAND + LAPS * state.rounds)
    return tuple(random.sample(cards, min(drawn, len(cards))))


def _bots_can_follow(state: State, players: Sequence[Player], lexicon: Lexicon) -> bool:
    if players[state.round.witness].bot or not any(player.bot for player in players):
        return True
    return meaning_of(state.options.cards or builtin_deck(), lexicon).knows(state.round.related or state.round.word)
