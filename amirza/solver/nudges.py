"""Help for a stuck player. It uses only what that player can see, so it never gives the secret away."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from dorehami.amirza.game.actions import Hint
from dorehami.amirza.solver.advice import advise
from dorehami.amirza.solver.candidates import Puzzle, candidates
from dorehami.amirza.solver.familiar import is_well_known, meaning_as_hint
from dorehami.lexicon import Lexicon
from dorehami.lexicon.text import sort_key

IDEAS = 10
IDEAS_AMONG = 40


@dataclass(frozen=True)
class Nudge:
    """How many words fit. Then a card worth playing, or else the meaning of a word worth guessing, if it has one."""

    left: int
    card: Hint | None = None
    meaning: str | None = None


def ideas(puzzle: Puzzle, lexicon: Lexicon, random: Random) -> list[str]:
    """Some known words that the rack makes and the clues allow. They are sorted, so their order tells nothing."""
    words = [word.spelling for word in candidates(puzzle, lexicon)[:IDEAS_AMONG]]
    known = [word for word in words if is_well_known(word, lexicon)] or words
    return sorted(random.sample(known, min(IDEAS, len(known))), key=sort_key)


def nudge(puzzle: Puzzle, lexicon: Lexicon) -> Nudge:
    words, move = advise(puzzle, lexicon)
    if move is None or isinstance(move, Hint):
        return Nudge(len(words), move)
    return Nudge(len(words), meaning=meaning_as_hint(move.word, lexicon))
