from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dorehami.lexicon import HouseList, InputError, Lexicon, tiles
from dorehami.lexicon.text import ALPHABET

LIKELY_TILES = st.sampled_from(ALPHABET + "اااارریینندمتهوب")


@pytest.fixture(scope="module")
def headwords(lexicon):
    playable = (word for word in lexicon if lexicon.check(word).playable and not lexicon.is_offensive(word))
    return {spelt: Counter(spelt) for spelt in map(tiles, playable)}


@settings(max_examples=15)
@given(
    st.text(LIKELY_TILES, min_size=2, max_size=14),
    st.integers(0, 3),
    st.integers(0, 5),
    st.integers(3, 14),
)
def test_it_finds_what_the_obvious_scan_finds(lexicon, headwords, rack, blanks, shortest, longest):
    held = Counter(rack)
    scanned = [
        spelt
        for spelt, needed in headwords.items()
        if shortest <= len(spelt) <= longest and sum(max(0, n - held[tile]) for tile, n in needed.items()) <= blanks
    ]
    found = lexicon.find(rack + "?" * blanks, min_length=shortest, max_length=longest)
    assert sorted(map(tiles, found)) == sorted(scanned)
    order = [(-len(tiles(word)), -lexicon.frequency(word)) for word in found]
    assert order == sorted(order)


@given(st.text(LIKELY_TILES, min_size=3, max_size=5), st.booleans(), st.booleans(), st.data())
def test_it_agrees_with_the_ruling_on_every_arrangement(lexicon, rack, names, inflected, data):
    """The rack's own words are banned and its non-words allowed, to hold the house list to the same."""
    agreed = {"allow_names": names, "allow_inflected": inflected}
    arrangements = sorted({"".join(order) for size in range(2, len(rack) + 1) for order in permutations(rack, size)})
    some = st.lists(st.sampled_from(arrangements), max_size=2)
    house = Lexicon(HouseList(data.draw(some), data.draw(some)))
    found = house.find(rack, allow_offensive=True, **agreed)
    assert [house.check(word, **agreed).played_as for word in found] == found
    assert len(set(map(tiles, found))) == len(found)
    rulings = [house.check(spelt, **agreed) for spelt in arrangements]
    playable = {ruling.word for ruling in rulings if ruling.playable and ruling.rule != "compound"}
    assert playable <= set(map(tiles, found)) <= set(arrangements)


def test_words_come_in_their_right_spelling(lexicon):
    assert "آسمان" in lexicon.find("نامسا", length=5)
    assert "نان" not in lexicon.find("نام")


@pytest.mark.parametrize("pattern", ["ک??ب", "ک؟؟ب", "ك..ب", "ک _ _ ب"])
def test_a_pattern(lexicon, pattern):
    assert lexicon.find("باتکذر", pattern=pattern) == ["کتاب", "کاذب", "کاتب", "کذاب"]


def test_a_blank_stands_for_any_one_tile(lexicon):
    assert {"کتاب", "کباب"} <= set(lexicon.find("کاب؟", length=4))


def test_lengths_that_cannot_be_met_find_nothing(lexicon):
    assert lexicon.find("کتاب", length=0) == lexicon.find("کتاب", length=9) == []
    assert lexicon.find("کتاب", length=3, pattern="ک??ب") == lexicon.find("کتاب", min_length=4, max_length=3) == []


@pytest.mark.parametrize(
    ("word", "flag"), [("تهران", "allow_names"), ("مدادهایتان", "allow_inflected"), ("ارتخاخ", "allow_rare")]
)
def test_held_back_words_come_on_request(lexicon, word, flag):
    assert word not in lexicon.find(word)
    assert word in lexicon.find(word, **{flag: True})


@pytest.mark.parametrize(
    ("rack", "pattern", "key"),
    [
        ("", None, "input.empty-rack"),
        ("کتاب????", None, "input.too-many-blanks"),
        ("کتاب۲", None, "input.not-a-tile"),
        ("کتاب", " ", "input.empty-pattern"),
    ],
)
def test_a_bad_rack_or_pattern_is_refused(lexicon, rack, pattern, key):
    with pytest.raises(InputError) as refusal:
        lexicon.find(rack, pattern=pattern)
    assert refusal.value.key == key


def test_a_length_is_any_integer_and_nothing_else(lexicon):
    class Four:
        def __index__(self):
            return 4

    assert lexicon.find("کتابر", length=Four()) == lexicon.find("کتابر", length=4) != lexicon.find("کتابر")
    with pytest.raises(TypeError):
        lexicon.find("کتابر", length="4")


def test_common_words_are_the_ones_that_players_know(lexicon):
    common = lexicon.find("کتابر", common=True)
    assert {"کتاب", "ابر", "کار"} <= set(common) < set(lexicon.find("کتابر"))
    assert common == list(filter(lexicon.is_common, lexicon.find("کتابر")))


@pytest.mark.parametrize("rack", ["تهران", "کتابم?", "بندگان"])
def test_held_back_words_are_counted_as_they_would_be_listed(lexicon, rack):
    found = lexicon.find(rack)
    everything = lexicon.find(rack, allow_names=True, allow_inflected=True, allow_rare=True)
    assert sum(lexicon.count_held_back(rack, found, most=10**6).values()) == len(everything) - len(found)
    assert max(lexicon.count_held_back(rack, found, most=2).values()) == 2


def test_a_plural_that_drops_its_stems_last_letter_is_found(lexicon):
    assert "بندگان" in lexicon.find("بندگان", allow_inflected=True)


def test_a_search_with_too_many_words_says_how_to_narrow_it(lexicon):
    with pytest.raises(InputError, match="--length"):
        lexicon.find("کتابرمنه", allow_inflected=True, refuse_over=100)
