import re
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dorehami.lexicon.proofread.mending import Draft
from tests.inputs.documents import word_file


@pytest.fixture
def text(tmp_path):
    return tmp_path / "متن.txt"


@pytest.fixture
def copy(tmp_path):
    return tmp_path / "درست.txt"


@pytest.mark.parametrize(
    ("typed", "mended"),
    [
        ("ما مي رويم و كتاب ها را ميخوانيم.", "ما می‌رویم و کتاب‌ها را می‌خوانیم."),
        ("می¬روم، می\x1fروم، روز¬ها، می رَوَم", "می‌روم، می‌روم، روزها، می‌رَوَم"),
        ('<a href="كتاب.html">كتاب</a> https://a.ir/كتاب', '<a href="كتاب.html">کتاب</a> https://a.ir/كتاب'),
        ("\x1b[1m&#1603;&#1601;\x1b[0m نامه&zwnj;هاي", "\x1b[1m&#1705;&#1601;\x1b[0m نامه&zwnj;های"),
        ("از از کم کم", "از از کم کم"),
    ],
)
def test_what_is_certain_is_mended(dorehami, text, copy, typed, mended):
    text.write_text(typed, "utf-8")
    assert dorehami("check", "--file", text, "--fix", copy).code == 0
    assert (text.read_text("utf-8"), copy.read_text("utf-8")) == (typed, mended)


def test_wine_is_not_taken_for_a_prefix(dorehami, text, copy):
    text.write_text("جام می خورد و نان می خورد", "utf-8")
    dorehami("check", "--file", text, "--fix", copy)
    assert copy.read_text("utf-8") == "جام می خورد و نان می‌خورد"


def test_the_other_faults_stay_and_are_reported(dorehami, text, copy):
    text.write_text("گل ها مدرصه خونه", "utf-8")
    result = dorehami("check", "--file", text, "--fix", copy, "--json")
    assert (result.code, copy.read_text("utf-8")) == (1, "گل‌ها مدرصه خونه")
    assert [(fault["input"], fault["context"]) for fault in result.json] == [
        ("مدرصه", "گل‌ها مدرصه خونه"),
        ("خونه", "گل‌ها مدرصه خونه"),
    ]


@pytest.mark.parametrize(
    ("encoding", "mark"),
    [("utf-8", ""), ("utf-8", "\ufeff"), ("utf-16-le", "\ufeff"), ("utf-16-be", "\ufeff"), ("cp1256", "")],
)
def test_the_encoding_and_each_line_end_are_kept(dorehami, text, copy, encoding, mark):
    def saved(joint):
        content = f"{mark}سلام\r\nگل{joint}ها\rمی{joint}روم\nپایان"
        return (content.replace("ی", "ي") if encoding == "cp1256" else content).encode(encoding)

    text.write_bytes(saved(" "))
    assert dorehami("check", "--file", text, "--fix", copy).code == 0
    assert copy.read_bytes() == saved("\u200c")


def test_the_text_itself_and_documents_are_refused(dorehami, text, copy, tmp_path):
    text.write_text("گل ها", "utf-8")
    for source, target, cause in (
        (text, tmp_path / "." / text.name, "never changes"),
        (text, tmp_path, "ordinary file"),
        (word_file(tmp_path / "a.docx", "گل ها"), copy, "plain text only"),
    ):
        result = dorehami("check", "--file", source, "--fix", target, "--lang", "en")
        assert (result.code, cause in result.err) == (2, True)
    assert (text.read_text("utf-8"), copy.exists()) == ("گل ها", False)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_person_decides_at_each_fault_and_may_stop_at_any(dorehami, text, copy):
    from tests.cli.pty_screen import Console

    text.write_text("به مدرصه رفت\nمدرصه کتتاب ژژژژژژ ژژژژژژ ثثثثثث ثثثثثث از از ضضضضضض دففتر\n", "utf-8")
    with Console("check", "--file", text, "--fix", copy, "--lang", "en", rows=60) as console:
        console.wait_for("[مدرصه]")
        for answer in ("1", "", "دفتر", "8", "۹", "1", ""):
            assert console.answer(answer)
        console.press("\x03")
        console.wait_for("Corrections: 4")
    assert copy.read_text("utf-8") == "به مدرسه رفت\nمدرسه دفتر ژژژژژژ ژژژژژژ ثثثثثث ثثثثثث از ضضضضضض دففتر\n"
    assert dorehami("words", "list").out == "ثثثثثث\n"


PIECES = ["می", "روم", "گل", "ها", "كتاب", "مدرصه", " ", "\r\n", "\r", "¬", "\x1f", "&zwnj;", "&amp;", "\x1b[1m", "a"]


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_mending_loses_no_letter_code_or_line_end(lexicon, typed):
    def without_spacing(text):
        return sorted(re.sub("&zwnj;|[ ¬\x1f\u200c]", "", text).replace("ك", "ک"))

    draft = Draft(typed.encode(), "text")
    draft.mend_letter_shapes(lexicon)
    draft.mend_half_spaces(lexicon)
    assert without_spacing(draft.content().decode()) == without_spacing(typed)
