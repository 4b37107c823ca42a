from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dorehami.inputs.text import plain
from dorehami.lexicon import HouseList, InputError
from dorehami.lexicon.text import clean

SAMPLE = Path(__file__).parents[1] / "samples" / "house-list.txt"
reusing_one_file = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "list.txt").write_bytes(text.encode())
        return HouseList.read(tmp_path / "list.txt")

    return read


def test_the_kept_format_is_read_and_written(tmp_path):
    house = HouseList.read(SAMPLE)
    assert house.allowed == {"دورهمی": "مهمانی کوچک و خودمانی", "فسقلک": "", "کلپچ": 'کوتاه‌شده‌ی "کله‌پاچه"'}
    assert house.banned == {"کتاب"}
    house.write(tmp_path / "copy.txt")
    assert (tmp_path / "copy.txt").read_bytes() == SAMPLE.with_name("house-list-v2.txt").read_bytes()
    assert HouseList.read(SAMPLE.with_name("house-list-v2.txt")) == house


@pytest.mark.parametrize(
    "text",
    [
        "فسقلک\tریز, کوچک\n-کتاب\n",
        "\ufeff#ours\r\n\r\nفسقلك \t ریز, کوچک\r\n\u200f−كتاب\r\n",
        "فسقلک;ریز, کوچک\n'-کتاب;\n",
        'فسقلک,"ریز, کوچک"\n-کتاب\n',
        'کلمه‌های ما\n\nمعنی,واژه\n"ریز, کوچک",فسقلک\n,-کتاب\n',
        "-فسقلک\nکتاب\nفسقلک\tریز, کوچک\n-کتاب\nفسقلک\n",
    ],
)
def test_a_list_as_people_save_it(read, text):
    assert read(text) == HouseList({"فسقلک": "ریز, کوچک"}, ["کتاب"])


def test_a_word_that_could_be_a_header_costs_no_other_word(read):
    assert set(read("سیب\nکلمه\nانار\n").allowed) == {"سیب", "کلمه", "انار"}
    assert set(read("کلمه\tلفظی که معنی دارد\nانار\tمیوه\n").allowed) == {"کلمه", "انار"}
    assert read("-کلمه\n").banned == {"کلمه"}


def test_two_meanings_are_both_kept(read):
    assert read("شیر\tجانور\nشیر\tنوشیدنی\n").allowed == {"شیر": "جانور؛ نوشیدنی"}


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("book", "files.not-a-word"),
        ("سیب، انار", "files.not-a-word"),
        ("ا" * 65, "files.not-a-word"),
        ("\tمعنیِ بی کلمه", "files.no-word"),
        ("- سیب", "files.ban-or-bullet"),
        ("سیب\tمیوه\tسرخ", "files.too-many-cells"),
    ],
)
def test_a_bad_line_is_named(read, line, key):
    with pytest.raises(InputError) as caught:
        read(f"انار\tمیوه\n\n{line}\n")
    assert (caught.value.key, caught.value.details["line"]) == (key, 3)


def test_the_later_list_wins_but_erases_no_meaning():
    earlier = HouseList({"سیب": "میوه", "انار": ""}, ["به"])
    assert earlier | HouseList(["سیب", "به"], ["انار"]) == HouseList({"سیب": "میوه", "به": ""}, ["انار"])
    assert not earlier.without(["سیب", "انار", "به"])


words = st.sampled_from(["کلمه", "معنی"]) | st.from_regex("[ابکمی][ابکمی\u200c ]{0,5}", fullmatch=True)


@reusing_one_file
@given(st.dictionaries(words, st.text() | st.text('ا",;\t# '), max_size=5), st.sets(words, max_size=3))
def test_any_list_is_kept_exactly(tmp_path, allowed, banned):
    house = HouseList(allowed, banned)
    house.write(tmp_path / "kept.txt")
    assert HouseList.read(tmp_path / "kept.txt") == house


@given(st.text(max_size=20) | st.text("اآيكیهٔۀ َّـ\u200c\u200d\u200f\u00a0ﻻﮐ", max_size=12))
def test_cleaning_twice_changes_nothing(text):
    assert clean(clean(text)) == clean(text)
    assert plain(plain(text)) == plain(text)
