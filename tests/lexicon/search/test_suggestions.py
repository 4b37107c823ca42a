import pytest

from tests.lexicon.cases import cases


@pytest.mark.parametrize(("typed", "meant"), cases("suggested/*.txt"))
def test_the_word_that_was_meant_comes_first(lexicon, typed, meant):
    ruling = lexicon.check(typed)
    assert ruling.verdict == "unknown"
    assert ruling.suggestions[0] == meant


def test_a_word_typed_in_english_is_not_played_unasked(lexicon):
    assert not lexicon.check(";jhf").playable


def test_a_right_word_needs_none(lexicon):
    assert lexicon.check("کتاب").suggestions == ()


@pytest.mark.parametrize("limit", [0, 1, 5, 10])
def test_the_limit(lexicon, limit):
    assert len(set(lexicon.suggest("کتپ", limit))) == limit


@pytest.mark.parametrize("text", ["123", "!!!", "ژضظثژضظثژضظث", "ء"])
def test_nothing_is_made_up_for_noise(lexicon, text):
    assert lexicon.suggest(text) == []


def test_a_split_needs_two_likely_words(lexicon):
    assert "بوسی بله" not in lexicon.suggest("بوسیبله", 50)
    assert lexicon.suggest("بوسیبله")[0] in ("بوسیله", "به‌وسیله")


@pytest.mark.parametrize(
    ("word", "meant"), [("مسئولت", "مسئولیت"), ("کتابت", None), ("می‌روی", None), ("دفترم", None), ("نمی‌آرم", None)]
)
def test_a_right_form_keeps_its_verdict_and_may_get_a_note(lexicon, word, meant):
    ruling = lexicon.check(word)
    assert (ruling.spelt_right, ruling.maybe_meant, ruling.suggestions) == (True, meant, ())
