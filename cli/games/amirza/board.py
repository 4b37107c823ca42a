"""Draws Amirza's public table, and lists of cards."""

from __future__ import annotations

from collections.abc import Sequence

from dorehami.amirza.game.narration import clue_text, effect_text, price_text
from dorehami.amirza.game.state import SEATS, other
from dorehami.amirza.game.view import Hunt, View
from dorehami.amirza.hints.cards import DECKS, STARTER, Card
from dorehami.cli.context import Context
from dorehami.cli.terminal.output import Terminal
from dorehami.table.game import Seat

_TWO_COLUMNS_FROM = 72


def show_board(terminal: Terminal, view: View, seat: Seat, names: Sequence[str], rack: str, *, explain: bool) -> None:
    say, hunt = terminal.say, view.hunts[seat]
    terminal.heading(say("hunt.turn", name=names[seat], other=names[other(seat)]))
    terminal.row([say("hunt.purse", name=names[side], coins=view.hunts[side].coins) for side in SEATS], 3)
    show_offers(terminal, hunt, explain=explain)
    for clue in hunt.clues:
        card = next(card for card in view.cards if card.id == clue.card)
        terminal.tell(
            "hunt.clue", clue=clue_text(clue, say) if clue.answer else say("hunt.aloud", card=card.title(say))
        )
    if hunt.wrong:
        terminal.tell("hunt.wrong-guesses", words=hunt.wrong)
    show_rack(terminal, rack, hunt)


def show_rack(terminal: Terminal, rack: str, hunt: Hunt | None = None) -> None:
    """Colour marks what the clues rule in and out, and a line says the same for a screen without colour."""
    ruled_in, ruled_out = (hunt.ruled_in, hunt.ruled_out) if hunt else ("", "")
    terminal.show()
    terminal.row([(tile, "good" if tile in ruled_in else "dim" if tile in ruled_out else "title") for tile in rack], 2)
    if ruled_in:
        terminal.tell("hunt.ruled-in", "good", letters=list(ruled_in))
    if ruled_out:
        terminal.tell("hunt.ruled-out", "dim", letters=list(ruled_out))
    terminal.show()


def show_offers(terminal: Terminal, hunt: Hunt, *, explain: bool) -> None:
    closed = {offer.card.id: offer.closed for offer in hunt.offers if offer.closed}
    show_cards(terminal, [offer.card for offer in hunt.offers], explain=explain, closed=closed)


def show_cards(
    terminal: Terminal, cards: Sequence[Card], *, explain: bool = False, closed: dict[str, str] | None = None
) -> None:
    say, closed = terminal.say, closed or {}
    rows = []
    for number, card in enumerate(cards, 1):
        reason = closed.get(card.id)
        row = [(say.value(number), "dim" if reason else "accent"), (card.title(say), "dim" if reason else "")]
        row.append((say("hunt.closed") if reason else price_text(card, say), "dim" if reason else ""))
        rows.append(row + [(say(reason) if reason else effect_text(card, say), "dim")] * explain)
    if not explain and terminal.is_screen and terminal.width >= _TWO_COLUMNS_FROM:
        half = (len(rows) + 1) // 2
        rows = [left + right for left, right in zip(rows[:half], [*rows[half:], []], strict=False)]
    terminal.table(rows)


def list_cards(context: Context, cards: Sequence[Card]) -> None:
    """`amirza cards`."""
    say, terminal = context.say, context.terminal
    for number, card in enumerate(cards, 1):
        starter, deck = card.id in STARTER, DECKS[card.id]
        if context.json:
            about = {"id": card.id, "name": card.title(say), "deck": deck, "coins": card.coins, "starter": starter}
            terminal.json(about | {"takes": card.takes or None, "aloud": card.aloud, "text": effect_text(card, say)})
            continue
        if number == 1 or deck != DECKS[cards[number - 2].id]:
            terminal.heading(say(f"cards.{deck}"))
        title = card.title(say) + " ⭐" * starter
        terminal.row([(say.value(number), "accent"), (title, "good"), price_text(card, say), (card.id, "dim")], 2)
        terminal.show(effect_text(card, say))
    if not context.json:
        terminal.show()
        terminal.tell("hunt.cards-note", "dim")
