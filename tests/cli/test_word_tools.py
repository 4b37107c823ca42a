import re
import subprocess
import sys

import pytest

from dorehami.cli import quick

HEAVY = {"typer", "rich", "rapidfuzz", "dataclasses", "json", "pathlib", "subprocess", "filelock"}


def test_check_gives_a_line_for_each_word_in_order(dorehami):
    result = dorehami("check", "كتاب", "کتاب‌ها", "تهران", "اسمان", "کتتاب", "--json")
    assert [(line["word"], line["verdict"], line["playable"]) for line in result.json] == [
        ("کتاب", "word", True),
        ("کتاب‌ها", "inflected", False),
        ("تهران", "name", False),
        ("اسمان", "unknown", True),
        ("کتتاب", "unknown", False),
    ]
    assert (result.json[0]["input"], result.json[3]["suggestions"][0]) == ("كتاب", "آسمان")
    assert result.code == 1


@pytest.mark.parametrize(
    ("arguments", "code", "said"),
    [
        (["کتاب"], 0, "«کتاب» is playable: it is a dictionary word."),
        (["تهران"], 0, "«تهران» is not playable: it is spelt right, but is only a proper name."),
        (["تهران", "--allow-names"], 0, "«تهران» is playable"),
        (["کتاب‌ها", "--allow-inflected"], 0, "«کتاب‌ها» is playable"),
        (["اسمان"], 1, "it has the tiles of «آسمان»"),
        ([";jhf"], 1, "Suggestions: کتاب"),
        (["اطاق"], 0, "The standard spelling is «اتاق»."),
        (["آب", "میوه"], 0, "Together, «آب میوه» is the dictionary word «آبمیوه»."),
        (["نان", "--tiles", "ن،ا،م"], 0, "«نان» is not playable: the rack lacks ن."),
    ],
)
def test_a_verdict_reads_as_a_ruling(dorehami, arguments, code, said):
    result = dorehami("check", *arguments, "--lang", "en")
    assert said in result.out
    assert result.code == code
    assert dorehami("check", *arguments).out.startswith(f"«{arguments[0]}»")


def test_a_word_that_the_rack_cannot_make_is_not_playable(dorehami):
    lines = dorehami("check", "نان", "نام", "--tiles", "نام", "--json").json
    assert [(line["playable"], line["missing"]) for line in lines] == [(False, ["ن"]), (True, [])]


@pytest.mark.parametrize(
    "arguments",
    [
        ["check", "کتاب", "ا" * 65],
        ["check", "کت\0اب"],
        ["check", ""],
        ["check", "--list"],
        ["check", "کتاب", "--file", "-"],
        ["check", "--file", "-", "--list", "--json"],
        ["check", "--file", "no such file"],
        ["check", "کتاب", "--words", "no such file"],
        ["find", "ا" * 25],
        ["find", "کتاب????"],
        ["find", ";jhf"],
        ["find", "کتاب", "--min", "4", "--max", "3"],
        ["find", "کتاب", "--length", "0"],
        ["find", "کتاب", "--common", "--all"],
        ["find", "اایمنرتدبکسلوهشیرزگفا???", "--all"],
        ["amirza", "solve", "--tiles", "اایمنرتدبکسلوهشیرزگفانمت", "--allow-inflected"],
        ["rhyme", "book"],
        ["words", "add", "book"],
        ["words", "add", "سیب", "--bam"],
        ["words", "add", "سیب", "انار", "--meaning", "میوه"],
        ["words", "remove", "سیب"],
    ],
)
def test_bad_input_gets_one_line_and_exit_2(dorehami, arguments):
    result = dorehami(*arguments)
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)


def test_with_no_argument_one_line_follows_another(dorehami):
    result = dorehami("check", "--json", stdin=f"کتاب\r\n\r\n{'ا' * 9000}\r\nآب میوه".encode("utf-16"))
    assert [line["played_as"] for line in result.json] == ["کتاب", "آبمیوه"]
    assert (result.code, result.err.count("\n")) == (2, 1)
    assert ["نام" in line["words"] for line in dorehami("find", "--json", stdin="مان\nکتاب\n").json] == [True, False]


