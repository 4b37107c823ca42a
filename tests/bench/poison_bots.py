"""Poison Party's bots: how often one beats random players, and how a table of them votes.

Run it with `python -m tests.bench.poison_bots [GAMES]`.
"""

import sys
from collections import Counter
from dataclasses import replace
from random import Random

from dorehami.lexicon import Lexicon
from dorehami.poison.bots.tastes import own_gap
from dorehami.poison.game.actions import Vote
from dorehami.poison.game.options import HOUSE_RULES, Options
from dorehami.poison.kit import KIT
from dorehami.table.game import DEALER, Player
from dorehami.table.players import with_bots
from dorehami.table.wording import Wording
from tests.poison.players import random_move

TABLES = (3, 4, 5, 6, 8)
NAMES = [player.name for player in with_bots([], 16, "normal", Wording())]


def careless_move(view, random):
    """Random in all but the vote, which follows tastes of the kind that bots have."""
    action = random_move(view, random)
    if isinstance(action, Vote):
        return replace(action, side="A" if own_gap(view.names[view.seat], view.round) > 0 else "B")
    return action


def played(count, bots, options, lexicon, random, others=random_move):
    """The last state of a game in which these seats are bots and the others move at random."""
    players = [Player(name) for name in random.sample(NAMES, count)]
    state = KIT.rules.start(players, options)
    while pending := KIT.rules.pending(state):
        seat = next(iter(pending))
        if seat == DEALER:
            action = KIT.dealer(state, players, lexicon, random)
        elif seat in bots:
            action = KIT.bot("normal", KIT.rules.view(state, seat), lexicon, random)
        else:
            action = others(KIT.rules.view(state, seat), random)
        state, _ = KIT.rules.apply(state, seat, action)
    return state


def times_its_share(count, options, others, games, lexicon):
    """One bot's wins over its fair share, with the 95% margin. A shared win counts as its part."""
    random, wins = Random(count), 0.0
    for _ in range(games):
        winners = KIT.rules.outcome(played(count, {0}, options, lexicon, random, others)).winners
        wins += (0 in winners) / len(winners)
    rate = wins / games
    return rate * count, 1.96 * (rate * (1 - rate) / games) ** 0.5 * count


def among_bots(count, games, lexicon):
    random, splits, rounds = Random(count), Counter(), 0
    for _ in range(games):
        history = played(count, range(count), Options(), lexicon, random).history
        splits.update(done.split for done in history if done.split)
        rounds += len(history)
    shares = "/".join(f"{splits[split] / splits.total():.0%}" for split in ("unanimous", "uneven", "half"))
    return f"{shares}\t{rounds / games:.0f}"


def main(games=1000):
    lexicon = Lexicon()
    fields = [
        (Options(), random_move),
        (Options(rules=frozenset(HOUSE_RULES)), random_move),
        (Options(), careless_move),
    ]
    print("players\trandom\trandom, all house rules\tcareless\tbots' votes: same/uneven/half\trounds")
    for count in TABLES:
        shares = ["{:.2f} ± {:.2f}".format(*times_its_share(count, *field, games, lexicon)) for field in fields]
        print(count, *shares, among_bots(count, games // 10, lexicon), sep="\t", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
