"""A word is judged by the house list as it stands, also when that changes during a hand."""

import pytest

from dorehami.amirza.game.actions import Agree, Challenge, Guess, Hint, Judged, Keep, Propose, Rejudged
from dorehami.amirza.kit import KIT
from dorehami.lexicon import HouseList, Lexicon
from dorehami.table.game import DEALER, Player, Refusal
from dorehami.table.runner import Table
from tests.amirza.hands import ALI, PLAYERS, SARA, Hand

ODD, OTHER_ODD = "کبتمز", "لبسهد"


def change_list(hand, *allowed):
    hand.table.lexicon = Lexicon(HouseList(allowed))
    return [event.kind for event in hand.table.deal()]


def test_a_secret_allowed_in_play_beats_a_challenge_and_tells_nobody(lexicon):
    hand = Hand(lexicon, (ODD, "آسمان"))
    before = hand.table.view(ALI), dict(hand.table.asked)
    assert change_list(hand, ODD) == []
    assert (hand.table.view(ALI), hand.table.asked) == before
    hand.play(ALI, Challenge())
    assert hand.result == (SARA, "challenge")


def test_an_allowance_that_is_taken_back_no_longer_protects_a_secret():
    hand = Hand(Lexicon(HouseList([ODD])), (ODD, "آسمان"))
    change_list(hand)
    hand.play(ALI, Challenge())
    hand.play(ALI, Agree(False))
    assert hand.result == (ALI, "invalid-secret")


def test_an_open_dispute_ends_and_the_moves_replay_without_the_list(lexicon):
    hand = Hand(lexicon, (ODD, "آسمان"))
    hand.play(ALI, Challenge())
    assert change_list(hand, ODD) == ["now-playable", "hand-over"]
    assert hand.result == (SARA, "challenge")
    replayed = Table(KIT, PLAYERS, hand.table.options, lexicon)
    for move in hand.table.moves:
        replayed.restore(*move)
    assert replayed.state == hand.table.state


def test_a_disputed_hint_word_gets_its_answer(lexicon):
    hand = Hand(lexicon)
    hand.play(SARA, Hint("compare-length", OTHER_ODD))
    assert change_list(hand, OTHER_ODD) == ["now-playable", "asked", "answered"]
    assert hand.clues(SARA) == ["equal"]


def test_a_warning_goes_and_the_guess_is_not_made(lexicon):
    hand = Hand(lexicon)
    hand.play(SARA, Guess(OTHER_ODD))
    change_list(hand, OTHER_ODD)
    assert (hand.table.view(SARA).own.doubt, hand.coins, hand.view.turn) == (None, (0, 0), SARA)


def test_a_secret_that_was_barred_against_a_bot_can_be_kept(lexicon):
    hand = Hand(lexicon, (), (PLAYERS[0], Player("ربات", "easy")))
    hand.play(SARA, Propose(ODD))
    assert hand.table.view(SARA).own.draft.barred
    change_list(hand, ODD)
    assert hand.play(SARA, Keep()) == ["secret-kept"]


def test_only_the_dealer_corrects_and_only_a_word_in_play(lexicon):
    hand = Hand(lexicon, (ODD, "آسمان"))
    for seat, owner, word in ((SARA, SARA, ODD), (DEALER, ALI, ODD), (DEALER, 2, ODD), (DEALER, SARA, "کتاب")):
        with pytest.raises(Refusal):
            hand.table.restore(seat, Rejudged(owner, ODD, Judged(word, True)))
