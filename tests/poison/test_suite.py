from dataclasses import replace

from dorehami.poison.game.actions import SIDES, Ask, Play, Shuffle, Vote
from dorehami.poison.game.options import HAND, HOUSE_RULES, Options
from dorehami.poison.kit import KIT
from dorehami.table.game import Player
from dorehami.table.runner import Table
from tests.paths import SAMPLES
from tests.poison.players import NAMES, random_move
from tests.table.suite import GameSuite, assert_playthrough

SAMPLE = SAMPLES / "poison-v1.jsonl"


class TestPoison(GameSuite):
    kit = KIT

    def set_up(self, random):
        players = [Player(name) for name in NAMES[: random.choice([3, 4, 5, 6, 16])]]
        rules = frozenset(rule for rule in HOUSE_RULES if random.random() < 0.5)
        return players, Options(rules=rules, own_cards=random.random() < 0.2)

    def random_action(self, view, random, lexicon):
        if view.phase == "vote" and random.random() < 0.1:
            return random.choice([Ask(random.choice(SIDES)), Vote("A", double=True)])
        return random_move(view, random)

    def twins(self, table, random):
        everyone = {None, *range(len(table.players))}
        phases = list(_phases(table))
        yield _other_vote(table.moves, phases, everyone)
        if not table.options.own_cards:
            yield _other_hand(table.moves, phases, everyone)
            yield _other_offer(table.moves, phases, everyone)


def _phases(played):
    """The phase in which each move was made."""
    table = Table(KIT, played.players, played.options, played.lexicon)
    for move in played.moves:
        yield table.state.phase
        table.restore(*move)


def _other_vote(moves, phases, everyone):
    """The first vote is changed, up to the move before the reveal."""
    first = next(at for at, (_, action) in enumerate(moves) if isinstance(action, Vote))
    reveal = next(at for at in range(first, len(moves)) if phases[at] != "vote") - 1
    seat, vote = moves[first]
    changed = Vote("A" if vote.side == "B" else "B")
    return [*moves[:first], (seat, changed), *moves[first + 1 : reveal]], everyone - {seat}


def _other_hand(moves, phases, everyone):
    """A picker's hand changes places with the bottom of the deck, up to the reading of the offers."""
    seat, (dealer, shuffle) = moves[phases.index("offer")][0], moves[1]
    order, hand = list(shuffle.order), slice(seat * HAND, (seat + 1) * HAND)
    order[hand], order[-HAND:] = order[-HAND:], order[hand]
    return [moves[0], (dealer, Shuffle(tuple(order))), *moves[2 : phases.index("mix")]], everyone - {seat}


def _other_offer(moves, phases, everyone):
    at = phases.index("offer")
    seat, play = moves[at]
    changed = Play(tuple((place + 1) % HAND for place in play.cards))
    return [*moves[:at], (seat, changed), *moves[at + 1 : phases.index("mix")]], everyone - {seat}


def test_who_offered_which_card_stays_secret_while_the_judge_chooses(lexicon):
    table = Table(KIT, [Player(name) for name in NAMES[:4]], Options(first_judge=0), lexicon, seed=1)
    table.deal()
    for seat in range(4):
        table.submit(seat, table.asked[seat].id, Play((0,)))
    offers = table.state.offers
    swapped = tuple(replace(offer, owner=other.owner) for offer, other in zip(offers, offers[::-1], strict=True))
    for seat in (None, 0, offers[1].owner):
        assert KIT.rules.view(replace(table.state, offers=swapped), seat) == table.view(seat)


def test_the_offers_are_shuffled(lexicon):
    firsts = set()
    for seed in range(20):
        table = Table(KIT, [Player(name) for name in NAMES[:4]], Options(first_judge=0), lexicon, seed)
        table.deal()
        for seat in range(4):
            table.submit(seat, table.asked[seat].id, Play((0,)))
        firsts.add(table.state.offers[0].owner)
    assert firsts == {1, 2, 3}


def test_playthrough(lexicon):
    assert_playthrough(KIT, SAMPLE, lexicon)
