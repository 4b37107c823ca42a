"""What a dictionary of Dehkhoda's size costs: to index, against gzip, and on each command, against having none.

Run it on Linux or macOS with `python -m tests.bench.dictionaries`. Times are CPU times.
"""

import os
import random
import tempfile
from pathlib import Path

from dorehami.lexicon import Lexicon
from tests.bench.processes import Installed
from tests.lexicon.added.files import write_stardict

ENTRIES = 350_000
WORDS_IN_A_SENSE = 20
COMMANDS = {
    "check a right word": ["check", "کتاب"],
    "check a wrong word": ["check", "مدرصه"],
    "lookup": ["lookup", "کتاب‌ها"],
    "find on 12 tiles": ["find", "اایمنرتدبکسل"],
}


def made_up_entries():
    """Our headwords, and words spliced from two of them, each with three senses in HTML."""
    chance, ours = random.Random(1), list(Lexicon())
    words = set(ours)
    while len(words) < ENTRIES:
        first, second = chance.choices(ours, k=2)
        words.add((first[: chance.randint(2, 5)] + second[-chance.randint(2, 4) :]).strip())
    for word in sorted(words):
        senses = "".join(f"<li>{' '.join(chance.choices(ours, k=WORDS_IN_A_SENSE))}</li>" for _ in range(3))
        yield word, f"<b>{word}</b> <i>(اِ)</i><ol>{senses}</ol>"


def main(folder):
    installed = Installed(folder)
    ifo = write_stardict(folder / "source", list(made_up_entries()), types="h")
    gzip = installed.cost(["gzip", "-c", texts := ifo.with_suffix(".dict")])
    print(f"{ENTRIES:,} entries, {texts.stat().st_size >> 20} MB of HTML")
    homes = {"none": folder / "none", "shown": folder / "shown", "deciding": folder / "deciding"}
    run = {kind: ["env", f"DOREHAMI_HOME={home}", *installed.command] for kind, home in homes.items()}
    for kind, flags in (("shown", []), ("deciding", ["--decides"])):
        cost = installed.cost([*run[kind], "dictionary", "add", ifo, *flags])
        size = sum(map(os.path.getsize, homes[kind].rglob("*.index"))) >> 20
        ratio = cost.seconds / gzip.seconds
        print(f"add, {kind}: {cost.seconds:.0f} s ({ratio:.1f} × gzip), {cost.megabytes:.0f} MB; index {size} MB")
    for work, arguments in COMMANDS.items():
        none, *others = installed.in_turns(31, *[([*command, *arguments],) for command in run.values()])
        more = (
            f"{(cost.seconds - none.seconds) * 1000:+.1f} ms ({cost.seconds / none.seconds:.2f} ×)" for cost in others
        )
        print(f"{work}: {none.seconds * 1000:.0f} ms with none;", "shown {}, deciding {}".format(*more))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
