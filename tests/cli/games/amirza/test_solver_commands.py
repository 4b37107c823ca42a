"""`amirza solve` and `amirza secret`."""

import pytest

RACK = "ابتدرسکلمنوی"
# Only کتاب, کاتب and their anagrams have four tiles, all of them in کتاب.
ANAGRAMS = ("--clue", "length=4", "--clue", "build-word:کتاب=کتاب")


@pytest.fixture
def solve(dorehami):
    def run(*flags, rack=RACK):
        result = dorehami("amirza", "solve", "--tiles", rack, *flags, "--json")
        assert (result.code, result.err) == (0, "")
        (record,) = result.json
        return record

    return run


def test_the_candidates_come_likeliest_first_and_a_wrong_guess_is_dropped(solve):
    record = solve(*ANAGRAMS)
    assert record["candidates"][:2] == ["کتاب", "کاتب"]
    assert record["move"] == {"action": "guess", "word": "کتاب"}
    assert solve(*ANAGRAMS, "--wrong", "كتاب")["candidates"] == record["candidates"][1:]


def test_with_no_clue_the_candidates_are_the_racks_words(solve, lexicon):
    assert sorted(solve(rack="ابتکرم")["candidates"]) == sorted(lexicon.find("ابتکرم"))


def test_cards_limit_the_move_and_not_the_clues(solve):
    record = solve("--cards", "حرف آخر", "--clue", "حرف اول=ک")
    assert record["move"] == {"action": "hint", "card": "last-letter", "arg": None}
    assert {word[0] for word in record["candidates"]} == {"ک"}


def test_a_shared_letter_needs_both_racks(solve):
    assert solve("--cards", "share-letter")["move"]["action"] == "guess"
    move = solve("--cards", "share-letter", "--own-tiles", "رژژ")["move"]
    assert move == {"action": "hint", "card": "share-letter", "arg": "ر"}


def test_a_box_sets_the_prices_and_its_aloud_cards_are_left_out(solve, dorehami, tmp_path):
    box = tmp_path / "box.tsv"
    box.write_text("id\tcoins\tname\taloud\nlast-letter\t1\t\tyes\nfirst-letter\t1\tسرآغاز\tno\n", "utf-8")
    assert solve("--box", box, "--cards", "last-letter,first-letter,ask-letter")["move"]["card"] == "first-letter"
    assert solve("--box", box, "--clue", "سرآغاز=ک")["candidates"] == solve("--clue", "first-letter=ک")["candidates"]
    assert dorehami("amirza", "solve", "--tiles", RACK, "--box", box, "--clue", "last-letter=ب").code == 2


def test_when_no_word_fits_the_clue_to_blame_is_named(solve, dorehami):
    flags = ("--clue", "ask-letter:ب=yes", "--clue", "first-letter=ژ", "--clue", "length=4")
    record = solve(*flags)
    assert (record["candidates"], record["move"], record["conflicts"]) == ([], None, ["first-letter=ژ"])
    told = dorehami("amirza", "solve", "--tiles", RACK, *flags).out
    assert "حرف اولش «ژ» است" in told
    assert "«ب» دارد" not in told


@pytest.mark.parametrize(("word", "kind"), [("تبریز", "names"), ("کتاب‌ها", "inflected")])
def test_what_was_held_back_is_offered_when_nothing_else_fits(solve, word, kind):
    rack = word.replace("\u200c", "")
    flags = [f"--clue=ask-position:{tile}={place}" for place, tile in enumerate(rack, 1)]
    record = solve(*flags, rack=rack)
    assert (record["move"], record["held_back"][kind]) == (None, [word])
    assert solve(*flags, f"--allow-{kind}", rack=rack)["move"] == {"action": "guess", "word": word}


def test_a_house_word_is_a_candidate(solve, tmp_path):
    (tmp_path / "words.txt").write_text("بکتا\n-کتاب\n", "utf-8")
    words = solve(*ANAGRAMS, "--words", tmp_path / "words.txt")["candidates"]
    assert "بکتا" in words
    assert "کتاب" not in words


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (("solve",), "--tiles"),
        (("solve", "--tiles", RACK, "--clue", "length"), "length"),
        (("solve", "--tiles", RACK, "--clue", "length=4", "--clue", "ask-letter:ب=7"), "ask-letter:ب=7"),
        (("solve", "--tiles", RACK, "--wrong", "ژاله"), "ژاله"),
        (("solve", "--tiles", RACK, "--cards", "joker"), "joker"),
        (("secret",), "amirza secret"),
        (("secret", RACK, "--limit", "0"), "--limit"),
    ],
)
def test_bad_use_is_one_line_that_names_the_cause(dorehami, arguments, named):
    result = dorehami("amirza", *arguments)
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert named in result.err


def test_secrets_are_fair_words_and_the_hardest_come_first(dorehami, lexicon):
    secrets = dorehami("amirza", "secret", "ابتکرمدس", "--json").json[0]["secrets"]
    words, coins = [one["word"] for one in secrets], [one["coins"] for one in secrets]
    assert {"کتاب", "مادر", "دست"} <= set(words) <= set(lexicon.find("ابتکرمدس"))
    assert not {"را", "است", "کتابت"} & set(words)
    assert coins == sorted(coins, reverse=True)
    assert coins[0] > coins[-1] + 3


def test_a_secret_earns_what_the_cards_on_the_table_cost(dorehami):
    def mean(card):
        secrets = dorehami("amirza", "secret", "ابتکرمدس", "--cards", card, "--json").json[0]["secrets"]
        return sum(one["coins"] for one in secrets) / len(secrets)

    assert mean("all") < mean("starter") < mean("length")


def test_a_rack_that_makes_no_word(solve, dorehami):
    assert solve(rack="ژژظ")["move"] is None
    assert dorehami("amirza", "secret", "ژژظ", "--json").json == [{"secrets": []}]


def test_on_a_terminal_it_goes_on_asking_and_a_clue_can_be_taken_back():
    from tests.cli.pty_screen import Console

    with Console("amirza", "solve", "--tiles", RACK, "--cards", "last-letter", columns=40, rows=40) as console:
        console.answer("ژ")
        console.wait_for("هیچ کلمه‌ای")
        console.answer("-")
        console.answer("ب")
        for line in ("+", "۶", "۴", "+4", "کاتب", "ک ا ت ب"):
            console.answer(line)
        console.wait_for("پیشنهاد: حدسِ «کتاب»")
        console.answer("نه")
        console.wait_for("پیشنهاد: حدسِ «کاتب»")
        assert not console.answer("بله")
        assert console.finish() == 0
        # 1 for the last letter, 3 for the length, 4 for the word built and 2 for the wrong guess.
        assert "۱۰ سکه" in console.text
        assert not console.screen.overflowed
