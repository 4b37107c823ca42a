"""A round to start from, and what the others can tell of a screen that they may not read."""

import re

from dorehami.detective.deck.cards import builtin_deck
from dorehami.detective.game.actions import Choose, Deal, Play, Shuffle, Verdict
from dorehami.detective.game.checks import columns
from dorehami.detective.game.options import Options
from dorehami.detective.kit import KIT
from dorehami.table import codec, saves
from dorehami.table.game import DEALER
from dorehami.table.runner import Table
from tests.detective.tables import SHAYAN, people

WORD = "دل‌تنگیِ غروب جمعه"


def dealt_save(path, traitor, lexicon, players=None, **options):
    """A saved game whose notebooks have just gone round."""
    table = Table(KIT, players or people(4), Options(**options), lexicon)
    saves.start_saving(table, path)
    cards = () if options.get("own_cards") else builtin_deck()
    lead = [(SHAYAN, Play(card.id)) for card in cards[:1]]
    moves = [(DEALER, Shuffle(cards)), (SHAYAN, Choose(WORD)), (DEALER, Verdict(True)), *lead, (DEALER, Deal(traitor))]
    table.log.append([{"seat": seat, "action": codec.encode_action(move, KIT.actions)} for seat, move in moves])
    table.close()
    return path


def seen_from_afar(console):
    """Where each row starts and ends, and its colours. Only a notebook's own two rows may differ in their letters."""
    rows = [
        (len(line) - len(line.lstrip()), columns(line), "" if line.strip().startswith(".") else line)
        for line in console.lines
    ]
    return rows, re.findall(rb"\x1b\[[0-9;?]*[A-Za-z]", console.raw), console.screen.cursor.y
