from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from dorehami.poison.deck import Card
from dorehami.poison.game.actions import MILDER, WORSE, Ask, Choose, Explain, Fresh, Play, Vote
from dorehami.poison.game.options import Options
from dorehami.poison.kit import KIT
from dorehami.table.players import with_bots
from dorehami.table.runner import Table
from dorehami.table.wording import Wording
from tests.bench.poison_bots import played
from tests.poison.players import Game
from tests.table.suite import play_bots


def cards(*dreads):
    return tuple(Card(f"card {place} of dread {dread}", dread=dread) for place, dread in enumerate(dreads))


def move(view, seed=0):
    return KIT.bot("normal", view, None, Random(seed))


def facing(view, a, b=(), **changes):
    return replace(view, round=replace(view.round, a=cards(*a), b=cards(*b)), **changes)


@pytest.fixture
def voting():
    game = Game(5)
    game.until_vote(1)
    return game


def test_it_offers_and_chooses_what_weighs_as_much_as_a():
    game = Game(4)
    game.do(0, Play((0,)))
    assert move(facing(game.view(1), [7], hand=cards(1, 3, 10, 7, 4, 2))) == Play((3,))
    assert move(facing(game.view(0), [4], phase="choose", offers=cards(8, 4, 1))) == Choose((1,))
    assert move(facing(game.view(1), [9, 9], cards_a_side=2, hand=cards(1, 10, 2, 3, 8, 4))) == Play((1, 4))


def test_it_doubles_when_sure_or_safe_and_not_on_a_toss_up(voting):
    assert move(facing(voting.view(2), [0], [10], scores=(0, 9, 0, 0, 0))) == Vote("A", double=True)
    assert not move(facing(voting.view(2), [5], [5])).double
    assert move(facing(voting.view(1), [5], [5])).double
    assert move(facing(voting.view(2), [10], [0], may_double=False)) == Vote("B")


def test_it_takes_a_fresh_start_only_for_a_poor_hand_with_time_to_repay():
    view = Game(3, "fresh-start").view(1)
    assert move(replace(view, hand=cards(8, 8, 8, 7, 8, 8))) == Fresh(True)
    assert move(replace(view, hand=cards(3, 4, 5, 6, 7, 8))) == Fresh(False)
    assert move(replace(view, hand=cards(8, 8, 8, 7, 8, 8), scores=(13, 0, 0))) == Fresh(False)


@pytest.mark.parametrize(("side", "twists"), [("A", WORSE), ("B", MILDER)])
def test_as_judge_it_answers_so_as_to_even_the_sides(voting, side, twists):
    voting.do(2, Ask(side))
    answer = move(facing(voting.view(0), [3], [8]))
    assert (answer.side, answer.twist in twists) == (side, True)


def test_a_twist_sways_the_bots():
    votes = {}
    for side in "AB":
        game = Game(16)
        game.until_b(1)
        game.do(0, Explain(side, WORSE[0]))
        votes[side] = [move(game.view(seat)).side for seat in range(1, 16)].count("A")
    assert votes["A"] < votes["B"]


def test_a_voting_judge_joins_the_side_that_should_be_short():
    game = Game(4, "odd-to-even")
    game.until_vote(1)
    assert move(facing(game.view(0), [4], [6])) == Vote("B")


@pytest.mark.parametrize("options", [Options(), Options(deck=tuple(Card(f"card {n}") for n in range(60)))])
def test_a_table_of_bots_splits_its_votes_with_labels_or_without(options, lexicon):
    splits = Counter()
    for seed in range(5):
        table = play_bots(Table(KIT, with_bots([], 5, "normal", Wording()), options, lexicon, seed))
        splits.update(done.split for done in table.view(None).history if done.split)
    assert splits["unanimous"] < splits.total() / 3
    assert splits["half"] > splits.total() / 6


def test_every_twist_is_worded():
    assert all(Wording(language).has(f"poison.twist-{t}") for language in ("fa", "en") for t in WORSE + MILDER)


def test_fresh_starts_happen_in_real_games_and_are_rare(lexicon):
    options = Options(rules=frozenset({"fresh-start"}))
    rounds = [one for seed in range(16) for one in played(4, range(4), options, lexicon, Random(seed)).history]
    assert 4 <= sum(len(one.fresh) for one in rounds) <= len(rounds) / 4
