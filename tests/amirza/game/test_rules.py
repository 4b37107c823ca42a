"""Sara hides کتاب and Ali آسمان. Every value is worked out by hand from the rules."""

from collections import Counter
from random import Random

import pytest

from dorehami.amirza.game.actions import (
    Agree,
    Answer,
    Challenge,
    Claim,
    Guess,
    Hint,
    Keep,
    LayCards,
    Propose,
    Resign,
    TakeRack,
)
from dorehami.amirza.hints.box import Box
from dorehami.amirza.hints.cards import BAG, CARDS, DECKS, Card
from dorehami.table.game import Player, Refusal
from tests.amirza.hands import ALI, SARA, Hand

NONSENSE = ("کتمز", "لسهن")


@pytest.fixture
def hand(lexicon):
    return Hand(lexicon)


def test_a_hint_pays_the_opponent_and_passes_the_turn(hand):
    hand.play(SARA, Hint("first-letter"))
    assert (hand.coins, hand.clues(SARA), hand.view.turn) == ((0, 4), ["ا"], ALI)


def test_a_right_guess_while_ahead_wins_at_once(hand):
    hand.play(SARA, Hint("last-letter"))
    hand.play(ALI, Guess("کتاب"))
    assert hand.result == (ALI, "solved")


def test_words_are_compared_by_tiles_and_shown_in_their_right_spelling(lexicon):
    hand = Hand(lexicon, ("كتاب", "اسمان"))
    hand.play(SARA, Guess("اسمان"))
    assert hand.view.hunts[SARA].word == "آسمان"


def test_a_solver_who_is_behind_waits_and_wins_before_the_hint_is_answered(hand):
    hand.play(SARA, Hint("ask-letter", "س"))
    hand.play(ALI, Hint("last-letter"))
    hand.play(SARA, Guess("آسمان"))
    hand.play(ALI, Hint("compare-length", "نام"))
    assert (hand.coins, hand.view.turn, hand.table.outcome) == ((2, 2), ALI, None)
    assert "answered" not in hand.play(ALI, Hint("first-letter"))
    assert (hand.result, hand.coins, hand.clues(ALI)) == ((SARA, "paid-into-lead"), (6, 2), ["ب", "longer"])


def test_a_wrong_guess_can_pay_the_solver_into_the_lead(hand):
    hand.play(SARA, Guess("آسمان"))
    hand.play(ALI, Guess("کمر"))
    assert (hand.result, hand.coins) == ((SARA, "paid-into-lead"), (2, 0))


def test_the_second_solver_wins_when_ahead(hand):
    for seat, action in [(SARA, Hint("first-letter")), (ALI, Hint("last-letter")), (SARA, Guess("آسمان"))]:
        hand.play(seat, action)
    hand.play(ALI, Guess("کتاب"))
    assert hand.result == (ALI, "solved")


@pytest.fixture
def drawn(hand):
    hand.play(SARA, Guess("آسمان"))
    hand.play(ALI, Guess("کتاب"))
    return hand


def test_a_draw_stands_unless_both_want_the_race(drawn):
    drawn.play(SARA, Agree(True))
    drawn.play(ALI, Agree(False))
    assert drawn.result == (None, "draw")
    assert drawn.table.report()["winners"] == []


def test_the_race_takes_a_new_word_of_four_tiles_from_the_rack_held(drawn):
    drawn.play(SARA, Agree(True))
    drawn.play(ALI, Agree(True))
    for word, key in [("کتاب", "race-used"), ("کمر", "race-size"), ("سلام", "missing-tiles")]:
        with pytest.raises(Refusal) as refused:
            drawn.play(ALI, Claim(word))
        assert refused.value.key == f"amirza.{key}"
    drawn.play(SARA, Claim("سلام"))
    assert drawn.result == (SARA, "race")


def test_either_side_may_resign_at_any_time(hand):
    hand.play(ALI, Resign())
    assert hand.result == (SARA, "resigned")


def test_challenging_a_sound_word_loses(hand):
    hand.play(SARA, Challenge())
    assert hand.result == (ALI, "challenge")


@pytest.mark.parametrize(("accept", "result"), [(False, (SARA, "invalid-secret")), (True, (ALI, "challenge"))])
def test_a_challenged_non_word_loses_unless_both_accept_it(lexicon, accept, result):
    hand = Hand(lexicon, ("کتاب", NONSENSE[ALI]))
    hand.play(SARA, Challenge())
    hand.play(ALI, Agree(True))
    hand.play(SARA, Agree(accept))
    assert hand.result == result


