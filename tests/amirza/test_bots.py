"""Amirza's bots: fair, never refused, and able to take over any seat."""

from random import Random

import pytest

from dorehami.amirza.game.actions import Agree, Challenge, Guess, Hint, Keep, Propose, Resign
from dorehami.amirza.game.options import Options
from dorehami.amirza.hints.box import Box
from dorehami.amirza.hints.cards import CARDS, Card
from dorehami.amirza.kit import KIT
from dorehami.amirza.solver.advice import Choices, Stakes
from dorehami.amirza.solver.candidates import Puzzle, Word
from dorehami.lexicon import HouseList, Lexicon, tiles
from dorehami.table.game import Player
from dorehami.table.runner import Table
from tests.amirza.hands import ALI, RACKS, SARA, Hand

SMALL_RACKS = ("کتابمیر", "اسمانل")
every_level = pytest.mark.parametrize("level", KIT.levels)


def play_bots(table, most=200):
    """Play until no bot is asked, and return what the bots did. A refusal would raise."""
    actions = []
    while turns := table.bot_turns():
        actions.append(turns[0].think())
        table.submit(turns[0].seat, turns[0].asked.id, actions[-1])
        assert len(actions) < most
    return actions


def think(hand, seat, level):
    return KIT.bot(level, hand.table.view(seat), hand.table.lexicon, Random(0))


def hunted_alone(lexicon, level, secret, rack):
    """Sara has found Ali's word with 42 coins to his name, so the bot in his seat has all the turns that it needs."""
    box = Box((Card("rhyme", 42),))
    hand = Hand(lexicon, (secret, "آسمان"), racks=(rack, RACKS[1]), box=box)
    hand.play(SARA, Hint("rhyme"))
    hand.play(ALI, Hint("length"))
    hand.play(SARA, Guess("آسمان"))
    hand.table.give_seat(ALI, level)
    return hand, play_bots(hand.table)


