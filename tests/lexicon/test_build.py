import os
import subprocess
import sys
from pathlib import Path

import pytest

from dorehami import data
from dorehami.lexicon import InputError, Lexicon
from dorehami.lexicon.build import curated, info, packages, stored, writing
from dorehami.lexicon.build.rows import Row
from dorehami.lexicon.endings import CONSONANT, PLURAL
from dorehami.lexicon.text import sort_key

LISTS = Path(data.path("curated"))


@pytest.fixture(scope="module")
def lists():
    return curated.read(LISTS)


@pytest.fixture
def small(tmp_path):
    writing.write(rows(), folder := tmp_path / "واژه‌نامهٔ من")
    return folder


def rows():
    return [Row("کتاب", "word", 5, CONSONANT | PLURAL), Row("تاب", "word", 4), Row("بابک", "name", 4)]


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.mark.parametrize("name", [*curated.VERDICT_LISTS, "offensive", "everyday"])
def test_a_curated_list_is_sorted(name):
    words = [line.split("\t")[0] for line in (LISTS / f"{name}.txt").read_text("utf-8").splitlines() if line[0] != "#"]
    assert words == sorted(set(words), key=sort_key)


def test_the_data_was_built_from_todays_lists(lexicon, lists):
    may_be = {"word": {"word"}, "name": {"name", "rare"}, "inflected": {"inflected", "rare"}}
    may_be |= {"rare": {"rare"}, "unknown": {"unknown"}, "junk": {"unknown", "rare", "inflected"}}
    assert [word for word, listed in lists.verdicts.items() if lexicon.verdict(word) not in may_be[listed]] == []
    assert [
        word for word in lists.offensive if lexicon.verdict(word) != "unknown" and not lexicon.is_offensive(word)
    ] == []
    assert [word for word in lists.everyday if not lexicon.is_everyday(word)] == []


def test_a_list_points_only_to_right_spellings(lexicon, lists):
    meant = [*lists.standards.values(), *lists.corrections.values()]
    assert [right for right in meant if not all(word in lexicon for word in right.split())] == []


@pytest.mark.parametrize(("name", "line"), [("words", "book"), ("misspellings", "کتاپ"), ("junk", "کتاب")])
def test_a_bad_line_in_a_list_is_named(tmp_path, name, line):
    for empty in [*curated.VERDICT_LISTS, "offensive", "everyday"]:
        (tmp_path / f"{empty}.txt").write_text("کتاب\n" if empty == "words" else "", "utf-8")
    (tmp_path / f"{name}.txt").write_text(f"# A list.\n{line}\n", "utf-8")
    with pytest.raises(InputError, match=rf"{name}\.txt, line 2"):
        curated.read(tmp_path)


def test_a_package_that_is_not_the_pinned_release_is_refused(tmp_path):
    (tmp_path / packages.HAZM.file_name).write_bytes(b"another release")
    with pytest.raises(InputError, match="SHA-256"):
        packages.fetch(packages.HAZM, tmp_path)


def test_written_data_opens_from_a_persian_path(small):
    lexicon = Lexicon(_folder=str(small))
    assert lexicon.find("کتابب", allow_names=True) == ["کتاب", "بابک", "تاب"]
    assert (lexicon.suggest("کطاب")[0], lexicon.verdict("کتاب‌ها"), lexicon.verdict("تاب‌ها")) == (
        "کتاب",
        "inflected",
        "unknown",
    )
    assert (info(small).headwords, info(small).names, stored("name", folder=small)) == (2, 1, ["بابک"])


def test_the_same_rows_give_the_same_bytes_in_any_order(small, tmp_path):
    writing.write(reversed(rows()), tmp_path / "again")
    assert contents(tmp_path / "again") == contents(small)


@pytest.mark.parametrize("damage", ["missing", "empty", "cut short"])
@pytest.mark.parametrize("name", ["words.marisa", "facts.bin", "sounds.bin", "rack-word.bin"])
def test_a_damaged_file_is_named(small, name, damage):
    content = (small / name).read_bytes()
    (small / name).unlink()
    if damage != "missing":
        (small / name).write_bytes(content[:-5] if damage == "cut short" else b"")
    with pytest.raises(InputError, match=name):  # noqa: PT012
        lexicon = Lexicon(_folder=str(small))
        lexicon.check("کتاب‌ها")
        lexicon.find("کتاب")


def test_checking_and_finding_load_nothing_heavy():
    program = (
        "import sys; before = set(sys.modules); from dorehami.lexicon import Lexicon; "
        "lexicon = Lexicon(); lexicon.check('\\u0622\\u0628'); lexicon.find('\\u0622\\u0628'); "
        "print(*set(sys.modules) - before)"
    )
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "dorehami.lexicon.racks" in loaded
    assert not {"hazm", "rapidfuzz", "typer", "typing", "json", "dataclasses", "dorehami.cli"} & set(loaded)


@pytest.mark.skipif("DOREHAMI_SOURCES" not in os.environ, reason="takes a minute, hazm, and a folder for the sources")
def test_a_build_gives_the_shipped_bytes(tmp_path):
    from dorehami.lexicon.build import build

    build(tmp_path / "built", sources=os.environ["DOREHAMI_SOURCES"])
    assert contents(tmp_path / "built") == contents(Path(data.path("lexicon")))
