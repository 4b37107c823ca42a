"""A player who makes any legal move at random, and a game driven by hand."""

from dorehami.poison.deck import Card
from dorehami.poison.game import rules
from dorehami.poison.game.actions import SIDES, Choose, Credit, Explain, FirstJudge, Fresh, Play, Shuffle, Vote
from dorehami.poison.game.options import Options
from dorehami.table.game import DEALER, Player

NAMES = tuple(f"p{seat}" for seat in range(16))


def random_move(view, random, fresh_chance=0.1):
    """Half its votes are doubled while it may. It seldom takes a fresh start, or no game would end."""
    judging, count = view.seat == view.round.judge, view.cards_a_side
    if view.phase == "fresh":
        return Fresh(random.random() < fresh_chance)
    if view.phase in ("lead", "offer"):
        return Play(tuple(random.sample(range(len(view.hand)), count)))
    if view.phase == "choose":
        return Choose(tuple(random.sample(range(len(view.offers)), count)))
    if view.phase == "credit":
        return Credit(tuple(random.choices([seat for seat in range(len(view.names)) if seat != view.seat], k=count)))
    if view.phase == "explain" or (judging and view.question):
        return Explain()
    return Vote(random.choice(SIDES), view.may_double and random.random() < 0.5)


class Game:
    """Seat 0 judges first, the cards are c0, c1, … and the dealer leaves every pile in order."""

    def __init__(self, players, *house_rules, cards=120, **options):
        options = {"deck": tuple(Card(f"c{number}") for number in range(cards)), "first_judge": 0} | options
        self.events = []
        self.state = rules.start(
            [Player(name) for name in NAMES[:players]], Options(rules=frozenset(house_rules), **options)
        )
        self.do(DEALER, FirstJudge(options["first_judge"]))

    def do(self, seat, action):
        self.state, events = rules.apply(self.state, seat, action)
        self.events += events
        if DEALER in rules.pending(self.state):
            pile = self.state.offers if self.state.phase == "mix" else self.state.discards
            self.do(DEALER, Shuffle(tuple(range(len(pile)))))

    def view(self, seat=None):
        return rules.view(self.state, seat)

    def hand(self, seat):
        return " ".join(card.text for card in self.view(seat).hand)

    @property
    def asked(self):
        return {seat: prompt.kind for seat, prompt in rules.pending(self.state).items()}

    def until_b(self, *owners):
        """Everyone keeps their hand and plays from its front, and the judge takes these players' cards."""
        first = tuple(range(self.state.options.cards_a_side))
        while self.state.phase in ("fresh", "lead", "offer"):
            self.do(next(iter(self.asked)), Fresh(False) if self.state.phase == "fresh" else Play(first))
        places = []
        for owner in owners:
            places += [at for at, offer in enumerate(self.state.offers) if offer.owner == owner and at not in places][
                :1
            ]
        self.do(self.state.judge, Choose(tuple(places)))

    def until_vote(self, *owners):
        self.until_b(*owners)
        self.do(self.state.judge, Explain())

    def vote(self, votes):
        """A vote for each seat in order, such as "- A B+", where + doubles and - has no vote."""
        for seat, vote in enumerate(votes.split()):
            if vote != "-":
                self.do(seat, Vote(vote[0], vote.endswith("+")))

    def round(self, votes, *owners):
        self.until_vote(*owners)
        self.vote(votes)
        return self.state.scores
