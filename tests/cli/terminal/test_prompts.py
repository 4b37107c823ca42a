"""Prompts and private screens, on a pseudo-terminal."""

import signal
import time
import unicodedata

import pytest

from tests.cli.pty_screen import Console

PRELUDE = """
from dorehami.cli.context import Context
from dorehami.cli.terminal.privacy import clear, private_screen
context = Context()
terminal, ask = context.terminal, context.prompter()
"""
HAND_OVER = """
terminal.show("public")
ask.pause("begin")
with private_screen(terminal):
    ask.pause("hand over")
    clear(terminal)
    terminal.show("SECRET")
    ask.text("your word", str)
ask.pause("after")
"""
LONG_SECRET = """
with private_screen(terminal):
    for number in range(30):
        terminal.show(f"SECRET-{number}-")
    while ask.text("again", str):
        pass
"""

on_both_kinds_of_terminal = pytest.mark.parametrize("alternate_screen", [True, False])


def start(script, **how):
    return Console(script=PRELUDE + script, **how)


def reach_the_secret(console):
    console.answer()
    console.answer()
    assert "SECRET" in console.text
    assert "public" not in console.text


def test_a_bad_answer_is_explained_and_asked_again():
    with start("print(ask.number('چند؟', 1, 5), ask.yes('بله؟'), ask.numbers('کدام؟', 6, 2))", columns=40) as console:
        console.answer("۹")
        assert "یک عدد از ۱ تا ۵ بنویسید." in console.text
        for line in ("٢", "آره", "۳،1"):
            console.answer(line)
        assert console.text.endswith("2 True [3, 1]")


def test_a_word_typed_on_the_english_layout_is_offered_back():
    with start("print('got', ask.word('کلمه؟', str))") as console:
        console.answer(";jhf")
        console.answer("")
        assert console.text.endswith("got کتاب")


def test_typed_persian_is_drawn_again_where_the_terminal_shows_it_backwards():
    with start("ask.text('word', str)", rtl="visual", env={"DOREHAMI_LANG": "en"}) as console:
        console.answer("کتاب")
        assert unicodedata.normalize("NFKC", console.text) == "word " + "کتاب"[::-1] + " <"


def test_pasted_lines_rub_out_no_question():
    with start("ask.text('first', str); ask.text('second', str)", rtl="visual") as console:
        console.wait_for_prompt()
        console.press("نان\rآب\r")
        console.finish()
        assert "first" in console.text
        assert "second" in console.text


@pytest.mark.parametrize("rtl", ["logical", "visual"])
def test_unseen_typing_never_reaches_the_screen(rtl):
    with start("print(ask.word('word', str, unseen=True) == 'کتاب'); ask.pause('end')", rtl=rtl) as console:
        console.answer("کتاب")
        assert console.text == "word > True end >"
        assert console.echoes


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_typing_shows_again_after_an_interrupted_secret(number):
    script = "try:\n ask.text('word', str, unseen=True)\nexcept BaseException:\n ask.pause('left')"
    with start(script) as console:
        console.wait_for_prompt()
        assert not console.echoes
        console.signal(number)
        console.wait_for("left")
        assert console.echoes


@on_both_kinds_of_terminal
def test_a_private_screen_leaves_nothing_and_keeps_the_public_lines(alternate_screen):
    with start(HAND_OVER, alternate_screen=alternate_screen) as console:
        reach_the_secret(console)
        console.answer("TYPED")
        assert console.everything == "public begin > after >"


@on_both_kinds_of_terminal
@pytest.mark.parametrize("ending", ["\x03", "\x04", "\x1c", signal.SIGTERM, signal.SIGHUP])
def test_a_private_screen_is_wiped_however_the_command_ends(alternate_screen, ending):
    with start(HAND_OVER, alternate_screen=alternate_screen) as console:
        reach_the_secret(console)
        console.press(ending) if isinstance(ending, str) else console.signal(ending)
        console.finish()
        assert "SECRET" not in console.everything
        assert not console.screen.is_alternate


def test_ctrl_z_does_not_suspend_a_private_screen():
    script = (
        "import signal\nwith private_screen(terminal):\n ask.pause(str(callable(signal.getsignal(signal.SIGTSTP))))"
    )
    # With no shell above it the system would ignore Ctrl-Z anyway, so the handler is looked at too.
    with start(script + "\nprint(signal.getsignal(signal.SIGTSTP) == signal.SIG_DFL)") as console:
        console.wait_for("True >")
        console.press("\x1a")
        console.send()
        assert console.finish() == 0
        assert console.everything == "True"


@pytest.mark.parametrize("gap", [0, 0.1])
def test_a_double_enter_does_not_pass_the_hand_over(gap):
    with start(HAND_OVER) as console:
        console.wait_for_prompt()
        console.send()
        time.sleep(gap)
        console.send()
        console.wait_for("hand over >")
        # Had the second Enter been taken, this line would end the secret's screen.
        console.send()
        console.wait_for("SECRET your word >")
        assert not console.lines[3].strip()
        console.send("x")
        console.wait_for("after")


@on_both_kinds_of_terminal
def test_a_private_screen_taller_than_the_window_is_paged_and_never_scrolls(alternate_screen):
    with start(LONG_SECRET, rows=12, alternate_screen=alternate_screen) as console:
        seen = ""
        while console.wait_for_prompt() and "again" not in (seen := seen + console.text):
            console.send()
        assert all(f"SECRET-{number}-" in seen for number in range(30))
        for _ in range(8):
            console.answer("TYPED")
        assert "SECRET" not in "".join(console.screen.scrollback)
        console.answer("TYPED" * 80)
        console.answer()
        assert console.everything == ""


def test_a_dumb_terminal_is_warned():
    with start(HAND_OVER, env={"TERM": "dumb", "DOREHAMI_LANG": "en"}, alternate_screen=False) as console:
        console.answer()
        assert "may be unable to clear" in console.text
        console.answer()
        console.answer()
        assert "SECRET" not in console.everything
