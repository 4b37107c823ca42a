"""How well Detective Club's bots find the traitor: python -m tests.bench.detective_bots [GAMES]

The targets, for the standard game: right votes at least 1.5 times chance, and a traitor who escapes in 25 to 60% of
rounds. The exit code is 1 if one is missed.
"""

import sys
from dataclasses import dataclass
from statistics import mean

from dorehami.detective.bots.knowledge import knowledge_of
from dorehami.detective.deck.meaning import FITS
from dorehami.detective.game.options import Options
from dorehami.detective.kit import KIT
from dorehami.lexicon import Lexicon
from dorehami.table.game import Player
from dorehami.table.runner import Table

GAMES = 100
# The bots were tuned on seeds below this one.
FIRST_SEED = 10_000
VARIANTS = {"no discussion": Options(discussion=False), "theme": Options(theme="طبیعت")}


@dataclass
class Figures:
    rounds: int
    right: float
    chance: float
    escapes: float
    # How often the traitor's cards fit the word, and how often any card of the deck does.
    bluffs_fit: float
    deck_fits: float

    @property
    def on_target(self):
        return self.right >= 1.5 * self.chance and 0.25 <= self.escapes <= 0.60


def bot_game(players, options, lexicon, seed):
    table = Table(KIT, [Player(f"bot {seat}", "normal") for seat in range(players)], options, lexicon, seed)
    table.deal()
    while not table.outcome:
        turn = table.bot_turns()[0]
        table.submit(turn.seat, turn.asked.id, turn.think())
    return table


def measure(players, options, lexicon, seeds):
    """Only detectives' votes count: the traitor's cannot be right. A detective has all but two to choose from."""
    rounds = [reveal for seed in seeds for reveal in bot_game(players, options, lexicon, seed).state.history]
    right = sum(ballot.suspect == reveal.traitor for reveal in rounds for ballot in reveal.votes)
    escapes = sum(not reveal.caught for reveal in rounds)
    knowledge = knowledge_of(lexicon)
    bluffs = [(reveal.word, one.card) for reveal in rounds for one in reveal.played if one.seat == reveal.traitor]
    return Figures(
        rounds=len(rounds),
        right=right / (len(rounds) * (players - 2)),
        chance=1 / (players - 2),
        escapes=escapes / len(rounds),
        bluffs_fit=mean(knowledge.fit(word, card) >= FITS for word, card in bluffs),
        deck_fits=mean(knowledge.reach(word) for word, _ in bluffs),
    )


def main(games=GAMES):
    lexicon, seeds, missed = Lexicon(), range(FIRST_SEED, FIRST_SEED + games), False
    print("game           players  rounds  right votes  chance  ratio  escapes  traitor's cards fit  any card fits")
    standard = [("standard", players, Options()) for players in KIT.seats]
    for name, players, options in standard + [(name, 6, options) for name, options in VARIANTS.items()]:
        figures = measure(players, options, lexicon, seeds)
        miss = name == "standard" and not figures.on_target
        missed |= miss
        print(
            f"{name:14} {players:7} {figures.rounds:7} {figures.right:12.1%} {figures.chance:7.1%}"
            f" {figures.right / figures.chance:6.2f} {figures.escapes:8.1%}"
            f" {figures.bluffs_fit:20.1%} {figures.deck_fits:14.1%}{'  MISSED' * miss}",
            flush=True,
        )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:2])))
