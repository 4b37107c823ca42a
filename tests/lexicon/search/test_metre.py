import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dorehami.data import path
from dorehami.lexicon import HouseList, Lexicon
from dorehami.lexicon.build.pronunciations import from_ipa, read_corrections, speak
from dorehami.lexicon.search import sounds
from dorehami.lexicon.search.metre import is_guessed, metres, readings
from dorehami.lexicon.text import LETTERS, sort_key


@pytest.mark.parametrize(
    ("word", "metre"),
    [("کتاب", "13"), ("خانه", "21"), ("باران", "22"), ("دست", "3"), ("شب", "2"), ("معلم", "122"), ("مسئله", "211")],
)
def test_syllables_are_weighed_as_in_prosody(word, metre):
    assert metres(word) == {metre}
    assert not is_guessed(word)


def test_a_word_with_two_readings_keeps_both(lexicon):
    assert readings("کِشتی") == ("kašti", "košti")
    assert metres("کرم") == {"3", "12"}
    assert [metres(match) for match in lexicon.rhyme("کرم", 2)] == [{"3"}, {"12"}]


def test_the_same_vowels_come_first_and_then_the_same_ending(lexicon):
    matches = lexicon.rhyme("کتاب", 1000)
    assert matches.index("حساب") < matches.index("نگاه") < matches.index("جواب") < matches.index("بزرگ")
    assert len(matches) == len(set(matches))


@pytest.mark.parametrize("word", ["کتاب", "مادر", "دل", "پنجره", "آشپزخانه", "تهران", "کتاب‌ها", "فسقلک"])
def test_every_match_is_another_playable_word_that_scans_alike(lexicon, word):
    matches = lexicon.rhyme(word)
    assert len(matches) == 10
    for match in matches:
        assert metres(match) <= metres(word)
        assert lexicon.check(match).verdict == "word"
        assert not lexicon.is_offensive(match)
        assert not set(lexicon.lemmas(match)) & {word, *lexicon.lemmas(word)}


def test_no_match_sounds_just_like_the_word(lexicon):
    assert "حیات" not in lexicon.rhyme("حیاط", 1000)
    assert "اتاق" not in lexicon.rhyme("اطاق", 1000)


def test_a_banned_word_is_never_offered():
    assert "حساب" not in Lexicon(HouseList(banned=["حساب"])).rhyme("کتاب", 1000)


@pytest.mark.parametrize(
    ("word", "reading"),
    [("سخت", "saxt"), ("خواب", "xâb"), ("ماست", "mâst"), ("پروانه", "parvâne"), ("سیاه", "siyâh"), ("دفتر", "daftar")],
)
def test_a_guess_puts_vowels_where_syllables_need_them(word, reading):
    assert sounds.guess(word) == reading


def test_a_form_is_guessed_from_its_stem():
    assert is_guessed("کتاب‌هایم")
    assert metres("کتاب‌ها") == {"132"}
    assert metres("book") == set()


@given(st.text(LETTERS, min_size=1, max_size=12))
def test_any_persian_spelling_has_a_metre(word):
    assert sounds.is_reading(sounds.guess(word))
    assert all(metres(word))


def test_the_built_data_holds_every_correction():
    corrections = read_corrections(Path(path("curated", "pronunciations.txt")))
    assert list(corrections) == sorted(corrections, key=sort_key)
    assert {word: list(readings(word)) for word in corrections} == corrections


@pytest.mark.parametrize(
    ("word", "ipa", "reading"),
    [("موج", "mˈoːdʒ", "mowj"), ("رئیس", "rˈaiːs", "ra'is"), ("سیاه", "siˈɑh", "siyâh"), ("بمب", "bˈoːmb", "bomb")],
)
def test_espeaks_habitual_slips_are_mended(word, ipa, reading):
    assert from_ipa(word, ipa) == reading


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="espeak-ng is needed only to build the data")
def test_espeak_reads_word_for_word():
    assert speak(["کتاب", "چای", "دانش‌آموز"]) == ["ketâb", "čây", "dânešâmuz"]
