"""The commands, with their input piped."""

import shutil

import pytest

from dorehami.detective.deck.cards import builtin_deck, from_folder
from dorehami.detective.game.options import Options
from dorehami.detective.kit import KIT
from dorehami.table import saves
from dorehami.table.runner import Table
from tests.detective.tables import NAMES, people

FOUR = ",".join(NAMES[:4])


def lines(*answers):
    return "".join(f"{answer}\n" for answer in answers)


def folder_of(path, names):
    path.mkdir()
    for name in names:
        (path / f"{name}.png").write_bytes(b"\x89PNG")
    return path


def captioned_folder(tmp_path, count=32):
    return folder_of(tmp_path / "عکس‌ها", [card.caption for card in builtin_deck()[:count]])


def test_bots_play_alone_and_the_replay_adds_up(dorehami, tmp_path):
    played = dorehami("detective", "play", "--bots", "۶", "--seed", 1, "--save", tmp_path / "game", "--json")
    (report,) = dorehami("replay", tmp_path / "game", "--json").json
    assert (played.code, played.json) == (0, [report])
    assert (report["game"], report["over"], len(report["rounds"])) == ("detective", True, 6)
    assert all(set(entry) == {"witness", "traitor", "word", "votes", "points"} for entry in report["rounds"])
    assert report["scores"] == {name: sum(r["points"][name] for r in report["rounds"]) for name in report["scores"]}
    assert dorehami("detective", "play", "--bots", 6, "--seed", 1, "--json").json == [report]


def test_an_unfinished_game_keeps_its_secrets_and_resumes(dorehami, tmp_path):
    first_round = ["طبیعت", *[1] * 8, "سارا", 2, "۳"]
    save = tmp_path / "game"
    played = dorehami("detective", "play", "--players", FOUR, "--save", save, stdin=lines(*first_round, "پنهانی", 1, 1))
    assert (played.code, played.err) == (0, "")
    (report,) = dorehami("replay", save, "--json").json
    assert (report["over"], report["scores"], len(report["rounds"])) == (False, {}, 1)
    assert report["rounds"][0]["votes"] == {"عرفان": "سارا", "سارا": "عرفان", "پرهام": "سارا"}
    assert "پنهانی" not in dorehami("replay", save).out
    (report,) = dorehami("resume", save, "--json", stdin=lines(*[1] * 6, 1, 1, 3)).json
    assert [entry["word"] for entry in report["rounds"]] == ["طبیعت", "پنهانی"]


def test_a_refused_line_is_asked_again(dorehami):
    answers = lines("", 3, "آب", 0, "آتش", 7, *[1] * 8, 1, 2, "هیچ‌کس", 3, 2, 2)
    result = dorehami("detective", "play", "--players", FOUR, "--no-discussion", "--lang", "en", stdin=answers)
    assert result.err.splitlines() == [
        "Write a word or a short phrase.",
        "Write the word itself first. You pick the card next.",
        "Type a number from 0 to 6.",
        "The witness is never the traitor. Vote for someone else.",
        "You cannot vote for yourself.",
        "Type a player's number or name.",
    ]
    assert "The word was «آتش»" in result.out
    assert "announces" not in result.out


def test_real_cards_take_only_words_and_votes(dorehami):
    rounds = [("آب", 3, 2, 2), ("باد", 4, 3, 3), ("خاک", 1, 4, 4), ("آتش", 2, 1, 1)] * 2
    answers = lines(*(answer for answers in rounds for answer in answers))
    (report,) = dorehami("detective", "play", "--players", FOUR, "--own-cards", "--json", stdin=answers).json
    assert report["over"]
    assert [entry["word"] for entry in report["rounds"]] == ["آب", "باد", "خاک", "آتش"] * 2


def test_a_save_replays_and_resumes_without_its_folder(dorehami, tmp_path):
    folder, save = captioned_folder(tmp_path), tmp_path / "game"
    dorehami("detective", "play", "--players", "سارا", "--bots", 3, "--deck", folder, "--save", save)
    shutil.rmtree(folder)
    (report,) = dorehami("resume", save, "--json", stdin=lines("bot", 1)).json
    assert report["over"]
    # The deal is random, and 8 rounds need not show every card.
    story = dorehami("replay", save).out
    assert sum(card.caption in story for card in builtin_deck()) >= 20


@pytest.mark.parametrize("table", [("--players", FOUR), ("--bots", 4)])
def test_pictures_without_captions_are_sent_to_the_phone_table(table, dorehami, tmp_path, home):
    folder = folder_of(tmp_path / "photos", [f"IMG_{number:04}" for number in range(40)])
    result = dorehami("detective", "play", *table, "--deck", folder)
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert "dorehami host" in result.err
    assert not list(home.rglob("*.jsonl"))


def test_a_phone_game_without_captions_cannot_resume_in_a_terminal(dorehami, tmp_path, lexicon):
    cards = from_folder(folder_of(tmp_path / "photos", [f"IMG_{number:04}" for number in range(40)]))
    table = Table(KIT, people(4), Options(cards=cards), lexicon)
    saves.start_saving(table, tmp_path / "game")
    table.deal()
    table.close()
    result = dorehami("resume", tmp_path / "game")
    assert result.code == 2
    assert "dorehami host" in result.err


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--bots", 3), "4 to 8"),
        (("--bots", 4, "--own-cards"), "cards"),
        (("--players", FOUR, "--own-cards", "--deck", "x"), "not both"),
        (("--bots", 4, "--theme", "ب" * 31), "30 letters"),
        (("--bots", 5, "--deck", "FOLDER"), "at least 40 pictures"),
        ((), "--players"),
    ],
)
def test_tables_that_cannot_start(flags, cause, dorehami, tmp_path):
    flags = [captioned_folder(tmp_path) if flag == "FOLDER" else flag for flag in flags]
    result = dorehami("detective", "play", *flags, "--lang", "en")
    assert (result.code, result.err.count("\n")) == (2, 1)
    assert cause in result.err


def test_a_theme_that_the_bots_lack_draws_a_warning(dorehami):
    warned = [
        "do not know the theme" in dorehami("detective", "play", "--players", "سارا", "--bots", 3, *flags).out
        for flags in (("--lang=en", "--theme", "قلمبه‌سلمبه"), ("--lang=en", "--theme", "طبیعت"))
    ]
    assert warned == [True, False]


def test_cards_for_a_word(dorehami):
    captions = {card.id: card.caption for card in builtin_deck()}
    (whales,) = dorehami("detective", "cards", "--for", "نهنگ", "--json").json
    assert "نهنگ" in captions[whales["cards"][0]]
    assert captions[whales["cards"][0]] in dorehami("detective", "cards", "--for", "نهنگ").out.splitlines()[1]
    assert dorehami("detective", "cards", "--for", "قلمبه‌سلمبه", "--json").json[0]["cards"] == []
    assert dorehami("detective", "cards", "--json").json[0]["cards"] == list(captions)


def test_rules(dorehami):
    assert "خائن" in dorehami("detective", "rules").out