def test_a_text_is_checked_from_a_file_or_a_pipe(dorehami, tmp_path):
    text = "ما می نویسیم\nکتتاب و کتتاب، book\n"
    (tmp_path / "متن.txt").write_bytes(text.encode("utf-16"))
    result = dorehami("check", "--file", tmp_path / "متن.txt", "--json")
    assert [(line["line"], line["column"], line["input"], line["suggestions"][0]) for line in result.json] == [
        (1, 4, "می نویسیم", "می‌نویسیم"),
        (2, 1, "کتتاب", "کتاب"),
        (2, 9, "کتتاب", "کتاب"),
    ]
    assert result.code == 1
    assert dorehami("check", "--file", "-", "--list", stdin=text).out == "می نویسیم\nکتتاب\n"
    assert "Line 2, column 9: «کتتاب»" in dorehami("check", "--file", "-", "--lang", "en", stdin=text).out
    clean = dorehami("check", "--file", "-", stdin="ما می‌نویسیم\n")
    assert (clean.code, clean.out) == (0, "")


def test_lookup_says_why(dorehami):
    (entry,) = dorehami("lookup", "کتاب‌ها", "--json").json
    assert (entry["lemma"], entry["tiles"], entry["meaning"]) == ("کتاب", "کتابها", entry["senses"][0]["meaning"])
    assert set(entry["senses"][0]) == {"pronunciation", "pos", "labels", "meaning", "source"}
    assert (entry["rule"], entry["maybe_meant"]) == ("grammar", None)
    assert entry["analysis"] == [{"piece": "کتاب", "label": "stem"}, {"piece": "ها", "label": "plural"}]
    assert "noun" in entry["pos"]
    assert "hazm" in entry["sources"]
    shown = dorehami("lookup", "کتاب", "--verbose").out
    assert "ketâb" in shown
    assert shown.endswith("https://vajehyab.com/?q=%DA%A9%D8%AA%D8%A7%D8%A8\n")
    assert dorehami("lookup", "کتتاب").code == 1


def test_lookup_reads_like_a_page_of_a_dictionary(dorehami):
    ruling, boat, wrestling, *rest = dorehami("lookup", "کشتی", "--lang", "en").out.splitlines()
    assert ruling == "«کشتی» is playable: it is a dictionary word."
    assert (boat.partition(":")[0], wrestling.partition(":")[0]) == ("1. کَشتی (noun)", "2. کُشتی (noun)")
    assert "model-written" in rest[-1]
    assert "hazm" not in "".join(rest)


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("چین", "It is also a name, but sense 1 makes it playable."),
        ("کتاب‌ها", "It is built from «کتاب»: کتاب (stem) + ها (plural)"),
        ("ذغال", "it is a common slip for «زغال»"),
        ("مسئولت", "You may have meant «مسئولیت»"),
    ],
)
def test_lookup_gives_the_grounds_of_its_ruling(dorehami, word, said):
    assert said in dorehami("lookup", word, "--lang", "en").out


def test_a_refused_word_is_shown_no_source_and_no_frequency(dorehami):
    shown = dorehami("lookup", "ذغال", "--verbose", "--lang", "en").out
    assert ("Sources" in shown, "Zipf" in shown) == (False, False)


def test_a_person_gets_a_note_on_a_likely_slip_and_a_script_does_not(dorehami, monkeypatch):
    assert dorehami("check", "--file", "-", stdin="مسئولت").out == ""
    monkeypatch.setattr("dorehami.cli.terminal.output.Terminal.is_screen", True)
    result = dorehami("check", "--file", "-", "--lang", "en", stdin="مسئولت")
    assert (result.code, "مسئولیت" in result.out) == (0, True)


def test_find_prints_a_word_a_line_into_a_pipe(dorehami):
    words = dorehami("find", "ک", "ت", "ا", "ب").out.splitlines()
    assert words[0] == "کتاب"
    assert {"تاب", "آب"} <= set(words)
    assert dorehami("find", "کتاب", "--json").json == [{"words": words}]
    assert dorehami("find", "کتاب", "--length", "۳").out.split() == [word for word in words if len(word) == 3]
    assert dorehami("find", "کتا؟", "--pattern", "ک?اب").out.split()[0] == "کتاب"


