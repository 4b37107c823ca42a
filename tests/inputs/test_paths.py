import os
import sys

import pytest

from dorehami.inputs.paths import typed_path


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("platform", "typed", "meant"),
    [
        ("linux", " کارت‌های ما.txt ", "کارت‌های ما.txt"),
        ("linux", r"my\ dir\ \(2\)", "my dir (2)"),
        ("linux", "'my dir' ", "my dir"),
        ("linux", '"my dir"', "my dir"),
        ("linux", r"'Sara'\''s cards'", "Sara's cards"),
        ("linux", "Sara's cards", "Sara's cards"),
        ("linux", "'my dir", "my dir"),
        ("linux", "~/cards", os.path.expanduser("~/cards")),
        ("win32", r'"my dir\cards.txt"', r"my dir\cards.txt"),
        ("win32", r"& 'Sara''s dir\cards.txt'", r"Sara's dir\cards.txt"),
        ("win32", "\u202adir\\cards.txt", r"dir\cards.txt"),
    ],
)
def test_a_path_as_each_terminal_drops_it(monkeypatch, platform, typed, meant):
    monkeypatch.setattr(sys, "platform", platform)
    assert typed_path(typed) == os.path.abspath(meant)


def test_a_name_that_exists_is_taken_as_typed(tmp_path):
    (tmp_path / "'quoted'").touch()
    assert typed_path("'quoted'") == str(tmp_path / "'quoted'")


@pytest.mark.parametrize("line", ["", "  ", '""'])
def test_an_empty_line_is_no_path(line):
    assert typed_path(line) == ""
