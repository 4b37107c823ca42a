"""On a real terminal: the hand-overs hide the word, and nothing on or about the screen gives the traitor away."""

import re
from random import Random

import pytest

from dorehami.cli.games import session
from dorehami.detective.bots.knowledge import Knowledge
from dorehami.detective.bots.moves import act
from dorehami.detective.deck.cards import builtin_deck
from dorehami.table.game import Player
from dorehami.table.wording import Wording
from tests.cli.games.detective.rounds import dealt_save, seen_from_afar
from tests.cli.pty_screen import Console
from tests.detective.tables import ERFAN, NAMES, SARA, Scripted, people

say = Wording()
FOUR = ",".join(NAMES[:4])


CARD_KEYS = ["", "؟", "9", "1", *["", "2"] * 6, "3", "2"]
REAL_CARD_KEYS = [*["", ""] * 3, "سارا", "", "", "", "3", "2"]


@pytest.mark.parametrize(
    ("keys", "options", "width", "rtl"),
    [
        (CARD_KEYS, {}, 80, "logical"),
        (CARD_KEYS, {"discussion": False}, 40, "visual"),
        (REAL_CARD_KEYS, {"own_cards": True}, 40, "logical"),
    ],
)
def test_the_same_keys_draw_the_same_shapes_whoever_the_traitor_is(keys, options, width, rtl, tmp_path, lexicon):
    first, second = (dealt_save(tmp_path / str(traitor), traitor, lexicon, **options) for traitor in (ERFAN, SARA))
    differing = 0
    with (
        Console("resume", first, columns=width, rtl=rtl) as one,
        Console("resume", second, columns=width, rtl=rtl) as other,
    ):
        for key in keys:
            assert one.answer(key)
            assert other.answer(key)
            assert seen_from_afar(one) == seen_from_afar(other)
            assert not one.screen.overflowed
            differing += one.lines != other.lines
        assert differing >= 3


def test_the_word_stays_behind_the_hand_over_and_explaining_takes_no_key():
    with Console("detective", "play", "--players", FOUR, "--seed", 1) as console:
        for key in ("", "رازمگو", "1"):
            console.answer(key)
        notebooks = []
        for turn in range(7):
            assert "رازمگو" not in console.everything
            assert say("detective.on-table") in console.text
            console.answer("")
            assert say("detective.your-notebook", name=NAMES[(turn + 1) % 4]) in console.text
            notebooks.append("رازمگو" in console.text)
            console.answer("1")
        assert notebooks[:3].count(False) == 1
        assert notebooks[3:] == [True, *notebooks[:3]]
        assert say("detective.announced", witness="شایان", word="رازمگو") in console.everything
        assert say("detective.ask-vote", name="عرفان") in console.text
        assert say("detective.your-hand") not in console.everything


def test_the_witness_is_warned_in_private():
    with Console("detective", "play", "--players", "سارا,علی", "--bots", 2, "--seed", 1) as console:
        console.answer("")
        console.answer("قلمبه‌سلمبه")
        assert say("detective.unknown-word", word="قلمبه‌سلمبه") in console.text
        for key in ("2", "کهکشان", "1"):
            console.answer(key)
        assert not any(secret in console.everything for secret in ("قلمبه", "کهکشان", "بلد نیستند"))


def test_the_set_up_and_a_change_of_theme():
    with Console("detective", "play") as console:
        for key in (FOUR, "", "3", "1 2", "فیلم", "", "آب", "", *["", ""] * 3, "", "3", "2", "2", "موضوع", "ایران", ""):
            console.answer(key)
        assert say("detective.theme-is", theme="ایران") in console.text
        assert "اعلام" not in console.everything


def test_eight_hands_fit_a_small_screen(tmp_path, lexicon):
    with Console("resume", dealt_save(tmp_path / "game", SARA, lexicon, people(8))) as console:
        for key in ["", "1"] * 14 + [""]:
            console.answer(key)
        assert say("detective.on-table") in console.text
        assert say("detective.ask-card") in console.text


def test_one_person_among_bots_has_no_hand_overs_and_bots_pause_alike(tmp_path, lexicon):
    # The pauses are shown, not slept. Thinking takes no time on this clock, so each is the whole pause.
    script = (
        "import sys, types; from dorehami.cli.games import session; from dorehami.cli.main import main;"
        "session.time = types.SimpleNamespace(monotonic=lambda: 0, sleep=lambda seconds: print('pause', seconds));"
        "main(sys.argv[1:])"
    )
    players = [*people(1), *(Player(name, "normal") for name in NAMES[1:4])]
    for traitor in (ERFAN, SARA):
        save = dealt_save(tmp_path / str(traitor), traitor, lexicon, players)
        with Console("resume", save, script=script) as console:
            console.answer("1")
            assert say("detective.ask-ready") in console.text
            assert b"\x1b[?1049h" not in console.raw
            assert re.findall(r"pause (\S+)", console.everything) == [str(session.BOT_SECONDS)] * 12


def test_a_bot_does_the_same_thinking_with_or_without_the_word(lexicon, monkeypatch):
    judged = []
    for traitor in (ERFAN, SARA):
        game, knowledge, pairs = Scripted(cards=builtin_deck()), Knowledge(lexicon), set()
        game.open_round(traitor, word=knowledge.subjects(builtin_deck()[0])[0])
        knowledge.fit = lambda word, card, pairs=pairs, fit=knowledge.fit: pairs.add((word, card)) or fit(word, card)
        monkeypatch.setattr(
            "dorehami.detective.bots.moves.knowledge_of", lambda lexicon, knowledge=knowledge: knowledge
        )
        act("normal", game.view(ERFAN), lexicon, Random(0))
        judged.append(pairs)
    as_traitor, as_detective = ({(word, card) for word, card in pairs if word} for pairs in judged)
    # Each tries its hand against one word. All the rest of the work is the same.
    assert len({word for word, _ in as_traitor & as_detective}) > 3
    assert len({word for word, _ in as_traitor ^ as_detective}) <= 2
