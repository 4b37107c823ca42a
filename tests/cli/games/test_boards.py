"""The games' boards on a terminal. After a change to their look, DOREHAMI_UPDATE_SCREENS=1 rewrites screens/."""

import os
import re
import signal
from pathlib import Path

import pytest

from dorehami.amirza.hints.answers import Clue
from dorehami.cli.games.amirza.places import known_places
from dorehami.poison.game.actions import Choose
from dorehami.poison.game.options import Options as PoisonOptions
from dorehami.poison.kit import KIT as POISON
from dorehami.table import codec, saves
from dorehami.table.game import Player
from dorehami.table.rulings import brief_meaning
from dorehami.table.runner import Table
from dorehami.table.wording import Wording
from tests.cli.games.detective.rounds import dealt_save, seen_from_afar
from tests.cli.pty_screen import Console
from tests.detective.tables import ERFAN, SARA, people
from tests.table.suite import play_bots

say = Wording()
SCREENS = Path(__file__).parent / "screens"
WITHOUT_PAUSES = (
    "import sys; from dorehami.cli.games import session; from dorehami.cli.terminal import keyboard;"
    "from dorehami.cli.main import main; session.BOT_SECONDS = keyboard.QUIET_SECONDS = 0; sys.exit(main(sys.argv[1:]))"
)
AMIRZA = ("amirza", "play", "--players", "سارا,علی", "--tiles", "زرافهکتابنمد,سنجابکتردمیو", "--seed", 1)
# After the guide, each side takes the keyboard, types its word and keeps it.
SECRETS = ("", "", "زرافه", "", "", "سنجاب", "")
FOUR_HINTS = ("1", "", "1", "", "4 مادر", "", "3 ن", "")
ENTER_BOARD = b"\x1b[?1049h"


def on_board(*arguments, keys=(), **how):
    console = Console(*arguments, board=True, script=WITHOUT_PAUSES, **how)
    console.wait_for_prompt()
    for key in keys:
        console.answer(key)
    return console


def press(console, keys, text):
    console.press(keys)
    console.wait_for(text)


def read_until(console, text):
    """All that is shown while Enter is pressed."""
    seen = console.text
    for _ in range(20):
        if text in console.text:
            return seen
        console.answer()
        seen += " " + console.text
    pytest.fail(f"{text} never came:\n{console}")


def assert_looks_like(name, console):
    file = SCREENS / f"{name}.txt"
    if os.environ.get("DOREHAMI_UPDATE_SCREENS"):
        file.write_text(f"{console}\n", "utf-8")
    assert f"{console}\n" == file.read_text("utf-8")
    assert not console.screen.overflowed


@pytest.mark.parametrize(("rtl", "language"), [("logical", "fa"), ("visual", "fa"), ("words", "fa"), ("logical", "en")])
def test_amirza_in_mid_hunt(rtl, language):
    """Without colour, so that the file shows which tiles are in and out."""
    how = {"rtl": rtl, "env": {"NO_COLOR": 1}, "keys": SECRETS + FOUR_HINTS}
    with on_board(*AMIRZA, "--lang", language, **how) as console:
        assert_looks_like(f"amirza-{language}-{rtl}", console)


def test_poison_party_at_the_judges_choice(tmp_path):
    deck = tmp_path / "deck.txt"
    deck.write_text("".join(f"fate {number}\n" for number in range(40)))
    arguments = ("poison", "play", "--players", "Sara,Ali,Mina", "--first-judge", "Sara", "--deck", deck, "--seed", 1)
    with on_board(*arguments, "--lang", "en", keys=["", "1"] * 3) as console:
        assert_looks_like("poison-en", console)


def test_poison_party_tells_of_the_chosen_card_that_wins_the_game(tmp_path, lexicon):
    bots = [Player(name, "normal") for name in ("Sara", "Ali", "Mina")]
    games = (play_bots(Table(POISON, bots, PoisonOptions(), lexicon, seed)) for seed in range(99))
    *moves, (_, choice) = next(game.moves for game in games if isinstance(game.moves[-1][1], Choose))
    table = Table(POISON, [Player(bot.name) for bot in bots], PoisonOptions(), lexicon)
    saves.start_saving(table, tmp_path / "game")
    table.log.append([{"seat": seat, "action": codec.encode_action(move, POISON.actions)} for seat, move in moves])
    table.close()
    with on_board("resume", tmp_path / "game", "--lang", "en") as console:
        read_until(console, "which")
        console.answer(str(choice.cards[0] + 1))
        assert re.search(r"The judge took (\w+)'s poison: \+1\..* \1 wins with 15", console.text, re.DOTALL)
        assert "votes: 0" not in console.text


