import os
import subprocess
import sys
from pathlib import Path

import pytest

from dorehami import data
from dorehami.lexicon import InputError, Lexicon
from dorehami.lexicon.build import DIGEST, build, curated, digest, info, packages, stored, writing
from dorehami.lexicon.build.rows import Contents, Row
from dorehami.lexicon.forms import OF_NAME
from dorehami.lexicon.grammar.endings import CONSONANT, PLURAL
from dorehami.lexicon.text import sort_key
from tests.lexicon.build.tiny import written

DATA = Path(data.path())


@pytest.fixture
def small(tmp_path):
    writing.write(rows(), folder := tmp_path / "واژه‌نامهٔ من")
    return folder


def rows(step=1):
    made = [Row("کتاب", "word", 5, CONSONANT | PLURAL), Row("تاب", "word", 4), Row("بابک", "name", 4, 0, OF_NAME)]
    return Contents({row.spelling: row for row in made[::step]})


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.mark.parametrize("name", curated.LISTS)
def test_a_curated_list_is_sorted(name):
    lines = (DATA / "curated" / f"{name}.txt").read_text("utf-8").splitlines()
    words = [line.split("\t")[0] for line in lines if line[0] != "#"]
    assert words == sorted(set(words), key=sort_key)


def test_the_data_was_built_from_todays_sources():
    assert (DATA / "lexicon" / DIGEST).read_text().strip() == digest(DATA), "run: dorehami lexicon build"


def test_an_edited_row_or_list_makes_the_data_out_of_date(tmp_path):
    row = "گل|gol|noun||بخش رنگی گیاه"
    sources = [([row], []), ([row + "ان"], []), ([row], ["قم"]), ([row], [])]
    digests = [digest(written(tmp_path / str(at), rows, names=names)) for at, (rows, names) in enumerate(sources)]
    assert (len(set(digests)), digests[0]) == (3, digests[-1])


def test_a_list_points_only_to_right_spellings(lexicon):
    lists = curated.read(DATA / "curated")
    meant = [*lists.misspellings.values(), *lists.spoken.values(), *lists.contractions.values()]
    assert [right for right in meant if not all(word in lexicon for word in right.split())] == []


@pytest.mark.parametrize(("version", "said"), [((3, 14, 0), "Python 3.14"), ((3, 13, 0), "needs hazm")])
def test_a_build_without_hazm_says_why(monkeypatch, tmp_path, version, said):
    monkeypatch.setattr("importlib.util.find_spec", lambda name: None)
    monkeypatch.setattr("sys.version_info", version)
    with pytest.raises(InputError, match=said):
        build(tmp_path)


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
    writing.write(rows(-1), tmp_path / "again")
    assert contents(tmp_path / "again") == contents(small)


@pytest.mark.parametrize("damage", ["missing", "empty", "cut short"])
@pytest.mark.parametrize("name", ["words.marisa", "facts.bin", "sounds.marisa", "racks.marisa"])
def test_a_damaged_file_is_named(small, name, damage):
    content = (small / name).read_bytes()
    (small / name).unlink()
    if damage != "missing":
        (small / name).write_bytes(content[:-5] if damage == "cut short" else b"")
    with pytest.raises(InputError, match=name):  # noqa: PT012
        lexicon = Lexicon(_folder=str(small))
        lexicon.check("کطاب")
        lexicon.find("کتاب")


def test_checking_and_finding_load_nothing_heavy():
    program = (
        "import sys; before = set(sys.modules); from dorehami.lexicon import Lexicon; "
        "lexicon = Lexicon(); lexicon.check('\\u0622\\u0628'); lexicon.find('\\u0622\\u0628'); "
        "print(*set(sys.modules) - before)"
    )
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "dorehami.lexicon.search.racks" in loaded
    assert not {"hazm", "rapidfuzz", "typer", "typing", "json", "dataclasses", "dorehami.cli"} & set(loaded)


@pytest.mark.skipif("DOREHAMI_SOURCES" not in os.environ, reason="takes a minute, hazm, and a folder for the sources")
def test_a_build_gives_the_shipped_bytes(tmp_path):
    build(tmp_path / "built", sources=os.environ["DOREHAMI_SOURCES"])
    assert contents(tmp_path / "built") == contents(Path(data.path("lexicon")))
