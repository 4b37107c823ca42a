import pytest
from hypothesis import given
from hypothesis import strategies as st

from dorehami.lexicon import InputError, tiles
from dorehami.lexicon.text import HALF_SPACE, LETTERS, clean, missing_tiles, read_rack, sort_key


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("كيف", "کیف"),
        ("ب\u06beار", "بهار"),
        ("ﮐﺘﺎﺏ", "کتاب"),
        ("کتــاب", "کتاب"),
        ("کِشتی", "کشتی"),
        ("معلّم", "معلم"),
        ("حتماً", "حتما"),
        ("\u200fکتاب\u200e", "کتاب"),
        ("\ufeffکتاب\u00a0", "کتاب"),
        ("\u200cکتاب\u200c\u200c", "کتاب"),
        ("ا\u0653ب", "آب"),
        ("خانهٔ", "خانه"),
        ("خانۀ", "خانه"),
    ],
)
def test_a_word_as_people_type_it(lexicon, typed, word):
    ruling = lexicon.check(typed)
    assert (ruling.input, ruling.word, ruling.verdict, ruling.played_as) == (typed, word, "word", word)
    assert lexicon.verdict(typed) == "word"
    assert tiles(typed) == tiles(word)


@given(st.text(LETTERS + HALF_SPACE, max_size=8))
def test_a_mark_changes_nothing_in_how_half_spaces_are_cleaned(text):
    assert clean(text) == clean(text + "\u064e")


@pytest.mark.parametrize(
    ("word", "spelt"),
    [("دل‌تنگی", "دلتنگی"), ("آسمان", "اسمان"), ("مؤثر", "موثر"), ("مسئله", "مسیله"), ("امضاء", "امضا"), ("جزء", "جزء")],
)
def test_tiles(word, spelt):
    assert tiles(word) == spelt


@pytest.mark.parametrize("typed", ["کتاب", "ک ت ا ب", "ک،ت،ا،ب", "ك,ت,آ,ب"])
def test_a_rack_with_or_without_separators(typed):
    assert read_rack(typed) == "کتاب"


def test_a_tile_is_used_once():
    assert missing_tiles("نان", "نام") == "ن"
    assert missing_tiles("نان", "نا?") == ""


def test_dictionary_order():
    assert " ".join(sorted(["لب", "هم", "گل", "وی", "تا", "پا"], key=sort_key)) == "پا تا گل لب وی هم"


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("کتاب\0", "input.control-character"),
        ("کتا\ud800ب", "input.control-character"),
        (" \u200c", "input.empty-word"),
        ("ب" * 100_000, "input.word-too-long"),
    ],
    ids=["nul", "surrogate", "empty", "long"],
)
def test_what_is_no_word_is_refused(lexicon, text, key):
    for ask in lexicon.check, lexicon.lookup, lexicon.suggest:
        with pytest.raises(InputError) as refusal:
            ask(text)
        assert refusal.value.key == key
    assert lexicon.verdict(text) == "unknown"
    assert (lexicon.lemmas(text), lexicon.frequency(text), lexicon.is_offensive(text)) == ((), 0.0, False)
