"""The Persian word engine: verdicts, suggestions, words from letters and metre. Start at `Lexicon`."""

from typing import TYPE_CHECKING

from dorehami.inputs.errors import InputError
from dorehami.lexicon.dictionary.senses import Sense
from dorehami.lexicon.engine import Lexicon
from dorehami.lexicon.house import HouseList
from dorehami.lexicon.rulings import Entry, Ruling
from dorehami.lexicon.text import tiles

__all__ = [
    "Dictionary",
    "Entry",
    "HouseList",
    "InputError",
    "Lexicon",
    "Ruling",
    "Sense",
    "export_dictionary",
    "index_dictionary",
    "tiles",
]

if TYPE_CHECKING:
    from dorehami.lexicon.added.export import export_dictionary
    from dorehami.lexicon.added.index import Dictionary
    from dorehami.lexicon.added.indexing import index_dictionary
else:
    _LATE = {"Dictionary": "index", "index_dictionary": "indexing", "export_dictionary": "export"}

    def __getattr__(name):
        """These are loaded on first use, so that a quick `check` does not pay for them."""
        if name not in _LATE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(__import__(f"{__name__}.added.{_LATE[name]}", fromlist=[name]), name)
