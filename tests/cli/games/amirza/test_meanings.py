"""Words are explained where a table would ask what they mean."""

import re

from tests.amirza.hands import RACKS

TWO_PEOPLE = ("amirza", "play", "--players", "سارا،علی", "--tiles", ",".join(RACKS), "--lang", "en")


def explained(shown):
    return re.findall("«(.+?)» means: ", shown)


def test_both_secrets_are_explained_at_the_end_and_not_before(dorehami, lexicon):
    assert explained(dorehami(*TWO_PEOPLE, stdin="کتاب\nآسمان\nhint first-letter\nguess سلام\n").out) == []
    shown = dorehami(*TWO_PEOPLE, stdin="کتاب\nآسمان\nresign\n").out
    assert explained(shown) == ["کتاب", "آسمان"]
    assert lexicon.lookup("آسمان").senses[0].meaning in shown


def test_a_disputed_spoken_word_is_traced_and_explained(dorehami, lexicon):
    shown = dorehami(
        *TWO_PEOPLE[:4], "--tiles", "کتابرمنه,خونهاسمل", "--lang", "en", stdin="کتاب\nخونه\nchallenge\n"
    ).out
    assert "«خونه» is the spoken form of «خانه»." in shown
    assert lexicon.lookup("خانه").senses[0].meaning in shown


def test_a_bots_word_is_explained_unless_a_child_knows_it(dorehami, lexicon):
    flags = "--players", "سارا", "--bot", "expert", "--tiles", "کتابرمنهسلیو,اسمانلهدریزگ", "--lang", "en"
    told = []
    for seed in range(3):
        shown = dorehami("amirza", "play", *flags, "--seed", seed, stdin="سمنو\nguess سلام\nguess سال\nguess نام\n").out
        during = shown.partition("word was")[0]
        played = re.findall("^(?!سارا)\\w+ (?:plays .* with|guesses) «(..+?)»", during, re.MULTILINE)
        told += [(word in explained(during), lexicon.is_everyday(word)) for word in played]
    assert set(told) == {(True, False), (False, True)}
