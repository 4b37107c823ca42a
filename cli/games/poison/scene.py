"""Poison Party's board: the scores, cards A and B, and the hand or the offers to choose from."""

from __future__ import annotations

from collections.abc import Sequence

from dorehami.cli.games.scene import Scene, seat_label
from dorehami.cli.games.session import AnySession
from dorehami.cli.terminal.board import layout
from dorehami.cli.terminal.board.layout import Row, Space, Span, gap
from dorehami.poison.deck import Card
from dorehami.poison.game.actions import SIDES, Side
from dorehami.poison.game.view import View
from dorehami.table.game import Event, Seat

_SIDE_TONES = {"A": "title", "B": "accent"}
_HAND_PHASES = ("fresh", "lead", "offer")
# A player's number, name, score and doubler.
_LEAST_SCORE_WIDTH = 17
_SHORTEST_TRACK = 5
_TALL = 26


def scene_of(session: AnySession) -> Scene:
    def draw(space: Space) -> list[Row]:
        return _Board(session, space).rows()

    def draws(event: Event) -> bool:
        view: View = session.table.view(None)
        if event.kind == "offers":
            # A bot chooses before anyone could read them on the board.
            return view.round.judge in session.people
        if event.kind == "b" and session.table.outcome:
            return False  # its point has won the game
        return event.kind == "scores" or (event.kind in ("a", "b") and not view.own_cards)

    return Scene(draw, result_starts="reveal", result_ends="scores", draws=draws)


class _Board:
    def __init__(self, session: AnySession, space: Space) -> None:
        self.space, self.say, self.width = space, space.say, space.width
        self.view: View = session.table.view(session.viewer)
        self.is_result = session.shows_result or self.view.phase == "over"
        self.round = self.view.history[-1] if self.is_result else self.view.round
        self.judge_is_here = self.round.judge in session.people
        self.is_tall = space.height >= _TALL

    def rows(self) -> list[Row]:
        say, view = self.say, self.view
        status = say("poison.round", number=self.round.number, name=view.names[self.round.judge])
        air: list[Row] = [[]] * self.is_tall
        title, scores = [layout.title_bar(say("poison.title"), status, self.width)], [*air, *self._scores(), *air]
        if view.own_cards:
            return title + scores
        if view.offers and self.judge_is_here:
            heading, cards = say("poison.offers-title"), view.offers
        elif view.seat is not None and view.phase in _HAND_PHASES and not self.is_result:
            heading, cards = say("poison.your-hand", name=view.names[view.seat]), view.hand
        else:
            return title + scores + self._dilemma()
        dilemma = self._dilemma() if self.round.a else []
        room = self.space.height - len(title + scores + dilemma)
        # At a large table the scores make way for the cards to choose from.
        if room < len(cards) + 2 and len(scores) > 2:
            room, scores = room + len(scores), []
        return title + scores + dilemma + self._choices(heading, cards, room)

    def _scores(self) -> list[Row]:
        view, seats = self.view, range(len(self.view.names))
        most_rows = 4 if self.is_tall else 2
        columns = min(max(2, -(-len(seats) // most_rows)), (self.width + 2) // (_LEAST_SCORE_WIDTH + 2))
        each = (self.width + 2) // columns - 2
        name_width = min(max(layout.width_of([Span(name)]) for name in view.names) + 5, each - 7)
        return layout.grid([self._score(seat, name_width, each) for seat in seats], self.width, columns)

    def _score(self, seat: Seat, name_width: int, width: int) -> Row:
        say, view = self.say, self.view
        awaited = not self.is_result and seat in (view.waiting or (self.round.judge,))
        score, points = view.scores[seat], self.round.points(seat) if self.is_result else 0
        if points:
            note = Span("+" * (points > 0) + say.value(points), "good" if points > 0 else "bad")
        else:
            note = Span(say("poison.doubler") if view.doublers[seat] else "", "dim")
        name = layout.fitted(seat_label(seat, view.names[seat], awaited, say), name_width)
        row = [*name, *layout.fitted([Span(say.value(score), "gold")], 3, "end"), gap(1)]
        track = min(view.goal, width - layout.width_of(row) - 4)
        if track >= _SHORTEST_TRACK:
            done = max(0, min(track, score * track // view.goal))
            row += [Span("■" * done, "gold"), Span("─" * (track - done), "frame"), gap(1)]
        return [*row, note]

    def _dilemma(self) -> list[Row]:
        between = [gap(1), Span(self.say("poison.or"), "dim"), gap(1)]
        width = (self.width - layout.width_of(between)) // 2
        bodies = [self._card_text(cards, width - 4) for cards in (self.round.a, self.round.b)]
        height = max(*map(len, bodies), 5 if self.is_tall else 1 if self.view.offers else 3)
        first, second = (
            layout.panel(
                self.say("poison.key-side", side=side),
                [*[[]] * ((height - len(body)) // 2), *body],
                width,
                height,
                self._note(side),
                _SIDE_TONES[side],
            )
            for side, body in zip(SIDES, bodies, strict=True)
        )
        return layout.beside([first, [*[[]] * (len(first) // 2), between], second], 0)

    def _card_text(self, cards: Sequence[Card], width: int) -> list[Row]:
        labels = [[], [Span("+", "accent"), gap(1)]]
        texts = (layout.paragraph(card.text, width, label=label) for card, label in zip(cards, labels, strict=False))
        return layout.centred([row for text in texts for row in text] or [[Span("· · ·", "frame")]], width)

    def _note(self, side: Side) -> str:
        if self.is_result and self.round.ballots:
            return self.say("poison.votes", count=sum(ballot.side == side for ballot in self.round.ballots))
        if side == "A":
            return self.say("poison.would-you-rather")
        owners = [self.view.names[seat] for seat in dict.fromkeys(self.round.chosen)]
        return self.say("poison.poison-of", names=owners) if owners else ""

    def _choices(self, title: str, cards: Sequence[Card], room: int) -> list[Row]:
        """Numbered cards. Those that do not fit are on further pages, which the arrows turn."""
        pages: list[list[Row]] = [[]]
        for number, card in enumerate(cards, 1):
            label = [*layout.fitted([Span(self.say.value(number), "accent")], len(str(len(cards))), "end"), gap(2)]
            rows = layout.paragraph(card.text, self.width - 4, label=label)
            if pages[-1] and len(pages[-1]) + len(rows) > room - 2:
                pages.append([])
            pages[-1] += rows
        page = (self.space.browsed or 0) % len(pages)
        note = self.say("poison.page", number=page + 1, pages=len(pages)) if pages[1:] else ""
        return layout.panel(title, pages[page], self.width, max(map(len, pages)), note)
