"""A file as an editor or a spreadsheet left it reads like the clean one, or is refused with the cause."""

import os
import sys

import pytest

from dorehami.amirza.hints import box
from dorehami.detective.deck.cards import from_folder
from dorehami.inputs.files import write_atomically
from dorehami.lexicon import HouseList, InputError
from dorehami.poison.deck import Card, read_deck


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8", name="file.txt"):
        (tmp_path / name).write_bytes(text.encode(encoding, "replace"))
        return tmp_path / name

    return save


def refusal(read, path):
    with pytest.raises(InputError) as caught:
        read(path)
    assert str(caught.value)
    return caught.value.key, caught.value.details.get("line")


MARKS = [
    "1.\t",
    "۱-\t",
    "(1)\t",
    "الف)\t",
    "a.\t",
    "1.1.\t",
    "•\t",
    "\uf0b7\t",
    "o\t",
    "\t•\t",
    "1) ",
    "* ",
    "• ",
    "۱.",
]


@pytest.mark.parametrize("mark", MARKS)
def test_list_marks_are_dropped_by_every_reader(saved, tmp_path, mark):
    assert read_deck(saved(f"{mark}چای سرد\n{mark}نان بیات\n")) == (Card("چای سرد"), Card("نان بیات"))
    assert HouseList.read(saved(f"{mark}فسقلک\tریز\n{mark}سیب\n")) == HouseList({"فسقلک": "ریز", "سیب": ""})
    saved("picture", name="a.png")
    saved(f"{mark}a.png, گل سرخ\n", name="captions.txt")
    assert from_folder(tmp_path)[0].caption == "گل سرخ"


@pytest.mark.parametrize(
    "text",
    [
        "ردیف\tجمله\n1\tچای سرد\n2\tنان‌ها\n",
        "ردیف,پیشنهاد\n۱,چای سرد\n۲,نان‌ها\n",
        "کد\tپیشنهاد\n1\tچای سرد\n2\tنان‌ها\n",
        "#\tمتن\n1.\tچای سرد\n2.\tنان‌ها\n",
        "---\ntitle: x\n---\nبازی ما\n===\n## الف\n-\tچای سرد\n\n---\n### ب\n- [ ] **نان‌ها**\n* * *\n<!-- x -->\n",
        "| ردیف | پیشنهاد |\n|---|:-:|\n| 1 | چای سرد |\n| 2 | نان‌ها |\n",
        "\x1b[1;32mچای\x1b[0m سرد\n\x1b[38;5;1mنان¬ها\x1b[m\n",
    ],
)
def test_headers_and_markdown_are_not_cards(saved, text):
    assert read_deck(saved(text)) == (Card("چای سرد"), Card("نان‌ها"))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("نان\nهمیشه", "cp1256"), ("نان\nچای سرد", "cp1256"), ("چاي\n۲ نان", "cp1256"), ("نان\nهم?شه", "utf-8")],
)
def test_lost_letters_are_refused(saved, text, encoding):
    assert refusal(read_deck, saved(text, encoding)) == ("files.lost-letters", 2)


def test_other_ruined_text_is_refused_and_a_real_question_mark_is_not(saved, dorehami):
    assert refusal(read_deck, saved("چای سرد", "cp1252"))[0] == "files.lost-letters"
    assert refusal(read_deck, saved("سلام".encode().decode("cp1256")))[0] == "files.lost-letters"
    assert dorehami("check", "--file", saved("همیشه", "cp1256")).code == 2
    assert read_deck(saved("چاي? نان ? آب", "cp1256")) == (Card("چای? نان ? آب"),)
    assert "کتاب" in dorehami("find", stdin="ک?اب".encode("cp1256")).out


@pytest.mark.parametrize("header", ["کلمه,توضیح", "واژگان,توضیح", "Term,Description", "اصطلاح,شرح", "کلمه,معنی,توضیح"])
def test_a_house_list_keeps_its_meanings_under_other_headings(saved, header):
    assert HouseList.read(saved(f"{header}\nفسقلک,ریز\n")) == HouseList({"فسقلک": "ریز"})


