"""The judge ends a dispute, and a hand's end explains itself."""

import time

import pytest

from dorehami.lexicon import Dictionary, Lexicon
from tests.paths import SAMPLES
from tests.web.clients import Phone, refusal
from tests.web.evenings import amirza_hand, started


def ask(table, word):
    return Phone(table).post("/judge", {"word": word})


def test_the_judge_rules_as_the_game_would(table):
    [sara] = table.seat("سارا")
    assert (ask(table, "اسمان")["result"], ask(table, "اسمان")["word"]) == ("playable", "آسمان")
    assert "کتاب" in ask(table, "کتابب")["suggestions"]
    assert ask(table, "کتاب‌ها")["result"] == "refused"
    sara.send("choose-game", game="amirza", choices={"allow_inflected": True})
    sara.send("start")
    assert ask(table, "کتاب‌ها")["result"] == "playable"
    assert refusal(ask, table, "\0") == (422, "input.control-character")


def test_a_secret_that_the_host_allows_wins_a_challenge_also_after_a_restart(open_table):
    table = open_table()
    sara, ali = amirza_hand(table, "کبتسر")
    sara.send("keep-word", word="کبتسر")
    ali.asked("wait").act("challenge")
    outcome = ali.until(lambda seen: seen["game"]["outcome"]).seen["game"]["outcome"]
    assert (outcome["winners"], outcome["reason"]) == ([0], "challenge")
    table.stop()
    assert open_table(table.room.match.save).room.match.table.outcome.winners == (0,)


@pytest.mark.parametrize("word", ["جزء", "ک", "من به خانه رفتم و خوابیدم"])
def test_what_the_house_list_cannot_help_is_not_allowed(table, word):
    [sara] = table.seat("سارا")
    assert not ask(table, word)["may_allow"]
    assert refusal(sara.send, "keep-word", word=word) == (422, "web.cannot-allow")
    assert sara.post("/house", {}) == {"words": [], "more": 0}


def test_any_phone_lists_the_allowed_words_and_the_host_takes_one_back(table):
    sara, ali = table.seat("سارا", "علی")
    for word in ("کبتسر", "خگلس"):
        assert ask(table, word)["may_allow"]
        sara.send("keep-word", word=word)
    assert (ali.post("/house", {})["words"], ask(table, "خگلس")["allowed"]) == (["خگلس", "کبتسر"], True)
    sara.send("drop-word", word="خگلس")
    ali.told("میزبان «خگلس» را از فهرست خانگی برداشت.")
    assert (ali.post("/house", {})["words"], ask(table, "خگلس")["result"]) == (["کبتسر"], "refused")


def test_a_bot_lets_the_person_answer_a_dispute_first(table):
    [sara] = started(table, "amirza", 1)
    sara.asked("secret").act("propose", word=table.room.lexicon.find(sara.view["own"]["rack"])[0])
    sara.asked("keep").act("keep")
    sara.asked("move").act("hint", card="compare-length", arg=sara.view["hunts"][0]["rack"])
    sara.asked("dispute")
    time.sleep(30 * table.room.laptop.pace)
    sara.listen().act("agree", yes=True)
    assert "قبول نشد" in sara.asked("move").seen["game"]["captions"]["last_move"]


def test_only_a_finished_hand_is_reviewed(table):
    sara, ali = amirza_hand(table, best_of=3)
    review = lambda hand: ali.post("/review", {"match": table.room.match.id, "hand": hand})  # noqa: E731
    sara.asked("move").act("hint", card="first-letter")
    assert refusal(review, 0) == (409, "table.stale")
    ali.asked("move").act("guess", word="کتاب")
    first, second = review(0)["seats"]
    assert (first["title"], first["cost"][0][0]) == ("سارا به دنبال «خانه»", "سارا ۴ سکه خرج کرد و به کلمه نرسید.")
    assert first["cost"][1][0].startswith("حل‌کننده همین کلمه را با")
    assert "حل‌کننده" in first["moves"][-1][0]
    assert second["cost"][0][0] == "علی کلمه را با ۰ سکه پیدا کرد."
    assert {refusal(review, hand) for hand in (-1, 1)} == {(409, "table.stale")}


def test_the_judge_shows_an_added_dictionary_under_its_name_and_lets_it_decide(open_table):
    table = open_table(lexicon=Lexicon(dictionaries=[Dictionary(SAMPLES / "dictionary-v1.index")]))
    answer = ask(table, "ژغبلک")
    assert (answer["result"], answer["senses"]) == ("playable", [{"text": "خار\nگون", "about": "", "source": "نمونه"}])
