"""Right forms that people mostly write for a spoken word: میرم is a form of مردن, but nearly always means می‌روم."""

from dorehami.lexicon.forms import INFLECTED, OFFENSIVE, SPOKEN, Form
from dorehami.lexicon.text import HALF_SPACE
from dorehami.lexicon.vocabulary import Vocabulary

LIKELY_SAID = 5.7  # the weight of a short spoken stem of one of the commonest verbs

_USUAL_IN_A_VERB = frozenset({"past-stem", "continuous", "subjunctive", "imperative", "negative"})
_CONTINUOUS = "می" + HALF_SPACE


def said_for(vocabulary: Vocabulary, form: Form) -> str | None:
    """The written form of a right word's likelier spoken reading. The verdict stands, and this is only a note."""
    word = form.spelling
    if form.verdict != INFLECTED or " " in word:
        return None
    if (listed := vocabulary.store.form(word)) and listed.flags & SPOKEN:
        return vocabulary.store.link(word)
    verb = vocabulary.speech.written_verb(word)
    if verb is None or verb.weight < LIKELY_SAID or verb.flags & OFFENSIVE or verb.spelling == word:
        return None
    lacks_half_space = _CONTINUOUS in verb.spelling and HALF_SPACE not in word
    return verb.spelling if lacks_half_space or not _is_everyday_verb(vocabulary, word) else None


def _is_everyday_verb(vocabulary: Vocabulary, word: str) -> bool:
    """Whether it is a usual form of an everyday verb as it stands, like بدید."""
    verbs = (form for form in vocabulary.parses(word) if _USUAL_IN_A_VERB & {label for _, label in form.pieces})
    return any(infinitive.is_everyday for form in verbs if (infinitive := vocabulary.listed(form.lemma)))
