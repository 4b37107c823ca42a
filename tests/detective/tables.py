"""A game whose every chance is chosen by the test."""

from dorehami.detective.deck.cards import Card
from dorehami.detective.game import rules
from dorehami.detective.game.actions import Choose, Deal, Explain, Play, Ready, Shuffle, Verdict, Vote
from dorehami.detective.game.options import Options
from dorehami.table.game import DEALER, Player

# The first four are the rulebook's, in its seating order.
NAMES = ("شایان", "عرفان", "سارا", "پرهام", "مینا", "نیما", "لیلا", "کاوه")
SHAYAN, ERFAN, SARA, PARHAM = range(4)


def people(count):
    return [Player(name) for name in NAMES[:count]]


def numbered_cards(count):
    return tuple(Card(f"c{number}", f"تصویر {number}", "") for number in range(count))


class Scripted:
    def __init__(self, players=4, cards=None, **options):
        self.state = rules.start(people(players), Options(**options))
        self.events = []
        self.do(DEALER, Shuffle(() if options.get("own_cards") else cards or numbered_cards(200)))

    def do(self, seat, action):
        self.state, events = rules.apply(self.state, seat, action)
        self.events += events

    def view(self, seat=None):
        return rules.view(self.state, seat)

    @property
    def asked(self):
        return {seat: prompt.kind for seat, prompt in rules.pending(self.state).items()}

    @property
    def outcome(self):
        return rules.outcome(self.state)

    def play_first_card(self, seat):
        self.do(seat, Play(self.view(seat).hand[0].id))

    def open_round(self, traitor, word="طبیعت"):
        witness = self.view().witness
        self.do(witness, Choose(word))
        self.do(DEALER, Verdict(True))
        if not self.state.options.own_cards:
            self.play_first_card(witness)
        self.do(DEALER, Deal(traitor))

    def run(self, kind):
        """Answer every prompt of a kind in the plainest way, and return who was asked, in order."""
        order = []
        while kind in self.asked.values():
            order.append(seat := next(iter(self.asked)))
            if kind == "card":
                self.play_first_card(seat)
            elif kind == "shuffle":
                self.do(DEALER, Shuffle(self.state.discards[::-1]))
            else:
                self.do(seat, Explain() if kind == "explain" else Ready())
        return order

    def reach_vote(self, traitor):
        self.open_round(traitor)
        for kind in ("notebook", "laps", "card", "explain"):
            self.run(kind)

    def play_round(self, traitor, accusers=()):
        """`accusers` vote for the traitor, and the rest for someone else."""
        self.reach_vote(traitor)
        while "vote" in self.asked.values():
            (voter,) = self.asked
            innocent = next(seat for seat in self.view(voter).suspects if seat != traitor)
            self.do(voter, Vote(traitor if voter in accusers else innocent))
        self.run("ready")
        self.run("shuffle")
        return self.view().last
