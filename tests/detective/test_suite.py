"""The suite that every game passes, a playthrough, and a fuzz."""

from dataclasses import replace
from random import Random

import pytest

from dorehami.detective.deck.cards import builtin_deck
from dorehami.detective.game import rules
from dorehami.detective.game.actions import (
    Agree,
    Choose,
    Deal,
    Explain,
    Play,
    Propose,
    Ready,
    Reason,
    Relate,
    Shuffle,
    Verdict,
    Vote,
)
from dorehami.detective.game.options import Options
from dorehami.detective.kit import KIT
from dorehami.table import codec
from dorehami.table.game import DEALER, Refusal
from dorehami.table.wording import Wording
from tests.detective.tables import NAMES, people
from tests.paths import SAMPLES
from tests.table.suite import GameSuite, assert_playthrough

WORDS = ("آب", "تنهایی", "نوروز", "شب یلدا", "قلمبه‌سلمبه", "")


class TestDetective(GameSuite):
    kit = KIT

    def set_up(self, random):
        cards = random.choice([{}, {}, {"own_cards": True}, {"cards": builtin_deck()[:64]}])
        return people(random.randint(4, 8)), Options(random.choice(["", "طبیعت"]), random.random() < 0.7, **cards)

    def random_action(self, view, random, lexicon):
        word = random.choice(WORDS)
        return {
            "word": Choose(word),
            "card": Play(random.choice(view.hand).id if view.hand else ""),
            "explain": Explain(),
            "vote": Vote(random.randrange(-1, 9)),
            "ready": Propose(word) if random.random() < 0.1 else Ready(),
            "agree": Agree(random.random() < 0.9),
        }.get(view.asked, Ready())

    def twins(self, table, random):
        moves, seats = table.moves, range(len(table.players))
        places = {
            kind: [n for n, move in enumerate(moves) if isinstance(move[1], kind)] for kind in (Choose, Deal, Vote)
        }
        for number, (chosen, dealt) in enumerate(zip(places[Choose][:3], places[Deal], strict=False)):
            witness, traitor = moves[chosen][0], moves[dealt][1].traitor
            last_vote = places[Vote][(number + 1) * (len(seats) - 1) - 1]
            talk = next((n for n in range(dealt, last_vote) if isinstance(moves[n][1], Explain)), last_vote + 1)
            yield changed(moves[: talk - 1], chosen, Choose("کلمه‌ی دیگر")), [None, traitor]
            other = random.choice([seat for seat in seats if seat not in (witness, traitor)])
            yield changed(moves[:last_vote], dealt, Deal(other)), [None, *set(seats) - {traitor, other}]
        if cards := list(moves[0][1].cards):
            # Swap a card that the first seat keeps through the first round with the pile's last.
            first_round = moves[: places[Vote][len(seats) - 2] + 1]
            held = next(n for n in range(6) if (0, Play(cards[n].id)) not in first_round)
            cards[held], cards[-1] = cards[-1], cards[held]
            yield changed(first_round, 0, Shuffle(tuple(cards))), [None, *seats[1:-1]]


def changed(moves, place, action):
    return [(seat, action if number == place else move) for number, (seat, move) in enumerate(moves)]


def test_the_playthrough(lexicon):
    assert_playthrough(KIT, SAMPLES / "detective-v1.jsonl", lexicon)


def wild_action(state, random):
    text = random.choice([*WORDS, "\x1b[2Jآب\u202e", "{word}", "ب" * 5000, "😀" * 20])
    number = random.choice([*range(-2, 9), 10**9])
    reason = Reason(text, random.choice(["shown", "fits", "stretch", "bluff"]), number, random.choice(WORDS))
    cards = random.choice([builtin_deck()[:40], builtin_deck()[:3], state.discards, state.discards * 2])
    card = random.choice([text, *(card.id for hand in state.hands for card in hand)])
    yes = random.random() < 0.7
    return random.choice(
        [
            *(Choose(text), Relate(text), Propose(text), Play(card), Explain((reason,) * random.randrange(4))),
            *(Vote(number), Ready(), Agree(yes), Shuffle(cards), Verdict(yes), Deal(number)),
        ]
    )


@pytest.mark.parametrize("seed", range(4))
def test_any_action_from_any_seat_is_played_or_refused(seed):
    random = Random(seed)
    state = rules.start(people(4), replace(Options(), own_cards=seed == 0, discussion=seed != 1))
    while not rules.outcome(state):
        seat = random.choice([*rules.pending(state)] * 9 + [DEALER, 0, 3, 99])
        try:
            state, events = rules.apply(state, seat, wild_action(state, random))
        except Refusal:
            continue
        told = "".join(line.text for event in events for line in KIT.narrate(event, NAMES[:4], Wording()))
        assert not {"\x1b", "\u202e"} & set(told)
        assert {len(hand) for hand in state.hands} == {0 if seed == 0 else 6}
    view = rules.view(state, 0)
    assert codec.decode(codec.encode(view), type(view)) == view
