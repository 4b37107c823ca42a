"""`words` and `nudge`: help for a stuck player, where the table allows it."""

from __future__ import annotations

from random import Random

from dorehami.amirza.solver.candidates import Puzzle
from dorehami.amirza.solver.nudges import ideas, nudge
from dorehami.cli.games.amirza.moves import verb_of
from dorehami.cli.games.amirza.session import AmirzaSession
from dorehami.lexicon.text import missing_tiles
from dorehami.table.game import Refusal

# A larger count of the words that fit would only discourage.
_WORTH_COUNTING = 30


def is_allowed(session: AmirzaSession) -> bool:
    return session.table.options.nudges or any(player.bot == "easy" for player in session.table.players)


def asks_for_help(line: str, rack: str) -> bool:
    """«تلنگر» is a word like any other if the rack can build it, unless it follows a `/`."""
    return verb_of(line) in ("words", "nudge") and (line.isascii() or line[0] == "/" or bool(missing_tiles(line, rack)))


def give_help(session: AmirzaSession, line: str, puzzle: Puzzle) -> None:
    """A puzzle with no cards is the making of a secret, where only words can help."""
    if not is_allowed(session):
        raise Refusal("hunt.no-nudges")
    if verb_of(line) == "nudge" and puzzle.cards:
        session.terminal.show(_nudge_text(session, puzzle), "good")
    elif words := ideas(puzzle, session.table.lexicon, Random()):
        key = "hunt.ideas-that-fit" if puzzle.clues or puzzle.wrong else "hunt.ideas"
        session.terminal.tell(key, "good", words=words)
    else:
        session.terminal.tell("hunt.no-ideas", "bad")


def _nudge_text(session: AmirzaSession, puzzle: Puzzle) -> str:
    say, told = session.say, nudge(puzzle, session.table.lexicon)
    if not told.left:
        return say("hunt.no-ideas")
    if hint := told.card:
        card = next(card for card in puzzle.cards if card.id == hint.card).title(say)
        advice = say("hunt.nudge-card-about" if hint.arg else "hunt.nudge-card", card=card, arg=hint.arg)
    else:
        advice = say("hunt.nudge-meaning", meaning=told.meaning) if told.meaning else say("hunt.nudge-guess")
    if told.left > _WORTH_COUNTING:
        return advice
    return f"{say('hunt.nudge-left' if told.left > 1 else 'hunt.nudge-one-left', count=told.left)} {advice}"
