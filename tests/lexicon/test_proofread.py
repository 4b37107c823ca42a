import tracemalloc
from itertools import repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dorehami.lexicon import HouseList, Lexicon
from dorehami.lexicon.proofread.faults import faults


def found(lexicon, text):
    return [(fault.line, fault.column, fault.input) for fault in faults(lexicon, text)]


def test_a_fault_has_its_line_and_column(lexicon):
    assert found(lexicon, "این کتتاب است.\n\nکتاب، «کتتاب» و مدرصه") == [
        (1, 5, "کتتاب"),
        (3, 8, "کتتاب"),
        (3, 17, "مدرصه"),
    ]


@pytest.mark.parametrize(
    ("text", "column", "fault", "right"),
    [
        ("ما می نویسیم.", 4, "می نویسیم", "می‌نویسیم"),
        ("ما نمي\u200c رويم", 4, "نمي\u200c رويم", "نمی‌رویم"),
        ("«گل ها»", 2, "گل ها", "گل‌ها"),
        ("ابر ها آمدند", 1, "ابر ها", "ابرها"),
        ("کتاب های من", 1, "کتاب های", "کتاب‌های"),
        ("در خانه ی ما", 4, "خانه ی", "خانه‌ی"),
        ("بزرگ ترین شهر", 1, "بزرگ ترین", "بزرگ‌ترین"),
    ],
)
def test_a_fault_may_span_two_tokens(lexicon, text, column, fault, right):
    (only,) = faults(lexicon, text)
    assert (only.column, only.input, only.verdict, only.suggestions(lexicon)) == (column, fault, "unknown", (right,))


@pytest.mark.parametrize(
    "text",
    [
        "میوه میدان تنها اژدها",
        "نان هفته پیش",
        "دل‌تنگی، کِشتی، معلّم، حتماً، كيف، کتــاب، ﮐﺘﺎﺏ",
        "خانه‌ی خانهٔ خانۀ دانش‌آموزها",
        "جام می و ساقی",
        "گفت که ای دوست",
        "book ۱۲۳ 4.5 ۱۲ام PDFها ــــ ص ۷",
        "https://example.org/کتتاب?x=مدرصه (www.example.org/کتتاب) ali@example.org",
        "",
    ],
)
def test_right_text_has_no_fault(lexicon, text):
    assert found(lexicon, text) == []


def test_the_house_list_counts():
    assert found(Lexicon(HouseList(["کتتاب"], ["دفتر"])), "کتتاب دفتر") == [(1, 7, "دفتر")]


@pytest.mark.parametrize("length", [65, 1000, 65_536, 300_000])
def test_an_overlong_token_is_one_fault(lexicon, length):
    assert found(lexicon, f"در {'ب' * length} کتتاب\nکتتاب") == [
        (1, 4, "ب" * 64 + "…"),
        (1, length + 5, "کتتاب"),
        (2, 1, "کتتاب"),
    ]


@pytest.mark.parametrize(("unit", "fault"), [("گل ها ", "گل ها"), ("می روم و ", "می روم"), ("کتتاب،کتاب،", "کتتاب")])
def test_an_endless_line_loses_no_fault(lexicon, unit, fault):
    count = 150_000 // len(unit)
    assert found(lexicon, unit * count) == [(1, 1 + place * len(unit), fault) for place in range(count)]


@pytest.mark.parametrize("chunk", ["ب" * 50_000, " " * 50_000, "a" * 50_000], ids=["token", "spaces", "Latin"])
def test_an_endless_line_is_not_held_in_memory(lexicon, chunk):
    tracemalloc.start()
    found(lexicon, repeat(chunk, 100))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < len(chunk) * 100 / 2


pieces = st.sampled_from(["کتاب", "کتتاب", "می", "روم", "ها", " ", " ", "\n", "،", "\u200c", "a", "۱", "ِ"]) | st.text(
    max_size=2
)


@given(st.lists(pieces, max_size=30))
def test_faults_stand_where_they_say_however_the_text_is_chunked(lexicon, chunks):
    text = "".join(chunks)
    places = found(lexicon, chunks)
    assert places == found(lexicon, text) == sorted(set(places))
    assert all(text.split("\n")[line - 1].startswith(fault, column - 1) for line, column, fault in places)
