import pytest

from dorehami.cli.games.registry import KITS
from dorehami.table.wording import Wording
from dorehami.web.games.custom_decks import CustomDecks
from dorehami.web.room.room import Laptop
from tests.web.clients import LOOPBACK, InProcess, InThread, WordsInMemory


@pytest.fixture
def tables():
    opened = []
    yield opened
    for table in opened:
        table.stop()


@pytest.fixture
def laptop(lexicon):
    def make(language="fa", **changes):
        usual = {"kits": KITS, "lexicon": lexicon, "decks": CustomDecks(), "pace": 0.01, "seed": 1}
        return Laptop(say=Wording(language), kept_words=WordsInMemory(), **usual | changes)

    return make


@pytest.fixture
def open_table(laptop, tables):
    def serve(save=None, addresses=(LOOPBACK,), **changes):
        tables.append(InThread(laptop(**changes), save, addresses))
        return tables[-1]

    return serve


@pytest.fixture
def table(open_table):
    return open_table()


@pytest.fixture
def run_host(tables):
    def run(*arguments):
        tables.append(InProcess(*arguments))
        return tables[-1]

    return run
