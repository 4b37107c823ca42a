from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dorehami.lexicon import InputError, Lexicon
from dorehami.lexicon.text import HALF_SPACE, LETTERS, sort_key

VERDICTS = {
    "word": "کتاب دل‌تنگی میوه میدان تنها اژدها ماش کارت رفتن کتب ترب کاچی یشمی بهار امید باران علی شوید و ای",
    "inflected": "کتاب‌ها رفتم دانش‌آموزها خانه‌ی بزرگ‌تر مردان",
    "name": "تهران ایران شیراز آلمان محمد عباس",
    "rare": "ارتخاخ",
    "unknown": "ذغال ساتع التفاط سپاسگذار نمازگذار خبرگذاری اسمان میرود قثصضش book 123",
}


@pytest.mark.parametrize(("word", "verdict"), [(w, verdict) for verdict in VERDICTS for w in VERDICTS[verdict].split()])
def test_verdict(lexicon, word, verdict):
    ruling = lexicon.check(word)
    assert (ruling.word, ruling.verdict, lexicon.verdict(word)) == (word, verdict, verdict)
    assert ruling.spelt_right == (word in lexicon) == (verdict in ("word", "inflected", "name"))


@pytest.mark.parametrize(
    ("word", "agreed", "played_as", "reason"),
    [
        ("کتاب", "", "کتاب", "word"),
        ("اسمان", "", "آسمان", "same-tiles"),
        ("امضاء", "", "امضاء", "word"),
        ("آب میوه", "", "آبمیوه", "joined"),
        ("کتاب‌ها", "", None, "inflected"),
        ("کتاب‌ها", "inflected", "کتاب‌ها", "inflected"),
        ("میرود", "", None, "inflected"),
        ("میرود", "inflected", "می‌رود", "same-tiles"),
        ("آلمان", "", None, "name"),
        ("آلمان", "names", "آلمان", "name"),
        ("تهرانم", "inflected", None, "name"),
        ("تهرانم", "names", None, "inflected"),
        ("تهرانم", "names inflected", "تهرانم", "inflected"),
        ("ارتخاخ", "names inflected", None, "rare"),
        ("ذغال", "", None, "unknown"),
        ("و", "", None, "too-short"),
        ("نمایشنامه‌نویسی", "", None, "too-long"),
        ("جزء", "", None, "no-tile"),
    ],
)
def test_what_the_game_does(lexicon, word, agreed, played_as, reason):
    ruling = lexicon.check(word, allow_names="names" in agreed, allow_inflected="inflected" in agreed)
    assert (ruling.playable, ruling.played_as, ruling.reason) == (played_as is not None, played_as, reason)


@pytest.mark.parametrize(("variant", "standard"), [("مسأله", "مسئله"), ("اطاق", "اتاق"), ("کتابها", "کتاب‌ها")])
def test_a_variant_is_accepted_and_shows_the_standard(lexicon, variant, standard):
    assert lexicon.check(variant).spelt_right
    assert lexicon.check(variant).standard == standard
    assert lexicon.check(standard).spelt_right
    assert lexicon.check(standard).standard is None


@pytest.mark.parametrize("word", ["تأثیری", "تاثیری", "رئیسم", "رییسم"])
def test_a_form_may_keep_or_drop_its_stems_hamza(lexicon, word):
    assert word in lexicon


def test_lookup_gives_the_grounds(lexicon):
    entry = lexicon.lookup("کتاب‌ها")
    assert (entry.lemma, entry.tiles, entry.meaning, entry.offensive) == (
        "کتاب",
        "کتابها",
        lexicon.lookup("کتاب").meaning,
        False,
    )
    assert "noun" in entry.pos
    assert {"hazm", "lilak"} <= set(entry.sources)
    assert 0 < entry.frequency < lexicon.frequency("کتاب") < lexicon.frequency("از")
    nothing = lexicon.lookup("قثصضش")
    assert (nothing.lemma, nothing.pos, nothing.frequency, nothing.sources, nothing.analysis) == (None, (), 0, (), ())


@pytest.mark.parametrize("word", ["جنده", "جنده‌ها", "جنده‌هایشان", "گوزیدم", "می‌گوزند"])
def test_an_offensive_word_is_judged_truthfully_and_never_offered(lexicon, word):
    assert word in lexicon
    assert lexicon.is_offensive(word)
    assert word not in lexicon.find(word, allow_inflected=True)
    assert word in lexicon.find(word, allow_inflected=True, allow_offensive=True)
    assert not any(map(lexicon.is_offensive, lexicon.suggest(word[0] + word, 50)))


def test_everyday_words(lexicon):
    assert [lexicon.is_everyday(word) for word in ("سیب", "استیضاح", "تهران", "سیب‌ها")] == [True, False, False, False]


def test_headwords_by_prefix_and_in_all(lexicon):
    words = list(lexicon.starting_with("كتاب"))
    assert {"کتاب", "کتابخانه"} <= set(words)
    assert words == sorted(words, key=sort_key)
    assert {lexicon.verdict(word) for word in words} == {"word"}
    assert list(lexicon.starting_with("\ud800")) == []
    assert len(lexicon) == len(set(lexicon)) >= 45_000


def test_the_frequent_headwords_are_those_at_or_above_a_frequency(lexicon):
    assert set(lexicon.frequent(5)) == {word for word in lexicon if lexicon.frequency(word) >= 5} >= {"کار"}


@given(st.text(LETTERS + HALF_SPACE + " ", max_size=6) | st.text(max_size=6))
def test_any_text_gets_one_verdict_or_a_refusal(lexicon, text):
    try:
        entry = lexicon.lookup(text)
    except InputError:
        assert lexicon.verdict(text) == "unknown"
    else:
        assert entry.ruling.verdict == lexicon.verdict(text)
        assert all(word in lexicon for suggestion in entry.ruling.suggestions for word in suggestion.split())


def test_threads_may_share_a_fresh_lexicon(lexicon):
    def ask(shared):
        return shared.find("کتابدرمنه"), shared.suggest("کتاپ"), shared.lemmas("مدادهایمان")

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(ask, [Lexicon()] * 8)) == [ask(lexicon)] * 8