def test_a_column_that_would_be_lost_is_named(saved):
    assert refusal(HouseList.read, saved("کلمه,برگردان\nفسقلک,ریز\n")) == ("files.unknown-column", 1)
    assert refusal(box.read, saved("tile,cost\nب,3\n")) == ("files.unknown-column", 1)
    assert HouseList.read(saved("word,count\nفسقلک,3\n")) == HouseList(["فسقلک"])
    assert HouseList.read(saved("تفسیر\tتوضیح\n")) == HouseList({"تفسیر": "توضیح"})


@pytest.mark.parametrize("line", ["#NAME?", "#NAME?\t", "انار\t#REF!", "Err:509"])
@pytest.mark.parametrize("read", [HouseList.read, read_deck])
def test_a_spreadsheets_error_is_no_comment_and_no_card(saved, read, line):
    assert refusal(read, saved(f"سیب\tمیوه\n{line}\n")) == ("files.error-value", 2)


def test_a_kept_list_with_such_a_meaning_still_opens(home, dorehami):
    home.mkdir()
    (home / "words.txt").write_text("word\tmeaning\nفسقلوک\t#NAME?\n", "utf-8")
    assert dorehami("check", "فسقلوک").code == dorehami("words", "add", "سیب").code == 0


def test_nothing_that_we_write_is_a_formula(tmp_path):
    house = HouseList({"سیب": "=میوه", "به": "'+ب", "انار": "#NAME?"}, ["کتاب"])
    house.write(tmp_path / "words.txt")
    lines = (tmp_path / "words.txt").read_text("utf-8").splitlines()
    assert lines[1:] == ["انار\t'#NAME?", "به\t''+ب", "سیب\t'=میوه", "'-کتاب"]
    assert HouseList.read(tmp_path / "words.txt") == house


def test_colour_codes_leave_nothing_behind(saved, tmp_path):
    green = "\x1b[1;32mسبز\x1b[0m"
    assert HouseList.read(saved(f"سیب,{green}")) == HouseList({"سیب": green}) == HouseList({"سیب": "سبز"})
    saved("picture", name="a.png")
    saved(f"a.png,{green}", name="captions.txt")
    assert from_folder(tmp_path)[0].caption == "سبز"
    card = next(iter(box.CARDS))
    assert box.read(saved(f"{card}\t2\t{green}")).card(card).name == "سبز"


def test_a_heic_photo_is_named_unless_it_has_a_converted_copy(saved, tmp_path):
    for name in ("a.jpg", "a.HEIC", "b.HEIC"):
        saved("picture", name=name)
    with pytest.raises(InputError, match=r"«b\.HEIC».*\(1 in"):
        from_folder(tmp_path)
    assert len(from_folder(tmp_path, resuming=True)) == 1
    saved("\0\0\0\x18ftypheic", name="b.jpg")
    with pytest.raises(InputError, match=r"«b\.jpg»"):
        from_folder(tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("line", ["lang = EN", 'Lang="en"  # mine', "lang: English", "lang = en_US"])
def test_settings_as_people_edit_them(home, dorehami, encoding, line):
    home.mkdir()
    (home / "settings.txt").write_bytes(f"{line}\r\n".encode(encoding))
    assert "playable" in dorehami("check", "کتاب").out


def test_a_setting_that_is_not_understood_is_named(home, dorehami):
    home.mkdir()
    (home / "settings.txt").write_text("lang = de\n")
    result = dorehami("check", "کتاب")
    assert (result.code, "«lang = de»" in result.err) == (0, True)


@pytest.mark.parametrize(("failures", "content"), [(2, "new"), (99, "old")])
def test_windows_waits_for_a_virus_scanner(saved, monkeypatch, failures, content):
    path, replace, tries = saved("old"), os.replace, []

    def held(source, target):
        tries.append(source)
        if len(tries) <= failures:
            raise PermissionError(13, "Access is denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", held)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    if content == "old":
        assert refusal(lambda path: write_atomically(path, "new"), path)[0] == "files.cannot-write"
    else:
        write_atomically(path, "new")
    assert (path.read_text(), os.listdir(path.parent)) == (content, ["file.txt"])
