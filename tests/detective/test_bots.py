"""What bots choose, say and vote, on cards whose meaning is plain from their captions."""

from dataclasses import replace
from random import Random

import pytest

from dorehami.detective.deck.cards import Card, builtin_deck
from dorehami.detective.deck.meaning import FITS, Meaning
from dorehami.detective.game.actions import Choose, Explain, Play, Relate, Vote
from dorehami.detective.game.narration import phrasings
from dorehami.detective.game.options import Options
from dorehami.detective.game.state import Defence, Played
from dorehami.detective.kit import KIT
from dorehami.table import saves
from dorehami.table.game import Player, public
from dorehami.table.runner import Table
from dorehami.table.wording import Wording
from tests.bench.detective_bots import bot_game, measure
from tests.detective.tables import ERFAN, NAMES, PARHAM, SARA, SHAYAN, Scripted, numbered_cards, people

SEEDS = range(10)


def card(caption):
    return Card(caption, caption, "")


def view_of(seat, asked, hand=(), table=(), **known):
    played = tuple(Played(place % 4, card(caption)) for place, caption in enumerate(table))
    return replace(Scripted().view(seat), asked=asked, hand=tuple(map(card, hand)), played=played, **known)


def choices(view, lexicon):
    return [KIT.bot("normal", view, lexicon, Random(seed)) for seed in SEEDS]


HAND = ("چکش", "کشتی", "پیانو", "سیب", "کفش", "عینک")


def test_a_detective_plays_its_best_fit(lexicon):
    assert set(choices(view_of(ERFAN, "card", HAND, ["نهنگ"], word="موسیقی"), lexicon)) == {Play("پیانو")}


def test_a_detective_plays_for_the_related_word(lexicon):
    view = view_of(ERFAN, "card", HAND, ["نهنگ"], word="بتهوون", related="موسیقی")
    assert set(choices(view, lexicon)) == {Play("پیانو")}


@pytest.mark.parametrize("word", ["", "قلمبه‌سلمبه"])
@pytest.mark.parametrize(("table", "played"), [(("ویولن", "گیتار"), "پیانو"), (("میوه", "موز"), "سیب")])
def test_without_a_word_it_knows_a_bot_follows_the_table(word, table, played, lexicon):
    assert choices(view_of(SARA, "card", HAND, table, word=word), lexicon).count(Play(played)) >= 7


def test_a_bot_votes_for_the_cards_that_do_not_fit(lexicon):
    table = ("ویولن", "گیتار", "چکش", "طبل", "پیانو", "شیپور", "سیب", "آواز")
    assert set(choices(view_of(ERFAN, "vote", HAND, table, word="موسیقی"), lexicon)) == {Vote(SARA)}


def test_a_witness_picks_a_fresh_word_that_suits_two_cards(lexicon):
    meaning, table = Meaning(builtin_deck(), lexicon), bot_game(5, Options(), lexicon, seed=1)
    assert len({reveal.word for reveal in table.state.history}) == 10
    for reveal in table.state.history:
        fits = [meaning.fit(reveal.word, played.card.id) for played in reveal.played if played.seat == reveal.witness]
        assert min(fits) >= FITS


def test_a_witness_keeps_to_the_theme(lexicon):
    hand = ("ویولن", "گیتار", "طبل", "سیب", "موز", "کفش")
    meaning = Meaning(map(card, hand), lexicon)
    for theme, suited in (("موسیقی", "گیتار"), ("میوه‌ها", "موز")):
        words = [action.word for action in choices(view_of(SHAYAN, "word", hand, theme=theme), lexicon)]
        assert theme not in words
        assert all(meaning.fit(word, suited) >= FITS for word in words)


def test_the_traitor_explains_exactly_as_a_detective_with_its_cards_would(lexicon):
    table = ("ویولن", "گیتار", "چکش", "طبل", "پیانو", "شیپور", "آواز", "سیب")
    traitor = view_of(SARA, "explain", HAND, table, word="موسیقی", role="traitor")
    explained = choices(traitor, lexicon)
    assert explained == choices(replace(traitor, role="detective"), lexicon)
    assert [(reason.thing, reason.strength) for reason in explained[0].reasons] == [("چکش", "bluff"), ("آواز", "fits")]


