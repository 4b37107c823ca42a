"""What the words of a text are made of, and the affixes that may stand apart from their words by mistake."""

import re

from dorehami.lexicon.text import MAX_WORD

PREFIXES = frozenset(
    {"بی"} | {f"{start}{no}می" for start in ("", "بر", "در", "باز", "فرا", "فرو", "وا") for no in ("", "ن")}
)
AFTER_SILENT_HEH = frozenset({"ی", "ای", "ام", "ات", "اش", "ایم", "اید", "اند"})
SUFFIXES = AFTER_SILENT_HEH | {"تر", "تری", "ترین", "ها"}
SUFFIXES |= {"های" + ending for ending in ("", "ی", "م", "ت", "ش", "مان", "تان", "شان")}
AFFIXES = PREFIXES | SUFFIXES
PARTICLES = frozenset({"که", "به", "چه", "نه"})  # «که ای» is "that, O…"

LETTER = "\u0621-\u063f\u0641-\u064a\u066e\u066f\u0671-\u06d3\u06d5\ufb50-\ufd3d\ufe80-\ufefc"
INSIDE = LETTER + "\u0640\u064b-\u065f\u0670\u00ad\u200b-\u200f"
RUN = re.compile(f"[{INSIDE}]*")

# A word processor's false half-spaces all become this one before a block is split, since the others are white space.
FALSE_JOINT = "¬"
TOKEN = re.compile(
    rf"""
      (?: (?: :// [\w.-]* | www\. | \.[A-Za-z]{{2,6}}(?=/) | @[A-Za-z] ) [A-Za-z\d.:@-]*    # an address
          (?: [/?\#] (?: [^\s"<>()\[\]{{}}«»،؛؟,|\\] | ,(?![{LETTER}]) | \([^\s()]*\) )* )?  # and its path
        | (?:href|src)=["']?[^\s"'>]* | \]\([^\s)]* )                                       # a link's target
    | ( [{LETTER}] [{INSIDE}]* (?: {FALSE_JOINT}+ [{INSIDE}]+ )* )
    """,
    re.VERBOSE,
)

# Not به به, کم کم or the like, which are right.
FUNCTION_WORDS = ("از", "در", "با", "را", "که", "و", "تا", "یا", "برای", "این", "آن", "اگر", "اما", "ولی", "است")

CONTEXT = MAX_WORD * 4


def with_visible_joints(text: str) -> str:
    return text.replace("\x1f", FALSE_JOINT).replace("\u202f", FALSE_JOINT)
