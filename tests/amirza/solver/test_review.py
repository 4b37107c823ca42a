"""`amirza review`, on games whose counts and costs were worked out by hand."""

import pytest

from tests.paths import SAMPLES

# Two racks, with all of their words: the house list bans the rest.
WORDS = {"ابدمر": ("باد", "بام", "مار", "مادر", "مرداب"), "بسیل": ("سیب", "بیل", "سبیل")}


@pytest.fixture
def review(dorehami, lexicon, tmp_path):
    house, save = tmp_path / "words.txt", tmp_path / "بازی.jsonl"
    banned = [word for rack, words in WORDS.items() for word in lexicon.find(rack) if word not in words]
    house.write_text("".join(f"-{word}\n" for word in banned), "utf-8")

    def run(lines, *flags, cards="length,first-letter,share-letter", json=True):
        table = ("--players", "سارا,علی", "--tiles", ",".join(WORDS), "--cards", cards, "--words", house)
        assert dorehami("amirza", "play", *table, "--save", save, *flags, stdin=lines).err == ""
        result = dorehami("amirza", "review", save, "--words", house, *["--json"] * json)
        assert (result.code, result.err) == (0, "")
        save.unlink()
        return result.json[0] if json else result.out

    return run


def rows(hand):
    return [(move["player"], move["answer"], move["coins"], move["before"], move["left"]) for move in hand["moves"]]


def test_each_move_has_its_cost_and_the_words_left(review):
    game = "مار\nبیل\nhint length\nhint first-letter\nguess سیب\nguess مادر\nguess بیل\n"
    (hand,) = review(game)["hands"]
    assert rows(hand) == [
        ("سارا", "3", 3, 3, 2),
        ("علی", "م", 4, 5, 3),
        ("سارا", "wrong", 2, 2, 1),
        ("علی", "wrong", 2, 3, 2),
        ("سارا", "right", 0, 1, 1),
    ]
    assert (hand["winner"], hand["coins"]) == ("سارا", {"سارا": 6, "علی": 5})
    # Among three words, guessing costs 2 coins on average, and the length 3.
    assert hand["moves"][0]["solver"]["action"] == "guess"
    assert hand["moves"][-1]["solver"] == {"action": "guess", "word": "بیل"}
    told = review(game, json=False)
    assert "از ۳ کلمه ۲ تا ماند" in told
    assert "سارا کلمه را با ۵ سکه پیدا کرد" in told


def test_an_exchange_card_narrows_both_hunts(review):
    (hand,) = review("مار\nبیل\nhint share-letter ب\nguess مار\nresign\n")["hands"]
    assert rows(hand) == [("سارا", "1", 1, 3, 3), ("علی", "right", 0, 2, 1)]


def test_a_card_whose_price_ends_the_hand_has_no_answer(review):
    (hand,) = review("مار\nبیل\nguess بیل\nhint length\n")["hands"]
    assert rows(hand)[-1] == ("علی", None, 3, 5, 5)


def test_an_unfinished_hand_shows_nothing(review):
    first, second = "مار\nبیل\nhint length\nguess مار\n", "مادر\nسبیل\nhint length\n"
    record = review(first + second, "--best-of", "3")
    assert (record["over"], len(record["hands"])) == (False, 1)
    assert record == review(first, "--best-of", "3")
    assert review(first + second, "--best-of", "3", json=False) == review(first, "--best-of", "3", json=False)
    assert review("مار\nبیل\nhint length\n") == {"game": "amirza", "over": False, "hands": []}


def test_a_secret_outside_the_lexicon_leaves_the_solver_without_a_move(review):
    (hand,) = review("مار\nلب\nhint length\nguess باد\nhint first-letter\nguess مار\n")["hands"]
    assert (hand["moves"][0]["left"], hand["moves"][2]["solver"], hand["solver_coins"]["سارا"]) == (0, None, None)


def test_a_hand_given_up_before_it_began(review):
    assert review("resign\n")["hands"][0]["moves"] == []
    assert "علی برد" in review("resign\n", json=False)


def test_with_no_file_the_latest_game_is_reviewed(dorehami):
    assert dorehami("amirza", "review").code == 2
    dorehami("amirza", "play", "--bots", "2", "--seed", "1")
    (hand,) = dorehami("amirza", "review", "--json").json[0]["hands"]
    for name, coins in hand["coins"].items():
        assert coins == sum(move["coins"] for move in hand["moves"] if move["player"] != name)


def test_another_games_save_is_refused(dorehami):
    result = dorehami("amirza", "review", SAMPLES / "poison-v1.jsonl")
    assert (result.code, result.out) == (2, "")
    assert "فقط برای آمیرزاست" in result.err
