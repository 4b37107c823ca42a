"""`find`: the words that some tiles make. This is on the quick path, so it imports little."""

from __future__ import annotations

from dorehami.inputs.errors import InputError
from dorehami.lexicon.text import read_rack, tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from dorehami.cli.context import Context
    from dorehami.lexicon import Lexicon

_HELD_BACK = ("name", "inflected", "rare")


class Search:
    """Which words are wanted. `everything` adds the names, inflected forms and rare words that are not playable."""

    def __init__(
        self,
        *,
        length: int | None = None,
        shortest: int | None = None,
        longest: int | None = None,
        pattern: str | None = None,
        allow_names: bool = False,
        allow_inflected: bool = False,
        allow_offensive: bool = False,
        everything: bool = False,
    ) -> None:
        if any(number is not None and number < 1 for number in (length, shortest, longest)):
            raise InputError("words.bad-length")
        lengths = [number for number in (shortest, length, longest) if number is not None]
        if lengths != sorted(lengths):
            raise InputError("words.lengths-disagree")
        self.length, self.shortest, self.longest, self.pattern = length, shortest or 2, longest, pattern
        self.allow_names, self.allow_inflected = allow_names, allow_inflected
        self.allow_offensive, self.everything = allow_offensive, everything

    def run(self, lexicon: Lexicon, rack: str, *, everything: bool) -> list[str]:
        return lexicon.find(
            rack,
            length=self.length,
            min_length=self.shortest,
            max_length=self.longest,
            pattern=self.pattern,
            allow_names=everything or self.allow_names,
            allow_inflected=everything or self.allow_inflected,
            allow_rare=everything,
            allow_offensive=self.allow_offensive,
        )


def find_words(context: Context, letters: str, search: Search | None = None) -> int:
    """Print the words, longest first and then commonest, and return the exit code."""
    search = search or Search()
    lexicon, terminal, rack = context.lexicon, context.terminal, read_rack(letters)
    words = search.run(lexicon, rack, everything=False)
    on_screen = terminal.is_screen and not context.json
    held_back: dict[str, str] = {}
    if search.everything or on_screen:
        playable = set(map(tiles, words))
        others = (word for word in search.run(lexicon, rack, everything=True) if tiles(word) not in playable)
        held_back = {word: lexicon.verdict(word) for word in others}
    if search.everything:
        words = sorted([*words, *held_back], key=lambda word: -len(tiles(word)))
    if context.json:
        terminal.json({"words": words, "not_playable": held_back} if search.everything else {"words": words})
    elif on_screen:
        _show_by_length(context, rack, words, held_back)
        _show_held_back(context, held_back, shown=search.everything)
    elif words:
        terminal.show("\n".join(words))
    return 0


def ask_racks(context: Context, search: Search | None = None) -> int:
    """Find the words of one rack after another."""
    from dorehami.cli.words.asking import one_after_another

    return one_after_another(context, "words.ask-rack", lambda line: find_words(context, line, search))


def _show_by_length(context: Context, rack: str, words: Sequence[str], held_back: Mapping[str, str]) -> None:
    say, terminal = context.say, context.terminal
    terminal.tell("words.found" if words else "words.found-none", count=len(words), rack=" ".join(rack))
    groups: dict[int, list[str]] = {}
    for word in words:
        groups.setdefault(len(tiles(word)), []).append(word)
    for length, group in groups.items():
        terminal.heading(say("words.length", length=length, count=len(group)))
        if playable := [word for word in group if word not in held_back]:
            terminal.row(playable, 2)
        for kind in _HELD_BACK:
            if marked := [(word, "dim") for word in group if held_back.get(word) == kind]:
                terminal.row([(say(f"words.mark-{kind}"), "accent"), *marked], 2)


def _show_held_back(context: Context, held_back: Mapping[str, str], *, shown: bool) -> None:
    kinds = list(held_back.values())
    counts = [context.say(f"words.count-{kind}", count=kinds.count(kind)) for kind in _HELD_BACK if kind in kinds]
    if counts:
        context.terminal.show()
        context.terminal.tell("words.not-playable" if shown else "words.held-back", "dim", counts=counts)
