"""The flags and the menu's questions, as each game's `Setup` declares them."""

import pytest

from dorehami.cli.games.registry import GAMES, KITS
from dorehami.data.catalogue import LANGUAGES
from dorehami.table import saves
from dorehami.table.options import File
from dorehami.table.wording import Wording
from tests.cli.pty_screen import Console

say = Wording()


@pytest.mark.parametrize("game", GAMES)
def test_every_declared_wording_key_exists(game):
    keys = {f"{game}.menu", f"{game}.commands"}
    for option in KITS[game].setup.declared().values():
        keys |= {option.question, option.conflict, *(flag.question for flag in option.flags if isinstance(flag, File))}
        for label in option.labels.values():
            keys |= {label} if isinstance(label, str) else set(label)
    assert [key for key in keys - {""} for language in LANGUAGES if not Wording(language).has(key)] == []


@pytest.mark.parametrize(
    "command",
    ["amirza referee --players a", "poison play --bots 3 --own-cards", "detective play --bots 4 --own-cards"],
)
def test_bots_cannot_hold_real_cards(dorehami, command):
    result = dorehami(*command.split())
    assert (result.code, result.err) == (2, say("table.no-bots-here") + "\n")


def test_amirzas_extras(tmp_path, lexicon):
    with Console("amirza", "play", "--save", tmp_path / "game") as console:
        for key in ("2", "سارا", "1 3 4"):
            console.answer(key)
    table = saves.load(tmp_path / "game", KITS, lexicon)
    assert [player.bot for player in table.players] == [None, "easy"]
    options = table.options
    assert (options.best_of, options.allow_names, options.allow_inflected, options.cards) == (3, False, True, ())


def test_a_deck_too_small_for_a_house_rule_is_asked_about_again(tmp_path, lexicon):
    deck = tmp_path / "our cards.txt"
    deck.write_text("".join(f"fate-{number}\n" for number in range(18)))
    with Console("poison", "play", "--save", tmp_path / "game") as console:
        for key in ("سارا", "", "3", str(deck).replace(" ", "\\ "), "5"):
            console.answer(key)
        assert "۲۴" in console.text
        console.answer("1")
    options = saves.load(tmp_path / "game", KITS, lexicon).options
    assert (len(options.deck), options.rules) == (18, {"odd-to-even"})
