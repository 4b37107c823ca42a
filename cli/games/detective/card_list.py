"""`detective cards`."""

from __future__ import annotations

from dorehami.cli.context import Context
from dorehami.cli.games.detective.board import label
from dorehami.detective.deck.cards import builtin_deck, from_folder
from dorehami.detective.deck.meaning import meaning_of
from dorehami.detective.game.checks import read_phrase


def list_cards(context: Context, word: str | None, folder: str | None) -> None:
    cards = builtin_deck() if folder is None else from_folder(folder)
    heading = "detective.cards-all"
    if word is not None:
        word, meaning, by_id = read_phrase(word), meaning_of(cards, context.lexicon), {card.id: card for card in cards}
        cards = tuple(by_id[card_id] for card_id in meaning.cards_for(word))
        heading = f"detective.cards-{'fitting' if cards else 'none' if meaning.knows(word) else 'unknown'}"
    if context.json:
        context.terminal.json({"word": word, "cards": [card.id for card in cards]})
        return
    context.terminal.tell(heading, "title", count=len(cards), word=word)
    context.terminal.table([[(card.id, "dim"), label(card)] for card in cards])
