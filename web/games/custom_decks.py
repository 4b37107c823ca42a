"""The table's own box, cards and pictures. They are named on the laptop: a phone can only choose among them."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path

from dorehami.amirza.hints.box import Box
from dorehami.detective.art.picture import svg
from dorehami.detective.deck import cards as pictures
from dorehami.detective.game.options import Options as DetectiveOptions
from dorehami.poison import deck as poisons
from dorehami.poison.game.options import Options as PoisonOptions


@dataclass(frozen=True)
class CustomDecks:
    box: Box = field(default_factory=Box)
    poison_cards: tuple[poisons.Card, ...] = ()
    picture_folder: str = ""
    picture_cards: tuple[pictures.Card, ...] = ()

    def with_pictures(self, folder: Path, *, resuming: bool = False) -> CustomDecks:
        cards = pictures.from_folder(folder, resuming=resuming)
        return replace(self, picture_folder=str(folder.absolute()), picture_cards=cards)

    def with_saved(self, options: object) -> CustomDecks:
        """Add what a saved game was played with, unless the laptop has named its own."""
        if isinstance(options, PoisonOptions) and not self.poison_cards and options.deck != poisons.builtin_deck():
            return replace(self, poison_cards=options.deck)
        if isinstance(options, DetectiveOptions) and not self.picture_cards and options.cards:
            found = self.with_pictures(Path(options.folder), resuming=True)
            dealt = {card.id for card in options.cards}
            return replace(found, picture_cards=tuple(card for card in found.picture_cards if card.id in dealt))
        return self

    def own_picture(self, card_id: str) -> tuple[Path, str] | None:
        """The file of one of the folder's cards, and its media type."""
        path = self._paths.get(card_id)
        return (path, pictures.MEDIA_TYPES[path.suffix.lower()]) if path and path.is_file() else None

    @cached_property
    def _paths(self) -> dict[str, Path]:
        return {card.id: Path(self.picture_folder, card.id) for card in self.picture_cards}


@lru_cache(maxsize=128)
def built_in_picture(card_id: str) -> str | None:
    try:
        return svg(card_id)
    except KeyError:
        return None
