"""What each kind of terminal is sent. Expected lines are given as they lie on the screen, from left to right."""

import io
import os
import re
import sys
import unicodedata

import pyte
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from dorehami.cli.terminal.modes import MODES
from dorehami.cli.terminal.output import Terminal
from dorehami.table.wording import Wording

LRM, RLM = "\u200e", "\u200f"


class FakeScreen(io.StringIO):
    def isatty(self):
        return True

    def fileno(self):
        return 1


pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows asks the console itself, which is not faked")


def drawn(method, *arguments, mode="visual", language="fa", columns=80, env=(("NO_COLOR", "1"),)):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "get_terminal_size", lambda _: os.terminal_size((columns, 24)))
        patch.setenv("TERM", "xterm")
        patch.delenv("MLTERM", raising=False)
        for name, value in env:
            patch.setenv(name, value)
        terminal = Terminal(Wording(language), rtl=mode)
        terminal.stream = FakeScreen()
        getattr(terminal, method)(*arguments)
    return terminal.stream.getvalue().split("\n")[:-1]


def letters(line):
    """The plain letters behind the joined shapes."""
    return unicodedata.normalize("NFKC", line)


def back(text):
    return text[::-1]


def test_visual_mode_joins_and_reverses():
    final_beh, final_alef, medial_teh, initial_keheh = "\ufe90", "\ufe8e", "\ufe98", "\ufb90"
    isolated_beh = "\ufe8f"
    assert drawn("show", "کتاب")[0].strip() == isolated_beh + final_alef + medial_teh + initial_keheh
    assert drawn("show", "کتب")[0].strip() == final_beh + medial_teh + initial_keheh


def test_a_half_space_breaks_the_join_and_takes_no_cell():
    final_lam, initial_teh = "\ufede", "\ufe97"
    assert drawn("show", "گل‌تن")[0].strip()[1:3] == initial_teh + final_lam


def test_lam_and_alef_stay_two_letters():
    assert len(drawn("show", "سلام")[0].strip()) == 4


def test_a_mark_stays_on_its_letter():
    assert letters(drawn("show", "کِشتی معلّم")[0].strip()) == "م" + "لّ" + "عم یتش" + "کِ"


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("درست است.", "." + back("درست است")),
        ("بیا (زود) «نان»", f"«{back('نان')}» ({back('زود')}) {back('بیا')}"),
        ("۱۲ سکه", back("سکه") + " ۱۲"),
        ("سارا −۲", "−۲ " + back("سارا")),
        ("با --players بده.", f".{back('بده')} --players {back('با')}"),
        ("در http://10.0.0.2:8000/ بیا", f"{back('بیا')} http://10.0.0.2:8000/ {back('در')}"),
        ("نبود: /home/سارا/a.txt", f"/home/{back('سارا')}/a.txt :{back('نبود')}"),
        ("نبود: C:\\Users\\Ali Reza\\a.txt", f"C:\\Users\\Ali Reza\\a.txt :{back('نبود')}"),
        ("بزن: dorehami check کتاب", f"dorehami check {back('کتاب')} :{back('بزن')}"),
        ("Ali، Sara و من", f"{back('و من')} Sara ،Ali"),
        ("\U000116ca یا \U000116cb", "\U000116cb ای \U000116ca"),
        ("ک _ _ ب", "ب _ _ ک"),
    ],
)
def test_persian_sentences(text, seen):
    [line] = drawn("show", text)
    assert letters(line) == seen.rjust(79)


def test_persian_words_keep_their_places_in_an_english_sentence():
    [line] = drawn("show", "Try کتاب, کباب or نان داغ: 3 coins.", language="en")
    assert letters(line) == f"Try {back('کتاب')}, {back('کباب')} or {back('نان داغ')}: 3 coins."


def test_a_sentence_is_wrapped_before_it_is_reversed():
    lines = drawn("show", "یک دو سه چهار پنج شش هفت هشت", columns=20)
    assert [back(letters(line)).strip() for line in lines] == ["یک دو سه چهار پنج", "شش هفت هشت"]


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("whole", ["/home/sara/my games/" + "x" * 40, "dorehami host --bind 127.0.0.1 --port 8000"])
def test_a_long_path_or_command_can_be_copied_in_one_piece(mode, whole):
    assert drawn("show", f"این را بنویسید: {whole}", mode=mode, columns=40)[-1] == whole


@pytest.mark.parametrize("language", ["fa", "en"])
def test_tiles_run_right_to_left(language):
    assert letters(drawn("row", list("کتاب"), language=language)[0]).strip() == "ب ا ت ک"


def test_a_persian_table_starts_at_the_right():
    lines = drawn("table", [["۱", "سارا", "۱۲"], ["۱۰", "Ali", "۳"]], columns=20)
    assert list(map(letters, lines)) == [f"۱۲  {back('سارا')}   ۱".rjust(19), "۳   Ali  ۱۰".rjust(19)]