def test_detective_club_behind_a_hand_over(tmp_path, lexicon):
    with on_board("resume", dealt_save(tmp_path / "game", SARA, lexicon), keys=[""]) as console:
        assert_looks_like("detective-fa", console)


def test_the_result_stays_in_the_scrollback_and_the_terminal_is_restored():
    with on_board(*AMIRZA, keys=(*SECRETS, "سنجاب", "", "1", "")) as console:
        assert say("table.again") in console.text
        assert not console.echoes
        console.send()
        assert console.finish() == 0
        assert "کلمه‌ی علی «سنجاب» بود." in console.everything
        assert "سارا با همین سکه‌ها جلو افتاد و ۴ به ۰ برد!" in console.everything
        assert say("hunt.cards-title") not in console.everything
        assert (console.echoes, console.screen.is_alternate, console.screen.cursor.hidden) == (True, False, False)


def test_meanings_stand_under_both_secrets_and_in_a_dispute(lexicon):
    with on_board(*AMIRZA, keys=(*SECRETS, "4 کردم", ""), columns=132) as console:
        assert say("hunt.ask-accept", word="کردم") in console.text
        assert say("words.means", word="کردم", meaning=brief_meaning("کردم", lexicon)) in console.text
        for key in ("1", "سنجاب", "", "1", ""):
            console.answer(key)
        board = console.text.partition(say("terminal.recent"))[0]
        for secret in ("زرافه", "سنجاب"):
            assert brief_meaning(secret, lexicon)[:30] in board


def test_a_match_waits_on_each_hands_result():
    with on_board(*AMIRZA, "--best-of", 3, keys=(*SECRETS, "سنجاب", "", "1", "")) as console:
        assert "دست ۱؛ تا اینجا سارا ۱، علی ۰" in console.text
        console.answer()
        assert "دست ۲؛" in console.text


def test_a_resize_keeps_the_board_and_the_half_typed_answer():
    with on_board(*AMIRZA, "--lang", "en", keys=SECRETS + FOUR_HINTS) as console:
        press(console, "guess", "► guess█")
        before = console.lines
        console.resize(40, 12)
        console.wait_for("too small")
        console.wait_for("► guess█")
        console.resize(120, 40)
        console.wait_for("Hint cards")
        console.wait_for("► guess█")
        assert max(map(len, console.lines)) == 119
        console.screen.reset()
        console.resize(80, 24)
        console.wait_for("► guess█")
        assert console.lines == before


def test_a_key_redraws_one_row_and_nothing_clears_the_screen():
    with on_board(*AMIRZA, "--lang", "en", keys=SECRETS) as console:
        start = len(console.raw)
        press(console, "x", "► x█")
        assert re.findall(rb"\x1b\[(\d+);\d+H", console.raw[start:]) == [b"24"]
        console.press("\x7f")
        for key in ("1", "", "1", ""):
            console.answer(key)
        assert "«س»" in console.text
        assert not re.search(rb"\x1b\[[23]?J|\x1b\[2K|\n", console.raw[start:])


def test_the_answer_can_be_edited():
    with on_board(*AMIRZA, "--lang", "en", keys=SECRETS) as console:
        press(console, "one two three\x17\x7f\x1b[C\x1bOD!", "► one two!█")
        press(console, "\x15four", "► four█")


def test_earlier_moves_come_back_with_the_up_arrow():
    with on_board(*AMIRZA, keys=SECRETS + FOUR_HINTS) as console:
        assert "حرف‌ها عوض شد" not in console.text
        press(console, "\x1b[A" * 4, "حرف‌ها عوض شد")


