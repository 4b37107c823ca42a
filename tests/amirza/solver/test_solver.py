"""The solver, on racks and clues worked out by hand."""

from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dorehami.amirza.game.actions import Guess, Hint
from dorehami.amirza.hints.answers import Clue, fits, shown_tiles, truthful
from dorehami.amirza.hints.cards import BAG, CARDS, STARTER, Card, read_argument
from dorehami.amirza.hints.typed_clues import read_clue, written
from dorehami.amirza.solver.advice import Choices, Stakes, advise
from dorehami.amirza.solver.candidates import Puzzle, Word, candidates, conflicts, fitting, playable
from dorehami.amirza.solver.review import solver_hunt
from dorehami.lexicon import InputError, tiles
from dorehami.table.wording import Wording

RACK = "ابتدرسکلمنوی"
ALL = tuple(CARDS.values())


def cards(*ids):
    return tuple(map(CARDS.get, ids))


def best(weights, table, stakes=None):
    words = [Word(word, tiles(word), weight) for word, weight in weights.items()]
    choices = Choices(Puzzle(RACK, table), words, words, stakes or Stakes())
    return choices.move(choices.best())


# Guessing through these four costs 0, 2, 4 or 6 coins: 3 on average.
FOUR = dict.fromkeys(("بار", "باد", "بام", "بال"), 1)


@pytest.mark.parametrize(
    ("weights", "price", "move"),
    [
        (FOUR, 1, Hint("last-letter")),
        (FOUR, 2, Hint("last-letter")),
        (FOUR, 4, Guess("بار", sure=True)),
        # A guess misses one time in eleven, and the card then costs 2: 4/11 of a coin in all.
        (FOUR | {"بار": 30}, 2, Guess("بار", sure=True)),
    ],
)
def test_a_card_is_bought_only_when_it_is_cheaper_than_guessing(weights, price, move):
    assert best(weights, (Card("last-letter", price),)) == move


def test_a_card_that_tells_nothing_is_not_bought():
    assert best(FOUR, (Card("first-letter", 1), Card("length", 1))) == Guess("بار", sure=True)


def test_a_tile_drawn_at_random_tells_nothing_of_anagrams():
    anagrams = dict.fromkeys(("مار", "رام", "امر", "ارم"), 1)
    assert best(anagrams, cards("give-and-take")) == Guess("مار", sure=True)


def test_a_card_priced_by_the_tile_is_asked_with_few_of_the_secrets_tiles():
    words = [Word(word, word, 1) for word in FOUR]
    choices = Choices(Puzzle(RACK, cards("dynamic-build")), words, [Word(w, w, 1) for w in ("برادر", "مدل")], Stakes())
    assert choices.move(choices.best()) == Hint("dynamic-build", "مدل")


def test_a_leak_counts_against_an_exchange_card():
    words = dict.fromkeys(("بت", "در", "سل", "من", "کو"), 1)
    table = (CARDS["give-and-take"], Card("last-letter", 2))
    assert best(words, table) == Hint("give-and-take")
    assert best(words, table, Stakes(leak=lambda hint: 1.5)) == Hint("last-letter")


def test_a_price_that_would_lose_the_hand_is_not_paid():
    table = (Card("last-letter", 2),)
    assert best(FOUR, table, Stakes(spare=3)) == Hint("last-letter")
    assert best(FOUR, table, Stakes(spare=1)) == Guess("بار", sure=True)


def test_a_card_answered_aloud_is_never_suggested():
    assert best(FOUR, (Card("last-letter", 1, aloud=True),)) == Guess("بار", sure=True)


def test_a_cheap_rhyme_is_suggested_once(lexicon):
    puzzle = Puzzle(RACK, (Card("rhyme", 1),))
    assert advise(puzzle, lexicon)[1] == Hint("rhyme")
    assert isinstance(advise(puzzle.after(Clue("rhyme", "", "حساب")), lexicon)[1], Guess)


def test_a_rhyme_weighs_and_rules_nothing_out(lexicon):
    puzzle = Puzzle(RACK, clues=(Clue("first-letter", "", "ک"),))
    before, after = (
        [word.spelling for word in candidates(one, lexicon)]
        for one in (puzzle, puzzle.after(Clue("rhyme", "", "زبان")))
    )
    assert sorted(before) == sorted(after)
    assert before.index("کارت") < before.index("کمان")
    assert after.index("کمان") < after.index("کارت")


@pytest.mark.parametrize("place", ["2", "4"])
def test_any_position_of_a_letter_is_a_truthful_answer(lexicon, place):
    puzzle = Puzzle("اابرن", clues=(Clue("ask-position", "ا", place),))
    assert "باران" in [word.spelling for word in candidates(puzzle, lexicon)]


@given(st.randoms(use_true_random=False))
def test_the_quick_filter_agrees_with_the_rules(lexicon, random):
    rack = "اابدرمنی"
    words = playable(Puzzle(rack), lexicon)
    secret, clues = random.choice(words).tiles, []
    for card in random.choices([card for card in ALL if card.id != "rhyme"] + [CARDS["give-and-take"]] * 9, k=4):
        arg = {"letter": random.choice(rack), "word": random.choice(words).tiles, "": ""}[card.takes]
        shown = shown_tiles(clues, secret, at_most=random.random() < 0.3)
        clues.append(Clue(card.id, arg, random.choice(truthful(card.id, secret, arg, shown))))
    left = {word.tiles for word in fitting(words, Puzzle(rack, clues=tuple(clues)))}
    assert left == {word.tiles for word in words if fits(word.tiles, clues)}