def test_a_long_cell_hangs_under_its_own_column():
    lines = drawn("table", [["1", "one two three four five six seven"], ["10", "x"]], language="en", columns=24)
    assert lines == ["1   one two three", "    four five six", "    seven", "10  x"]


def test_columns_too_many_for_the_screen_are_set_one_after_another():
    lines = drawn("table", [["first column", "second column", "third column"]], language="en", columns=32)
    assert lines == ["first column  second column", "    third column"]


def test_logical_mode_keeps_the_order_and_marks_the_ends():
    assert drawn("show", "۳ سکه دارید.", mode="logical")[0].strip() == f"{RLM}۳ سکه دارید.{RLM}"
    assert drawn("row", list("کتاب"), mode="logical")[0].strip() == "ک ت ا ب"


def test_logical_mode_puts_no_mark_on_a_closing_bracket():
    assert drawn("show", "بیا (زود)", mode="logical")[0].strip() == f"بیا (زود) {RLM}"


def test_logical_mode_keeps_persian_columns_apart_in_english():
    assert drawn("table", [["سارا", "علی", "3"]], mode="logical", language="en") == [f"سارا {LRM} علی {LRM} 3"]


def test_logical_mode_puts_no_mark_inside_a_command():
    assert drawn("show", "بزن: dorehami resume", mode="logical")[0].strip() == f"dorehami resume بزن:{RLM}"


def test_logical_mode_sets_a_recent_emoji_outside_the_persian():
    assert drawn("show", "سارا 🧺 سبد", mode="logical")[0].strip() == f"سبد 🧺{LRM} سارا"


def test_mlterm_gets_the_bare_text():
    assert drawn("show", "۳ تا با --all.", mode="logical", env=[("MLTERM", "3.9")]) == ["۳ تا با --all."]


def test_words_mode_reverses_the_words_and_the_digits():
    assert drawn("show", "۱۲ نان داغ", mode="words")[0].split() == ["داغ", "نان", "۲۱"]
    assert drawn("show", "بیا.", mode="words")[0].strip() == "\x1b[3m.\x1b[23mبیا"


def test_colour_goes_round_the_reordered_text():
    [line] = drawn("row", [("نه", "bad"), "x"], env=())
    assert letters(line).strip() == f"x \x1b[1;38;5;197m{back('نه')}\x1b[0m"


@pytest.mark.parametrize("tone", ["title", "good", "bad", "accent"])
def test_a_colour_reads_on_white_and_on_black(tone):
    screen = pyte.Screen(80, 2)
    pyte.Stream(screen).feed(drawn("show", "x", tone, language="en", env=())[0])
    red, green, blue = ((level / 255) ** 2.2 for level in bytes.fromhex(screen.buffer[0][0].fg))
    light = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    assert min(1.05 / (light + 0.05), (light + 0.05) / 0.05) >= 3.5


@pytest.mark.parametrize("env", [[("NO_COLOR", "1")], [("TERM", "dumb")]])
def test_no_colour(env):
    assert "\x1b" not in drawn("show", "نه", "bad", env=env)[0]


def test_a_picture_is_left_alone():
    assert drawn("verbatim", " █▀ \n▄ █ ") == [" █▀ ", "▄ █ "]


def test_a_pipe_gets_logical_order_in_every_mode(capsys):
    terminal = Terminal(Wording("fa"), rtl="visual")
    terminal.show("۳ سکه.", "good")
    terminal.table([["۱", "کتاب"]])
    assert capsys.readouterr().out == "۳ سکه.\n۱\tکتاب\n"


pieces = st.sampled_from(
    [
        *"کتالآ۱۲،؟.()«»:/-_ab1",
        " ",
        " ",
        "\u200c",
        "\u0650",
        "🏆",
        "\t",
        "\u00a0",
        "dorehami ",
        "\x1b[2J",
        "\u202e",
        "\u2067",
    ]
)
texts = st.lists(pieces | st.characters(), max_size=60).map("".join)


@given(texts, texts, st.sampled_from(MODES), st.sampled_from(["fa", "en"]))
def test_any_text_is_drawn_with_no_code_of_its_own(first, second, mode, language):
    how = {"mode": mode, "language": language, "columns": 30}
    lines = drawn("show", first, **how) + drawn("row", [first, second], **how)
    lines += drawn("table", [[first, second], [second]], **how)
    assert not re.search("[\x00-\x1f\u202e\u2067]", re.sub("\x1b\\[2?3m", "", "".join(lines)))


sentences = st.lists(st.text("کتابنیم۱،", min_size=1, max_size=45), min_size=1, max_size=12).map(" ".join)


@given(st.lists(st.lists(sentences, min_size=1, max_size=3), min_size=1, max_size=3), st.sampled_from(MODES))
def test_a_table_fits_40_columns_and_loses_nothing(rows, mode):
    lines = drawn("table", rows, mode=mode, columns=40)
    assert max(map(cell_len, lines)) < 40
    shown = re.sub(f"[ {LRM}{RLM}]", "", letters("".join(lines)))
    assert sorted(shown) == sorted("".join(cell for row in rows for cell in row).replace(" ", ""))
