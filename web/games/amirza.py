"""What Amirza's page needs beside the view: sentences, marks on the tiles, meanings, and the review of a hand."""

from __future__ import annotations

import threading
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from dorehami.amirza.game import narration
from dorehami.amirza.game.ending import RACE_TILES
from dorehami.amirza.game.state import SEATS, other
from dorehami.amirza.game.view import Hunt, Offer, View
from dorehami.amirza.hints.box import Box
from dorehami.amirza.hints.cards import DECKS, Card
from dorehami.amirza.hints.known import is_answered, tile_marks
from dorehami.amirza.setup import Setup
from dorehami.amirza.solver import review as reviews
from dorehami.amirza.solver.narration import cost_lines, hunt_lines
from dorehami.lexicon.text import tiles
from dorehami.table.game import Event, Seat
from dorehami.table.runner import AnyTable
from dorehami.table.wording import Wording
from dorehami.web.games.meanings import meanings
from dorehami.web.games.registry import WebGame

_MOVES = ("swapped", "asked", "wrong-guess", "waits", "rejected", "race", "left-race")
_CAUSES = ("resigned", "challenged", "right-guess", "wrong-guess", "asked", "level", "race-word", "left-race")
_ONE_REVIEW_AT_A_TIME = threading.Lock()


def _captions(table: AnyTable, seat: Seat | None, names: Sequence[str], say: Wording) -> dict[str, Any]:
    view: View = table.view(seat)
    own, events = view.own, table.events_for(seat)
    questioned = {
        "draft": own and own.draft,
        "doubt": own and own.doubt and own.doubt.judged,
        "dispute": view.dispute and view.dispute.judged,
    }
    last_move = [event for event in events if event.kind in _MOVES][-1:]
    bots_words = [word for word in _bots_words(table, view, events) if not table.lexicon.is_everyday(word)]
    explained = [*bots_words, *(view.results[-1].secrets if view.results else ())]
    explained += [judged.word for judged in questioned.values() if judged]
    return {
        "cards": [
            _card_caption(card, say) for card in (table.options.box.cards if view.phase == "cards" else view.cards)
        ],
        "clues": [[narration.clue_text(clue, say) for clue in hunt.clues] for hunt in view.hunts],
        "marks": [tile_marks(hunt.clues, hunt.rack) for hunt in view.hunts],
        "answered": [] if seat is None else [_answered(offer, view.hunts[seat]) for offer in view.hunts[seat].offers],
        "rulings": {
            name: narration.ruling_text(word, say) for name, word in questioned.items() if word and not word.playable
        },
        "ending": [narration.narrate(event, names, say)[0].text for event in _ending(events)],
        "last_move": "".join(narration.narrate(event, names, say)[0].text for event in last_move),
        "used": _used_words(view),
        "bots_words": list(dict.fromkeys(bots_words)),
        "meanings": meanings(explained, table.lexicon, say),
    }


def _card_caption(card: Card, say: Wording) -> dict[str, str]:
    return {
        "id": card.id,
        "deck": DECKS[card.id],
        "title": card.title(say),
        "price": narration.price_text(card, say),
        "effect": narration.effect_text(card, say),
    }


def _bots_wait(table: AnyTable) -> bool:
    """A bot's "no" would end a dispute before the people had read it, or had asked the judge."""
    return any(asked.prompt.kind == "dispute" and not table.players[seat].bot for seat, asked in table.asked.items())


def _review(table: AnyTable, number: int, names: Sequence[str], say: Wording) -> list[dict[str, Any]]:
    results = table.view(None).results
    if number not in range(len(results)) or not all(results[number].secrets):
        return []
    with _ONE_REVIEW_AT_A_TIME:
        hand = _reviewed(table, len(results))[number]
    return [
        {
            "title": say("solver.hunt-of", name=names[seat], word=hand.result.secrets[other(seat)]),
            "cost": list(cost_lines(hand, seat, names[seat], say)),
            "moves": list(hunt_lines(hand, seat, say)),
        }
        for seat in SEATS
    ]


@lru_cache(maxsize=1)
def _reviewed(table: AnyTable, hands_finished: int) -> list[reviews.ReviewedHand]:
    """Every phone asks for the same review. It is out of date when another hand has finished."""
    return reviews.review(table)


def _answered(offer: Offer, hunt: Hunt) -> list[str]:
    """The arguments for which the clues already hold this card's answer.

    There are too many words to list. So a length stands as that many of the rack's tiles, and a letter that no word
    can tell more of stands as all its copies. The page matches a typed word against these.
    """
    if offer.card.id == "compare-length":
        tried = [hunt.rack[:size] for size in range(1, len(hunt.rack) + 1)]
    elif offer.takes == "word":
        tried = [letter * hunt.rack.count(letter) for letter in dict.fromkeys(hunt.rack)]
        tried += map(tiles, _words_said(hunt))
    else:
        tried = list(offer.letters) if offer.takes else [""]
    return [arg for arg in tried if is_answered(offer.card, arg, hunt.clues, hunt.rack)]


def _ending(events: Sequence[Event]) -> list[Event]:
    """The end of the last finished hand, from the move that ended it."""
    ends = [place for place, event in enumerate(events) if event.kind == "hand-over"]
    if not ends:
        return []
    start = max(place for place in range(ends[-1]) if events[place].kind in _CAUSES)
    return [event for event in events[start : ends[-1] + 1] if event.kind not in ("shown", "disputed")]


def _words_said(hunt: Hunt) -> list[str]:
    return [*(clue.arg for clue in hunt.clues if len(clue.arg) > 1), *hunt.wrong]


def _used_words(view: View) -> list[str]:
    """The words that the race may not use, as they are spelt."""
    said = [word for hunt in view.hunts for word in (hunt.word, *_words_said(hunt))] if view.phase == "race" else []
    return list({tiles(word): word for word in said if len(tiles(word)) == RACE_TILES}.values())


def _bots_words(table: AnyTable, view: View, events: Sequence[Event]) -> Iterator[str]:
    for player, hunt in zip(table.players, view.hunts, strict=True):
        if player.bot:
            yield from _words_said(hunt)
    for event in _ending(events):
        if event.kind == "race-word" and table.players[event.facts["seat"]].bot:
            yield event.facts["word"]


def _offer(setup: Setup, custom: Box, say: Wording) -> dict[str, Any]:
    return {"own_box": custom != Box(), "cards": [_card_caption(card, say) for card in setup.box(custom).cards]}


GAME = WebGame(custom=lambda decks: decks.box, offer=_offer, captions=_captions, review=_review, bots_wait=_bots_wait)
