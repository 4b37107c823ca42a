import pickle
from concurrent.futures import ProcessPoolExecutor

import pytest

from dorehami.lexicon import HouseList, Lexicon, Sense


def test_each_reading_has_its_own_sense(lexicon):
    boat, wrestling = lexicon.lookup("کشتی").senses[:2]
    assert (boat.pronunciation, boat.pos, boat.source, "everyday" in boat.labels) == ("kašti", "noun", "dorehami", True)
    assert ("آب" in boat.meaning, wrestling.pronunciation, "ورزش" in wrestling.meaning) == (True, "košti", True)
    assert lexicon.lookup("کشتی").meaning.startswith(f"۱) {boat.meaning} ۲) {wrestling.meaning}")


@pytest.mark.parametrize("word", ["دمنوش", "منچ", "الویه", "کشک‌بادمجان", "مصر", "چین", "مریم"])
def test_a_word_that_a_family_would_plead_is_playable_and_explained(lexicon, word):
    entry = lexicon.lookup(word)
    assert entry.ruling.playable
    assert any(sense.pos != "name" and len(sense.meaning.split()) > 1 for sense in entry.senses)


def test_a_plain_noun_is_only_a_noun(lexicon):
    assert (lexicon.lookup("کتاب").pos, lexicon.lookup("لپ‌تاپ").pronunciation) == (("noun",), ("laptâp",))


@pytest.mark.parametrize(("word", "headword"), [("کتاب‌هایم", "کتاب"), ("نمی‌رفتیم", "رفتن"), ("اسمان", "آسمان")])
def test_a_form_or_a_slip_has_the_senses_of_its_headword(lexicon, word, headword):
    entry = lexicon.lookup(word)
    assert (entry.headword, entry.senses) == (headword, lexicon.lookup(headword).senses)


def test_the_house_lists_meaning_comes_first(lexicon):
    entry = Lexicon(HouseList({"کتاب": "دوست خاموش"})).lookup("کتاب")
    assert entry.senses == (Sense(None, None, (), "دوست خاموش", "house"), *lexicon.lookup("کتاب").senses)
    assert (entry.meaning, entry.rule) == ("دوست خاموش", "house")


def test_nothing_sensitive_is_offered_as_a_rhyme(lexicon):
    assert lexicon.is_offensive("هولوکاست")
    assert not any(map(lexicon.is_offensive, lexicon.rhyme("شکلات", 10**20)))


def test_rulings_and_entries_are_values(lexicon):
    for word in "کتاب", "کتتاب", "مسئولت":
        ruling, entry = lexicon.check(word), lexicon.lookup(word)
        assert {ruling, entry} == {Lexicon().check(word), Lexicon().lookup(word)}
        assert pickle.loads(pickle.dumps(entry)) == entry
        assert pickle.loads(pickle.dumps(ruling)).suggestions == ruling.suggestions
    assert lexicon.check("تهران") != lexicon.check("تهران", allow_names=True)


def test_a_process_pool_can_take_a_lexicon_and_return_its_rulings():
    lexicon, words = Lexicon(HouseList(["فسقلوک"])), ["فسقلوک", "کتتاب"]
    with ProcessPoolExecutor(1) as pool:
        assert list(pool.map(lexicon.check, words)) == list(map(lexicon.check, words))
