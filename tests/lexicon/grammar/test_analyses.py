import pytest

from tests.lexicon.cases import cases


@pytest.mark.parametrize(("word", "lemma", "pieces"), cases("analyses.txt"))
def test_a_form_is_taken_apart(lexicon, word, lemma, pieces):
    entry = lexicon.lookup(word)
    assert (entry.ruling.verdict, entry.rule, entry.lemma) == ("inflected", "grammar", lemma)
    assert [":".join(piece) for piece in entry.analysis] == pieces.split()


@pytest.mark.parametrize(("word", "lemma"), cases("right/*.txt"))
def test_a_right_form_is_right(lexicon, word, lemma):
    assert lexicon.check(word).spelt_right
    assert lemma in lexicon.lemmas(word)


@pytest.mark.parametrize("word", cases("wrong/*.txt"))
def test_a_wrong_form_is_not_accepted(lexicon, word):
    assert word not in lexicon
    assert not lexicon.check(word).spelt_right


@pytest.mark.parametrize("word", ["ماش", "کارت", "باران", "تنها", "اژدها", "میوه", "میدان"])
def test_a_word_of_its_own_is_not_taken_apart(lexicon, word):
    entry = lexicon.lookup(word)
    assert (entry.ruling.verdict, entry.lemma, entry.analysis) == ("word", word, ((word, "stem"),))


def test_every_lemma_of_a_spelling(lexicon):
    assert lexicon.lemmas("کارت") == ("کارت", "کار")
    assert lexicon.lemmas("باران") == ("باران",)
    assert set(lexicon.lemmas("مردم")) >= {"مردم", "مرد", "مردن"}
    assert lexicon.lemmas("ذغال") == ()