@pytest.mark.parametrize(("card", "seed"), list(product(CARDS, range(2))))
def test_with_any_one_card_every_move_is_legal_and_the_word_is_found(lexicon, card, seed):
    random = Random(f"{card}{seed}")
    rack = "".join(random.sample(BAG, 7)) + "ااض"
    secret = random.choice(playable(Puzzle(rack), lexicon)).spelling
    *moves, (last, _) = solver_hunt(Puzzle(rack, cards(card), own_rack="ابرم"), secret, lexicon, random)
    assert last.word == secret
    for move in (move for move, _ in moves if isinstance(move, Hint)):
        assert move.card == card
        assert read_argument(CARDS[card], move.arg, rack, "ابرم") == move.arg
        assert CARDS[card].takes != "word" or move.arg in lexicon.find(rack)


def test_the_starter_cards_find_everyday_words_for_a_few_coins(lexicon):
    puzzle = Puzzle(RACK, cards(*STARTER))
    secrets = ("کتاب", "دیوار", "سیب", "لیوان", "کبوتر", "نمک")
    paid = [sum(coins for _, coins in solver_hunt(puzzle, secret, lexicon, Random(0))) for secret in secrets]
    assert sum(paid) / len(paid) < 10


def test_a_conflict_that_no_single_clue_explains_is_the_first_to_leave_nothing(lexicon):
    clues = (Clue("length", "", "4"), Clue("length", "", "5"), Clue("first-letter", "", "ژ"))
    assert conflicts(Puzzle(RACK, clues=clues), lexicon) == [clues[1]]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("حرف اول=آ", "first-letter=ا"),
        ("last-letter = ك", "last-letter=ک"),
        ("حرف پرسی:ب=بله", "ask-letter:ب=yes"),
        ("حرف‌پرسی:ي=نه", "ask-letter:ی=no"),
        ("3:ب=آره", "ask-letter:ب=yes"),
        ("ask-position:ب=۳", "ask-position:ب=3"),
        ("ask-position:ب=نه", "ask-position:ب=no"),
        ("طول کلمه=٥", "length=5"),
        ("length=نه", "length=9"),
        ("vowel-count=نه", "vowel-count=0"),
        ("compare-length:کتاب=کوتاه‌تر", "compare-length:کتاب=shorter"),
        ("compare-length:کتاب=هم اندازه", "compare-length:کتاب=equal"),
        ("build-word:کتاب=ب، ک", "build-word:کتاب=کب"),
        ("build-word:کتاب=نه", "build-word:کتاب=none"),
        ("dynamic-build:نامه=نه", "dynamic-build:نامه=نه"),
        ("give-and-take=ن", "give-and-take=ن"),
        ("buy-vowel=هیچ", "buy-vowel=none"),
        ("rhyme=حساب", "rhyme=حساب"),
    ],
)
def test_a_clue_is_read_as_people_type_it(typed, meant):
    assert written(read_clue(typed, ALL, RACK + "ه")) == meant


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("length", "solver.clue-form"),
        ("=3", "solver.clue-form"),
        ("size=3", "amirza.unknown-card"),
        ("length=13", "solver.expects-length"),
        ("length:ب=3", "amirza.takes-nothing"),
        ("ask-letter=yes", "amirza.needs-letter"),
        ("ask-letter:ژ=no", "amirza.not-on-rack"),
        ("ask-letter:ب=شاید", "solver.expects-yes-or-no"),
        ("build-word:کتاب=م", "solver.expects-tiles"),
        ("build-word:کتاب=بب", "solver.expects-tiles"),
        ("buy-vowel=ب", "solver.expects-buy-vowel"),
        ("first-letter=", "solver.expects-letter"),
        ("rhyme=book", "solver.expects-rhyme"),
    ],
)
def test_a_bad_clue_is_refused_with_its_cause(typed, key):
    with pytest.raises(InputError) as refused:
        read_clue(typed, ALL, RACK)
    assert refused.value.key == key


def test_any_text_is_a_clue_that_reads_back_or_a_clear_error(lexicon):
    random, read = Random(4), 0
    names = [*CARDS, "حرف اول", "۷", "17", "²", ""]
    pieces = [
        "ا",
        "ب",
        "کتاب",
        "آب",
        "نه",
        "yes",
        "none",
        "۲",
        "3",
        "0",
        "²",
        "-1",
        "9" * 400,
        "ء",
        " ",
        "\u200c",
        "\x00",
    ]
    pieces += ["=", ":", "{", "\ud800", "ﷺ", "😀", "longer", "", ""]
    words = playable(Puzzle("اابتک"), lexicon)
    for _ in range(6000):
        arg, answer = ("".join(random.choices(pieces, k=random.choice((1, 1, 1, 3)))) for _ in range(2))
        text = random.choice(names) + random.choice(("", f":{arg}")) + random.choice("===:") + answer
        try:
            clue = read_clue(text, ALL, "اابتک")
        except InputError as error:
            message = Wording("fa").error(error) + Wording("en").error(error)
            assert "\x00" not in message
            message.encode()
        else:
            read += 1
            assert read_clue(written(clue), ALL, "اابتک") == clue
            assert len(fitting(words, Puzzle("اابتک", clues=(clue,)))) <= len(words)
    assert read > 100
