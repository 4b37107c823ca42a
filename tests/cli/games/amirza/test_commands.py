"""Amirza's commands, with their input piped."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dorehami.amirza.game.actions import Guess, Hint, Resign
from dorehami.amirza.hints.cards import CARDS
from dorehami.cli.games.amirza.moves import read_move, verb_of
from dorehami.lexicon import InputError
from dorehami.lexicon.text import clean
from tests.amirza.hands import RACKS
from tests.paths import SAMPLES

SECRETS = "کتاب\nآسمان\n"
TILES = ("--tiles", ",".join(RACKS))


@pytest.fixture
def play(dorehami, tmp_path):
    def run(lines, *flags, command="play", tiles=TILES):
        save = tmp_path / "بازی.jsonl"
        result = dorehami("amirza", command, "--players", "سارا،علی", *tiles, "--save", save, *flags, stdin=lines)
        assert result.code == 0, result.err
        return result, dorehami("replay", save, "--json").json[0]

    return run


def test_a_whole_game_in_either_language(play):
    moves = "hint first-letter\nراهنما حرف‌پرسی با جاش ت\nحدس سلام\nguess کتاب\n"
    result, report = play(SECRETS + moves)
    assert result.err == ""
    assert (report["over"], report["winners"], report["scores"]) == (True, ["علی"], {"سارا": 3, "علی": 6})
    assert report["rounds"][0]["secrets"] == {"سارا": "کتاب", "علی": "آسمان"}


def test_a_refused_line_is_reported_and_the_same_side_tries_again(play):
    result, report = play("نان\n" + SECRETS + "guess نان\nhint length\nسلام\nhint build-word لسهن\nguess سلام\n")
    assert result.err.count("\n") == 4
    assert (report["over"], report["scores"]) == (False, {"سارا": 0, "علی": 2})


def test_nothing_of_a_secret_is_printed_before_the_end(play, dorehami, tmp_path):
    result, report = play("کتمز\nآسمان\nhint ask-letter د\n")
    told = result.out + result.err + str(report) + dorehami("replay", tmp_path / "بازی.jsonl").out
    assert not any(word in told for word in ("کتمز", "آسمان", "اسمان"))


def test_a_draw_stands(play):
    _, report = play(SECRETS + "guess آسمان\nguess کتاب\n")
    assert (report["over"], report["winners"]) == (True, [])


def test_resume_goes_on_with_the_latest_unfinished_game(play, dorehami):
    play(SECRETS + "hint first-letter\n")
    assert dorehami("resume", "--json", stdin="guess کتاب\n").json[0]["winners"] == ["علی"]
    assert dorehami("resume").code == 2


def test_check_works_at_every_prompt_and_costs_no_turn(play):
    result, report = play("check تهران\n" + SECRETS + "بررسی سلام\nguess سلام\n")
    assert "تهران" in result.out
    assert report["scores"] == {"سارا": 0, "علی": 2}


def test_the_house_list_makes_a_secret_sound(play, dorehami):
    dorehami("words", "add", "لسهن")
    assert play("کتاب\nلسهن\nchallenge\n")[1]["winners"] == ["علی"]


def test_a_referee_asks_for_the_cards_then_each_rack_and_secret(play):
    lines = "۱ ۶\nکتابم\nکتاب\nآسمانل\nآسمان\nhint 2\n"
    result, report = play(lines, command="referee", tiles=())
    assert report["scores"] == {"سارا": 0, "علی": 3}
    assert "ک ت ا ب" not in result.out


@pytest.mark.parametrize("racks", ["ک ت ا ب،آ س م ا ن", "ک،ت،ا،ب,آ،س،م،ا،ن", "ک,ت,ا,ب آ,س,م,ا,ن"])
def test_racks_may_be_typed_tile_by_tile(play, racks):
    _, report = play(SECRETS + "resign\n", tiles=("--tiles", racks))
    assert report["rounds"][0]["racks"] == {"سارا": "ابتک", "علی": "ااسمن"}


def test_a_seed_repeats_a_game_of_bots(dorehami):
    first, again, other = (dorehami("amirza", "play", "--bots", "۲", "--seed", seed, "--json").json for seed in "556")
    assert first[0]["over"]
    assert first == again != other


def test_a_team_plays_the_bot(dorehami):
    flags = ("--players", "سارا + علی", "--bot", "easy", "--tiles", ",".join(RACKS), "--json")
    result = dorehami("amirza", "play", *flags, stdin="کتمز\nکتاب\nresign\n")
    assert result.json[0]["rounds"][0]["secrets"]["سارا+علی"] == "کتاب"


@pytest.mark.parametrize(
    "flags",
    [
        ["--players", "a,b,c"],
        ["--players", "علي,علی"],
        ["--players", "a," + "b" * 31],
        ["--players", "a,b", "--bot", "easy"],
        ["--bot", "genius"],
        ["--cards", "length,length"],
        ["--tiles", "کتاب"],
        ["--tiles", "کتاب," + "ا" * 25],
        ["--tiles", "کتاب,کتا?"],
        ["--tiles", "کتاب,ژژژ", "--bot", "easy"],
        ["--best-of", "2"],
        ["--seed", "x"],
    ],
)
def test_a_bad_flag_gets_one_line_and_starts_no_game(dorehami, home, flags):
    result = dorehami("amirza", "play", *flags)
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert not list(home.glob("saves/*"))


def test_the_sixteen_cards_are_listed(dorehami):
    cards = dorehami("amirza", "cards", "--json").json
    assert [card["deck"] for card in cards] == ["sugar"] * 6 + ["tea"] * 10
    assert sum(card["coins"] for card in cards if card["starter"]) == 4 + 1 + 2 + 4 + 3 + 5 + 1 + 2


def test_a_kept_box_holds_for_every_command(dorehami, play):
    dorehami("amirza", "box", "--card", "حرف اول", "--name", 'سرِ "نخ"', "--coins", "۷")
    assert dorehami("hint", 'سر "نخ"', "--secret", "کتاب", "--json").json[0]["coins"] == 7
    assert play(SECRETS + "hint first-letter\n")[1]["scores"]["علی"] == 7
    dorehami("amirza", "box", "--reset")
    assert dorehami("amirza", "cards", "--json").json[0]["coins"] == 4


def test_a_box_of_the_first_format_opens_whole(dorehami):
    (box,) = dorehami("amirza", "box", SAMPLES / "amirza-box-v1.tsv", "--json").json
    assert box["cards"][7] == {"id": "rhyme", "name": "قافیه", "coins": 3, "aloud": True}
    assert (box["tiles"]["ا"], box["tiles"]["ژ"]) == (15, 1)
    assert dorehami("amirza", "box", "--json").json == [box]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("rhyme,free", "«free»"), ("rhyme,0", "«0»"), ("length,2\nteleport,1", "Line 2"), ("ا,3\nا,4", "twice")],
)
def test_a_faulty_box_file_names_its_line(dorehami, tmp_path, text, cause):
    (tmp_path / "box.csv").write_text(text, "utf-8")
    result = dorehami("amirza", "cards", "--box", tmp_path / "box.csv", "--lang", "en")
    assert result.code == 2
    assert cause in result.err


_PIECES = st.sampled_from(["hint", "حدس", "راهنما", "resign", "حرف", "اول", "۳", "²", "99", "rhyme", "\0", "\u200c"])


@given(st.lists(_PIECES | st.text(max_size=8), max_size=5).map(" ".join))
def test_any_line_is_a_move_or_no_move_or_refused_in_words(line):
    verb, _, rest = clean(line).partition(" ")
    try:
        move = read_move(line, tuple(CARDS.values()))
    except InputError as error:
        move = error.key
    if verb in ("hint", "راهنما") and rest:
        assert move in ("amirza.unknown-card", "prompt.number-between") or move.card in CARDS
    elif verb == "حدس" and rest:
        assert move == Guess(rest)
    elif verb == "resign" and not rest:
        assert move == Resign()
    elif verb_of(verb) is None:
        assert move is None


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("hint rhyme", Hint("rhyme", "")),
        ("راهنما ask-letter ک", Hint("ask-letter", "ک")),
        ("حدس  كتاب", Guess("کتاب")),
        ("تسلیم", Resign()),
        ("resign now", None),
        ("guess", None),
        ("کتاب", None),
    ],
)
def test_a_typed_line_is_read_as_its_move(line, move):
    assert read_move(line, tuple(CARDS.values())) == move
