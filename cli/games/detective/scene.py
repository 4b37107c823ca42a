"""Detective Club's board: the players, the word or a notebook, the cards on the table, and a hand."""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from pathlib import Path

from dorehami.cli.games.detective.board import notebook_line
from dorehami.cli.games.detective.gallery import Entry, Group, gallery
from dorehami.cli.games.scene import Scene, seat_label
from dorehami.cli.games.session import AnySession
from dorehami.cli.terminal.board import layout
from dorehami.cli.terminal.board.layout import Row, Space, Span, gap
from dorehami.detective.art.picture import svg
from dorehami.detective.deck import files
from dorehami.detective.deck.cards import Card
from dorehami.detective.game.state import HAND, LAPS, MAX_PHRASE
from dorehami.detective.game.view import View
from dorehami.inputs.text import ascii_digits
from dorehami.table.game import Seat

_ROLE_WIDTH = 22
_PLAYERS_ACROSS = 4
# Rows left for the recent moves: under a hand, while cards go down, and once people talk and vote.
_NEWS_ROWS = {"hand": 0, "card": 1, "talk": 7}
_TALL = 26

_drawing = cache(svg)


def scene_of(session: AnySession) -> Scene:
    def draw(space: Space) -> list[Row]:
        return _Board(session, space).rows()

    return Scene(
        draw,
        result_starts="scored",
        draws=lambda event: event.kind in ("round", "notebooks", "played"),
        has_pictures=not session.table.options.own_cards,
    )


class _Board:
    def __init__(self, session: AnySession, space: Space) -> None:
        self.space, self.say, self.width, self.names = space, space.say, space.width, session.table.names
        self.folder: str = session.table.options.folder
        self.view: View = session.table.view(session.viewer)
        # Between rounds the board still shows the last one.
        self.reveal = self.view.last if self.view.phase in ("ready", "agree", "over") else None
        # Emoji stand in for pictures, and a bot points at a card by them when it explains.
        bots_talk = len(session.people) < len(self.names) and self.view.announced and self.view.discussion
        self.has_emoji = bots_talk or space.graphics.protocol == "none"

    def rows(self) -> list[Row]:
        air: list[Row] = [[]] * (self.space.height >= _TALL)
        rows = [self._title(), *air, *self._players(), *air, layout.fitted(self._word(), self.width, "centre")]
        return rows + self._cards(self.space.height - len(rows))

    def _title(self) -> Row:
        say, view = self.say, self.view
        number, witness = (len(view.past_words), self.reveal.witness) if self.reveal else (view.round, view.witness)
        status = say("detective.round", number=number, rounds=view.rounds, witness=self.names[witness])
        theme = [say("detective.theme-is", theme=view.theme)] * bool(view.theme)
        return layout.title_bar(say("detective.title"), say.value([status, *theme]), self.width)

    def _players(self) -> list[Row]:
        seats = range(len(self.names))
        across = len(seats) if self.width // len(seats) >= 19 else _PLAYERS_ACROSS - (len(seats) in (5, 6))
        each = (self.width + 2) // across - 2
        return layout.grid([self._player(seat, each) for seat in seats], self.width, across)

    def _player(self, seat: Seat, width: int) -> Row:
        """Tokens lie face down, so the table sees how many each has. Only the viewer's own are added up."""
        say, view = self.say, self.view
        score = view.scores[seat] if view.scores else view.own_score if seat == view.seat else None
        if view.phase == "vote":
            votes = sum(ballot.suspect == seat for ballot in view.votes)
            held = Span(say("detective.votes", count=votes) if votes else "", "bad")
        else:
            held = Span(say("detective.score", score=score) if score else "●" * view.tokens[seat], "gold")
        label = seat_label(seat, self.names[seat], not self.reveal and seat in view.queue[:1], say)
        room = min(layout.width_of(label), width - layout.width_of([held]) - 1)
        return [*layout.fitted(label, room), gap(1), held]

    def _word(self) -> Row:
        """A notebook has one width and one colour, whatever the role and however long the word."""
        say, view = self.say, self.view
        if self.reveal or view.announced:
            word = self.reveal.word if self.reveal else view.word
            return [
                Span(say("detective.the-word"), "title"),
                gap(1),
                gap(2, "tile"),
                Span(word, "tile"),
                gap(2, "tile"),
            ]
        if view.seat is None or not view.role:
            waiting = say("detective.witness-thinks", name=self.names[view.witness])
            lead = say("detective.lead-real-card", name=self.names[view.witness])
            return [Span({"word": waiting, "notebook": lead}.get(view.phase, say("detective.notebooks")), "dim")]
        role = notebook_line(say(f"detective.role-{view.role}"), _ROLE_WIDTH)
        word = notebook_line(view.word or say("detective.no-word"), MAX_PHRASE + 2)
        page = [gap(1), Span(role, "tile"), gap(1), Span(word, "tile")]
        owner = say("detective.your-notebook", name=self.names[view.seat])
        room = self.width - layout.width_of(page)
        return [Span(owner if len(owner) <= room else layout.cut(self.names[view.seat], room), "title"), *page]

    def _cards(self, height: int) -> list[Row]:
        say, view = self.say, self.view
        played = self.reveal.played if self.reveal else view.played
        by_seat = {
            seat: [self._entry(self._name(seat), each.card) for each in played if each.seat == seat]
            for seat in dict.fromkeys(each.seat for each in played)
        }
        table = [entry for entries in by_seat.values() for entry in entries]
        chooses = view.phase == "card" or (view.phase == "word" and view.role == "witness")
        hand = [self._entry(Span(say.value(n), "accent"), card) for n, card in enumerate(view.hand * chooses, 1)]
        groups = [
            Group(say("detective.table-title"), table, LAPS * len(self.names)),
            Group(say("detective.hand-title"), hand, HAND),
        ]
        if not (table or hand) or view.own_cards:
            return []
        # A number that is being typed shows its card, or its player's.
        typed = ascii_digits(self.space.typed.strip())
        place = int(typed) - 1 if len(typed) == 1 and typed.isdecimal() else None
        if hand:
            shown = hand[place] if place in range(len(hand)) and place is not None else hand[0]
        elif view.phase == "vote" and place is not None and place in by_seat:
            shown = by_seat[place][0]
        else:
            shown = by_seat[played[-1].seat][-1] if view.phase == "card" else table[0]
        news = _NEWS_ROWS["hand" if hand else "card" if view.phase == "card" else "talk"]
        wanted = height - news - news * max(0, height - _TALL) // 20
        return gallery([group for group in groups if group.entries], replace(self.space, height=height), shown, wanted)

    def _name(self, seat: Seat) -> Span:
        return Span(self.names[seat], "bad" if self.reveal and seat == self.reveal.traitor else "title")

    def _entry(self, label: Span, card: Card) -> Entry:
        is_ours = not self.folder and card.id in files.scenes()
        return Entry(
            label,
            card if self.has_emoji else replace(card, emoji=""),
            _drawing(card.id) if is_ours else Path(self.folder, card.id),
        )
