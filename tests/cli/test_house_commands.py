import subprocess
import sys


def playable(dorehami, *arguments):
    return [line["playable"] for line in dorehami("check", *arguments, "--json").json]


def test_the_kept_list_is_honoured_until_a_word_is_removed(dorehami):
    assert dorehami("words", "add", "فسقلوک", "--meaning", "خیلی کوچک").code == 0
    dorehami("words", "add", "-کتاب")
    dorehami("words", "add", "--ban", "دفتر")
    assert playable(dorehami, "فسقلوک", "کتاب", "دفتر") == [True, False, False]
    assert dorehami("lookup", "فسقلوک", "--json").json[0]["meaning"] == "خیلی کوچک"
    assert "کتاب" not in dorehami("find", "کتاب").out.split()
    assert dorehami("words", "list").out == "فسقلوک\tخیلی کوچک\n'-دفتر\n'-کتاب\n"
    dorehami("words", "remove", "فسقلوک", "کتاب")
    assert playable(dorehami, "فسقلوک", "کتاب", "دفتر") == [False, True, False]
    assert dorehami("words", "list", "--json").json == [{"word": "دفتر", "banned": True, "meaning": None}]


def test_a_list_for_one_run_lies_over_the_kept_one(dorehami, tmp_path):
    dorehami("words", "add", "--ban", "کتاب")
    (tmp_path / "tonight.txt").write_text("کتاب\n", "utf-8")
    assert playable(dorehami, "کتاب", "--words", tmp_path / "tonight.txt") == [True]
    assert playable(dorehami, "کتاب") == [False]


def test_an_import_takes_all_or_nothing(dorehami, tmp_path):
    good, bad = tmp_path / "good.csv", tmp_path / "bad.txt"
    good.write_bytes("واژه;معنا\r\nانار;سرخ و دانه‌دار\r\n-کتاب;\r\n".encode("cp1256"))
    bad.write_text("سیب\napple\n", "utf-8")
    dorehami("words", "add", "به")
    refused = dorehami("words", "import", good, bad, "--lang", "en")
    assert refused.code == 2
    assert "line 2" in refused.err
    assert dorehami("words", "list").out == "به\n"
    assert dorehami("words", "import", good, "--json").json == [{"allowed": 1, "banned": 1, "meanings": 1}]
    assert dorehami("words", "list").out == "انار\tسرخ و دانه‌دار\nبه\n'-کتاب\n"


def test_a_damaged_kept_list_is_never_overwritten(dorehami, home):
    home.mkdir()
    (home / "words.txt").write_text("سیب\n???\n", "utf-8")
    assert dorehami("words", "add", "انار").code == 2
    assert (home / "words.txt").read_text("utf-8") == "سیب\n???\n"


def test_commands_at_the_same_time_lose_no_word(dorehami):
    program = (
        "import sys; from dorehami.cli.main import main\nfor end in 'ابتدرس': main(['words', 'add', sys.argv[1] + end])"
    )
    writers = [subprocess.Popen([sys.executable, "-c", program, start], stdout=subprocess.DEVNULL) for start in "کگل"]
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    assert len(dorehami("words", "list").out.split()) == 18
