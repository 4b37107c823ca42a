import pytest

from dorehami.lexicon import HouseList, Lexicon


@pytest.fixture(scope="module")
def house():
    allowed = {"زلمبوق": "خوراکی خانگی", "تهران": "", "سیب": "یک میوه", "شاسکول پلو": ""}
    return Lexicon(HouseList(allowed, ["کتاب", "آسمان", "نوشتن"]))


@pytest.mark.parametrize(("word", "reason"), [("زلمبوق", "house"), ("تهران", "house"), ("سیب", "word")])
def test_an_allowed_word_is_a_headword_everywhere(house, word, reason):
    ruling = house.check(word)
    assert (ruling.verdict, ruling.played_as, ruling.reason, house.verdict(word)) == ("word", word, reason, "word")
    assert word in house.find(word)
    assert word in house.starting_with(word[:2])
    assert word in house.suggest(word + word[-1])


def test_an_allowed_word_takes_endings_and_keeps_its_meaning(house):
    entry = house.lookup("زلمبوق‌ها")
    assert (entry.ruling.verdict, entry.lemma, entry.meaning) == ("inflected", "زلمبوق", "خوراکی خانگی")
    assert entry.sources == ("house",)
    assert "زلمبوق‌ها" in house.find("زلمبوقها", allow_inflected=True)


def test_an_allowed_phrase_is_played_by_its_tiles(house):
    assert house.check("شاسکولپلو").played_as == "شاسکول پلو"


@pytest.mark.parametrize("word", ["کتاب", "کتاب‌ها", "کتاب‌هایتان", "آسمان", "اسمان", "می‌نویسم"])
def test_a_ban_covers_a_words_spellings_and_forms(house, word):
    ruling = house.check(word, allow_inflected=True)
    assert (ruling.verdict, ruling.playable, ruling.reason, house.verdict(word)) == (
        "unknown",
        False,
        "banned",
        "unknown",
    )
    assert word not in house.find(word, allow_inflected=True)
    assert word not in house.suggest(word + word[-1], 20)


def test_a_ban_spares_other_headwords(house):
    assert house.check("کتابخانه").playable
    assert "کتاب" not in house.starting_with("کتا")
    assert not house.is_everyday("کتاب")


def test_a_banned_word_is_no_rhyme(lexicon):
    best = lexicon.rhyme("کتاب")[0]
    assert best not in Lexicon(HouseList(banned=[best])).rhyme("کتاب")


def test_the_count_of_headwords_follows_the_list(lexicon, house):
    assert len(house) == len(set(house)) == len(lexicon) + 3 - 3
    assert len(Lexicon(HouseList(["زلمبوق"]))) == len(lexicon) + 1
