"""Who starts, help for a stuck player, and which rules are ours."""

import pytest

from dorehami.lexicon import tiles
from dorehami.table.wording import Wording

say = Wording("en")
TABLE = ("--players", "Sara,Ali", "--tiles", "کتابمیر,اسمانل", "--lang", "en")
SECRETS = "کتاب\nآسمان\n"


@pytest.mark.parametrize("command", ["play", "referee"])
def test_the_chosen_side_starts_and_the_other_starts_the_next_hand(dorehami, command):
    racks = ("--tiles", "کتابمیر,اسمانل,کتابمیر,اسمانل", "--best-of", 3)
    second = "starter\n" * (command == "referee") + SECRETS
    out = dorehami("amirza", command, *TABLE, *racks, "--first", "ali", stdin=f"{SECRETS}resign\n{second}").out
    assert out.index("Ali starts") < out.index("Ali resigns") < out.index("Sara starts")
    assert (say("hunt.ours") in out) == (command == "referee")


def test_a_stranger_cannot_start(dorehami):
    result = dorehami("amirza", "play", *TABLE, "--first", "Reza")
    assert (result.code, "«Reza» is not at the table" in result.err) == (2, True)


def test_help_is_refused_unless_the_table_allows_it(dorehami):
    assert dorehami("amirza", "play", *TABLE, stdin=f"{SECRETS}words\n").err == say("hunt.no-nudges") + "\n"


def test_words_fit_the_clues_and_cost_nothing(dorehami):
    lines = f"{SECRETS}hint first-letter\nhint first-letter\nwords\n"
    out = dorehami("amirza", "play", *TABLE, "--nudges", stdin=lines).out
    (words,) = (line.partition(": ")[2] for line in out.splitlines() if line.startswith("Some words"))
    assert {tiles(word)[0] for word in words.split(", ")} == {"ا"}
    assert "Sara\t4" in out


def test_a_nudge_tells_nothing_of_the_secret(dorehami):
    def nudged(secret):
        out = dorehami("amirza", "play", *TABLE, "--nudges", stdin=f"کتاب\n{secret}\nnudge\n").out
        return [line for line in out.splitlines() if "Try the card" in line]

    assert nudged("آسمان") == nudged("سلام") != []
