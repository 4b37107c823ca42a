import pytest

ANALYSES = """
کتاب‌ها       کتاب     کتاب:stem ها:plural
ابرهایمان     ابر      ابر:stem ها:plural یمان:possessive
خانه‌ی        خانه     خانه:stem ی:ezafe
خانه‌ای       خانه     خانه:stem ای:indefinite
خانه‌اش       خانه     خانه:stem اش:possessive
صندلی‌ام      صندلی    صندلی:stem ام:possessive
هوای         هوا      هوا:stem ی:ezafe
زانویم       زانو     زانو:stem یم:possessive
کوهش         کوه      کوه:stem ش:possessive
خوشحالید     خوشحال   خوشحال:stem ید:copula
بزرگ‌ترین     بزرگ     بزرگ:stem ترین:superlative
بلندترند     بلند     بلند:stem تر:comparative ند:copula
دوستانم      دوست     دوست:stem ان:plural م:possessive
ستارگان      ستاره    ستاره:stem گان:plural
دانشجویان    دانشجو   دانشجو:stem یان:plural
نوشتم        نوشتن    نوشت:past-stem م:person
نمی‌رفتیم     رفتن     ن:negative می:continuous رفت:past-stem یم:person
می‌نویسیم     نوشتن    می:continuous نویس:present-stem یم:person
خورده‌اند     خوردن    خورد:past-stem ه:participle اند:person
بخوانند      خواندن   ب:subjunctive خوان:present-stem ند:person
بنویس        نوشتن    ب:imperative نویس:present-stem
نیامد        آمدن     ن:negative آمد:past-stem
بیفتد        افتادن   ب:subjunctive افت:present-stem د:person
نایستاد      ایستادن  ن:negative ایستاد:past-stem
می‌گویند      گفتن     می:continuous گوی:present-stem ند:person
برنمی‌گردم    برگشتن   بر:preverb ن:negative می:continuous گرد:present-stem م:person
نیستید       بودن     ن:negative یست:present-stem ید:person
دیدمش        دیدن     دید:past-stem م:person ش:object
رفته_بودم    رفتن     رفت:past-stem ه:participle بودم:auxiliary
خواهم_رفت    رفتن     خواهم:auxiliary رفت:past-stem
دارم_می‌روم   رفتن     دارم:auxiliary می:continuous رو:present-stem م:person
دیده_شده_است دیدن     دید:past-stem ه:participle شده:auxiliary است:auxiliary
"""

INVENTED = """
نآمد بآید میرود میزند می‌رفتد کتاب‌هاها رفتم‌ها خانهها خانهم کتاب‌ای کتاب‌ی صندلیی میزتر کتابان‌تر
بزرگ‌ترتر ازها هوات‌ش خواهم_رفتم دارم_می‌روی کتاب_بودم
"""


@pytest.mark.parametrize("line", ANALYSES.strip().splitlines())
def test_a_form_is_taken_apart(lexicon, line):
    word, lemma, *pieces = line.split()
    entry = lexicon.lookup(word.replace("_", " "))
    assert (entry.ruling.verdict, entry.lemma) == ("inflected", lemma)
    assert [":".join(piece) for piece in entry.analysis] == pieces


@pytest.mark.parametrize("word", INVENTED.split())
def test_an_invented_form_is_not_accepted(lexicon, word):
    assert word.replace("_", " ") not in lexicon


@pytest.mark.parametrize("word", ["ماش", "کارت", "باران", "تنها", "اژدها", "میوه", "میدان"])
def test_a_word_of_its_own_is_not_taken_apart(lexicon, word):
    entry = lexicon.lookup(word)
    assert (entry.ruling.verdict, entry.lemma, entry.analysis) == ("word", word, ((word, "stem"),))


def test_every_lemma_of_a_spelling(lexicon):
    assert lexicon.lemmas("کارت") == ("کارت", "کار")
    assert lexicon.lemmas("باران") == ("باران",)
    assert set(lexicon.lemmas("مردم")) >= {"مردم", "مرد", "مردن"}
    assert lexicon.lemmas("ذغال") == ()


def test_a_form_that_is_likelier_a_slip_is_left_to_the_players(lexicon):
    ruling = lexicon.check("مسئولت")
    assert (ruling.verdict, ruling.playable) == ("rare", False)
    assert "مسئولیت" in ruling.suggestions
