"""How clues fit the built-in cards and a table's own."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dorehami.detective.deck import files
from dorehami.detective.deck.cards import Card, builtin_deck
from dorehami.detective.deck.meaning import FITS, Meaning
from dorehami.detective.deck.vocabulary import vocabulary

OWN = (
    Card("1.jpg", "گربه‌ها روی پشت بام خوابیده‌اند", ""),
    Card("2.jpg", "قایقی در طوفان", ""),
    Card("3.jpg", "دایی منوچهر با Vespa", ""),
    Card("4.jpg", "", ""),
)


@pytest.fixture(scope="module")
def meaning(lexicon):
    return Meaning(builtin_deck(), lexicon)


@pytest.fixture(scope="module")
def own(lexicon):
    return Meaning(OWN, lexicon)


@pytest.mark.parametrize(
    ("clue", "suits", "does_not"),
    [
        ("آب", "sunken-city", "fox-trial"),
        ("تنهایی", "lonely-chair", "wedding-dance"),
        ("نوروز", "haft-sin", "yalda-moon"),
        ("قدرت", "zurkhaneh", "tea-sea"),
        ("دروغ", "crow-cheese", "mother-moon"),
        ("کشتن", "skull-and-rose", "pencil-road"),
    ],
)
def test_a_clue_fits_the_cards_that_a_person_would_pick(meaning, clue, suits, does_not):
    assert suits in meaning.cards_for(clue)
    assert does_not not in meaning.cards_for(clue)


def test_the_thing_itself_beats_its_theme_which_beats_a_stretch(meaning):
    whale, fish, boat, fox = (
        meaning.fit("نهنگ", card) for card in ("desert-whale", "tv-fish", "pizza-sail", "fox-trial")
    )
    assert whale == 1 > fish >= FITS > boat > fox == 0


def test_cards_come_best_first(meaning):
    fits = [meaning.fit("چای", card) for card in meaning.cards_for("چای")]
    assert fits == sorted(fits, reverse=True)
    assert fits[0] > fits[-1] >= FITS


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("گربه‌ها", "گربه"),
        ("گربه ها", "گربه"),
        ("مادرم", "مادر"),
        ("می‌رقصند", "رقصیدن"),
        ("كوير", "کویر"),
        ("اسمان", "آسمان"),
        ("رنگین کمان", "رنگین‌کمان"),
        ("بهاری", "بهار"),
        ("«عِشق»!", "عشق"),
        ("یک نهنگ", "نهنگ"),
    ],
)
def test_a_word_is_understood_however_it_is_typed_or_inflected(meaning, typed, word):
    assert meaning.cards_for(typed) == meaning.cards_for(word) != ()


@pytest.mark.parametrize(("word", "lookalike"), [("ماهی", "ماه"), ("ابرو", "آبرو"), ("یاس", "یأس"), ("نشستن", "شستن")])
def test_a_known_word_is_not_taken_for_its_lookalike(meaning, word, lookalike):
    assert meaning.cards_for(word)[0] not in meaning.cards_for(lookalike)


def test_a_phrase_prefers_the_card_that_has_all_of_it(meaning):
    assert meaning.cards_for("گربه روی قالیچه")[0] == "carpet-cat"


@pytest.mark.parametrize("clue", ["", " ", "ژپثق", "whale", "۱۲۳", "از به با", "\0", "\ud800", "ب" * 100_000], ids=len)
def test_an_unknown_word_fits_nothing(meaning, clue):
    assert not meaning.knows(clue)
    assert meaning.cards_for(clue) == ()
    assert meaning.fit(clue, "desert-whale") == 0


def test_nine_in_ten_of_a_witness_s_words_fit_eight_cards(meaning):
    lines = Path(__file__).with_name("witness_words.txt").read_text(encoding="utf-8").splitlines()
    words = [word.replace("_", " ") for line in lines if not line.startswith("#") for word in line.split()]
    assert len(set(words)) >= 200
    assert sum(len(meaning.cards_for(word)) >= 8 for word in words) >= 0.9 * len(words)


def test_every_theme_has_eight_cards_and_every_link_names_a_theme(meaning):
    themes = files.word_lists("themes.txt")
    assert [theme for theme in themes if len(meaning.cards_for(theme)) < 8] == []
    linked = [each.themes for each in (*files.scenes().values(), *files.things().values())]
    assert {theme for some in (*linked, *files.word_lists("backdrops.txt").values()) for theme in some} == {*themes}


def test_no_common_word_fits_most_of_the_deck(meaning, lexicon):
    common = [word for word in vocabulary().themes_of if lexicon.frequency(word) >= 4.5]
    assert len(common) > 500
    assert max(len(meaning.cards_for(word)) for word in [*common, "جانور"]) < len(builtin_deck()) / 2


def test_a_card_s_clues_are_words_that_fit_it_best_first(meaning):
    clues = meaning.clues("desert-whale")
    assert next(iter(clues)) == "نهنگ"
    assert {"کویر", "فانوس", "تنهایی", "دریا"} <= set(clues)
    assert all(meaning.fit(word, "desert-whale") == fit >= FITS for word, fit in clues.items())


@pytest.mark.parametrize(
    ("clue", "card", "thing"),
    [
        ("نور", "desert-whale", "فانوس"),
        ("سفر", "desert-whale", "شتر"),
        ("ژپثق", "desert-whale", "نهنگ"),
        # The scales are in neither its caption nor its emoji.
        ("عدالت", "fox-trial", "روباه"),
        ("فوتبال", "fox-trial", "روباه"),
    ],
)
def test_the_reason_is_the_fitting_thing_or_else_the_main_one(meaning, clue, card, thing):
    assert meaning.because(clue, card) == thing


@given(clue=st.text(max_size=30) | st.text("ابپدرسمنوهی \u200c", max_size=12), card=st.sampled_from(builtin_deck()))
def test_any_text_gets_a_fit_and_a_reason(meaning, clue, card):
    assert 0 <= meaning.fit(clue, card.id) <= 1
    names = [files.things()[name].words[0] for name in files.scenes()[card.id].things]
    assert meaning.because(clue, card.id) in names


@pytest.mark.parametrize(
    ("clue", "card", "thing"),
    [
        ("گربه", "1.jpg", "گربه"),
        ("سگ", "1.jpg", "گربه"),
        ("خانه", "1.jpg", "پشت بام"),
        ("ملوان", "2.jpg", "قایق"),
        ("رعد", "2.jpg", "طوفان"),
        ("منوچهر", "3.jpg", "منوچهر"),
        ("VESPA", "3.jpg", "vespa"),
    ],
)
def test_own_cards_mean_what_their_captions_say(own, clue, card, thing):
    assert own.cards_for(clue) == (card,)
    assert own.because(clue, card) == thing


def test_a_deck_knows_only_the_words_that_fit_one_of_its_cards(own):
    assert own.knows("قایق")
    assert not own.knows("نوروز")


def test_a_card_with_no_caption_means_nothing(own):
    assert (own.fit("گربه", "4.jpg"), own.clues("4.jpg"), own.because("گربه", "4.jpg")) == (0, {}, "تصویر")


def test_an_own_card_offers_its_caption_s_words_even_if_none_is_common(lexicon):
    assert dict(Meaning([Card("1.jpg", "Vespa", "")], lexicon).clues("1.jpg")) == {"vespa": 0.95}
