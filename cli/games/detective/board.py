"""The table, a hand and a notebook, line by line. Each is left out where the board shows it."""

from __future__ import annotations

from collections.abc import Sequence

from dorehami.cli.terminal.output import Terminal
from dorehami.detective.deck.cards import Card
from dorehami.detective.game.checks import columns
from dorehami.detective.game.state import MAX_PHRASE
from dorehami.detective.game.view import View

# What a private screen holds besides its cards: headings, the notebook and the question.
_OTHER_ROWS = 11
# What stands before a card: a number, or a name.
_LABEL_COLUMNS = 12


def label(card: Card) -> str:
    return f"{card.emoji} {card.caption}".strip()


def show_round(terminal: Terminal, view: View, names: Sequence[str]) -> None:
    terminal.tell("detective.round", "title", number=view.round, rounds=view.rounds, witness=names[view.witness])
    if view.theme:
        terminal.tell("detective.theme-is", "accent", theme=view.theme)


def show_table(terminal: Terminal, view: View, names: Sequence[str], *, brief: bool = False) -> None:
    """Each player's cards, the witness's first. A brief table is emoji alone, with a line for each player."""
    if not view.played or terminal.board:
        return
    terminal.heading(terminal.say("detective.on-table"))
    rows: list[list[str | tuple[str, str]]] = []
    for seat in dict.fromkeys(played.seat for played in view.played):
        cards = [played.card for played in view.played if played.seat == seat]
        texts = [" + ".join(card.emoji or card.caption for card in cards)] if brief else map(label, cards)
        rows += [[(names[seat], "dim" if place else "accent"), text] for place, text in enumerate(texts)]
    terminal.table(rows)


def is_crowded(terminal: Terminal, view: View) -> bool:
    """Whether the whole table and this seat's hand would overflow a private screen, which costs a key to page."""
    cards = [*view.hand, *(played.card for played in view.played)]
    rows = sum(1 + (columns(label(card)) + _LABEL_COLUMNS) // terminal.width for card in cards)
    return terminal.is_screen and rows + _OTHER_ROWS > terminal.size.lines


def show_hand(terminal: Terminal, view: View) -> None:
    if view.hand and not terminal.board:
        terminal.heading(terminal.say("detective.your-hand"))
        numbered = enumerate(view.hand, 1)
        terminal.table([[(terminal.say.value(number), "accent"), label(card)] for number, card in numbered])


def show_notebook(terminal: Terminal, view: View, name: str) -> None:
    """Two lines of one width and colour, whatever the role and however long the word."""
    if terminal.board:
        return
    terminal.heading(terminal.say("detective.your-notebook", name=name))
    for text in (terminal.say(f"detective.role-{view.role}"), view.word or terminal.say("detective.no-word")):
        terminal.show(notebook_line(text, MAX_PHRASE + 2), "accent")


def notebook_line(text: str, width: int) -> str:
    spare = width - columns(text)
    return f"{'.' * (spare // 2)} {text} {'.' * (spare - spare // 2)}"
