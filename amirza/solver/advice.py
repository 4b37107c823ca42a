"""The move that should give away the fewest coins.

Start at `advise`. `candidates` weighs the words that fit, `questions` turns the cards into ways to split them, and
`search` plays the most promising few out to the end.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import log2

from dorehami.amirza.game.actions import Guess, Hint
from dorehami.amirza.game.state import other
from dorehami.amirza.game.view import View
from dorehami.amirza.hints.answers import shown_tiles, truthful
from dorehami.amirza.hints.cards import EXCHANGES
from dorehami.amirza.solver.candidates import Puzzle, Word, candidates, playable
from dorehami.amirza.solver.familiar import is_well_known
from dorehami.amirza.solver.questions import LIKELIEST_CONSIDERED, Samples, questions, rhyme_question, usable
from dorehami.amirza.solver.search import Costs, Option, Search, mean
from dorehami.lexicon import Lexicon
from dorehami.lexicon.text import Tiles, tiles

MOST_SAMPLES = 768
SAMPLES_A_WORD = 24
MOVES_PLAYED_OUT = 8
# A move with less than this share of the best one's bits per coin is not played out.
PROMISING = 0.5
MOST_STEPS = 250_000
# Playing a move out takes about this many steps for each word and question.
STEPS_A_PAIR = 4
RHYME_BITS = 4.5
COINS_A_BIT = 0.9
WORDS_WATCHED = 200
# A well-known word asks as much as an obscure one if it has this share of its bits per coin.
AS_MUCH = 0.95

# What a move costs beyond its price, in coins.
Leak = Callable[[Hint], float]


@dataclass(frozen=True)
class Stakes:
    """What matters in a game beyond the price of a move."""

    leak: Leak | None = None
    # Once the other side has solved: spending this many coins draws, and any more loses.
    spare: int | None = None


class Choices:
    """The possible moves when `words` are the candidates. A card's word comes from `vocabulary`."""

    def __init__(
        self, puzzle: Puzzle, words: Sequence[Word], vocabulary: Sequence[Word], stakes: Stakes, samples: int = 0
    ) -> None:
        self.samples = Samples(words, samples or min(MOST_SAMPLES, SAMPLES_A_WORD * (len(words) + 2)))
        self.search = Search(self.samples)
        self._puzzle, self._vocabulary, self._stakes = puzzle, vocabulary, stakes
        asked = questions(puzzle, self.samples, vocabulary)
        if leak := stakes.leak:
            asked = [one.dearer(leak(one.hint)) if one.hint.card in EXCHANGES else one for one in asked]
        self.options = self.search.opening(asked)
        rhyme = next((card for card in usable(puzzle) if card.id == "rhyme"), None)
        heard = any(clue.card == "rhyme" for clue in puzzle.clues)
        # Pronunciations are slow to load, so the rhyme card is evaluated only where it could be the best move.
        if rhyme and not heard and RHYME_BITS / rhyme.coins > self.options[0].bits_per_coin:
            self.options = self.search.opening([*asked, rhyme_question(rhyme, self.samples)])

    def affordable(self) -> list[Option]:
        """The options, most bits per coin first, without the cards whose price would lose the hand at once."""
        spare = self._stakes.spare
        return [one for one in self.options if spare is None or not one.question or one.question.coins <= spare]

    def best(self) -> Option:
        shortlist = self._shortlist()
        if len(shortlist) == 1 or STEPS_A_PAIR * len(self.samples.held) * len(self.options) > MOST_STEPS:
            return shortlist[0]
        played = []
        for option in shortlist:
            played.append((self._regret(self.search.costs(option, self.options)), option))
            if self.search.steps * (len(played) + 1) / len(played) > MOST_STEPS:
                break
        return min(played, key=lambda pair: pair[0])[1]

    def in_known_words(self, option: Option, lexicon: Lexicon) -> Option:
        """The same card with a well-known word, if the option has an obscure one and the known one asks as much."""
        hint = option.question.hint if option.question else None
        cards = tuple(card for card in self._puzzle.cards if hint and card.id == hint.card and card.takes == "word")
        if not (hint and cards) or is_well_known(hint.arg, lexicon):
            return option
        known = [word for word in self._vocabulary[:LIKELIEST_CONSIDERED] if is_well_known(word.spelling, lexicon)]
        others = self.search.opening(questions(replace(self._puzzle, cards=cards), self.samples, known))
        return next(
            (one for one in others if one.question and one.bits_per_coin >= AS_MUCH * option.bits_per_coin), option
        )

    def move(self, option: Option) -> Hint | Guess:
        return option.question.hint if option.question else Guess(self.samples.held[0][0].spelling, sure=True)

    def _shortlist(self) -> list[Option]:
        """Each card's best use comes first, because the greedy ranking is least reliable between different cards."""
        options = self.affordable()
        least = PROMISING * options[0].bits_per_coin
        promising = [option for option in options if option.bits_per_coin >= least or not option.question]
        cards = [option.question and option.question.hint.card for option in promising]
        order = sorted(range(len(cards)), key=lambda place: cards[:place].count(cards[place]))
        return [promising[place] for place in order[:MOVES_PLAYED_OUT]]

    def _regret(self, costs: Costs) -> tuple[float, float]:
        """Expected lost hands (a draw counts as half), then expected coins."""
        spare = self._stakes.spare
        lost = 0.0
        if spare is not None:
            lost = sum(
                some.bit_count() * (1 if coins > spare else 0.5) for coins, some in costs.items() if coins >= spare
            )
        return lost, mean(costs, self.samples.all)


