"""Amirza's bots against each other, and the solver's time: python -m tests.bench.amirza_bots [GAMES]."""

import sys
import time
from collections import Counter
from random import Random
from statistics import fmean, median

from dorehami.amirza.game.actions import Agree
from dorehami.amirza.game.options import Options
from dorehami.amirza.hints.cards import BAG, CARDS, STARTER, in_alphabet_order
from dorehami.amirza.kit import KIT
from dorehami.amirza.solver.advice import advise
from dorehami.amirza.solver.candidates import Puzzle
from dorehami.amirza.solver.review import solver_hunt
from dorehami.lexicon import Lexicon
from dorehami.table.game import Player
from dorehami.table.runner import Table

GAMES = 500
RACKS_TIMED = 20
MATCHES = (("expert", "normal", 0.65), ("normal", "easy", 0.75))


def play(levels, seed, lexicon, slowest):
    """One hand with the starter cards. The race is declined, so that a draw stays undecided."""
    table = Table(
        KIT, [Player(f"{level} {seat}", level) for seat, level in enumerate(levels)], Options(), lexicon, seed
    )
    table.deal()
    while table.outcome is None:
        turn, start = table.bot_turns()[0], time.process_time()
        action = Agree(False) if turn.asked.prompt.kind == "draw" else turn.think()
        slowest[levels[turn.seat]] = max(slowest[levels[turn.seat]], time.process_time() - start)
        table.submit(turn.seat, turn.asked.id, action)
    return table.outcome


def match(strong, weak, target, games, lexicon):
    wins, slowest = Counter(), Counter()
    for seed in range(games):
        levels = (weak, strong) if seed % 2 else (strong, weak)
        wins.update(levels[seat] for seat in play(levels, seed, lexicon, slowest).winners)
    share = wins[strong] / wins.total()
    print(
        f"{strong} against {weak}: {wins[strong]} won, {wins[weak]} lost, {games - wins.total()} drawn: "
        f"{share:.0%} of the decided (target {target:.0%}); slowest move {1000 * max(slowest.values()):.0f} ms"
    )


def move_times(size, cards, lexicon):
    """Seconds for each move of a hunt on each of some racks. A hunt's first move also finds the rack's words."""
    for seed in range(RACKS_TIMED):
        random = Random(seed)
        rack = in_alphabet_order("".join(random.sample(BAG, size)))
        secret = random.choice([word for word in lexicon.find(rack) if lexicon.is_everyday(word)] or lexicon.find(rack))
        start = time.process_time()
        for _ in solver_hunt(Puzzle(rack, tuple(map(CARDS.get, cards)), own_rack=rack), secret, lexicon, random):
            yield time.process_time() - start
            start = time.process_time()


def main(games=GAMES):
    lexicon = Lexicon()
    advise(Puzzle("ابتدرس", tuple(CARDS.values())), lexicon)
    for size, cards in ((12, STARTER), (12, CARDS), (24, CARDS)):
        times = [1000 * seconds for seconds in move_times(size, cards, lexicon)]
        print(
            f"solver, {size} tiles and {len(cards)} cards, {len(times)} moves: median {median(times):.0f} ms, "
            f"mean {fmean(times):.0f}, slowest {max(times):.0f} (target 200)"
        )
    for strong, weak, target in MATCHES if games else ():
        match(strong, weak, target, games, lexicon)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