@pytest.mark.parametrize("seed", range(9))
def test_bots_finish_any_table_with_playable_and_decent_words(lexicon, seed):
    levels = KIT.levels[seed % 3], KIT.levels[seed // 3]
    options = Options(cards=tuple(CARDS) if seed % 2 else (), allow_names=seed == 3, allow_inflected=seed == 4)
    table = Table(KIT, [Player(f"ربات {seat}", level) for seat, level in enumerate(levels)], options, lexicon, seed)
    table.deal()
    actions = play_bots(table)
    assert table.outcome.reason in ("solved", "paid-into-lead", "race")
    assert "disputed" not in [event.kind for event in table.events]
    said = [getattr(action, "word", None) or getattr(action, "arg", "") for action in actions]
    assert not any(map(lexicon.is_offensive, said))


@every_level
def test_a_secret_is_a_word_that_people_know(lexicon, level):
    hand = Hand(lexicon, (), racks=SMALL_RACKS)
    for seed in range(3):
        word = KIT.bot(level, hand.table.view(SARA), lexicon, Random(seed)).word
        assert lexicon.check(word).verdict == "word"
        assert lexicon.is_everyday(word) or (level != "easy" and lexicon.frequency(word) >= 3.5)


@every_level
def test_a_move_does_not_depend_on_the_other_sides_secret(lexicon, level):
    one, another = (think(Hand(lexicon, ("کتاب", secret)), SARA, level) for secret in ("آسمان", "سلام"))
    assert one == another


@every_level
@pytest.mark.parametrize(("draft", "kept"), [("کتاب", True), ("بکتم", False), ("را", False)])
def test_a_persons_draft_is_kept_only_if_it_is_fair(lexicon, level, draft, kept):
    hand = Hand(lexicon, (), racks=SMALL_RACKS)
    hand.play(SARA, Propose(draft))
    hand.table.give_seat(SARA, level)
    assert play_bots(hand.table)[-1] == Keep()
    assert (hand.table.view(SARA).own.secret == draft) == kept


@every_level
def test_a_persons_doubt_does_not_stop_the_bot(lexicon, level):
    hand = Hand(lexicon)
    hand.play(SARA, Guess("لسهنب"))
    hand.table.give_seat(SARA, level)
    play_bots(hand.table)
    assert hand.view.turn == ALI


@pytest.mark.parametrize(
    "options", [{"referee": True, "cards": (), "racks": ()}, {"referee": True, "racks": ()}, {"racks": ("ژژظ", "ابر")}]
)
def test_a_bot_resigns_where_it_cannot_make_a_secret(lexicon, options):
    assert think(Hand(lexicon, (), **options), SARA, "normal") == Resign()


@every_level
def test_a_bot_finds_a_playable_word_that_few_know(lexicon, level):
    obscure = min(lexicon.find(SMALL_RACKS[0], length=5), key=lexicon.frequency)
    hand, _ = hunted_alone(lexicon, level, obscure, SMALL_RACKS[0])
    assert hand.result == (ALI, "solved")


@every_level
def test_a_secret_outside_the_lexicon_is_challenged_and_rejected(lexicon, level):
    hand, actions = hunted_alone(lexicon, level, "تکبزدم", "تکبزدم")
    assert actions[-2:] == [Challenge(), Agree(False)]
    assert hand.result == (ALI, "invalid-secret")


@every_level
@pytest.mark.parametrize("kind", ["rare", "offensive"])
def test_a_bot_widens_its_search_before_it_challenges(lexicon, level, kind):
    usual = set(map(tiles, lexicon.find(RACKS[0])))
    secret = next(word for word in lexicon.find(RACKS[0], **{f"allow_{kind}": True}) if tiles(word) not in usual)
    _, actions = hunted_alone(lexicon, level, secret, tiles(secret))
    guesses = [action.word for action in actions if isinstance(action, Guess)]
    assert guesses[-1] == secret
    assert not any(map(lexicon.is_offensive, guesses[:-1]))


def test_a_disputed_word_is_accepted_only_if_it_is_rare_or_the_bots_own(lexicon):
    usual = set(map(tiles, lexicon.find(RACKS[1])))
    rare = next(word for word in lexicon.find(RACKS[1], allow_rare=True) if tiles(word) not in usual)
    for word, accepted in ((rare, True), ("لسهنب", False), ("اسب‌ها", False)):
        hand = Hand(lexicon)
        hand.play(SARA, Hint("build-word", word))
        assert (think(hand, ALI, "normal"), think(hand, SARA, "normal")) == (Agree(accepted), Agree(True))


@every_level
def test_after_a_draw_a_bot_races_with_a_fresh_word_or_gives_up(level):
    lexicon = Lexicon(HouseList(banned=frozenset(Lexicon().find("کتاب", length=4)) - {"کتاب"}))
    hand = Hand(lexicon, ("کتاب", "سلام"), racks=("کتاب", RACKS[1]))
    hand.play(SARA, Guess("سلام"))
    hand.play(ALI, Guess("کتاب"))
    for seat in (SARA, ALI):
        hand.play(seat, think(hand, seat, level))
    assert think(hand, ALI, level) == Agree(False)
    hand.play(SARA, think(hand, SARA, level))
    assert hand.result == (SARA, "race")


@pytest.mark.parametrize("seed", range(4))
def test_easy_uses_cards_first_and_guesses_no_hard_word_while_one_would_help(lexicon, seed):
    hard = min(lexicon.find(SMALL_RACKS[0], length=4, common=True), key=lexicon.frequency)
    hand = Hand(lexicon, (hard, "آسمان"), racks=SMALL_RACKS, box=Box((Card("rhyme", 42),)))
    for seat, action in ((SARA, Hint("rhyme")), (ALI, Hint("length")), (SARA, Guess("آسمان"))):
        hand.play(seat, action)
    actions = []
    while not hand.table.outcome:
        actions.append(KIT.bot("easy", hand.table.view(ALI), lexicon, Random(seed + len(actions))))
        hand.play(ALI, actions[-1])
    assert isinstance(actions[0], Hint)
    wrong = [action.word for action in actions[:-1] if isinstance(action, Guess)]
    assert all(lexicon.is_everyday(word) or sorted(tiles(word)) == sorted(tiles(hard)) for word in wrong)


def test_a_card_gets_a_known_word_that_asks_as_much_as_an_obscure_one(lexicon):
    """The two candidates differ only in ب, which both words ask about."""
    obscure, known, *candidates = (Word(word, word, 1.0) for word in ("بزکم", "آب", "مار", "مارب"))
    puzzle = Puzzle("ابرزکم", (CARDS["build-word"],))
    choices = Choices(puzzle, candidates, [obscure, known._replace(tiles="اب")], Stakes())
    (asked,) = (one for one in choices.options if one.question and one.question.hint.arg == "بزکم")
    assert choices.move(choices.in_known_words(asked, lexicon)) == Hint("build-word", "آب")
