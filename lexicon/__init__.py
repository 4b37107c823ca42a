"""The Persian word engine: verdicts, suggestions, words from letters and metre. Start at `Lexicon`."""

from dorehami.inputs.errors import InputError
from dorehami.lexicon.dictionary.senses import Sense
from dorehami.lexicon.engine import Lexicon
from dorehami.lexicon.house import HouseList
from dorehami.lexicon.rulings import Entry, Ruling
from dorehami.lexicon.text import tiles

__all__ = ["Entry", "HouseList", "InputError", "Lexicon", "Ruling", "Sense", "tiles"]
