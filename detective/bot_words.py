"""How a bot picks its word as the witness."""

from __future__ import annotations

from random import Random

from dorehami.detective.checks import columns
from dorehami.detective.meaning import FITS
from dorehami.detective.meaning_words import key_of
from dorehami.detective.mind import Mind
from dorehami.detective.state import MAX_PHRASE
from dorehami.detective.view import View

_SHORTLIST = 12
# A theme's own name is a plainer clue than the many words under it.
_PLAIN_WORD = 8
# For a hand whose captions mean nothing to a bot.
_VAGUE_WORDS = ("زندگی", "خیال", "خاطره", "راز", "سفر", "امید", "زمان", "آرامش", "دوستی", "رنگ")


def choose_word(view: View, mind: Mind, random: Random) -> str:
    """A word on the theme that suits two cards of the hand, and is broad enough for the others to answer."""
    used = {key_of(word) for word in (*view.past_words, view.theme, view.unknown)}
    clues = dict.fromkeys(word for card in view.hand for word in mind.clues(card))
    words = [
        word for word in clues if key_of(word) not in used and columns(word) <= MAX_PHRASE and mind.is_polite(word)
    ]
    if not words:
        return random.choice(_VAGUE_WORDS)
    second_fit = {word: sorted(mind.fit(word, card) for card in view.hand)[-2] for word in words}
    ranks = {word: (mind.belongs(word, view.theme), second_fit[word] >= FITS) for word in words}
    top = max(ranks.values())
    best = [word for word in words if ranks[word] == top]
    weights = [(0.1 + second_fit[word]) ** 2 * (_PLAIN_WORD if mind.is_theme(word) else 1) for word in best]
    return max(random.choices(best, weights, k=_SHORTLIST), key=mind.reach)
