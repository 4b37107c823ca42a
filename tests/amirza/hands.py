"""A hand of Amirza with known racks, for the tests."""

from dorehami.amirza.game.actions import Keep, Propose
from dorehami.amirza.game.options import Options
from dorehami.amirza.hints.cards import CARDS
from dorehami.amirza.kit import KIT
from dorehami.table.game import Player
from dorehami.table.runner import Table

SARA, ALI = 0, 1
PLAYERS = (Player("سارا"), Player("علی"))
RACKS = ("کتابمیرزدنوه", "اسمانیدروهلب")


class Hand:
    def __init__(self, lexicon, secrets=("کتاب", "آسمان"), players=PLAYERS, **options):
        self.table = Table(KIT, players, Options(**{"cards": tuple(CARDS), "racks": RACKS} | options), lexicon, 1)
        self.table.deal()
        self.make_secrets(secrets)

    def make_secrets(self, secrets):
        for seat, secret in enumerate(secrets):
            self.play(seat, Propose(secret))
            self.play(seat, Keep())

    def play(self, seat, action):
        return [event.kind for event in self.table.submit(seat, self.table.asked[seat].id, action)]

    @property
    def view(self):
        return self.table.view(None)

    @property
    def coins(self):
        return tuple(hunt.coins for hunt in self.view.hunts)

    @property
    def result(self):
        return self.view.results[-1].winner, self.view.results[-1].reason

    def clues(self, seat):
        return [clue.answer for clue in self.view.hunts[seat].clues]
