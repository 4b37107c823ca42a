"""The bots. Each is a function of its own view and its own random source.

`easy` thinks of a child's words and overlooks some. `normal` knows every word and picks informative cards, but
does not look ahead. `expert` plays the solver's moves and hides the hardest fair words.
"""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from dorehami.amirza.game.actions import Action, Agree, Challenge, Claim, Guess, Keep, Propose, Resign
from dorehami.amirza.game.ending import RACE_TILES
from dorehami.amirza.game.view import Own, View
from dorehami.amirza.solver.advice import Choices, Stakes, puzzle_of, stakes_of
from dorehami.amirza.solver.candidates import Puzzle, Word, candidates, held_back, playable
from dorehami.amirza.solver.familiar import is_childs
from dorehami.amirza.solver.ranking import fair_words, ranked_secrets
from dorehami.lexicon import Lexicon
from dorehami.lexicon.text import tiles

EASY_NOTICES = 0.7
EASY_GUESSES_AMONG = 3
# The clues that easy wants before its first guess.
EASY_ASKS_FIRST = 2
# In bits per coin.
USELESS = 0.02
# A bot picks among the moves that have at least this share of the best one's bits per coin.
EASY_CARE = 0.4
NORMAL_CARE = 0.9
# The least weight of a word that normal builds for a card: a frequency of about one in a million.
NORMAL_BUILDS_WITH = 0.15
# Normal thinks of a few secrets and keeps the hardest. Expert takes one of the rack's very hardest.
NORMAL_THINKS_OF = 5
NORMAL_HUNTERS = 2
EXPERT_PICKS_AMONG = 3
EXPERT_HUNTERS = 4
RACE_AMONG = 10


def act(level: str, view: View, lexicon: Lexicon, random: Random) -> Action:
    assert view.seat is not None
    assert view.own is not None
    match view.asked:
        case "secret" | "keep":
            return _hide(level, view, view.own, lexicon, random)
        case "move":
            return _hunt(level, view, puzzle_of(view, view.seat), lexicon, random)
        case "dispute" if view.dispute:
            return Agree(view.dispute.seat == view.seat or view.dispute.judged.verdict == "rare")
        case "draw":
            return Agree(True)
        case "race":
            return _race(view, puzzle_of(view, view.seat), lexicon, random)
    # A bot cannot see the cards or the tiles on a real table.
    return Resign()


def _hide(level: str, view: View, own: Own, lexicon: Lexicon, random: Random) -> Action:
    puzzle = Puzzle(own.rack, view.cards, allow_names=view.allow_names, allow_inflected=view.allow_inflected)
    fair = fair_words(puzzle, lexicon)
    if own.draft and own.draft.playable and tiles(own.draft.word) in {word.tiles for word in fair}:
        return Keep()
    if not fair:
        return Resign()
    if level == "easy":
        return Propose(random.choice(_childs(fair, lexicon) or fair).spelling)
    hunters = EXPERT_HUNTERS if level == "expert" else NORMAL_HUNTERS
    hardest_first = [word for word, _ in ranked_secrets(puzzle, lexicon, hunters)]
    if level == "expert":
        return Propose(random.choice(hardest_first[:EXPERT_PICKS_AMONG]))
    return Propose(hardest_first[min(random.randrange(len(hardest_first)) for _ in range(NORMAL_THINKS_OF))])


def _hunt(level: str, view: View, puzzle: Puzzle, lexicon: Lexicon, random: Random) -> Action:
    # A seat taken over from a person may face a word that a bot's own game would have barred.
    if words := candidates(puzzle, lexicon) or held_back(puzzle, lexicon, "rare"):
        return _STYLES[level](view, puzzle, words, lexicon, random)
    if words := held_back(puzzle, lexicon, "offensive"):
        # Whatever the cost, a rude word is said only when no card can narrow it down.
        choices = Choices(puzzle, words, playable(puzzle, lexicon), Stakes())
        return choices.move(next((option for option in choices.options if option.question), choices.options[0]))
    return Challenge()


def _easy(view: View, puzzle: Puzzle, words: list[Word], lexicon: Lexicon, random: Random) -> Action:
    """A child tries cards until few of its own words are left. It says another word only if no card would help."""
    known = _childs(words, lexicon)
    noticed = [word for word in known if random.random() < EASY_NOTICES] or known
    few = len(noticed) <= EASY_GUESSES_AMONG
    if not (few and noticed and len(puzzle.clues) >= EASY_ASKS_FIRST):
        choices = Choices(puzzle, words if few else noticed, _childs(playable(puzzle, lexicon), lexicon), Stakes())
        if cards := [one for one in choices.options if one.question and one.bits_per_coin > USELESS]:
            least = EASY_CARE * cards[0].bits_per_coin
            return choices.move(random.choice([one for one in cards if one.bits_per_coin >= least]))
    return Guess(random.choice(noticed or words[:EASY_GUESSES_AMONG]).spelling, sure=True)


def _normal(view: View, puzzle: Puzzle, words: list[Word], lexicon: Lexicon, random: Random) -> Action:
    familiar = [word for word in playable(puzzle, lexicon) if word.weight >= NORMAL_BUILDS_WITH]
    choices = Choices(puzzle, words, familiar, stakes_of(view, lexicon))
    options = choices.affordable()
    least = NORMAL_CARE * options[0].bits_per_coin
    return choices.move(random.choice([option for option in options if option.bits_per_coin >= least]))


def _expert(view: View, puzzle: Puzzle, words: list[Word], lexicon: Lexicon, random: Random) -> Action:
    choices = Choices(puzzle, words, playable(puzzle, lexicon), stakes_of(view, lexicon))
    return choices.move(choices.in_known_words(choices.best(), lexicon))


_STYLES: dict[str, Callable[[View, Puzzle, list[Word], Lexicon, Random], Action]] = {
    "easy": _easy,
    "normal": _normal,
    "expert": _expert,
}


def _race(view: View, puzzle: Puzzle, lexicon: Lexicon, random: Random) -> Action:
    words = [word for word in playable(puzzle, lexicon) if len(word.tiles) == RACE_TILES]
    unused = [word.spelling for word in words if word.tiles not in view.used]
    return Claim(random.choice(unused[:RACE_AMONG])) if unused else Agree(False)


def _childs(words: list[Word] | tuple[Word, ...], lexicon: Lexicon) -> list[Word]:
    return [word for word in words if is_childs(word.spelling, lexicon)]
