import pytest

from tests.lexicon.cases import cases, lines

CHAT = "\n".join(line for (line,) in lines("chat.txt"))
TYPOS = ["مدرصه", "خیایون", "نمیتوتم", "گذاشنیم", "یخجال", "ترافبک", "میخواسنم"]


@pytest.mark.parametrize(("spoken", "written"), cases("spoken/*.txt"))
def test_a_spoken_form_is_traced_to_the_written_one(lexicon, spoken, written):
    ruling = lexicon.check(spoken)
    assert (ruling.verdict, ruling.reason, ruling.rule) == ("rare", "spoken", "spoken")
    assert (ruling.standard, ruling.suggestions[0]) == (written, written)


@pytest.mark.parametrize(
    ("word", "written"), [("میرم", "می‌روم"), ("بریم", "برویم"), ("شیش", "شش"), ("بدید", None), ("کتابم", None)]
)
def test_a_right_form_that_is_mostly_speech_stays_right_and_says_so(dorehami, word, written):
    (ruling,) = dorehami("check", word, "--json").json
    assert (ruling["verdict"], ruling["said_for"], ruling["maybe_meant"]) == ("inflected", written, None)
    assert (f"در گفتار یعنی «{written}»" in dorehami("check", word).out) == bool(written)


def test_the_players_decide_unless_the_tiles_spell_a_playable_word(dorehami):
    assert dorehami("check", "خونه").out.startswith("«خونه» با نظر جمع: گفتاریِ «خانه» است.")
    assert [line["played_as"] for line in dorehami("check", "خونه", "اگه", "--json").json] == [None, "آگه"]


def test_a_spoken_form_has_the_meaning_of_the_written_one(lexicon):
    assert lexicon.lookup("خونه‌مون").senses == lexicon.lookup("خانه").senses


def test_allow_spoken_passes_words(dorehami):
    assert dorehami("check", "نمیشه", "میکنم").code == 1
    assert dorehami("check", "نمیشه", "میکنم", "--allow-spoken").code == 0
    assert dorehami("check", "نمیشه", "مدرصه", "--allow-spoken").code == 1


def test_allow_spoken_passes_chat_and_catches_its_typos(dorehami):
    flagged = dorehami("check", "--file", "-", "--allow-spoken", "--json", stdin=CHAT).json
    assert len(flagged) <= len(CHAT.split()) / 20
    listed = dorehami("check", "--file", "-", "--allow-spoken", "--list", stdin=f"{CHAT} {' '.join(TYPOS)}").out
    assert set(TYPOS) <= set(listed.split())


@pytest.mark.parametrize("flags", [[], ["--list"], ["--json"]])
def test_a_mostly_spoken_text_names_the_flag_once(dorehami, flags):
    assert dorehami("check", "--file", "-", *flags, stdin=CHAT).err.count("--allow-spoken") == 1
    assert dorehami("check", "--file", "-", *flags, stdin=" ".join(TYPOS)).err == ""
