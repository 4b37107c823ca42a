"""Each rule of the build, on a few rows."""

import pytest

from dorehami.lexicon import InputError
from tests.lexicon.build.tiny import built, evidence

BOOK = "کتاب|ketâb|noun|everyday|برگ‌های نوشته و جلدشده"
GOOD = "خوب|xub|adjective||پسندیده و دلخواه"
GO = "رفتن|raftan|verb||از جایی دور شدن"


def verdicts(lexicon, words):
    return [lexicon.verdict(word) for word in words.split()]


def test_a_headword_is_a_word_with_a_row(tmp_path):
    lexicon = built(tmp_path, [BOOK], evidence({"دفتر": 6}, listed=["دفتر"]), names=["تهران"])
    assert verdicts(lexicon, "کتاب دفتر تهران قلم") == ["word", "rare", "name", "unknown"]
    assert [lexicon.check(word).rule for word in ("کتاب", "دفتر", "تهران", "قلم")] == [
        "dictionary",
        "untrusted",
        "names",
        "none",
    ]


def test_a_class_decides_the_endings(tmp_path):
    rows = [BOOK, GOOD, "از|az|preposition||نشانه‌ی آغاز", "حتما|hatman|adverb||بی هیچ شکی"]
    lexicon = built(tmp_path, rows)
    assert set(verdicts(lexicon, "کتاب‌ها خوب‌تر خوبان ازش")) == {"inflected"}
    assert not any(word in lexicon for word in ("کتاب‌تر", "کتابان", "ازها", "حتماها"))


def test_a_reading_decides_how_an_ending_is_written(tmp_path):
    rows = [
        "ده|deh|noun||آبادی کوچک",
        "نامه|nâme|noun||نوشته برای کسی",
        "مو|mu|noun||تار روی سر",
        "گاو|gâv|noun||چهارپای شیرده",
    ]
    lexicon = built(tmp_path, rows)
    assert set(verdicts(lexicon, "دهش نامه‌اش مویش گاوش")) == {"inflected"}
    assert not any(word in lexicon for word in ("ده‌اش", "نامهش", "موش", "گاویش"))


def test_a_plural_in_an_needs_a_person_or_a_source(tmp_path):
    rows = ["نانوا|nânvâ|noun||کسی که نان می‌پزد", "درخت|deraxt|noun||گیاه بلند چوبی", "دیوار|divâr|noun||بنای دور خانه"]
    lexicon = built(tmp_path, rows, evidence({"درخت": 5, "درختان": 4, "دیوار": 5, "دیواران": 0.8}))
    assert [word in lexicon for word in ("نانوایان", "درختان", "دیواران")] == [True, True, False]


def test_a_present_stem_comes_from_the_list_a_rule_or_a_source(tmp_path):
    rows = [GO, "خندیدن|xandidan|verb||با لب شادی نشان دادن", "ساختن|sâxtan|verb||چیزی را درست کردن"]
    lexicon = built(tmp_path, rows, evidence(verbs=[("ساخت", "ساز"), ("رفت", "روب")]), present_stems=["رفت|رو"])
    assert [lexicon.lemmas(word) for word in ("می‌روم", "می‌خندم", "می‌سازم", "می‌روبم")] == [
        ("رفتن",),
        ("خندیدن",),
        ("ساختن",),
        (),
    ]


def test_a_preverb_stands_before_the_prefixes(tmp_path):
    rows = [GO, "دررفتن|darraftan|verb||پا به فرار گذاشتن", "درخشیدن|deraxšidan|verb||نور دادن و برق زدن"]
    lexicon = built(tmp_path, rows, present_stems=["رفت|رو"])
    assert [word in lexicon for word in ("درنمی‌روم", "می‌درخشد", "می‌درروم", "درمی‌خشد")] == [True, True, False, False]


def test_a_form_gets_the_frequency_of_all_its_spellings(tmp_path):
    zipfs = {"کتاب": 6, "کتاب‌ها": 4, "کتابها": 4, "رفتن": 6, "میروم": 4}
    lexicon = built(tmp_path, [BOOK, GO], evidence(zipfs), present_stems=["رفت|رو"])
    assert (lexicon.frequency("کتاب‌ها"), lexicon.frequency("می‌روم")) == (pytest.approx(4.3, abs=0.03), 4)
    assert (lexicon.check("کتابها").standard, lexicon.verdict("میروم")) == ("کتاب‌ها", "unknown")


def test_a_seldom_seen_form_stays_right_beside_a_commoner_word(tmp_path):
    rows = ["مسئول|mas'ul|noun||کسی که پاسخ می‌دهد", "مسئولیت|mas'uliyyat|noun||بار پاسخ دادن"]
    ruling = built(tmp_path, rows, evidence({"مسئول": 5, "مسئولیت": 5, "مسئولت": 1})).check("مسئولت")
    assert (ruling.verdict, ruling.maybe_meant) == ("inflected", "مسئولیت")


def test_an_untrusted_word_is_refused_only_for_a_likely_slip_from_a_far_commoner_one(tmp_path):
    lexicon = built(tmp_path, [BOOK, GOOD], evidence({"کتاب": 5, "خوب": 2}, listed=["کطاب", "کتان", "کلاب", "خوپ"]))
    assert verdicts(lexicon, "کطاب کتان کلاب خوپ") == ["unknown", "unknown", "rare", "rare"]
    assert lexicon.check("کطاب").rule == "slip"


