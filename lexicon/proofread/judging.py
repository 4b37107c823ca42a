"""What a proofreader calls one word: right, `rare`, `unknown`, spoken, or right with a note."""

from collections.abc import Callable

from dorehami.lexicon.engine import Lexicon
from dorehami.lexicon.forms import UNKNOWN
from dorehami.lexicon.rulings import Ruling
from dorehami.lexicon.text import HALF_SPACE

RIGHT, SPOKEN, NOTE, DOUBLED, TOO_LONG = "", "spoken", "note", "doubled", "too-long"

Judge = Callable[[str], str]


def judge_quickly(lexicon: Lexicon) -> Judge:
    """It does not ask what kind of fault a word is."""
    return lambda word: RIGHT if word in lexicon else UNKNOWN


def judge_closely(lexicon: Lexicon, *, allow_spoken: bool = False, with_notes: bool = False) -> Judge:
    def judge(word: str) -> str:
        if word in lexicon:
            return NOTE if with_notes and lexicon.check(word).maybe_meant else RIGHT
        ruling = lexicon.check(word)
        if allow_spoken and is_chat(lexicon, ruling):
            return RIGHT
        return SPOKEN if ruling.reason == "spoken" else ruling.verdict

    return judge


def is_chat(lexicon: Lexicon, ruling: Ruling) -> bool:
    """A spoken form, or a verb that lacks only the half-space after می. Chat writes میکنم just as it does میکنه."""
    if ruling.reason == "spoken":
        return True
    start, prefix, rest = ruling.word.partition("می")
    parted = start + prefix + HALF_SPACE + rest
    return bool(rest) and parted != ruling.word and parted in lexicon and lexicon.lookup(parted).pos == ("verb",)
