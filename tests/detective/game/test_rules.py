"""The rules, against values worked out from the rulebook."""

import pytest

from dorehami.detective.deck.cards import Card
from dorehami.detective.game import rules
from dorehami.detective.game.actions import (
    Agree,
    Choose,
    Deal,
    Explain,
    Play,
    Propose,
    Ready,
    Reason,
    Relate,
    Shuffle,
    Verdict,
    Vote,
)
from dorehami.detective.game.options import Options
from dorehami.detective.kit import KIT
from dorehami.table.game import DEALER, Outcome, Refusal
from dorehami.table.wording import Wording
from tests.detective.tables import ERFAN, NAMES, PARHAM, SARA, SHAYAN, Scripted, numbered_cards, people


def refusal(game, seat, action):
    with pytest.raises(Refusal) as caught:
        game.do(seat, action)
    return caught.value.key


def told(game):
    return "\n".join(line.text for event in game.events for line in KIT.narrate(event, NAMES[:4], Wording()))


def test_the_rulebooks_worked_example():
    cards = list(numbered_cards(40))
    cards[0], cards[6] = Card("rose", "رز قرمز", "🌹"), Card("sea", "دریا", "🐬")
    cards[12:14] = Card("wave", "موج آبی بزرگ", "🌊"), Card("sunflowers", "گل‌های آفتابگردان", "🌻")
    game = Scripted(cards=tuple(cards))
    game.open_round(traitor=SARA, word="طبیعت")
    assert [(game.view(seat).role, game.view(seat).word) for seat in range(4)] == [
        ("witness", "طبیعت"),
        ("detective", "طبیعت"),
        ("traitor", ""),
        ("detective", "طبیعت"),
    ]
    assert game.run("card") == [ERFAN, SARA, PARHAM, SHAYAN, ERFAN, SARA, PARHAM]
    assert [played.card.id for played in game.view().played if played.seat == SARA] == ["wave", "sunflowers"]
    assert game.view(SARA).word == "طبیعت"
    assert game.run("explain") == [SHAYAN, ERFAN, SARA, PARHAM]
    for voter, suspect in ((ERFAN, SARA), (SARA, ERFAN), (PARHAM, SARA)):
        assert game.asked == {voter: "vote"}
        game.do(voter, Vote(suspect))
    assert KIT.standings(game.state, NAMES[:4]).rounds == (
        {
            "witness": "شایان",
            "traitor": "سارا",
            "word": "طبیعت",
            "votes": {"عرفان": "سارا", "سارا": "عرفان", "پرهام": "سارا"},
            "points": {"شایان": 0, "عرفان": 3, "سارا": 0, "پرهام": 3},
        },
    )
    assert "خائن سارا بود و با ۲ رأی گیر افتاد" in told(game)
    game.run("ready")
    assert game.asked == {ERFAN: "word"}


@pytest.mark.parametrize(
    ("accusers", "points"), [((), (4, 0, 5, 0)), ((ERFAN,), (4, 3, 5, 0)), ((ERFAN, PARHAM), (0, 3, 0, 3))]
)
@pytest.mark.parametrize("own_cards", [False, True])
def test_points_for_a_round(accusers, points, own_cards):
    assert Scripted(own_cards=own_cards).play_round(SARA, accusers).points == points


def test_two_votes_catch_the_traitor_even_if_someone_else_has_more():
    reveal = Scripted(8).play_round(traitor=7, accusers=(1, 2))
    assert [ballot.suspect for ballot in reveal.votes] == [7, 7, 1, 1, 1, 1, 1]
    assert reveal.points == (0, 3, 3, 0, 0, 0, 0, 0)


