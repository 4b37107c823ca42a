"""Sampled headwords are inflected by this file's own tables, which share nothing with the lexicon's grammar."""

import random

import pytest

Z = "\u200c"
IRREGULAR = {"رفتن": "رو", "ساختن": "ساز", "نوشتن": "نویس", "گفتن": "گوی", "شکستن": "شکن", "فرمودن": "فرمای"}


def attach(word, ending):
    return word + (ending.lstrip(Z) if word[-1] in "اآأدذرزژوؤ" else ending)


def noun_forms(word, reading):
    if (word[-1], reading[-1]) in (("ه", "e"), ("ی", "i")):
        endings = [Z + ending for ending in ("ای", "ام", "ات", "اش", "مان", "تان", "شان")]
    elif reading[-1] in "âuo":
        endings = ["ی", "یی", "یم", "یت", "یش", "یمان", "یتان", "یشان", "ست"]
    else:
        endings = ["ی", "م", "ت", "ش", "مان", "تان", "شان"]
    return [attach(word, ending) for ending in [*endings, *(f"{Z}ها{more}" for more in ("", "ی", "یی", "یم", "یشان"))]]


def verb_forms(past, present):
    persons = ["م", "ی", "یم", "ید", "ند"]
    forms = [start + past + person for start in ("", "ن", f"می{Z}", f"نمی{Z}") for person in [*persons, ""]]
    forms += [start + present + person for start in ("ب", "ن", f"می{Z}", f"نمی{Z}") for person in [*persons, "د"]]
    forms += [f"{start}{past}ه{Z}{person}" for start in ("", "ن") for person in ("ام", "ای", "ایم", "اید", "اند")]
    return [*forms, f"م{present}ید", f"می{Z}{present}مش", f"{past}یمشان", f"خواهم {past}", f"{past}ه بودند"]


@pytest.fixture(scope="module")
def sampled(lexicon):
    words = [word for word in random.Random(13).sample(list(lexicon), 1200) if len(word) > 1]
    return [(word, lexicon.lookup(word).senses[0]) for word in words]


def untraced(lexicon, lemma, forms):
    """A listed misspelling outranks the grammar, and so میزند is no form of میز."""
    wrong = (form for form in forms if lemma not in lexicon.lemmas(form))
    return [form for form in wrong if lexicon.check(form).rule != "misspellings"]


def test_every_noun_takes_every_ending(lexicon, sampled):
    nouns = [
        (word, sense.pronunciation)
        for word, sense in sampled
        if sense.pos == "noun" and "plural" not in sense.labels and word[-1] not in "ءة"
        if word[-1] != "ی" or sense.pronunciation[-1] != "â"  # spelling books differ on the endings of کبری
    ]
    assert len(nouns) > 500
    assert [form for word, reading in nouns for form in untraced(lexicon, word, noun_forms(word, reading))] == []


def test_every_adjective_compares(lexicon, sampled):
    adjectives = [
        word for word, sense in sampled if sense.pos == "adjective" and not word.endswith(("تر", "ترین", "ء"))
    ]
    assert len(adjectives) > 200
    forms = {word: [attach(word, Z + ending) for ending in ("تر", "ترین", "تری")] for word in adjectives}
    assert [form for word in adjectives for form in untraced(lexicon, word, forms[word])] == []


def test_every_verb_has_every_person_and_tense(lexicon):
    preverbs = ("بر", "در", "باز", "فرو", "فرا", "وا", "ور")
    regular = [
        word
        for word in lexicon
        if word.endswith(("یدن", "اندن")) and len(word) > 5 and word[0] not in "اآ" and Z not in word
        if not word.startswith(preverbs) and lexicon.lookup(word).pos[0] == "verb"
    ]
    assert len(regular) > 200
    stems = {word: word[:-3] if word.endswith("یدن") else word[:-2] for word in random.Random(13).sample(regular, 60)}
    stems |= IRREGULAR
    assert [form for verb, stem in stems.items() for form in untraced(lexicon, verb, verb_forms(verb[:-1], stem))] == []
