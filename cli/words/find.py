"""`find`: the words that some tiles make."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from dorehami.cli.context import Context
from dorehami.cli.words.asking import one_after_another
from dorehami.inputs.errors import InputError
from dorehami.lexicon import Lexicon
from dorehami.lexicon.forms import MAX_TILES
from dorehami.lexicon.text import key_tiles, read_rack

MOST_LISTED = 100_000  # for a rack larger than the game's
MOST_COUNTED = 1000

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
        common: bool = False,
    ) -> None:
        if any(number is not None and number < 1 for number in (length, shortest, longest)):
            raise InputError("words.bad-length")
        lengths = [number for number in (shortest, length, longest) if number is not None]
        if lengths != sorted(lengths):
            raise InputError("words.lengths-disagree")
        if common and everything:
            raise InputError("words.common-or-all")
        self.shape: dict[str, Any] = {
            "length": length,
            "min_length": shortest or 2,
            "max_length": longest,
            "pattern": pattern,
        }
        self.allow_names, self.allow_inflected = allow_names, allow_inflected
        self.allow_offensive, self.everything, self.common = allow_offensive, everything, common

    def run(self, lexicon: Lexicon, rack: str, *, everything: bool) -> list[str]:
        return lexicon.find(
            rack,
            **self.shape,
            allow_names=everything or self.allow_names,
            allow_inflected=everything or self.allow_inflected,
            allow_rare=everything,
            allow_offensive=self.allow_offensive,
            common=self.common,
            refuse_over=MOST_LISTED if len(rack) > MAX_TILES else None,
        )


def find_words(context: Context, letters: str, search: Search | None = None) -> int:
    """Print the words, longest first and then commonest, and return the exit code."""
    search = search or Search()
    lexicon, terminal, rack = context.lexicon, context.terminal, read_rack(letters)
    everything = search.run(lexicon, rack, everything=True) if search.everything else []
    words = search.run(lexicon, rack, everything=False)
    playable = set(map(key_tiles, words))
    held_back = {word: lexicon.verdict(word) for word in everything if key_tiles(word) not in playable}
    listed = sorted([*words, *held_back], key=lambda word: -len(key_tiles(word))) if held_back else words
    if context.json:
        terminal.json({"words": listed, "not_playable": held_back} if search.everything else {"words": words})
    elif terminal.is_screen:
        _show(context, rack, search, words, held_back)
    elif listed:
        terminal.show("\n".join(listed))
    return 0


def ask_racks(context: Context, search: Search | None = None) -> int:
    """Find the words of one rack after another."""
    return one_after_another(context, "words.ask-rack", lambda line: find_words(context, line, search))


def _show(context: Context, rack: str, search: Search, words: Sequence[str], held_back: Mapping[str, str]) -> None:
    """The words that people know come first, and then the others."""
    lexicon, terminal = context.lexicon, context.terminal
    terminal.tell("words.found" if words else "words.found-none", count=len(words), rack=" ".join(rack))
    known = set(filter(lexicon.is_common, words))
    _show_by_length(context, [word for word in words if word in known], {})
    if known and len(known) < len(words) + len(held_back):
        terminal.show()
        terminal.tell("words.less-known", "accent")
    _show_by_length(context, [*(word for word in words if word not in known), *held_back], held_back)
    if search.everything:
        kinds = list(held_back.values())
        _show_counts(context, "words.not-playable", {kind: kinds.count(kind) for kind in _HELD_BACK}, len(kinds) + 1)
    elif not search.common:
        counts = lexicon.count_held_back(rack, words, most=MOST_COUNTED, **search.shape)
        _show_counts(context, "words.held-back", counts, MOST_COUNTED)


def _show_by_length(context: Context, words: Sequence[str], held_back: Mapping[str, str]) -> None:
    say, terminal = context.say, context.terminal
    groups: dict[int, list[str]] = {}
    for word in words:
        groups.setdefault(len(key_tiles(word)), []).append(word)
    for length, group in sorted(groups.items(), reverse=True):
        terminal.heading(say("words.length", length=length, count=len(group)))
        if playable := [word for word in group if word not in held_back]:
            terminal.row(playable, 2)
        for kind in _HELD_BACK:
            if marked := [(word, "dim") for word in group if held_back.get(word) == kind]:
                terminal.row([(say(f"words.mark-{kind}"), "accent"), *marked], 2)


def _show_counts(context: Context, key: str, counts: Mapping[str, int], most: int) -> None:
    say = context.say
    shown = {kind: say("words.at-least", count=count) if count >= most else count for kind, count in counts.items()}
    if said := [say(f"words.count-{kind}", count=count) for kind, count in shown.items() if count]:
        context.terminal.show()
        context.terminal.tell(key, "dim", counts=said)