@pytest.mark.parametrize(("players", "rounds"), [(4, 8), (5, 10), (6, 6), (7, 7), (8, 8)])
def test_the_pencil_goes_round_once_or_twice_and_totals_stay_hidden(players, rounds):
    game = Scripted(players)
    for number in range(rounds):
        assert (game.outcome, game.view().scores, KIT.standings(game.state, NAMES[:players]).scores) == (None, (), ())
        assert game.play_round(traitor=(number + 1) % players).witness == number % players
    # Nobody was caught, so all earned 4 and 5 alike.
    assert game.outcome == Outcome(tuple(range(players)), (9 * rounds // players,) * players, "shared")
    assert game.asked == {}


def test_three_tokens_beat_two_of_the_same_worth():
    game = Scripted(6)
    for traitor, accusers in [(1, ()), (0, ()), (4, (3, 5)), (4, (2, 5)), (0, (2, 5)), (0, (3, 4))]:
        game.play_round(traitor, accusers)
    assert game.view().tokens == (2, 2, 2, 2, 1, 3)
    assert game.outcome == Outcome((5,), (9, 9, 6, 6, 3, 9), "tokens")


def test_points_come_before_tokens():
    game = Scripted(6)
    for traitor, accusers in [(1, (5,)), (2, (5,)), (1, (5,)), (0, (4, 5)), (0, (2, 3)), (0, (3, 4))]:
        game.play_round(traitor, accusers)
    assert game.view().tokens == (1, 3, 3, 2, 2, 4)
    assert game.outcome == Outcome((1,), (4, 14, 12, 6, 6, 12), "points")
    assert (game.view(2).own_score, game.view().own_score) == (12, None)


@pytest.mark.parametrize("players", [4, 8])
def test_the_smallest_deck_keeps_every_hand_at_six(players):
    game = Scripted(players, numbered_cards(8 * players))
    for number in range(8):
        game.open_round(traitor=(number + 1) % players)
        while "card" in game.asked.values():
            game.play_first_card(*game.asked)
            hands = [game.view(seat).hand for seat in range(players)]
            in_sight = [card for hand in hands for card in hand] + [played.card for played in game.view().played]
            assert {len(hand) for hand in hands} == {6}
            assert len(set(in_sight)) == len(in_sight)
        game.run("explain")
        while "vote" in game.asked.values():
            game.do(*game.asked, Vote(game.view(*game.asked).suspects[0]))
        if game.run("ready"):
            assert refusal(game, DEALER, Shuffle(game.state.discards[1:])) == "detective.bad-deck"
            game.run("shuffle")
    assert game.outcome.scores == tuple(map(sum, zip(*(past.points for past in game.state.history), strict=True)))


def test_with_no_discussion_the_word_appears_only_at_scoring():
    game = Scripted(discussion=False)
    game.open_round(SARA)
    game.run("card")
    for voter, suspect in ((ERFAN, SARA), (SARA, ERFAN), (PARHAM, SARA)):
        assert game.asked == {voter: "vote"}
        assert "طبیعت" not in repr((game.view(SARA), game.view(), game.events))
        game.do(voter, Vote(suspect))
    assert game.view(SARA).last.word == "طبیعت"


def finished_round(**options):
    game = Scripted(**options)
    game.reach_vote(SARA)
    for voter, suspect in ((ERFAN, SARA), (SARA, ERFAN), (PARHAM, SARA)):
        game.do(voter, Vote(suspect))
    return game


@pytest.mark.parametrize("theme", ["ایران", ""])
def test_the_theme_changes_when_all_agree(theme):
    game = finished_round(theme="فیلم")
    game.do(SHAYAN, Ready())
    game.do(SARA, Propose(theme))
    for seat in (SHAYAN, PARHAM, ERFAN):
        assert (game.view().theme, game.view().proposal) == ("فیلم", theme)
        game.do(seat, Agree())
    assert (game.view().theme, game.asked) == (theme, {ERFAN: "word"})


def test_one_no_keeps_the_theme_and_a_round_in_play_keeps_it_too():
    game = finished_round(theme="فیلم")
    assert refusal(game, SARA, Propose("فیلم")) == "detective.same-theme"
    game.do(SARA, Propose("ایران"))
    game.do(SHAYAN, Agree())
    game.do(PARHAM, Agree(False))
    assert game.run("ready") == [0, 1, 2, 3]
    assert game.view().theme == "فیلم"
    assert refusal(game, ERFAN, Propose("ایران")) == "detective.not-now"


def test_only_the_witness_learns_that_the_bots_lack_a_word():
    game = Scripted()
    before = [game.view(seat) for seat in (None, ERFAN, SARA)], list(game.events)
    for action, unknown in ((Choose("شهریار"), "شهریار"), (Relate("حیدربابا"), "حیدربابا"), (Choose("نیما"), "نیما")):
        game.do(SHAYAN, action)
        game.do(DEALER, Verdict(False))
        assert (game.asked, game.view(SHAYAN).unknown) == ({SHAYAN: "related"}, unknown)
        assert ([game.view(seat) for seat in (None, ERFAN, SARA)], game.events) == before
    game.do(SHAYAN, Relate())
    assert (game.asked, game.view(SHAYAN).word, game.view(SHAYAN).related) == ({SHAYAN: "card"}, "نیما", "")


@pytest.mark.parametrize("discussion", [True, False])
def test_the_related_word_reaches_only_those_who_know_the_word(discussion):
    game = Scripted(discussion=discussion)
    for seat, action in ((0, Choose("شهریار")), (DEALER, Verdict(False)), (0, Relate("شعر")), (DEALER, Verdict(True))):
        game.do(seat, action)
    game.play_first_card(SHAYAN)
    game.do(DEALER, Deal(SARA))
    assert [game.view(seat).related for seat in (SHAYAN, ERFAN, SARA, PARHAM, None)] == ["شعر", "شعر", "", "شعر", ""]
    game.run("card")
    assert game.view(SARA).related == ("شعر" if discussion else "")
    assert "شعر" not in repr(game.events)


def test_the_word_can_change_until_the_first_card():
    game = Scripted()
    game.do(SHAYAN, Choose("آب"))
    game.do(DEALER, Verdict(True))
    game.open_round(SARA, "  دريای\x1b  آبی ")
    assert game.view(ERFAN).word == "دریای آبی"
    game.run("card")
    assert refusal(game, SHAYAN, Choose("آب")) == "detective.not-now"


def test_real_cards_need_only_notebooks_and_votes():
    game = Scripted(own_cards=True)
    game.open_round(SARA)
    assert game.asked == dict.fromkeys((ERFAN, SARA, PARHAM), "notebook")
    assert (game.view(ERFAN).word, game.view(SARA).word, game.view(ERFAN).hand) == ("طبیعت", "", ())
    game.run("notebook")
    assert game.view().word == ""
    assert game.run("laps") == [SHAYAN]
    assert game.view().word == "طبیعت"


@pytest.mark.parametrize(
    ("word", "key"),
    [("", "not-a-phrase"), (" \u200c\x00", "not-a-phrase"), ("؟؟؟", "not-a-phrase"), ("ب" * 31, "phrase-too-long")],
)
def test_words_that_cannot_be_written(word, key):
    assert refusal(Scripted(), SHAYAN, Choose(word)) == f"detective.{key}"


def test_moves_against_the_rules():
    game = Scripted()
    assert refusal(game, SHAYAN, Play("c0")) == "detective.not-now"
    assert refusal(game, SHAYAN, Deal(SARA)) == "detective.not-now"
    assert refusal(game, SARA, Choose("آب")) == "table.not-your-turn"
    game.do(SHAYAN, Choose("آب"))
    game.do(DEALER, Verdict(True))
    assert refusal(game, SHAYAN, Play("c6")) == "detective.not-in-hand"
    game.do(SHAYAN, Play("c0"))
    assert {refusal(game, DEALER, Deal(seat)) for seat in (SHAYAN, -1, 4)} == {"detective.not-now"}
    game.do(DEALER, Deal(SARA))
    game.run("card")
    assert refusal(game, SHAYAN, Explain((Reason("گل", "fits"),))) == "detective.bad-reasons"
    game.run("explain")
    assert refusal(game, SHAYAN, Vote(SARA)) == "table.not-your-turn"
    assert [refusal(game, ERFAN, Vote(seat)).partition(".")[2] for seat in (ERFAN, SHAYAN, 4, -1)] == [
        "vote-for-self",
        "vote-for-witness",
        "no-such-player",
        "no-such-player",
    ]


@pytest.mark.parametrize(
    ("players", "options", "key"),
    [
        (3, Options(), "table.seat-range"),
        (5, Options(cards=numbered_cards(39)), "detective.deck-too-small"),
        (4, Options(cards=numbered_cards(20) * 2), "detective.bad-deck"),
        (4, Options(cards=numbered_cards(40), own_cards=True), "detective.deck-and-own-cards"),
        (4, Options(theme="ب" * 31), "detective.phrase-too-long"),
    ],
)
def test_tables_that_cannot_start(players, options, key):
    with pytest.raises(Refusal) as caught:
        rules.start(people(players), options)
    assert caught.value.key == key
