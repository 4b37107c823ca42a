"""Tells when a right word is probably a slip for another. The verdict stands, and this is only a note."""

from dorehami.lexicon.edits import one_slip_away
from dorehami.lexicon.forms import INFLECTED, OFFENSIVE, VARIANT, WORD, Form
from dorehami.lexicon.search.homographs import said_for
from dorehami.lexicon.text import HALF_SPACE, key_tiles
from dorehami.lexicon.vocabulary import Vocabulary

# On the Zipf scale. A word this common is never taken for a slip, and one that was meant is at least so common.
NEVER_A_SLIP = 3.4
LEAST_MEANT = 3.0
LEAST_SEEN = 1.0  # what an unseen word counts as
# How far the other word's frequency must exceed this one's, beyond the cost of the slip.
MARGIN_FOR_A_FORM, MARGIN_FOR_A_WORD = 0.0, 0.8


def maybe_meant(vocabulary: Vocabulary, form: Form) -> str | None:
    """A far commoner word that is one slip from this right one: مسئولیت for مسئولت."""
    word, store = form.spelling, vocabulary.store
    if form.zipf >= NEVER_A_SLIP or form.is_everyday or " " in word or word in vocabulary.allowed:
        return None
    own = max(form.zipf if word in store.words else 0, LEAST_SEEN)
    margin = MARGIN_FOR_A_WORD if form.verdict == WORD else MARGIN_FOR_A_FORM
    for _, other in one_slip_away(store, key_tiles(word), own + margin):
        may_offer = other.zipf >= LEAST_MEANT and not other.flags & (OFFENSIVE | VARIANT)
        may_offer = may_offer and not said_for(vocabulary, other)  # می‌زاری is common only as speech
        if may_offer and not vocabulary.is_banned(other) and _is_another_word(vocabulary, form, other):
            return other.spelling
    return None


def _is_another_word(vocabulary: Vocabulary, form: Form, other: Form) -> bool:
    """A half-space is typed on purpose, and a form is no slip for another form of its own word."""
    if HALF_SPACE in form.spelling and _halves(form.spelling) != _halves(other.spelling):
        return False
    if form.verdict != INFLECTED and key_tiles(form.spelling) == key_tiles(other.spelling):
        return False
    return set(vocabulary.lemmas(form.spelling)).isdisjoint(vocabulary.lemmas(other.spelling))


def _halves(word: str) -> tuple[int, bool]:
    return word.count(HALF_SPACE), HALF_SPACE + "ها" in word
