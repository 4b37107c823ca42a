"""The game on a terminal, as the table sees it."""

from dorehami.poison.kit import KIT
from dorehami.table import saves
from tests.cli.pty_screen import Console

PLAY = ("--lang", "en", "poison", "play")


def answer_all(console, *lines):
    for line in lines:
        console.answer(line)


def test_a_round_of_eight_takes_26_lines_and_leaves_no_hand_or_vote_behind(tmp_path, lexicon):
    deck, save = tmp_path / "deck.txt", tmp_path / "game.jsonl"
    deck.write_text("".join(f"fate-{number:02}\n" for number in range(60)))
    with Console(
        *PLAY, "--players", "a,b,c,d,e,f,g,h", "--first-judge", "a", "--deck", deck, "--save", save
    ) as console:
        answer_all(console, "", *["", "1"] * 8, "1", "", "1+", "2+", "1", "1", "2", "1")
        assert "1+" not in console.everything
        console.answer("2")
        assert "Card A (4): b, d, e, g Card B (3): c, f, h Doubled: b, c" in console.text
        seen = console.everything
    table = saves.load(save, {KIT.name: KIT}, lexicon)
    assert "2+" not in seen
    assert [card.text for seat in range(8) for card in table.view(seat).hand if card.text in seen] == []


def test_one_person_among_bots_needs_no_hand_over():
    with Console(*PLAY, "--players", "Sara", "--bots", 2, "--first-judge", "Sara") as console:
        answer_all(console, "1", "1", "2")
        assert "Judge Sara, on card B" in console.everything
        assert "Round 2" in console.everything
        assert b"\x1b[?1049h" not in console.raw


def test_with_no_flags_it_asks_for_everything(tmp_path, lexicon):
    deck, save = tmp_path / "our cards.txt", tmp_path / "game.jsonl"
    deck.write_text("".join(f"fate-{number}\n" for number in range(30)))
    with Console(*PLAY, "--save", save) as console:
        answer_all(console, "Sara, Ali", "", "3", "nowhere.txt", f"'{deck}'", "2 4 6")
        assert "Whose birthday is nearest?" in console.text
        console.answer("ali")
    options = saves.load(save, {KIT.name: KIT}, lexicon).options
    assert (len(options.deck), options.rules) == (30, {"super-judge", "lucky-draw"})
    assert (options.open_vote, options.first_judge) == (True, 1)