def test_a_listed_misspelling_outranks_the_grammar(tmp_path):
    rows = ["اسم|esm|noun||نام هر چیز", "اسمی|esmi|adjective||فقط در ظاهر"]
    ruling = built(tmp_path, rows, misspellings=["اسمش|اسمی"]).check("اسمش")
    assert (ruling.verdict, ruling.rule, ruling.suggestions[0]) == ("unknown", "misspellings", "اسمی")


def test_speech_outranks_an_untrusted_list(tmp_path):
    sources = evidence({"رفتن": 6, "خوب": 6}, listed=["میرم", "خوبه", "اگه"], subtitles={"خوبه": 5})
    rows = [GO, GOOD, "اگر|agar|conjunction||به شرط آنکه"]
    lexicon = built(tmp_path, rows, sources, present_stems=["رفت|رو"], spoken_stems=["ر|رو رفتن"], spoken=["اگه|اگر"])
    assert [lexicon.check(word).standard for word in ("میرم", "خوبه", "اگه")] == ["می‌روم", "خوب است", "اگر"]


def test_a_contraction_is_traced_to_its_first_word(tmp_path):
    lexicon = built(tmp_path, ["چه|če|pronoun||واژه‌ی پرسش"], contractions=["چیست|چه است"])
    assert (lexicon.verdict("چیست"), lexicon.lookup("چیست").lemma) == ("inflected", "چه")


def test_pointers_and_derivatives_are_worded(tmp_path):
    rows = [BOOK, GOOD, "کتب|kotob|noun|plural|→ کتاب", "کطاب|ketâb|noun|variant|→ کتاب", "خوبی|xubi|noun||= خوب + ی"]
    rows += ["کتاب‌فروش|ketâbforuš|noun||= کتاب + فروش", "کتابی|ketâbi|adjective||= کتاب + ی"]
    rows += [
        "مزه|maze|noun||طعم خوراک",
        "خوش‌مزه|xošmaze|adjective||= خوش + مزه",
        "تهرانی|tehrâni|adjective||= تهران + ی",
    ]
    lexicon = built(tmp_path, rows, names=["تهران"])
    assert {word: lexicon.lookup(word).meaning for word in lexicon if word not in ("کتاب", "خوب", "مزه")} == {
        "کتب": "جمعِ «کتاب»: برگ‌های نوشته و جلدشده",
        "کطاب": "املای دیگرِ «کتاب»: برگ‌های نوشته و جلدشده",
        "خوبی": "خوب بودن",
        "کتاب‌فروش": "فروشنده‌ی کتاب",
        "کتابی": "مربوط به کتاب",
        "خوش‌مزه": "دارای مزه‌ی خوب",
        "تهرانی": "اهل یا مربوط به تهران",
    }
    assert [lexicon.check(word).standard for word in ("کطاب", "کطابش", "کتب")] == ["کتاب", "کتابش", None]


def test_a_plural_is_not_given_the_meaning_of_another_reading(tmp_path):
    rows = ["ملک|melk|noun||زمین و خانه", "ملک|malek|noun||پادشاه کشور", "ملوک|moluk|noun|plural|→ ملک"]
    assert built(tmp_path, rows).lookup("ملوک").meaning == "جمعِ «ملک»"


def test_what_is_built_on_a_sensitive_word_is_never_offered(tmp_path):
    rows = [
        "تریاک|taryâk|noun|sensitive|ماده‌ای مخدر",
        "تریاکی|taryâki|adjective||= تریاک + ی",
        "تاک|tâk|noun||درخت انگور",
    ]
    lexicon = built(tmp_path, rows, evidence(listed=["کیر"]), offensive=["کیر"])
    assert lexicon.find("تریاکیها", allow_inflected=True, allow_rare=True, min_length=5, pattern="تر???") == []
    assert all(map(lexicon.is_offensive, ["تریاک", "تریاکی", "تریاک‌ها", "کیر"]))
    assert lexicon.find("تریاکی") == ["تاک"]


def test_a_common_word_is_everyday_or_frequent_in_its_own_right(tmp_path):
    rows = [BOOK, GOOD, GO, "رفت|raft|noun||مسیر دور شدن", "بتک|botak|noun||بت کوچک", "باک|bâk|noun|literary|ترس و بیم"]
    rows += ["تاک|tâk|noun||درخت انگور", "تاک|tâk|name||نام یک مجله"]
    lexicon = built(tmp_path, rows, evidence({"خوب": 5, "رفتن": 6, "رفت": 6, "بتک": 2, "باک": 5, "تاک": 5}))
    assert [word for word in lexicon if lexicon.is_common(word)] == ["خوب", "رفتن", "کتاب"]
    assert lexicon.find("کتاب", common=True) == ["کتاب"]


@pytest.mark.parametrize(
    ("lists", "said"),
    [
        ({"names": ["کتاب"]}, r"names\.txt, line 1: «کتاب» is also in"),
        ({"names": ["قم"], "spoken": ["قم|کتاب"]}, r"spoken\.txt, line 1: «قم» is also in"),
        ({"names": ["book"]}, r"names\.txt, line 1"),
        ({"misspellings": ["کتاپ"]}, r"misspellings\.txt, line 1"),
    ],
)
def test_no_list_overrules_another_in_silence(tmp_path, lists, said):
    with pytest.raises(InputError, match=said):
        built(tmp_path, [BOOK], **lists)