def test_rules_taller_than_the_window_come_a_page_at_a_time():
    with on_board("poison", "play", "--players", "سارا", "--bots", 2, "--seed", 1, columns=74, rows=22) as console:
        console.answer("قانون")
        seen = read_until(console, say("terminal.back-to-board"))
        assert [word for word in say("poison.rules").split() if word not in seen] == []
        console.answer()
        assert say("poison.your-hand", name="سارا") in console.text


def test_no_explanation_leaves_the_screen_unread():
    with on_board("detective", "play", "--players", "سارا", "--bots", 7, "--seed", 1) as console:
        # The first screen comes again with its pictures, which would pass for the next question.
        console.wait_for("▄▄▄")
        for key in ("دریا", "1", "1"):
            console.answer(key)
        seen = read_until(console, say("detective.ask-ready"))
        for name in say("table.bot-names").split("، ")[:7]:
            assert say("detective.explains", seat=name) in seen


@pytest.mark.parametrize("ending", ["\x03", "\x15\x04", signal.SIGTERM])
def test_a_half_typed_secret_is_wiped_however_the_game_ends(ending):
    with on_board(*AMIRZA, keys=["", ""], alternate_screen=False) as console:
        press(console, "زرافه", "زرافه")
        console.press(ending) if isinstance(ending, str) else console.signal(ending)
        console.finish()
        assert "زرافه" not in console.everything
        assert console.echoes


def test_a_double_enter_does_not_open_the_next_players_screen():
    with Console(*AMIRZA, board=True) as console:
        for key in ("", "", "زرافه"):
            console.answer(key)
        console.answer("\r")
        assert say("table.hand-over", name="علی") in console.text


def test_a_traitors_board_has_the_shape_of_a_detectives(tmp_path, lexicon):
    first, second = (dealt_save(tmp_path / str(traitor), traitor, lexicon) for traitor in (ERFAN, SARA))
    differing = 0
    with on_board("resume", first) as one, on_board("resume", second) as other:
        for key in ["", "1"] * 4:
            for console in (one, other):
                console.answer(key)
            assert seen_from_afar(one) == seen_from_afar(other)
            differing += one.lines != other.lines
    assert differing == 2


@pytest.mark.parametrize(("columns", "rows"), [(74, 22), (80, 24)])
def test_the_last_of_eight_players_sees_a_whole_hand(columns, rows, tmp_path, lexicon):
    save = dealt_save(tmp_path / "game", SARA, lexicon, people(8))
    with on_board(
        "resume", save, "--lang", "en", keys=[*["", "1"] * 14, "", "9"], columns=columns, rows=rows
    ) as console:
        assert [line[1] for line in console.lines if re.match(r" \d [► ] ", line)] == list("123456")


@pytest.mark.parametrize(
    ("flags", "how"),
    [(["--plain"], {}), (["--json"], {}), ([], {"env": {"TERM": "dumb"}}), ([], {"columns": 60}), ([], {"rows": 20})],
)
def test_where_a_board_is_not_wanted_or_does_not_fit_the_game_goes_line_by_line(flags, how):
    with on_board("poison", "play", "--players", "سارا", "--bots", 2, *flags, **how) as console:
        assert console.raw.endswith(b"> ")
        assert ENTER_BOARD not in console.raw


@pytest.mark.parametrize(
    ("clues", "places"),
    [
        ([], "__…"),
        ([("first-letter", "", "س"), ("ask-position", "ا", "4"), ("ask-position", "م", "no")], "س__ا…"),
        ([("compare-length", "دل‌تنگ", "equal"), ("last-letter", "", "ب")], "____ب"),
        ([("compare-length", "نان", "longer"), ("last-letter", "", "ب")], "___…ب"),
        ([("compare-length", "نان", "longer"), ("compare-length", "سنجاب", "shorter")], "____"),
        ([("vowel-count", "", "1"), ("consonant-count", "", "2")], "___"),
        ([("ask-position", "ج", "3"), ("last-letter", "", "ب")], "__ج…ب"),
        ([("ask-position", "ب", "3"), ("last-letter", "", "ب")], "__ب…"),
        ([("length", "", "3"), ("first-letter", "", "")], "___"),
    ],
)
def test_the_secrets_known_places(clues, places):
    assert "".join(tile.letter or "_" for tile in known_places([Clue(*clue) for clue in clues])) == places
