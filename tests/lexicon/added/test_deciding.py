import pickle

import pytest

from dorehami.lexicon import Dictionary, HouseList, InputError, Lexicon, index_dictionary
from dorehami.table.rulings import brief_meaning
from tests.lexicon.added.files import NEW, OTHER_NEW, entries_for
from tests.paths import SAMPLES

SAMPLE = SAMPLES / "dictionary-v1.index"
TEXT = f"""{NEW}|{OTHER_NEW}|{NEW}ها\tخار
کتاب\t{"نامه " * 100}
تهران\tشهر
دفترها\tجمع دفتر
ذغال\tانگشت
خونه\tسرا
آب ژغبل\tشیره
کردن|میکردم|میکنن\tساختن
"""


@pytest.fixture(scope="module")
def indexes(tmp_path_factory):
    (source := tmp_path_factory.mktemp("added") / "کهن.tsv").write_text(TEXT, "utf-8")
    return [index_dictionary(source, source.with_name(f"{decides}"), decides=decides) for decides in (False, True)]


@pytest.fixture(scope="module")
def deciding(indexes):
    return Lexicon(dictionaries=indexes[1:])


def test_entries_follow_ours_and_change_no_verdict(indexes, lexicon):
    shown = Lexicon(dictionaries=indexes[:1])
    entry = shown.lookup("کتاب‌ها")
    assert (entry.senses[:-1], entry.senses[-1].source) == (lexicon.lookup("کتاب").senses, "کهن")
    assert entry.meaning == lexicon.lookup("کتاب").meaning
    assert (shown.verdict(NEW), entries_for(shown, NEW), shown.find(NEW)) == ("unknown", ["خار"], lexicon.find(NEW))
    assert (entries_for(shown, "آبژغبل"), entries_for(shown, "ابژغبل")) == (["شیره"], [])


def test_a_game_gets_the_start_of_an_entry_under_its_name(deciding):
    assert brief_meaning(NEW, deciding) == "کهن: خار"
    assert brief_meaning("کتاب", deciding).endswith(" — کهن: " + " ".join(["نامه"] * 24) + "…")


@pytest.mark.parametrize("word", [NEW, OTHER_NEW, "ذغال", "خونه"])
def test_a_rare_or_unknown_word_that_it_lists_is_a_word(deciding, lexicon, word):
    ruling = deciding.check(word)
    assert (ruling.verdict, ruling.reason, ruling.rule, ruling.played_as) == (
        "word",
        "dictionary",
        "added-dictionary",
        word,
    )
    assert (deciding.verdict(word), word in deciding, word in lexicon) == ("word", True, False)
    assert deciding.lemmas(word) == (word,)
    assert word in deciding.find(word)


@pytest.mark.parametrize("word", ["کتاب", "تهران", "دفترها", "میکردم", "میکنن", f"{NEW}ها", f"{NEW}م"])
def test_other_verdicts_stay_as_do_the_forms_listed_beside_a_headword(deciding, lexicon, word):
    assert deciding.check(word) == lexicon.check(word)
    assert (word in deciding.find(word)) == (word == "کتاب")


def test_a_ban_stays(indexes):
    lexicon = Lexicon(HouseList(banned=[NEW]), dictionaries=indexes[1:])
    assert (lexicon.check(NEW).reason, NEW in lexicon, lexicon.lookup(NEW).senses) == ("banned", False, ())
    assert lexicon.find(NEW + "پ", length=5) == [OTHER_NEW]


def test_a_word_that_the_house_list_makes_an_inflected_form_is_not_found(tmp_path):
    (tmp_path / "a.txt").write_text(f"{NEW}م = خار", "utf-8")
    dictionaries = [index_dictionary(tmp_path / "a.txt", tmp_path / "a.index", decides=True)]
    assert Lexicon(dictionaries=dictionaries).find(f"{NEW}م", length=6) == [f"{NEW}م"]
    assert Lexicon(HouseList([NEW]), dictionaries=dictionaries).find(f"{NEW}م", length=6) == []


def test_its_words_are_played_by_their_tiles_and_found(deciding, lexicon):
    assert deciding.check("ابژغبل").played_as == "آب ژغبل"
    assert deciding.find(NEW) == [NEW, *lexicon.find(NEW)]
    assert deciding.find("ژغ?لک", length=5, pattern="ژغ???") == [NEW, OTHER_NEW]
    assert deciding.find("ژغ?لک", length=5, pattern="ژغپ??") == [OTHER_NEW]
    assert NEW not in deciding.find(NEW, common=True) + deciding.find(NEW, max_length=4)


def test_a_lexicon_pickles_with_its_dictionaries(deciding):
    assert pickle.loads(pickle.dumps(deciding)).lookup(NEW) == deciding.lookup(NEW)


def test_the_sample_of_format_1_opens_whole():
    dictionary = Dictionary(SAMPLE)
    lexicon = Lexicon(dictionaries=[dictionary])
    assert (dictionary.name, dictionary.entries, dictionary.skipped, dictionary.decides) == ("نمونه", 3, 1, True)
    assert [entries_for(lexicon, word) for word in (OTHER_NEW, "کتاب")] == [["خار\nگون"], ["نامه"]]
    assert lexicon.find("ژغ?لک", pattern="ژغ???") == [NEW, OTHER_NEW]
    assert lexicon.check("ابژغبل").played_as == "آب‌ژغبل"


@pytest.mark.parametrize(
    ("change", "key"),
    [
        (lambda content: content[:-1], "dictionary.damaged-index"),
        (lambda content: b"", "dictionary.damaged-index"),
        (lambda content: content[:-3] + b"abc", "dictionary.damaged-index"),
        (lambda content: content.replace(b"dictionary\t1", b"dictionary\t2"), "dictionary.newer-index"),
    ],
)
def test_a_damaged_or_newer_index_is_named(tmp_path, change, key):
    (tmp_path / "a.index").write_bytes(change(SAMPLE.read_bytes()))
    with pytest.raises(InputError, match=r"a\.index") as raised:
        Lexicon(dictionaries=[Dictionary(tmp_path / "a.index")]).lookup("کتاب")
    assert raised.value.key == key
