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


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ('<a href="https://a.ir">مدرصه</a>', 24),
        ("[سلام](https://a.ir)،مدرصه", 22),
        ("https://a.ir,مدرصه", 14),
        ("https://a.ir/b؛مدرصه", 16),
        ("ali@a.ir،مدرصه", 10),
        ("سلام\\Nمدرصه", 7),
        ("Pythonمدرصه", 7),
        ("۱۲مدرصه", 3),
        ("\x1b[31mمدرصه\x1b[0m", 6),
        ("مد\x1b[1mرصه", 1),
        ("و&nbsp;&#1605;&#1583;&#x631;&#1589;&#1607;", 8),
        ("\\u0645\\u062f\\u0631\\u0635\\u0647", 1),
    ],
)
def test_markup_hides_no_misspelling(lexicon, text, column):
    assert found(lexicon, text) == [(1, column, "مدرصه")]


@pytest.mark.parametrize(
    "text",
    [
        "نامه&zwnj;ها و نامه&#8204;ها",
        "مد\x1b[1mرسه",
        '<img src="کتتاب.png"> [کتاب](کتتاب.md) https://a.ir/کتتاب_(کتتاب)',
        "۴نفره ۲۰ساله ۳۰امین ۵تایی PDFهایشان Pythonی ۱۰۰تومانی",
        "سلام\u202fمدرسه",
    ],
)
def test_markup_makes_no_false_fault(lexicon, text):
    assert found(lexicon, text) == []


@pytest.mark.parametrize("sign", "¬\x1f\u202f")
def test_a_word_processors_half_space_gets_the_real_one(lexicon, sign):
    (only,) = faults(lexicon, f"من می{sign}روم")
    assert (only.column, only.input, only.suggestions(lexicon)) == (4, f"می{sign}روم", ("می‌روم",))


def test_a_fault_has_the_words_around_it(lexicon):
    (only,) = faults(lexicon, "سلام\n" + "کتاب " * 20 + "مدرصه، خوب\nاست")
    assert only.context == "کتاب " * 6 + "مدرصه، خوب"


def test_a_doubled_function_word_is_a_note(lexicon):
    text = "کم کم از از خانه به به رفت، راز از در درخت"
    assert found(lexicon, text) == []
    notes = [fault for fault in faults(lexicon, text, with_notes=True) if fault.is_doubled]
    assert [(note.column, note.input, note.is_note, note.joined) for note in notes] == [(7, "از از", True, "از")]
