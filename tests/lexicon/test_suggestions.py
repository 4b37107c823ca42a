import pytest

SLIPS = {
    "letters that sound alike": [("صابقه", "سابقه"), ("ازتراب", "اضطراب"), ("حاظر", "حاضر"), ("غورباقه", "قورباغه")],
    "dots": [("پنحره", "پنجره"), ("دانسگاه", "دانشگاه")],
    "keyboard neighbours": [("مدرسع", "مدرسه"), ("دانشگته", "دانشگاه"), ("خئرشید", "خورشید")],
    "a letter dropped, doubled or swapped": [("بیمرستان", "بیمارستان"), ("کتااب", "کتاب"), ("مدسره", "مدرسه")],
    "two slips": [("بیمرستن", "بیمارستان")],
    "madda and hamza": [("اسمان", "آسمان"), ("مسیولیت", "مسئولیت")],
    "tanvin": [("لطفن", "لطفا"), ("معمولن", "معمولا")],
    "half-spaces": [("می نویسیم", "می‌نویسیم"), ("میروم", "می‌روم"), ("گل ها", "گل‌ها"), ("ابر ها", "ابرها")],
    "a missing or extra space": [("کتابخوب", "کتاب خوب"), ("دانش گاه", "دانشگاه")],
    "a known misspelling": [("ذغال", "زغال")],
    "the stem of a form that no corpus has": [("قورباقه‌هایتان", "قورباغه‌هایتان"), ("خرگوس‌هایتان", "خرگوش‌هایتان")],
    "a keyboard left in English": [(";jhf", "کتاب"), ("Hslhk", "آسمان"), (";JHF", "کتاب")],
    "a stray sign": [("کتا1ب", "کتاب")],
}


@pytest.mark.parametrize(("typed", "meant"), [slip for slips in SLIPS.values() for slip in slips])
def test_the_word_that_was_meant_comes_first(lexicon, typed, meant):
    ruling = lexicon.check(typed)
    assert not ruling.spelt_right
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
