"""Each game's first round at one keyboard, on a terminal that has no alternate screen to hide behind."""

import re

import pytest

from dorehami.cli.games.registry import KITS
from dorehami.table import saves
from tests.cli.pty_screen import Console, squeezed

HAND_OVER = "بقیه نگاه نکنند"
COLOUR = re.compile(rb"\x1b\[[\d;]*m")

on_each_screen = pytest.mark.parametrize("screen", [(40, "1", False), (80, None, False), (80, None, True)])


class Evening:
    """A table that tries a few answers in turn, so that it gets on whatever is asked."""

    def __init__(self, save, *arguments, screen):
        columns, no_colour, board = screen
        self.save, self.no_colour, self.seen = save, no_colour, []
        how = {"columns": columns, "env": {"NO_COLOR": no_colour}, "alternate_screen": False, "board": board}
        self.console = Console(*arguments, "--seed", 1, "--save", save, **how)

    def play_until(self, text, answers=("1", "")):
        for answer in answers * 30:
            assert self.console.wait_for_prompt()
            self.seen.append(self.console.text)
            if text in self.console.text:
                return
            self.console.answer(answer)
        pytest.fail(f"the game is stuck:\n{self.console}")

    def leave(self):
        self.console.press("\x03")
        assert self.console.finish() == 0

    def assert_well_drawn(self):
        assert not self.console.screen.overflowed
        assert bool(COLOUR.search(self.console.raw)) != bool(self.no_colour)

    def assert_private(self, secrets):
        """They were shown, never during a hand-over, and cannot be scrolled back to."""
        assert any(secret in screen for secret in secrets for screen in self.seen)
        hand_overs = [screen for screen in self.seen if HAND_OVER in screen]
        assert len(hand_overs) > 1
        assert not [secret for secret in secrets for text in (*hand_overs, self.console.everything) if secret in text]


@on_each_screen
def test_amirza(tmp_path, screen):
    arguments = ("amirza", "play", "--players", "سارا,علی", "--tiles", "زرافهکتابنمد,سنجابکتردمیو")
    evening = Evening(tmp_path / "game.jsonl", *arguments, screen=screen)
    with evening.console:
        for secret in ("زرافه", "سنجاب"):
            evening.play_until(HAND_OVER)
            evening.play_until(f"«{secret}»", ("", secret))
        evening.play_until("علی، شماره")
        evening.assert_well_drawn()
        evening.leave()
        evening.assert_private(["زرافه", "سنجاب"])


@on_each_screen
def test_poison_party(tmp_path, lexicon, screen):
    arguments = ("poison", "play", "--players", "سارا,علی,مینا")
    evening = Evening(tmp_path / "game.jsonl", *arguments, screen=screen)
    with evening.console:
        evening.play_until("دور ۲")
        evening.play_until("کارت‌های علی")
        evening.assert_well_drawn()
        evening.leave()
        table = saves.load(evening.save, KITS, lexicon)
        evening.assert_private([squeezed(card.text) for seat in range(3) for card in table.view(seat).hand])


@on_each_screen
def test_detective_club(tmp_path, lexicon, screen):
    arguments = ("detective", "play", "--players", "سارا,علی,مینا,رضا")
    evening = Evening(tmp_path / "game.jsonl", *arguments, screen=screen)
    with evening.console:
        evening.play_until("کدام کارت را رو می‌کنید", ("", "قلنبوق"))
        evening.play_until("دفترچه‌ی رضا")
        evening.assert_well_drawn()
        evening.leave()
        table = saves.load(evening.save, KITS, lexicon)
        hands = [squeezed(card.caption) for seat in range(4) for card in table.view(seat).hand]
        evening.assert_private(["قلنبوق", "شما خائن", *hands])


@pytest.mark.parametrize(
    "arguments", [("check", "کتاب", "اسمان"), ("find", "کتابمیر"), ("rhyme", "کتاب"), ("amirza", "cards"), ("help",)]
)
def test_the_tools_fit_a_narrow_screen(arguments):
    with Console(*arguments, columns=40, rtl="visual") as console:
        assert console.finish() in (0, 1)
        assert console.text
        assert not console.screen.overflowed