def test_two_invalid_secrets_void_the_hand(lexicon):
    hand = Hand(lexicon, NONSENSE)
    hand.play(SARA, Challenge())
    hand.play(SARA, Agree(False))
    hand.play(ALI, Agree(False))
    assert hand.result == (None, "void")


def test_an_invalid_secret_loses_when_it_is_shown_at_the_end(lexicon):
    hand = Hand(lexicon, ("کتاب", NONSENSE[ALI]))
    hand.play(SARA, Hint("length"))
    hand.play(ALI, Guess("کتاب"))
    hand.play(SARA, Agree(False))
    assert hand.result == (SARA, "invalid-secret")


@pytest.mark.parametrize(("word", "flag"), [("ایران", "allow_names"), ("دیدم", "allow_inflected")])
def test_names_and_inflected_forms_need_agreement(lexicon, word, flag):
    for allowed in (False, True):
        hand = Hand(lexicon, (), racks=("ایراندیدمسلب",) * 2, **{flag: allowed})
        hand.play(SARA, Propose(word))
        assert hand.table.view(SARA).own.draft.playable is allowed


def test_against_a_bot_the_secret_must_be_known(lexicon):
    hand = Hand(lexicon, (), players=(Player("سارا"), Player("ربات", "easy")))
    hand.play(SARA, Propose(NONSENSE[SARA]))
    with pytest.raises(Refusal):
        hand.play(SARA, Keep())


@pytest.mark.parametrize(
    ("action", "key"),
    [
        (Guess("نان"), "missing-tiles"),
        (Guess("جزء"), "no-hamza-tile"),
        (Guess("ا"), "word-size"),
        (Hint("ask-letter", "ژ"), "not-on-rack"),
        (Hint("ask-letter", "سم"), "needs-letter"),
        (Hint("count-copies", "س"), "wrong-letter-for-count-copies"),
        (Hint("share-letter", "س"), "wrong-letter-for-share-letter"),
        (Hint("rare-letter", "ژ"), "no-letter-for-rare-letter"),
        (Hint("length", "س"), "takes-nothing"),
        (Hint("teleport"), "not-on-table"),
        (Answer("ا"), "not-now"),
        (TakeRack("کتاب"), "not-now"),
    ],
)
def test_a_refused_move_costs_nothing(hand, action, key):
    with pytest.raises(Refusal) as refused:
        hand.play(SARA, action)
    assert (refused.value.key, hand.coins, hand.view.turn) == (f"amirza.{key}", (0, 0), SARA)


def test_a_non_word_and_a_repeat_draw_a_warning_and_then_cost_two(hand):
    hand.play(SARA, Guess(NONSENSE[ALI]))
    assert (hand.coins, hand.table.view(SARA).own.doubt.repeated) == ((0, 0), False)
    hand.play(SARA, Guess("سلام"))
    hand.play(ALI, Guess(NONSENSE[SARA], sure=True))
    hand.play(SARA, Guess("سلام"))
    assert (hand.coins, hand.table.view(SARA).own.doubt.repeated) == ((2, 2), True)


def test_the_warning_does_not_tell_that_a_non_word_is_the_secret(lexicon):
    hand = Hand(lexicon, ("کتاب", NONSENSE[ALI]))
    assert hand.play(SARA, Guess(NONSENSE[ALI])) == []
    doubt = hand.table.view(SARA).own.doubt
    assert (doubt.judged.word, doubt.judged.playable, doubt.repeated) == (NONSENSE[ALI], False, False)


def test_a_word_card_answers_nothing_until_its_word_stands_and_is_paid_once(hand):
    hand.play(SARA, Hint("build-word", NONSENSE[ALI]))
    hand.play(ALI, Agree(False))
    assert (hand.coins, hand.view.turn) == ((0, 0), SARA)
    hand.play(SARA, Hint("build-word", NONSENSE[ALI]))
    hand.play(ALI, Agree(True))
    hand.play(SARA, Agree(True))
    assert (hand.coins, hand.clues(SARA)) == ((0, 4), ["سن"])


def test_a_hint_word_that_is_the_secret_is_not_a_guess(hand):
    hand.play(SARA, Hint("build-word", "آسمان"))
    assert (hand.clues(SARA), hand.view.hunts[SARA].solved) == (["اسمان"], False)


def test_dynamic_build_costs_a_coin_a_tile_and_is_free_only_once(hand):
    hand.play(SARA, Hint("dynamic-build", "دور"))
    hand.play(ALI, Hint("dynamic-build", "باد"))
    assert hand.coins == (2, 0)
    with pytest.raises(Refusal):
        hand.play(SARA, Hint("dynamic-build", "دور"))