def test_find_all_adds_what_was_held_back(dorehami):
    playable = dorehami("find", "تهران", "--json").json[0]["words"]
    (everything,) = dorehami("find", "تهران", "--all", "--json").json
    assert everything["not_playable"]["تهران"] == "name"
    assert [word for word in everything["words"] if word not in everything["not_playable"]] == playable
    assert "تهران" in dorehami("find", "تهران", "--allow-names").out.split()


def test_find_offers_an_offensive_word_only_when_asked(dorehami):
    assert "جنده" not in dorehami("find", "جنده", "--all").out.split()
    assert "جنده" in dorehami("find", "جنده", "--allow-offensive").out.split()


def test_on_a_screen_find_groups_words_and_counts_the_rest(dorehami, monkeypatch):
    monkeypatch.setattr("dorehami.cli.terminal.output.Terminal.is_screen", True)
    monkeypatch.setenv("NO_COLOR", "1")
    shown = dorehami("find", "تهران", "--lang", "en").out
    assert shown.index("5 letters") < shown.index("ترانه") < shown.index("4 letters") < shown.index("Held back: names")
    assert "تهران" not in shown
    assert re.search(r"names:\W+تهران", dorehami("find", "تهران", "--all", "--lang", "en").out)


def test_rhyme_gives_a_line_for_each_word(dorehami):
    known, unknown = dorehami("rhyme", "کتاب", "فسقلوک", "--json").json
    assert (known["word"], known["matches"][0], len(known["matches"])) == ("کتاب", "حساب", 10)
    assert (known["guessed"], unknown["guessed"]) == (False, True)


@pytest.mark.parametrize("flags", [[], ["--json"], ["--lang", "en"]])
@pytest.mark.parametrize(
    "arguments",
    [
        ["check", "کتاب"],
        ["check", "آب", "میوه", "تهران", "کتتاب"],
        ["check", ""],
        ["find", "کت", "اب?"],
        ["find", "x1"],
        ["check", "--file", "-", "--list"],
    ],
)
def test_the_quick_path_and_typer_print_the_same(dorehami, monkeypatch, arguments, flags):
    monkeypatch.setattr("dorehami.cli.terminal.output.Terminal.is_screen", True)
    quickly = dorehami(*arguments, *flags, stdin="گل ها کتتاب")
    monkeypatch.setattr(quick, "run", lambda context, arguments: None)
    assert dorehami(*arguments, *flags, stdin="گل ها کتتاب") == quickly


@pytest.mark.parametrize("arguments", [["check", "کتاب"], ["find", "کتاب"]])
def test_the_quick_path_loads_nothing_heavy(dorehami, arguments):
    dorehami("words", "add", "فسقلک")
    program = (
        # An editable install has loaded some of them before the program starts.
        f"import sys; [sys.modules.pop(name, None) for name in {HEAVY}];"
        "from dorehami.cli.main import main; main(sys.argv[1:]); print(*sys.modules, file=sys.stderr)"
    )
    done = subprocess.run(
        [sys.executable, "-c", program, *arguments], capture_output=True, encoding="utf-8", check=True
    )
    assert "کتاب" in done.stdout
    assert not HEAVY & set(done.stderr.split())


def test_long_work_shows_progress_only_on_a_terminal(dorehami, monkeypatch, tmp_path):
    monkeypatch.setattr("dorehami.cli.words.progress._QUIET_SECONDS", 0)
    (tmp_path / "text.txt").write_text("کتاب", "utf-8")
    assert dorehami("check", "--file", tmp_path / "text.txt").err == ""
    monkeypatch.setattr("dorehami.cli.terminal.output.Terminal.is_screen", True)
    assert "100%" in dorehami("check", "--file", tmp_path / "text.txt").err


def test_lexicon_info_counts_the_words_and_credits_the_sources(dorehami, lexicon):
    (about,) = dorehami("lexicon", "info", "--json").json
    assert about["headwords"] == len(lexicon)
    assert {"name": "dictionary-fa", "version": "2.0.0", "licence": "Apache-2.0"} in about["sources"]
    assert "Apache-2.0" in dorehami("lexicon", "info").out


def test_a_build_without_espeak_stops_before_it_starts(dorehami, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    result = dorehami("lexicon", "build", "--out", tmp_path / "built")
    assert (result.code, "espeak-ng" in result.err, (tmp_path / "built").exists()) == (2, True, False)
