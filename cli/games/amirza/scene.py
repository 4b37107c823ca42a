"""Amirza's board: the purses, then the hunt, the making of a secret, the race or a hand's result."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from dorehami.amirza.game.narration import clue_text, price_text
from dorehami.amirza.game.state import SEATS, Result, other
from dorehami.amirza.game.view import Hunt, Offer
from dorehami.amirza.hints.known import is_answered, tile_marks
from dorehami.cli.games.amirza.places import known_places
from dorehami.cli.games.amirza.session import AmirzaSession
from dorehami.cli.games.scene import Scene
from dorehami.cli.terminal.board import layout
from dorehami.cli.terminal.board.layout import Row, Space, Span, gap
from dorehami.cli.terminal.board.tiles import EMPTY, Tile, large_tiles, small_tiles
from dorehami.lexicon.text import tiles
from dorehami.table.game import Seat
from dorehami.table.rulings import brief_meaning

_CARDS_WIDTH = 36
_PANEL_ROWS = 8
_MOST_COINS_DRAWN = 14
# From this height the secret's places are large tiles too.
_TALL = 26


def scene_of(session: AmirzaSession, shuffled: Mapping[str, str]) -> Scene:
    def draw(space: Space) -> list[Row]:
        return _Board(session, shuffled, space).rows()

    return Scene(draw, result_starts="shown", result_ends="match-score", draws=lambda event: event.kind == "hand")


class _Board:
    def __init__(self, session: AmirzaSession, shuffled: Mapping[str, str], space: Space) -> None:
        self.session, self.shuffled, self.space = session, shuffled, space
        self.say, self.width, self.names = space.say, space.width, session.table.names
        self.view = session.table.view(session.viewer)
        self.air: list[Row] = [[]] * (space.height >= _TALL)

    def rows(self) -> list[Row]:
        view = self.view
        if self.session.shows_result or view.phase == "over":
            body = self._result(view.results[-1])
        elif view.phase == "race":
            body = [row for seat in SEATS for row in self._rack("hunt.race-rack", seat, view.hunts[seat].rack)]
        elif not view.hunts[0].rack:
            body = self._opening()
        elif all(hunt.word for hunt in view.hunts):
            words = [view.hunts[other(seat)].word for seat in SEATS]
            body = [self._purses([hunt.coins for hunt in view.hunts]), *self._secrets(words)]
        else:
            body = self._hunt()
        return [layout.title_bar(self.say("amirza.title"), self._status(), self.width), *self.air, *body]

    def _status(self) -> str:
        view = self.view
        if view.best_of == 1:
            return self.say("hunt.versus", first=self.names[0], second=self.names[1])
        number = len(view.results) + (not self.session.shows_result and view.phase != "over")
        sides = {"first": self.names[0], "second": self.names[1], "one": view.wins[0], "two": view.wins[1]}
        return self.say("hunt.hand-of", number=number, **sides)

    def _purses(self, coins: list[int], marked: Seat | None = None) -> Row:
        purses = []
        for seat in SEATS:
            tone = "chosen" if seat == marked else ""
            name = [Span("► " if seat == marked else "  ", tone), Span(layout.cut(self.names[seat], 18), tone)]
            count = [gap(1, tone), gap(1), Span(self.say("amirza.score", score=coins[seat]), "gold"), gap(1)]
            room = min(_MOST_COINS_DRAWN, self.width // 2 - 2 - layout.width_of(name + count))
            purses.append([*name, *count, Span("●" * min(coins[seat], room), "gold")])
        return layout.grid(purses, self.width, len(SEATS))[0]

    def _opening(self) -> list[Row]:
        view, seat = self.view, self.session.viewer
        if seat is None or view.own is None or not view.own.rack or view.hunts[seat].ready:
            states = [
                [Span(self.say("hunt.word-ready" if hunt.ready else "hunt.word-awaited", name=name), tone)]
                for name, hunt in zip(self.names, view.hunts, strict=True)
                for tone in ["good" if hunt.ready else "dim"]
            ]
            name = large_tiles([Tile(letter) for letter in "آمیرزا"], self.space)
            return layout.centred([[], *name, [], *states, []], self.width)
        rack = self.shuffled.get(view.own.rack, view.own.rack)
        typed = tiles(self.space.typed or (view.own.draft.word if view.own.draft else ""))
        # Tiles move from the rack to the word as it is typed.
        word = typed if Counter(typed) <= Counter(rack) else ""
        held = [
            Tile(letter, "out" if rack[:place].count(letter) < word.count(letter) else "")
            for place, letter in enumerate(rack)
        ]
        built = [Tile(letter, "in") for letter in word] or [EMPTY] * 2
        title = [Span(self.say("hunt.make-secret", name=self.names[seat]), "title")]
        rows = [[], title, [], *large_tiles(held, self.space), *large_tiles(built, self.space), []]
        return layout.centred(rows, self.width)

    def _rack(self, key: str, seat: Seat, rack: str) -> list[Row]:
        title = [Span(self.say(key, name=self.names[seat]), "title")]
        return layout.centred([[], title, *large_tiles([Tile(letter) for letter in rack], self.space)], self.width)

    def _hunt(self) -> list[Row]:
        """A lone player keeps their own hunt in sight while the bot moves."""
        view, people = self.view, self.session.people
        seat = people[0] if len(people) == 1 and not view.hunts[people[0]].solved else view.turn
        hunt = view.hunts[seat]
        rack = self.shuffled.get(hunt.rack, hunt.rack)
        marked = [Tile(letter, mark) for letter, mark in zip(rack, tile_marks(hunt.clues, rack), strict=True)]
        label = Span(self.say("hunt.whose-word", name=self.names[other(seat)]), "title")
        places = known_places(hunt.clues)
        if self.air:
            secret = [[label], *large_tiles(places, self.space)]
        else:
            secret = [[label, gap(2), *small_tiles(places, self.space)]]
        return [
            self._purses([side.coins for side in view.hunts], view.turn),
            *self.air,
            *layout.centred([*large_tiles(marked, self.space), *secret], self.width),
            *self._panels(seat, hunt),
        ]

    def _panels(self, seat: Seat, hunt: Hunt) -> list[Row]:
        say, columns = self.say, 1 + (len(hunt.offers) > _PANEL_ROWS)
        width = max(_CARDS_WIDTH, self.width * 2 // 5) if columns == 1 else self.width * 2 // 3
        each = (width - 4 - 2 * (columns - 1)) // columns
        cards = [self._card(number, offer, hunt, each) for number, offer in enumerate(hunt.offers, 1)]
        cards = layout.beside([cards[:_PANEL_ROWS], cards[_PANEL_ROWS:]][:columns], 2)
        left = self.width - width - 1
        clues, note = self._notebook(hunt, left - 4)
        panels = [
            layout.panel(say("hunt.cards-title"), cards, width, _PANEL_ROWS, say("hunt.cards-hint")),
            layout.panel(say("hunt.notebook", name=self.names[seat]), clues, left, _PANEL_ROWS, note),
        ]
        return layout.beside(panels)

    def _card(self, number: int, offer: Offer, hunt: Hunt, width: int) -> Row:
        say, card = self.say, offer.card
        arguments = list(offer.letters) if card.takes == "letter" else [""] * (not card.takes)
        spent = bool(arguments) and all(is_answered(card, arg, hunt.clues, hunt.rack) for arg in arguments)
        state = say("hunt.closed") if offer.closed else say("hunt.spent") if spent else ""
        digits = say.value(number)
        start = [gap(len(str(len(hunt.offers))) - len(digits)), Span(digits, "dim" if state else "accent"), gap(1)]
        price = say.value(card.coins) if width < _CARDS_WIDTH - 4 else price_text(card, say)
        end = Span(state, "dim") if state else Span(price, "gold")
        return layout.apart([*start, Span(card.title(say), "dim" if state else "")], [end], width)

    def _notebook(self, hunt: Hunt, width: int) -> tuple[list[Row], str]:
        """The newest clues, or with the arrows older ones, and a note if some are out of sight."""
        say, titles = self.say, {card.id: card.title(self.say) for card in self.view.cards}
        notes = [
            clue_text(clue, say) if clue.answer else say("hunt.aloud", card=titles[clue.card]) for clue in hunt.clues
        ]
        notes += [say("hunt.not-these", words=hunt.wrong)] * bool(hunt.wrong)
        if not notes:
            return [[Span(say("hunt.no-clues"), "dim")]], ""
        rows = [row for note in notes for row in layout.paragraph(note, width, label=[Span("· ", "accent")])]
        pages = -(-len(rows) // _PANEL_ROWS)
        end = max(_PANEL_ROWS, len(rows) - (self.space.browsed or 0) % pages * _PANEL_ROWS)
        return rows[end - _PANEL_ROWS : end], say("hunt.earlier-clues") if pages > 1 else ""

    def _result(self, result: Result) -> list[Row]:
        return [self._purses(list(result.coins), result.winner), *self._secrets(list(result.secrets))]

    def _secrets(self, words: list[str]) -> list[Row]:
        """Both words in tiles, each with its meaning beneath."""
        width = (self.width - 1) // 2
        inner, bodies = replace(self.space, width=width - 4), []
        for word in words:
            spelt = [Tile(letter, "in") for letter in tiles(word)]
            shown = large_tiles(spelt, inner) if len(spelt) * 4 <= inner.width + 1 else [[Span(word, "good")]]
            text = (word and brief_meaning(word, self.session.table.lexicon)) or ""
            meaning = layout.paragraph(layout.cut(text, 3 * inner.width), inner.width)
            bodies.append(layout.centred([*(shown if len(shown) > 1 else [[], *shown, []]), *meaning], inner.width))
        titles, height = (self.say("hunt.whose-word", name=name) for name in self.names), max(map(len, bodies))
        panels = [layout.panel(title, body, width, height) for title, body in zip(titles, bodies, strict=True)]
        return [*self.air, *layout.beside(panels, self.width - 2 * width)]
