from dorehami.amirza.game.actions import (
    Agree,
    Challenge,
    Claim,
    Guess,
    Hint,
    Judged,
    Keep,
    LayCards,
    Propose,
    Resign,
    TakeRack,
)
from dorehami.amirza.game.options import Options
from dorehami.amirza.hints.cards import BAG, CARDS, STARTER
from dorehami.amirza.kit import KIT
from dorehami.lexicon import tiles
from dorehami.table.game import Refusal
from dorehami.table.runner import Table
from tests.amirza.hands import PLAYERS
from tests.paths import SAMPLES
from tests.table.suite import GameSuite, assert_playthrough


class TestAmirza(GameSuite):
    kit = KIT

    def set_up(self, random):
        cards = random.choice([STARTER, (), tuple(CARDS)])
        return PLAYERS, Options(cards, best_of=random.choice([1, 1, 3]), referee=random.random() < 0.25)

    def random_action(self, view, random, lexicon):
        def word(rack):
            # Few words, so that guesses land; now and then a non-word.
            known = lexicon.find(rack, length=4)[:4]
            return random.choice(known) if known and random.random() < 0.85 else "".join(random.sample(rack, 3))

        hunt = view.hunts[view.seat]
        match view.asked:
            case "cards":
                return LayCards(tuple(random.sample(sorted(CARDS), 8)))
            case "rack":
                return TakeRack("".join(random.sample(BAG, 12)))
            case "secret" | "keep":
                return Keep() if view.own.draft and random.random() < 0.8 else Propose(word(view.own.rack))
            case "move" if random.random() < 0.02:
                return random.choice([Challenge(), Resign()])
            case "move" if random.random() < 0.5:
                return Guess(word(hunt.rack), sure=random.random() < 0.5)
            case "move":
                offer = random.choice(hunt.offers)
                return Hint(
                    offer.card.id, {"word": word(hunt.rack), "letter": random.choice(hunt.rack), "": ""}[offer.takes]
                )
            case "race" if random.random() < 0.8:
                return Claim(word(hunt.rack))
        return Agree(random.random() < 0.6)

    def twins(self, table, random):
        """Another secret in the first hand, for as long as it gives the same answers and has not been guessed."""
        for owner in (0, 1):
            kept = table.moves.index((owner, Keep()))
            proposed = max(i for i in range(kept) if table.moves[i][0] == owner)
            real, rack = table.moves[proposed][1].word, table.view(None).results[0].racks[owner]
            others = [word for word in table.lexicon.find(rack) if tiles(word) != tiles(real)] + [rack[::-1]]
            for word in random.sample(others, min(3, len(others))):
                moves = list(table.moves)
                moves[proposed : proposed + 2] = [(owner, Propose(word)), (-1, Judged(word, word != rack[::-1]))]
                yield self._while_hidden(table, moves), [1 - owner, None]

    def _while_hidden(self, table, moves):
        real, twin = (Table(KIT, table.players, table.options, table.lexicon) for _ in range(2))
        for count, (one, other) in enumerate(zip(table.moves, moves, strict=True)):
            try:
                real.restore(*one)
                twin.restore(*other)
            except Refusal:
                return moves[:count]
            if any(event.kind in ("right-guess", "shown") for event in real.events + twin.events):
                return moves[:count]
        return moves


def test_playthrough(lexicon):
    assert_playthrough(KIT, SAMPLES / "amirza-v1.jsonl", lexicon)
