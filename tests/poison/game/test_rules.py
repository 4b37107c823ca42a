"""Every expected score here is worked out by hand from the rulebook's table."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from dorehami.inputs.errors import InputError
from dorehami.poison.deck import Card
from dorehami.poison.game import rules
from dorehami.poison.game.actions import Ask, Choose, Credit, Explain, FirstJudge, Fresh, Play, Shuffle, Vote
from dorehami.poison.game.options import HOUSE_RULES
from dorehami.poison.kit import KIT
from dorehami.table.game import DEALER, Refusal
from tests.poison.players import NAMES, Game, random_move

MIXES = [mix for size in range(6) for mix in combinations(HOUSE_RULES, size)]


def with_scores(game, *scores):
    game.state = replace(game.state, scores=scores)
    return game


def refused(game, seat, action):
    with pytest.raises(Refusal) as refusal:
        game.do(seat, action)
    return refusal.value.key.removeprefix("poison.")


# Seat 0 judges, and seat 1 owns B and has its point.
@pytest.mark.parametrize(
    ("house_rules", "votes", "scores"),
    [
        ("", "- A A", (-2, 2, 1)),
        ("", "- A B", (3, 1, 0)),
        ("", "- B B B B", (-2, 2, 1, 1, 1)),
        ("", "- A B B B", (0, 1, 1, 1, 1)),
        ("", "- A A B", (0, 2, 1, 0)),
        ("", "- A B A B", (3, 1, 0, 0, 0)),
        ("", "- A+ A+ A", (-2, 3, 2, 1)),
        ("", "- B A+ A", (0, 1, 2, 1)),
        ("odd-to-even", "B A A B", (3, 1, 0, 0)),
        ("odd-to-even", "A A A B", (0, 2, 1, 0)),
        ("odd-to-even", "A A A A", (-2, 2, 1, 1)),
        ("odd-to-even", "B A A A", (-2, 2, 1, 1)),
        ("odd-to-even", "B A A A A B", (0, 2, 1, 1, 1, 0)),
        ("odd-to-even", "- A A A B", (0, 2, 1, 1, 0)),
        ("super-judge", "- A A A B B", (2, 2, 1, 1, 0, 0)),
        ("super-judge", "- A A B B", (3, 1, 0, 0, 0)),
        ("super-judge", "- A A A", (-2, 2, 1, 1)),
        ("super-judge odd-to-even", "A A A B", (0, 2, 1, 0)),
        ("super-judge odd-to-even", "- A A A B", (1, 2, 1, 1, 0)),
    ],
)
def test_the_scoring_table(house_rules, votes, scores):
    assert Game(len(scores), *house_rules.split()).round(votes, 1) == scores


def test_a_round_step_by_step():
    game = Game(3)
    assert (game.hand(0), game.hand(2), game.asked) == ("c0 c1 c2 c3 c4 c5", "c12 c13 c14 c15 c16 c17", {0: "lead"})
    game.do(0, Play((2,)))
    assert (game.view().round.a, game.asked) == ((Card("c2"),), {1: "offer", 2: "offer"})
    game.do(2, Play((5,)))
    assert (game.view(0).offers, game.view(2).offered, game.view(1).offered) == ((), (Card("c17"),), ())
    game.do(1, Play((0,)))
    assert (game.view().offers, game.asked) == ((Card("c6"), Card("c17")), {0: "choose"})
    game.do(0, Choose((1,)))
    assert (game.view().round.b, game.view().scores, game.asked) == ((Card("c17"),), (0, 0, 1), {0: "explain"})
    game.do(0, Explain())
    game.vote("- A -")
    assert (game.view().round.ballots, game.view(2).vote, game.view(1).vote) == ((), None, Vote("A"))
    game.vote("- - B")
    assert (game.hand(0), game.hand(2), game.asked) == ("c0 c1 c3 c4 c5 c18", "c12 c13 c14 c15 c16 c20", {1: "lead"})
    assert {card.text for card in game.state.discards} == {"c2", "c6", "c17"}


def test_the_judges_seat_goes_round_the_table():
    game = Game(3, first_judge=1)
    game.round("A - B", 0)
    game.round("A B -", 0)
    assert [done.judge for done in game.view().history] + list(game.asked) == [1, 2, 0]


@pytest.mark.parametrize(
    ("votes", "doublers"),
    [
        ("- A A+ A B+", (True, True, True, True, False)),
        ("- B+ A A A", (True, True, True, True, True)),
        ("- A+ A+ B+ B", (True, True, False, False, True)),
    ],
)
def test_a_doubler_is_lost_only_by_scoring_nothing_in_the_round(votes, doublers):
    game = Game(5)
    game.round(votes, 1)
    assert game.view().doublers == doublers


def test_a_lost_doubler_stays_lost_and_the_judge_never_doubles():
    game = Game(4, "odd-to-even")
    game.round("A A A B+", 1)
    game.until_vote(0)
    assert refused(game, 3, Vote("A", double=True)) == "doubler-gone"
    assert refused(game, 1, Vote("A", double=True)) == "judge-cannot-double"
    assert [game.view(seat).may_double for seat in range(4)] == [True, False, True, False]


def test_a_point_that_only_repays_a_fresh_start_still_saves_the_doubler():
    game = Game(4, "fresh-start")
    game.do(1, Fresh(True))
    assert game.round("- B+ A A", 1) == (0, 0, 1, 1)
    assert game.view().doublers[1]


def test_the_point_for_b_can_win_before_the_vote():
    game = with_scores(Game(3), 14, 14, 14)
    game.until_b(2)
    assert (rules.outcome(game.state).winners, game.asked) == ((2,), {})
    assert KIT.standings(game.state, NAMES[:3]).rounds == (
        {
            "judge": "p0",
            "chosen": ["p2"],
            "fresh": [],
            "votes": {},
            "doubled": [],
            "points": {"p0": 0, "p1": 0, "p2": 1},
        },
    )


@pytest.mark.parametrize(
    ("before", "votes", "winners"),
    [
        ((0, 0, 14, 14), "- B A+ A", (2,)),
        ((0, 0, 13, 14), "- B A+ A", (2, 3)),
        ((12, 0, 14), "- A B", (0,)),
        ((0, 0, 13, 13), "- A A A", None),
    ],
)
def test_the_highest_past_fifteen_wins_and_equals_share(before, votes, winners):
    game = with_scores(Game(len(before)), *before)
    game.round(votes, 1)
    outcome = rules.outcome(game.state)
    assert (outcome and outcome.winners) == winners


@pytest.mark.parametrize(("owners", "scores"), [((1, 2), (3, 1, 1)), ((2, 2), (3, 0, 2))])
def test_two_for_one_pays_a_point_for_each_card_taken(owners, scores):
    game = Game(3, "two-for-one")
    assert refused(game, 0, Play((0,))) == refused(game, 0, Play((1, 1))) == "pick-cards"
    assert game.round("- A B", *owners) == scores
    assert game.hand(0) == "c2 c3 c4 c5 c18 c19"


@pytest.mark.parametrize(("more", "a"), [((), ["c18"]), (("two-for-one",), ["c18", "c19"])])
def test_lucky_draw_takes_a_from_the_top_of_the_deck(more, a):
    game = Game(3, "lucky-draw", *more)
    assert [card.text for card in game.view().round.a] == a
    assert (game.hand(0), game.asked) == ("c0 c1 c2 c3 c4 c5", {1: "offer", 2: "offer"})


def test_a_fresh_start_puts_the_hand_under_the_deck_once_a_round():
    game = Game(3, "fresh-start", "lucky-draw")
    game.do(0, Fresh(True))
    assert (game.hand(0), game.view().scores, game.view().round.a) == ("c18 c19 c20 c21 c22 c23", (-1, 0, 0), ())
    assert [card.text for card in game.state.pile[-7:]] == ["c119", "c0", "c1", "c2", "c3", "c4", "c5"]
    assert refused(game, 0, Fresh(True)) == "not-now"
    assert game.round("- A B", 1) == (2, 1, 0)
    assert game.asked[0] == "fresh"


def test_a_fresh_start_from_a_low_deck_never_returns_the_old_cards():
    game = Game(3, "fresh-start", cards=24)
    game.round("- A B", 1)
    old = set(game.view(2).hand)
    game.do(2, Fresh(True))
    assert len(set(game.view(2).hand) - old) == 6


def test_an_empty_deck_is_refilled_from_the_discards():
    game = Game(3, cards=19)
    game.round("- A B", 1)
    assert [game.view(seat).hand[-1].text for seat in range(3)] == ["c18", "c12", "c0"]


@pytest.mark.parametrize(
    ("house_rules", "needed"),
    [((), 24), (("lucky-draw",), 25), (("lucky-draw", "two-for-one"), 26), (("fresh-start", "lucky-draw"), 30)],
)
def test_a_deck_too_small_for_the_table_is_refused(house_rules, needed):
    Game(4, *house_rules, cards=needed)
    with pytest.raises(InputError, match=f"need {needed} different cards"):
        Game(4, *house_rules, cards=needed - 1)


@pytest.mark.parametrize(
    "card", [Card(""), Card("\x1b[2J"), Card("x" * 301), Card("x", dread=11), Card("x", ("y",) * 13)]
)
def test_a_deck_from_a_save_or_a_phone_is_checked(card):
    with pytest.raises(InputError, match="Card 1 of this deck"):
        Game(3, deck=(card,) * 30)


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("mix", MIXES, ids=",".join)
def test_every_mix_plays_out_on_the_smallest_deck_and_loses_no_card(mix, players):
    cards = Game(players, *mix).state.options.cards_needed(players)
    game, random = Game(players, *mix, cards=cards), Random(players)
    while game.asked:
        state, seat = game.state, random.choice(list(game.asked))
        held = [card for hand in state.hands for card in hand] + [offer.card for offer in state.offers]
        everywhere = [*held, *state.pile, *state.discards, *state.round.a, *state.round.b]
        assert len(everywhere) == len(set(everywhere)) == cards
        assert state.phase not in ("fresh", "lead") or len(held) == 6 * players
        game.do(seat, random_move(game.view(seat), random))
    assert game.state.scores == tuple(sum(done.points(seat) for done in game.state.history) for seat in range(players))
    assert max(game.state.scores) >= 15


def test_pickers_may_question_the_judge_until_they_vote():
    game = Game(3)
    game.until_vote(1)
    game.do(1, Ask("B", "چند\nسال؟"))
    assert (game.asked, game.view().question.text) == ({0: "answer", 1: "vote", 2: "vote"}, "چند سال؟")
    assert refused(game, 2, Ask("A")) == "question-open"
    assert refused(game, 0, Explain("B", text="x" * 201)) == "remark-too-long"
    game.do(0, Explain("B", text="تا ابد"))
    for _ in range(2):
        game.do(1, Ask("A"))
        game.do(0, Explain())
    assert refused(game, 1, Ask("A")) == "enough-questions"
    game.do(2, Ask("A"))
    game.vote("- A B")
    assert (game.view().question, game.asked) == (None, {1: "lead"})


def test_with_the_real_box_only_the_score_is_kept():
    game = Game(4, "fresh-start", "two-for-one", "super-judge", deck=(), own_cards=True)
    for seat in range(4):
        game.do(seat, Fresh(seat == 3))
    assert refused(game, 0, Credit((0, 1))) == refused(game, 0, Credit((1,))) == "name-owners"
    game.do(0, Credit((2, 2)))
    game.vote("- A+ A B")
    assert game.view().scores == (1, 2, 3, -1)


def test_any_action_from_any_seat_is_played_or_refused():
    random = Random(0)
    for mix in MIXES[::5]:
        game, refusals = Game(4, *mix), 0
        while game.asked:
            places = tuple(random.choices([-1, 0, 1, 5, 6, 10**9], k=random.randrange(4)))
            side = random.choice(["A", "B", "C"])
            odd = [Play(places), Choose(places), Credit(places), Shuffle(places), FirstJudge(9), Vote(side, True)]
            odd += [Ask(side, "\x1b[2J"), Explain(side, random.choice(["", "worse-1", "nonsense"])), Fresh(False)]
            try:
                game.do(random.choice([DEALER, 0, 1, 2, 3, 4]), random.choice(odd))
            except Refusal:
                refusals += 1
                seat = next(iter(game.asked))
                game.do(seat, random_move(game.view(seat), random))
        assert refusals
        assert "\\x1b" not in repr(game.events)
        assert all(len(hand) <= 6 for hand in game.state.hands)
