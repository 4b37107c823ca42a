import io
import json
import sys
from dataclasses import dataclass

import pytest
from hypothesis import settings

from dorehami.cli.main import main
from dorehami.lexicon import Lexicon

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder or depends on the real terminal."""
    monkeypatch.setenv("DOREHAMI_HOME", str(tmp_path / "خانه"))
    for name in ("DOREHAMI_LANG", "DOREHAMI_RTL", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "خانه"


@pytest.fixture(scope="session")
def lexicon():
    return Lexicon()


@dataclass
class Result:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def dorehami(capsys, monkeypatch):
    """Run the command in this process, with its input piped: dorehami("check", "کتاب", stdin="")."""

    def run(*arguments, stdin=""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        capsys.readouterr()
        code = main([str(argument) for argument in arguments])
        return Result(code, *capsys.readouterr())

    return run