def test_both_sides_answer_an_exchange_and_no_tile_is_shown_twice(hand):
    hand.play(SARA, Hint("first-letter"))
    hand.play(ALI, Hint("share-letter", "ا"))
    for seat in (SARA, ALI, SARA, ALI, SARA):
        hand.play(seat, Hint("give-and-take"))
    assert hand.clues(SARA)[:2] == ["ا", "2"]
    assert Counter(hand.clues(SARA)[2:6]) == Counter("سمان")
    assert (hand.clues(ALI)[0], Counter(hand.clues(ALI)[1:5])) == ("1", Counter("کتاب"))
    assert hand.clues(SARA)[6] == hand.clues(ALI)[5] == "none"


def test_exchanges_close_once_your_own_word_is_found(hand):
    hand.play(SARA, Guess("آسمان"))
    closed = {offer.card.id for offer in hand.view.hunts[ALI].offers if offer.closed}
    assert closed == {"give-and-take", "share-letter", "rare-letter", "count-copies"}


def test_the_clues_mark_letters_in_and_out(hand):
    hand.play(SARA, Hint("build-word", "سرد"))
    assert (hand.view.hunts[SARA].ruled_in, hand.view.hunts[SARA].ruled_out) == ("س", "در")


def test_a_card_answered_aloud_only_pays(lexicon):
    hand = Hand(lexicon, box=Box((Card("ask-letter", 6, "پرس‌وجو", aloud=True),)))
    hand.play(SARA, Hint("ask-letter"))
    assert (hand.coins, hand.clues(SARA)) == ((0, 6), [""])


def test_a_match_goes_to_two_hands_with_the_other_side_starting_and_draws_counting_for_nobody(lexicon):
    hand = Hand(lexicon, best_of=3)
    hand.play(ALI, Resign())
    hand.make_secrets(("کتاب", "آسمان"))
    assert (hand.view.turn, hand.coins) == (ALI, (0, 0))
    for seat, action in [(ALI, Guess("کتاب")), (SARA, Guess("آسمان")), (SARA, Agree(False))]:
        hand.play(seat, action)
    assert (hand.view.wins, hand.table.outcome) == ((1, 0), None)
    hand.play(ALI, Resign())
    report = hand.table.report()
    assert (report["winners"], report["scores"], len(report["rounds"])) == (["سارا"], {"سارا": 2, "علی": 0}, 3)


def test_each_hand_deals_four_sugar_and_four_tea_cards_and_new_racks_from_one_bag(lexicon):
    hand = Hand(lexicon, (), cards=(), racks=(), best_of=3)
    racks = [hand.table.view(seat).own.rack for seat in (SARA, ALI)]
    assert Counter(DECKS[card.id] for card in hand.view.cards) == {"sugar": 4, "tea": 4}
    assert (len(BAG), [len(rack) for rack in racks], Counter("".join(racks)) - Counter(BAG)) == (126, [12, 12], {})
    hand.play(ALI, Resign())
    assert hand.table.view(SARA).own.rack != racks[SARA]


def test_a_referee_takes_any_rack_and_forgets_its_order(lexicon):
    hand = Hand(lexicon, (), cards=(), racks=(), referee=True)
    hand.play(SARA, LayCards(("length",)))
    hand.play(SARA, TakeRack("ژ،ا،ک،ت ژژ"))
    assert hand.table.view(SARA).own.rack == "اتژژژک"


@pytest.mark.parametrize("seed", range(60))
def test_the_side_that_gives_away_fewer_coins_wins(lexicon, seed):
    random = Random(seed)
    asks = [Hint(card) for card in ("first-letter", "last-letter", "length", "vowel-count")]
    plans = [[random.choice([*asks, Guess("نیم", sure=True)]) for _ in range(random.randrange(4))] for _ in range(2)]
    given = [sum(CARDS[move.card].coins if isinstance(move, Hint) else 2 for move in plan) for plan in plans]
    moves = [[*plans[SARA], Guess("آسمان")], [*plans[ALI], Guess("کتاب")]]
    hand = Hand(lexicon)
    while hand.view.phase == "play":
        hand.play(hand.view.turn, moves[hand.view.turn].pop(0))
    if given[SARA] == given[ALI]:
        assert hand.view.phase == "draw"
    else:
        assert hand.table.outcome.winners == (given.index(min(given)),)
