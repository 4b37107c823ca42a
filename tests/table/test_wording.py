"""The two catalogues agree with each other and with the code."""

import re
from pathlib import Path
from string import Formatter

import pytest

from dorehami import data
from dorehami.data.catalogue import section
from dorehami.table.wording import Wording
from tests.paths import PACKAGES, ROOT

SECTIONS = sorted({path.stem for path in Path(data.path("wording")).glob("*/*.txt")})


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("name", SECTIONS)
def test_both_languages_have_the_same_entries_and_placeholders(name):
    persian, english = ({key: placeholders(text) for key, text in section(lang, name).items()} for lang in ("fa", "en"))
    assert persian == english


@pytest.mark.parametrize("name", SECTIONS)
def test_the_persian_has_persian_letters_and_half_spaces(name):
    faults = [text for text in section("fa", name).values() if re.search(r"[يك]|(^|\s)ن?می [^\W\d]|\w ها\b", text)]
    assert faults == []


def test_every_key_that_the_code_names_exists():
    source = "".join(path.read_text("utf-8") for package in PACKAGES for path in (ROOT / package).rglob("*.py"))
    keys = set(re.findall(rf'"((?:{"|".join(SECTIONS)})\.[a-z-]+)"', source))
    assert len(keys) > 200
    assert {
        key for key in keys if not Wording().has(key) and not re.search(r"\.(txt|tsv|csv|marisa|dat|json|js|css)$", key)
    } == set()


def test_numbers_and_lists_follow_the_language():
    assert Wording("fa").value([12, -2, "نان", 1.5]) == "۱۲، −۲، نان، ۱٫۵"
    assert Wording("en").value([12, -2, "نان", 1.5]) == "12, -2, نان, 1.5"
