import json
import shutil
import subprocess
import sys

import pytest

from tests.lexicon.added.files import NEW, write_stardict


@pytest.fixture
def ifo(tmp_path):
    return write_stardict(tmp_path / "in", [("word", "واژه"), (NEW, "خار"), ("کتاب", "نامه")])


def test_a_dictionary_is_added_replaced_listed_and_removed(dorehami, ifo, home):
    assert dorehami("dictionary", "add", ifo, "--json").json == [
        {"name": "کهن", "entries": 2, "decides": False, "skipped": 1}
    ]
    assert dorehami("check", NEW).code == 1
    assert "in place of" in dorehami("dictionary", "add", ifo, "--decides", "--lang", "en").out
    dorehami("dictionary", "add", ifo, "--name", "../Old: 2")
    shutil.rmtree(ifo.parent)
    assert dorehami("dictionary", "list", "--json").json == [
        {"name": "../Old: 2", "entries": 2, "decides": False},
        {"name": "کهن", "entries": 2, "decides": True},
    ]
    assert dorehami("check", NEW, "--lang", "en").out == f"«{NEW}» is playable: a dictionary that you added lists it.\n"
    assert dorehami("check", "--file", "-", stdin=f"کتاب {NEW}").code == 0
    for name in ("كهن", "../old: 2"):
        assert dorehami("dictionary", "remove", name).code == 0
    assert (dorehami("dictionary", "remove", "کهن").code, dorehami("check", NEW).code) == (2, 1)
    assert [path for path in home.rglob("*") if path.is_file()] == []


def test_lookup_shows_its_entries_under_its_name_after_the_note_on_ours(dorehami, ifo):
    dorehami("dictionary", "add", ifo)
    assert dorehami("lookup", "کتاب", "--lang", "en").out.endswith("may sometimes be wrong.\nIn «کهن»:\nنامه\n")
    sense = {"pronunciation": None, "pos": None, "labels": [], "meaning": "خار", "source": "کهن"}
    assert dorehami("lookup", NEW, "--json").json[0]["senses"] == [sense]


def test_its_word_is_a_secret_whose_meaning_the_game_tells(dorehami, ifo):
    dorehami("dictionary", "add", ifo, "--decides")
    moves = f"{NEW}\nآسمان\nhint first-letter\nguess {NEW}\n"
    assert (
        "کهن: خار" in dorehami("amirza", "play", "--players", "Sara,Ali", "--tiles", f"{NEW},اسمانل", stdin=moves).out
    )


@pytest.mark.parametrize("name", ["house", "Dorehami", " ", "ن" * 61])
def test_a_name_that_would_mislead_is_refused(dorehami, ifo, home, name):
    assert (dorehami("dictionary", "add", ifo, "--name", name).code, home.exists()) == (2, False)


def test_with_no_dictionary_a_quick_command_loads_none_of_their_code():
    script = "import sys; from dorehami.cli.main import main; main(['lookup', 'آب']); main(['find', 'آب'])"
    script += "; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8", check=True).stdout
    assert ("dorehami.lexicon.engine" in loaded, "dorehami.lexicon.added" in loaded) == (True, False)


@pytest.mark.skipif(not shutil.which("sdcv"), reason="needs sdcv")
def test_sdcv_finds_words_and_their_forms_in_the_export(dorehami, lexicon, tmp_path):
    (written,) = dorehami("dictionary", "export", tmp_path / "out", "--json").json
    assert written["entries"] > 40_000
    wanted = {word: word for word in list(lexicon)[::997]} | {"كتابها": "کتاب", "می‌رفتند": "رفتن"}
    command = ["sdcv", "-nexj", "--utf8-input", "--utf8-output", "--data-dir", tmp_path / "out", *wanted]
    found = subprocess.run(command, capture_output=True, encoding="utf-8", env={"HOME": str(tmp_path)}, check=True)
    results = [json.loads(line)[0] for line in found.stdout.splitlines() if line.startswith("[")]
    assert [result["word"] for result in results] == list(wanted.values())
    assert all(lexicon.lookup(result["word"]).senses[0].meaning in result["definition"] for result in results)
