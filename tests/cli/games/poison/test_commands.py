import pytest

from dorehami.cli.games.poison.moves import read_votes
from dorehami.poison.game.actions import Vote
from dorehami.poison.game.options import HOUSE_RULES, read_house_rules
from dorehami.table.players import read_seats

TABLE = ("--players", "سارا،علی،مینا،رضا", "--first-judge", "سارا")


@pytest.fixture
def play(dorehami, tmp_path):
    """Play these lines, and give the result with the save's report."""

    def run(*flags, lines=()):
        save = tmp_path / "game.jsonl"
        result = dorehami("poison", "play", "--lang", "en", "--save", save, *flags, stdin="\n".join([*lines, ""]))
        return result, dorehami("replay", save, "--json").json[0] if result.code == 0 else None

    return run


def write_deck(tmp_path, count):
    path = tmp_path / "ours.txt"
    path.write_text("".join(f"بلای شماره‌ی {number}\n" for number in range(count)), "utf-8")
    return path


def test_bots_play_unattended_and_the_rounds_add_up(play):
    _, report = play("--bots", "۶", "--rules", "all", "--seed", 3)
    assert report["over"]
    assert {report["scores"][name] for name in report["winners"]} == {max(report["scores"].values())}
    assert report["scores"] == {name: sum(r["points"][name] for r in report["rounds"]) for name in report["scores"]}


def test_a_seed_repeats_the_game(dorehami):
    first, again, other = (dorehami("poison", "play", "--bots", 3, "--json", "--seed", s).json for s in (1, 1, 2))
    assert first == again != other


def test_a_round_with_secret_votes_and_slips_of_the_hand(play):
    result, report = play(*TABLE, lines=["7", "۱", "1", "x", "2", "3", "2", "1 1", "۱+", "a", "ب+"])
    assert len(result.err.splitlines()) == 3
    (done,) = report["rounds"]
    assert (done["judge"], done["votes"], done["doubled"]) == (
        "سارا",
        {"علی": "A", "مینا": "A", "رضا": "B"},
        ["علی", "رضا"],
    )
    assert "+2 for علی: voted with the majority, doubled" in result.out


def test_a_show_of_hands_is_played_whole_or_not_at_all(play):
    result, report = play(*TABLE, "--open-vote", "--rules", "odd-to-even", lines=[*"11111", "222", "1+122", "2 1 1+ 2"])
    assert result.err.splitlines() == ["Votes needed: 4. You typed 3.", "The judge cannot double."]
    assert report["rounds"][0]["votes"] == {"سارا": "B", "علی": "A", "مینا": "A", "رضا": "B"}
    assert report["scores"]["سارا"] == 3


def test_the_real_box_is_scored_across_a_resume(play, dorehami):
    rules = "fresh-start,two-for-one,super-judge"
    _, report = play(*TABLE, "--own-cards", "--rules", rules, lines=["رضا", "1 2", "3 3", "1+ 1 2+", ""])
    assert report["rounds"] == [
        {
            "judge": "سارا",
            "chosen": ["مینا", "مینا"],
            "fresh": ["رضا"],
            "votes": {"علی": "A", "مینا": "A", "رضا": "B"},
            "doubled": ["علی", "رضا"],
            "points": {"سارا": 1, "علی": 2, "مینا": 3, "رضا": -1},
        }
    ]
    (resumed,) = dorehami("resume", "--json", stdin="سارا، رضا\n222+\n222\n").json
    assert resumed["scores"] == {"سارا": 3, "علی": 0, "مینا": 4, "رضا": 1}


def test_a_bot_judge_answers_questions(play):
    result, report = play("--players", "سارا", "--bots", 2, "--first-judge", 2, lines=["1", "3", "4", "1"])
    assert result.out.partition("Round 2")[0].count("Judge ") == 3
    assert report["rounds"][0]["votes"]["سارا"] == "A"


def test_a_save_needs_no_deck_file(play, dorehami, tmp_path):
    deck = write_deck(tmp_path, 18)
    assert play("--bots", 3, "--deck", deck)[1]["over"]
    deck.unlink()
    assert "کارت A: بلای شماره‌ی" in dorehami("replay", tmp_path / "game.jsonl").out


def test_added_cards_join_ours(dorehami, tmp_path):
    ours = dorehami("poison", "cards", "--json").json
    both = dorehami("poison", "cards", "--json", "--add-deck", write_deck(tmp_path, 1)).json
    assert both == [*ours, {"text": "بلای شماره‌ی 0", "themes": [], "dread": None}]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--bots 2", "3"),
        ("--players الف --bots 16", "17"),
        ("--bots 3 --rules super", "no house rule «super»"),
        ("--bots 3 --deck {deck}", "need 18 different cards under these rules, and it has 17"),
        ("--bots 3 --add-deck missing.txt", "missing.txt"),
        ("--bots 3 --own-cards", "ots"),
        ("--players a,b,c --own-cards --deck {deck}", "do not apply"),
        ("--players a,b,c --first-judge d", "«d» is not at the table"),
    ],
)
def test_a_table_that_cannot_play_is_refused_before_anything_is_saved(play, tmp_path, flags, cause):
    result, _ = play(*(flag.format(deck=write_deck(tmp_path, 17)) for flag in flags.split()))
    assert (result.code, result.out, len(result.err.splitlines())) == (2, "", 1)
    assert cause in result.err
    assert not (tmp_path / "game.jsonl").exists()


def test_the_rules_name_every_house_rule(dorehami):
    assert all(rule in dorehami("poison", "rules", "--lang", "en").out for rule in HOUSE_RULES)
    assert "خرشانس" in dorehami("poison", "rules").out


def test_house_rules_go_by_id_name_or_number():
    assert read_house_rules(["Odd_To_Even", "اَبَر قاضي", "۵"]) == {"odd-to-even", "super-judge", "fresh-start"}


@pytest.mark.parametrize("line", ["1+ 2", "۱+۲", "A+b", "الف+، ب", "ش*ذ"])
def test_votes_as_people_type_them(line):
    assert read_votes(line) == [Vote("A", double=True), Vote("B")]


def test_players_go_by_number_or_name():
    assert read_seats("۳۱، علي رضا", ["سارا", "علی رضا", "مینا"]) == [2, 0, 1]
    assert read_seats("12 1", list("abcdefghijkl")) == [11, 0]
