"""The `hint` command, about the secret آسمان: the tiles ا س م ا ن."""

import pytest

from dorehami.lexicon.search import metre

ANSWERS = [
    ("first-letter", [], 4, "ا"),
    ("last-letter", [], 1, "ن"),
    ("length", [], 3, "5"),
    ("compare-length", ["--word", "نام"], 1, "longer"),
    ("compare-length", ["--word", "باران"], 1, "equal"),
    ("compare-length", ["--word", "دل‌تنگی"], 1, "shorter"),
    ("ask-letter", ["--letter", "آ"], 2, "yes"),
    ("ask-letter", ["--letter", "ب"], 2, "no"),
    ("build-word", ["--word", "مامان"], 4, "ماان"),
    ("build-word", ["--word", "دور"], 4, "none"),
    ("ask-position", ["--letter", "ا"], 3, "1"),
    ("ask-position", ["--letter", "ن"], 3, "5"),
    ("ask-position", ["--letter", "ر"], 3, "no"),
    ("give-and-take", [], 1, "ا"),
    ("give-and-take", ["--shown", "ا"], 1, "ا"),
    ("give-and-take", ["--shown", "ا،ا"], 1, "س"),
    ("give-and-take", ["--shown", "نامسا"], 1, "none"),
    ("count-copies", ["--letter", "ا"], 2, "2"),
    ("share-letter", ["--letter", "ب"], 1, "0"),
    ("rare-letter", ["--letter", "ژ"], 1, "no"),
    ("buy-vowel", ["--shown", "اس"], 1, "ا"),
    ("buy-vowel", ["--shown", "اا"], 1, "none"),
    ("vowel-count", [], 2, "2"),
    ("consonant-count", [], 3, "3"),
    ("dynamic-build", ["--word", "سلام"], 3, "سام"),
    ("dynamic-build", ["--word", "دور"], 0, "none"),
]


@pytest.mark.parametrize(("card", "flags", "coins", "answer"), ANSWERS)
def test_every_card_answers_as_its_rule_says(dorehami, card, flags, coins, answer):
    (reply,) = dorehami("hint", card, "--secret", "آسمان", *flags, "--json").json
    assert (reply["card"], reply["coins"], reply["answer"]) == (card, coins, answer)
    assert dorehami("hint", card, "--secret", "آسمان", *flags).code == 0


@pytest.mark.parametrize(
    ("name", "card"),
    [("حرف اول", "first-letter"), ("کلمه هموزن", "rhyme"), ("کلمه‌ي هم‌وزن", "rhyme"), ("بده بستان", "give-and-take")],
)
def test_a_card_is_known_by_its_persian_name_however_it_is_typed(dorehami, name, card):
    assert dorehami("hint", name, "--secret", "کتاب", "--json").json[0]["card"] == card


def test_a_rhyme_scans_alike_and_says_when_the_metre_was_guessed(dorehami):
    (known,), (unknown,) = (dorehami("hint", "rhyme", "--secret", word, "--json").json for word in ("کتاب", "زلمبوق"))
    assert known["answer"] != "کتاب"
    assert metre.metres(known["answer"]) & metre.metres("حساب")
    assert ("guessed" in known, unknown["guessed"]) == (False, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["teleport"], "no card"),
        (["ask-letter"], "--letter"),
        (["build-word"], "--word"),
        (["build-word", "--word", "لسهن"], "not playable"),
        (["rare-letter", "--letter", "س"], "not rare"),
        (["length", "--tiles", "اسمن"], "cannot be built"),
        (["ask-letter", "--letter", "ب", "--tiles", "اسمانر"], "not on the rack"),
        (["count-copies", "--letter", "س", "--tiles", "اسمانر"], "only one"),
        (["give-and-take", "--shown", "سس"], "--shown"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause_and_not_the_secret(dorehami, arguments, cause):
    result = dorehami("hint", *arguments, "--secret", "آسمان", "--lang", "en")
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err
    assert "سمان" not in result.err


def test_without_a_secret_it_asks_once_and_remembers_what_was_shown(dorehami):
    result = dorehami("hint", "first-letter", "--json", stdin="آسمان\nbuy-vowel\n\nخرید مصوت\nحرف‌پرسی با جاش م\n")
    assert [reply["answer"] for reply in result.json] == ["ا", "ا", "none", "3"]


def test_the_sheet_holds_every_answer_that_the_rack_allows(dorehami):
    sheet = dorehami("hint", "--sheet", "--secret", "نان", "--tiles", "نانب", "--json").json
    answers = {(row["card"], row.get("arg")): row["answer"] for row in sheet}
    assert [answers["ask-position", letter] for letter in "ابن"] == ["2", "no", "1"]
    assert [key for key in answers if key[0] in ("count-copies", "rare-letter")] == [("count-copies", "ن")]
    assert "ن at 1 or 3" in dorehami("hint", "--sheet", "--secret", "نان", "--lang", "en").out


@pytest.mark.parametrize(
    ("line", "card", "arg"),
    [
        ("کلمه‌ساز تاب", "build-word", "تاب"),
        ("هم وزن", "rhyme", None),
        ("قافیه", "rhyme", None),
        ("شناور تاب", "dynamic-build", "تاب"),
        ("حرف‌پرسی ب", "ask-letter", "ب"),
        ("حرف پرسی با جا ب", "ask-position", "ب"),
        ("مقایسه‌ی طول کلمه تاب", "compare-length", "تاب"),
        ("طول", "length", None),
        ("تعداد مصوت ها", "vowel-count", None),
        ("5", "last-letter", None),
    ],
)
def test_a_card_is_taken_as_people_type_it(dorehami, line, card, arg):
    (record,) = dorehami("hint", "--secret", "کتاب", "--json", stdin=line).json
    assert (record["card"], record.get("arg")) == (card, arg)


def test_a_part_of_several_names_is_no_card(dorehami):
    assert dorehami("hint", "حرف", "--secret", "کتاب").code == 2
    assert dorehami("hint", "کلمه‌ساز", "--secret", "کتاب", "--word", "تاب", "--json").json[0]["card"] == "build-word"


def test_the_prompt_numbers_the_tables_cards_and_an_argument_numbers_all_sixteen(dorehami):
    from tests.cli.pty_screen import Console

    with Console("hint", "--secret", "کتاب", "--lang", "en") as console:
        console.answer("5 ت")
        assert "Tile 2 is" in console.text
    table = ("--secret", "کتاب", "--cards", "length,rhyme", "--json")
    assert dorehami("hint", *table, stdin="1").json[0]["card"] == "length"
    assert dorehami("hint", "1", *table).json[0]["card"] == "first-letter"
