from pathlib import Path

import pytest

from dorehami import data
from dorehami.lexicon import InputError
from dorehami.lexicon.build import problems
from dorehami.lexicon.dictionary import checker, entries
from dorehami.lexicon.dictionary.vowels import marked
from tests.lexicon.build.tiny import written

BOOK = "کتاب|ketâb|noun|everyday|برگ‌های نوشته و جلدشده"


def test_the_shipped_dictionary_has_no_faulty_row_and_no_refused_word(dorehami):
    result = dorehami("lexicon", "check", "--json")
    assert (result.code, result.json) == (0, [])


@pytest.mark.parametrize(
    ("rows", "kind"),
    [
        (["کتابِ|ketâb|noun||برگ‌های نوشته"], "headword"),
        (["کلید|kelad|noun||ابزار باز کردن قفل"], "reading"),
        (["کلید|kelid|thing||ابزار باز کردن قفل"], "class"),
        (["کلید|kelid|noun|rare|ابزار باز کردن قفل"], "labels"),
        (["کلید|kelid|noun||a key"], "characters"),
        (["کلید|kelid|noun||مفتاح"], "length"),
        (["کار|kâr|noun||آنچه انجام می‌دهند"], "order"),
        ([BOOK], "repeated"),
        (["کرمان|kermân|name||شهری در ایران"], "only-a-name"),
        (["کتب|kotob|noun|plural|→ دفتر"], "unresolved"),
        (["کتاب‌خرد|ketâbxord|noun||= کتاب + خرد"], "unresolved"),
        (["کتب|kotob|noun||→ کتاب"], "pointer"),
        (["کلیدی|kelidi|adjective||= کتاب + ی"], "parts"),
        (["کلید|kelid|noun||نوعی کلید"], "circular"),
        (["کلید|kelid|noun||همان مفتاح", "مفتاح|meftâh|noun||نوعی کلید"], "circular"),
        (["اتاق|otâq|noun|variant|→ اطاق", "اطاق|otâq|noun|variant|→ اتاق"], "circular"),
    ],
)
def test_each_kind_of_faulty_row_is_found(tmp_path, rows, kind):
    assert {problem.kind for problem in problems(written(tmp_path, [BOOK, *rows], in_order=False))} == {kind}


def test_a_row_in_the_wrong_file_or_with_too_few_fields_is_named(tmp_path):
    file = written(tmp_path, [BOOK]) / "dictionary" / "25-kaf.tsv"
    file.write_text("گل\tgol\tnoun\t\tبخش رنگی گیاه\n", "utf-8")
    assert [(row.file, row.line, kind) for row, kind in problems(tmp_path)] == [("25-kaf.tsv", 1, "file")]
    file.write_text("کتاب\tketâb\n", "utf-8")
    with pytest.raises(InputError, match=r"25-kaf\.tsv, line 1"):
        problems(tmp_path)


def test_a_typo_in_a_meaning_is_reported(tmp_path, lexicon):
    folder = written(tmp_path, [BOOK, "کلید|kelid|noun||ابزارِ باز کردن غفلل، یا «ژژ»"]) / "dictionary"
    assert list(checker.refused_words(entries.read(folder), lexicon.__contains__)) == ["غفلل"]


@pytest.mark.parametrize(
    ("word", "reading", "shown"),
    [
        ("مصر", "moserr", "مُصِر\u0651"),
        ("کشتی", "košti", "کُشتی"),
        ("معلم", "mo'allem", "مُعَل\u0651\u0650م"),
        ("خواهر", "xâhar", "خواهَر"),
        ("حتما", "hatman", "حَتماً"),
        ("ایران", "irân", "ایران"),
        ("خانه", "xâne", "خانه"),
        ("لپ‌تاپ", "laptâp", "لَپ‌تاپ"),
        ("کتاب", "ketâv", None),
        ("کتاب", "ketâbi", None),
        ("شیر", "šar", None),
    ],
)
def test_a_reading_is_shown_in_vowel_marks_if_it_fits(word, reading, shown):
    assert marked(word, reading) == shown


def test_every_headword_has_a_row(lexicon):
    assert set(lexicon) == set(entries.read(Path(data.path("dictionary"))))
