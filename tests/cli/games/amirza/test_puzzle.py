"""The puzzle for one. Its words depend on the lexicon, so these tests take them from `--json`."""

import datetime
import shutil

import pytest

from dorehami import amirza
from dorehami.amirza.solver.familiar import meaning_as_hint
from dorehami.lexicon import HouseList, Lexicon, tiles
from dorehami.table.wording import Wording
from tests.paths import SAMPLES

say = Wording("en")


@pytest.fixture
def puzzle(dorehami):
    return lambda *flags, lines=(): dorehami("amirza", "puzzle", "--lang", "en", *flags, stdin="\n".join([*lines, ""]))


def test_levels_grow_and_every_slot_is_a_known_plain_word_with_a_hint_that_hides_it(lexicon):
    made = [amirza.puzzle(level, lexicon=lexicon) for level in range(1, 66)]
    sizes = [len(one.tiles) for one in made]
    assert (sizes[0], sizes[-1], sizes) == (3, 7, sorted(sizes))
    assert len({"".join(sorted(one.tiles)) for one in made}) == len(made)
    for one in made:
        assert sorted([*one.words, *one.bonus]) == sorted(lexicon.find(one.tiles))
        assert len(one.words) >= 2
        assert sorted(tiles(one.words[-1])) == sorted(one.tiles)
        for word in one.words:
            assert (lexicon.is_common(word), lexicon.is_offensive(word)) == (True, False)
            assert not any(tiles(word) in tiles(part) for part in meaning_as_hint(word, lexicon).split())


def test_the_daily_puzzle_depends_on_the_date_and_a_house_list_changes_only_the_words_it_names(puzzle):
    day = datetime.date(2027, 3, 21)
    usual = amirza.puzzle(daily=day)
    assert len({amirza.puzzle(daily=day + datetime.timedelta(days)).tiles for days in range(5)}) > 3
    strict = amirza.puzzle(daily=day, lexicon=Lexicon(HouseList(banned=usual.words[:1])))
    assert (strict.tiles, strict.words) == (usual.tiles, usual.words[1:])
    (today,) = puzzle("--daily", "--json").json
    assert list(today) == ["tiles", "words", "bonus"]
    assert today["tiles"] == amirza.puzzle(daily=True).tiles


def test_a_seed_repeats_a_puzzle(puzzle):
    one, again, other = (puzzle("--level", 40, "--seed", seed, "--json").json for seed in (1, 1, 2))
    assert one == again != other


def test_progress_is_kept_and_only_the_current_level_opens_the_next(puzzle):
    first, second, ninth = (amirza.puzzle(level) for level in (1, 2, 9))
    puzzle("--level", 9, lines=ninth.words)
    puzzle(lines=first.words[1:])
    assert puzzle("--json").json[0]["tiles"] == first.tiles
    assert say("puzzle.solved") in puzzle(lines=first.words[:1]).out
    assert puzzle("--json").json[0]["tiles"] == second.tiles


def test_progress_of_the_first_format_is_taken_up_with_its_bonus_and_hints(puzzle, home):
    home.mkdir()
    shutil.copy(SAMPLES / "puzzle-v1.json", home / "puzzle.json")
    assert "3\t4 tiles, starting with «ک»" in puzzle().out
    hinted = puzzle(lines=["3"] * 5).out
    assert "starting with «کتا»" in hinted
    assert "کتاب" not in hinted
    assert hinted.count(say("puzzle.last-tile")) == 3
    result = puzzle(lines=["اب", "ببر", "تاب", "كتاب"])
    assert say("puzzle.found-before", word="آب") in result.out
    assert "lacks these tiles" in result.err
    assert result.out.endswith("Word puzzle, level 7: 3 of 3 words\nآب, تاب, کتاب\nBonus words (1): کاتب\n")


@pytest.mark.parametrize("flags", ["--level 0", "--level x", "--daily --level 3", "--daily --seed 1"])
def test_bad_flags_get_one_line(puzzle, flags):
    result = puzzle(*flags.split())
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)


def test_on_the_board_a_solved_level_leads_to_the_next():
    from tests.cli.pty_screen import Console

    with Console("amirza", "puzzle", "--lang", "en", board=True) as console:
        for word in amirza.puzzle(1).words:
            console.answer(word)
        assert say("puzzle.solved") in console.text
        console.answer("")
        assert say("puzzle.level", level=2) in console.text
        assert not console.screen.overflowed
        assert not console.answer("quit")
        assert say("puzzle.kept") in console.everything