def advise(puzzle: Puzzle, lexicon: Lexicon, stakes: Stakes | None = None) -> tuple[list[Word], Hint | Guess | None]:
    """The words that fit, likeliest first, and the move to make. There is none if no word fits."""
    words = candidates(puzzle, lexicon)
    if not words:
        return words, None
    choices = Choices(puzzle, words, playable(puzzle, lexicon), stakes or Stakes())
    return words, choices.move(choices.in_known_words(choices.best(), lexicon))


def puzzle_of(view: View, seat: int) -> Puzzle:
    """A side's hunt, which is all public."""
    hunt, rival = view.hunts[seat], view.hunts[other(seat)]
    return Puzzle(
        hunt.rack, view.cards, hunt.clues, hunt.wrong, rival.rack, rival.solved, view.allow_names, view.allow_inflected
    )


def stakes_of(view: View, lexicon: Lexicon) -> Stakes:
    """The stakes for the seat whose view this is."""
    assert view.seat is not None
    assert view.own is not None
    hunt, rival = view.hunts[view.seat], view.hunts[other(view.seat)]
    if rival.solved:
        return Stakes(spare=hunt.coins - rival.coins)
    if not any(card.id in EXCHANGES for card in view.cards):
        return Stakes()
    return Stakes(leak=_leak(tiles(view.own.secret), puzzle_of(view, other(view.seat)), lexicon))


def _leak(secret: Tiles, rival: Puzzle, lexicon: Lexicon) -> Leak:
    """An exchange card also informs the opponent, who saves the coins that this information would have cost."""
    watched = [(word.tiles, word.weight) for word in candidates(rival, lexicon)[:WORDS_WATCHED]]
    if secret not in dict(watched):
        watched.append((secret, watched[-1][1] if watched else 1.0))
    total = sum(weight for _, weight in watched)
    shown = {spelt: shown_tiles(rival.clues, spelt) for spelt, _ in watched}

    def leak(hint: Hint) -> float:
        possible = {spelt: truthful(hint.card, spelt, Tiles(hint.arg), shown[spelt]) for spelt in shown}
        bits = 0.0
        for answer in dict.fromkeys(possible[secret]):
            chances = {spelt: answers.count(answer) / len(answers) for spelt, answers in possible.items()}
            overall = sum(weight * chances[spelt] for spelt, weight in watched) / total
            bits += chances[secret] * log2(chances[secret] / overall)
        # Quarters of a coin keep the search's tallies few.
        return max(0, round(4 * COINS_A_BIT * bits) / 4)

    return leak