def test_bots_explain_in_varied_sentences(lexicon):
    table = bot_game(6, Options(), lexicon, seed=2)
    explained = [event for event in table.events if event.kind == "explained"]
    sentences = [line.text for event in explained for line in KIT.narrate(event, table.names, Wording())[1:]]
    assert len(sentences) == 72
    shapes = set()
    for event in explained:
        blank = [
            {**reason, "emoji": "", "caption": "C", "thing": reason["thing"] and "T", "link": reason["link"] and "L"}
            for reason in event.facts["reasons"]
        ]
        shapes |= set(KIT.narrate(public("explained", seat=0, word="W", reasons=blank), NAMES, Wording())[1:])
    assert len(shapes) >= 24


def test_bots_play_with_captions_that_mean_nothing_to_them(lexicon):
    cards = tuple(replace(card, caption="۱۲۳") for card in numbered_cards(32))
    assert len({reveal.word for reveal in bot_game(4, Options(cards=cards), lexicon, 0).state.history}) == 8


@pytest.mark.parametrize(("bot", "asked"), [("normal", "related"), (None, "card")])
def test_the_witness_is_warned_only_where_a_bot_plays(bot, asked, lexicon):
    table = Table(KIT, [*people(3), Player(NAMES[PARHAM], bot)], Options(), lexicon, seed=0)
    table.deal()
    table.submit(SHAYAN, table.asked[SHAYAN].id, Choose("قلمبه‌سلمبه"))
    assert table.view(SHAYAN).asked == asked
    if bot:
        table.submit(SHAYAN, table.asked[SHAYAN].id, Relate("دریا"))
        assert (table.view(SHAYAN).asked, table.view(SHAYAN).related) == ("card", "دریا")


def test_with_no_discussion_nobody_explains(lexicon):
    moves = bot_game(4, Options(discussion=False), lexicon, seed=3).moves
    assert not any(isinstance(action, Explain) for _, action in moves)


def test_bots_beat_chance(lexicon):
    figures = measure(6, Options(), lexicon, range(12))
    assert figures.right > 1.3 * figures.chance
    assert 0 < figures.escapes < 0.75
    assert figures.bluffs_fit > 1.3 * figures.deck_fits


@pytest.mark.parametrize("players", [4, 5])
def test_no_bot_repeats_an_excuse_in_a_game(players, lexicon):
    excuses = bot_game(players, Options(), lexicon, seed=4).state.excuses
    assert len(set(excuses)) == len(excuses) == 4 * players**2


def test_a_bot_whose_cards_all_suit_only_as_a_whole_has_a_sentence_for_each():
    """Five players have the longest game: ten rounds of two cards."""
    assert phrasings("whole") >= 20


def test_a_defence_that_leads_from_the_cards_to_the_word_turns_votes_away(lexicon):
    """Sara and Parham have both played cards that do not fit «قند»."""
    table = ("شکر", "چای", "زنبور", "چکش", "شیرینی", "کیک", "کفش", "عینک")
    view = view_of(ERFAN, "vote", HAND, table, word="قند")

    def votes_for_sara(said):
        heard = replace(view, defences=(Defence(SARA, said),))
        return sum(KIT.bot("normal", heard, lexicon, Random(seed)) == Vote(SARA) for seed in range(40))

    assert votes_for_sara("زنبور عسل می‌دهد که شیرین است") < 5 < votes_for_sara("قند قند") < votes_for_sara("فوتبال")


def test_a_person_among_bots_is_asked_for_a_defence_and_the_table_hears_it(tmp_path, lexicon):
    from tests.cli.games.detective.rounds import WORD, dealt_save
    from tests.cli.pty_screen import Console

    players = [Player(name, None if seat == ERFAN else "normal") for seat, name in enumerate(NAMES[:4])]
    with Console("resume", dealt_save(tmp_path / "game", SARA, lexicon, players)) as console:
        console.answer("1")
        console.answer("1")
        assert Wording()("detective.ask-defence", name=NAMES[ERFAN], word=WORD) in console.text
        console.answer("یاد غروب افتادم")
    table = saves.load(tmp_path / "game", {"detective": KIT}, lexicon)
    assert table.view(SARA).defences == (Defence(ERFAN, "یاد غروب افتادم"),)
