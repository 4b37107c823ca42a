"""The word tools' speed and memory, as ratios to bare Python, hunspell, aspell and symspellpy in the same run.

Run it on Linux or macOS with `python -m tests.bench.speed [PART...]`. Times are CPU times. The peers are Debian's
hunspell, myspell-fa, aspell and aspell-fa, and symspellpy from PyPI; a row whose peer is missing says so.
"""

import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from functools import cache
from importlib.util import find_spec
from itertools import accumulate
from pathlib import Path
from statistics import median

import marisa_trie

from dorehami import data
from dorehami.lexicon import Lexicon, tiles
from dorehami.lexicon.build import stored, writing
from dorehami.lexicon.build.rows import Contents, Row
from dorehami.lexicon.grammar.verbs import Verbs
from dorehami.lexicon.store import Store
from dorehami.lexicon.text import ALPHABET
from tests.bench.processes import Installed

HUNSPELL = ["hunspell", "-d", "fa_IR", "-i", "utf-8"]
ASPELL = ["aspell", "-l", "fa", "--encoding=utf-8"]
RACK = "اایمنرتدبکسل"
SHARE_OF_SLIPS = 0.02
WORDS_IN_A_LINE = 12
# People only: a bot's move is shown after a deliberate pause.
GAMES = {"amirza": "سارا,علی", "poison": "سارا,علی,مینا", "detective": "سارا,علی,مینا,رضا"}


def one_word(installed, folder):
    bare = [installed.python, "-c", "pass"]
    for work, arguments, target in (
        ("check one right word", ["check", "کتاب"], 2.5),
        ("find", ["find", RACK], 2.5),
        ("lookup", ["lookup", "کتاب"], 3),
    ):
        commands = bare, [*installed.command, *arguments], [*installed.old_command, *arguments]
        python, ours, old, as_json = installed.in_turns(41, *zip([*commands, [*commands[1], "--json"]]))
        report_ratio(f"{work}, whole process", ours.seconds, "bare Python", python.seconds, target)
        report_ratio("  with the launcher of an older pip", old.seconds, "bare Python", python.seconds, target)
        report_ratio("  with --json", as_json.seconds, "bare Python", python.seconds, target)
        report("  memory", ours.megabytes, "MB", 40)
    if has_peer(HUNSPELL):
        ours = theirs = 0
        for word in slips(10):
            (folder / "word.txt").write_text(word + "\n", "utf-8")
            costs = installed.in_turns(
                3, ([*installed.command, "check", word],), ([*HUNSPELL, "-a"], folder / "word.txt")
            )
            ours, theirs = ours + costs[0].seconds / 10, theirs + costs[1].seconds / 10
        report_ratio("check one wrong word, whole process", ours, "hunspell", theirs, 1 / 3)


def suggestions(installed, folder):
    lexicon, words = Lexicon(), slips(1000)
    if has_peer(ASPELL):
        (folder / "slips.txt").write_text("\n".join(words) + "\n", "utf-8")

        def aspell():
            busy, idle = installed.in_turns(1, ([*ASPELL, "-a"], folder / "slips.txt"), ([*ASPELL, "-a"],))
            return (busy.seconds - idle.seconds) / len(words)

        ours, theirs = loaded_in_turns(each(lexicon.suggest, words), aspell)
        report_ratio("ranked suggestions, loaded", ours, "aspell", theirs, 0.5)
    if not find_spec("symspellpy"):
        print("symspellpy is not installed: not measured")
        return
    from symspellpy import SymSpell, Verbosity

    peer = SymSpell()
    for word in right_spellings():
        peer.create_dictionary_entry(word, round(10 ** lexicon.frequency(word)))
    symspell = each(lambda word: peer.lookup(word, Verbosity.ALL), words)
    ours, theirs = loaded_in_turns(each(lexicon.suggest, words), symspell)
    report_ratio("ranked suggestions, loaded", ours, "symspellpy", theirs)


def words_from_letters(installed, folder):
    lexicon = Lexicon()
    listed = "\n".join(map(tiles, lexicon))

    def scan(rack):
        made_of_its_letters = re.findall(f"^[{rack}]{{2,12}}$", listed, re.MULTILINE)
        return [word for word in made_of_its_letters if all(word.count(tile) <= rack.count(tile) for tile in word)]

    with_blanks = each(lexicon.find, [rack[2:] + "??" for rack in racks()])
    ours, theirs, blanks = loaded_in_turns(each(lexicon.find, racks()), each(scan, racks()), with_blanks)
    report_ratio("find on 12 tiles, loaded", ours, "a regular expression", theirs, 1 / 4)
    report("  with two blanks", 1000 * blanks, "ms", 80)
    large = RACK + "وهشیرزگفانمت"
    for work, arguments in (
        ("find --all, 24 tiles with 3 blanks", ["find", "--all", large[3:] + "???"]),
        ("amirza solve --allow-inflected, 24 tiles", ["amirza", "solve", "--tiles", large, "--allow-inflected"]),
    ):
        cost = installed.cost([*installed.command, *arguments], may_refuse=True)
        report(work, cost.seconds, "s", 3)
        report("  memory", cost.megabytes, "MB", 200)
    built = (file for part in ("lexicon", "metre") for file in Path(data.path(part)).iterdir())
    report("all built data", sum(file.stat().st_size for file in built) / 1e6, "MB", 12)


def long_texts(installed, folder):
    text = folder / "text.txt"
    command = [*installed.command, "check", "--file", text, "--list"]
    write_text(text, 1_000_000)
    for peer, mode, rounds, target in ((ASPELL, "list", 15, 1.5), (HUNSPELL, "-l", 3, None)):
        if has_peer(peer):
            ours, theirs = installed.in_turns(rounds, (command,), ([*peer, mode], text))
            report_ratio("check --file --list, a million tokens", ours.seconds, peer[0], theirs.seconds, target)
    [ours] = installed.in_turns(3, (command,))
    report("  memory", ours.megabytes, "MB", 80)
    write_text(text, 10_000_000)
    longer = installed.cost(command)
    report_ratio("ten million tokens", longer.seconds, "a million", ours.seconds)
    report("  memory", longer.megabytes, "MB", 80)


def first_screens(installed, folder):
    [python] = installed.in_turns(21, ([installed.python, "-c", "pass"],))
    for game, players in GAMES.items():
        runs = [installed.first_question(game, "play", "--players", players) for _ in range(9)]
        report(f"first screen of {game}, by the clock", 1000 * median(waited for waited, _ in runs), "ms", 400)
        report_ratio("  its CPU time", median(used for _, used in runs), "bare Python", python.seconds)


def flat_array(installed, folder):
    """Why facts.bin is not a trie."""
    store = Store(data.path("lexicon"))
    rows = random.Random(4).sample(range(len(store.words)), 20_000)
    records = marisa_trie.RecordTrie("B", ((word, (store.zipfs[row],)) for word, row in store.words.iteritems()))
    for work, inputs, from_trie, from_array in (
        ("a row's", rows, lambda row: records[store.words.restore_key(row)], lambda row: store.zipfs[row]),
        ("a word's", [*map(store.words.restore_key, rows)], records.get, lambda word: store.zipfs[store.words[word]]),
    ):
        costs = loaded_in_turns(each(from_trie, inputs), each(from_array, inputs))
        report_ratio(f"{work} frequency from a RecordTrie", costs[0], "facts.bin", costs[1])


def growth(installed, folder):
    """The same work on a lexicon that has nine made-up words beside each real one."""
    store, chance = Store(data.path("lexicon")), random.Random(10)
    contents = Contents(stems=Verbs(store).stems())
    for form in map(store.form, store.words.keys()):
        for spelling in [form.spelling, *(made_up(form.spelling, chance) for _ in range(9))]:
            if spelling == form.spelling or spelling not in store.words:
                contents.add(Row(spelling, form.verdict, form.zipf, form.paradigm, form.flags))
    writing.write(contents, folder / "large")
    print(f"a lexicon of {len(contents.rows):,} stored spellings, beside ours of {len(store.words):,}:")
    del contents
    large, ours = Lexicon(_folder=str(folder / "large")), Lexicon()
    words = chance.sample(right_spellings(), 5000)
    for work, inputs in (("check", words), ("find", racks()), ("suggest", slips(300))):
        costs = loaded_in_turns(*(each(getattr(lexicon, work), inputs) for lexicon in (large, ours)))
        report_ratio(f"  {work}", costs[0], "ours", costs[1])


@cache
def right_spellings():
    return stored("word", "inflected", "name")


@cache
def running_weights():
    lexicon = Lexicon()
    return list(accumulate(10 ** lexicon.frequency(word) for word in right_spellings()))


def running_words(count, chance):
    """Words as often as a corpus has them."""
    return chance.choices(right_spellings(), cum_weights=running_weights(), k=count)


def slipped(word, chance):
    at, letter = chance.randrange(len(word)), chance.choice(ALPHABET)
    start, rest = word[:at], word[at:]
    return chance.choice(
        [start + rest[1:], start + letter + rest, start + letter + rest[1:], start + rest[1::-1] + rest[2:]]
    )


def slips(count):
    lexicon, chance = Lexicon(), random.Random(1)
    typed = dict.fromkeys(slipped(word, chance) for word in running_words(count * 20, chance) if len(word) > 3)
    return [word for word in typed if lexicon.verdict(word) == "unknown"][:count]


def made_up(word, chance):
    """Two letters changed, and for a short word one added, since there are too few short strings."""
    letters = list(word + chance.choice(ALPHABET) if len(word) < 4 else word)
    for at in chance.sample(range(len(letters)), 2):
        letters[at] = chance.choice(ALPHABET)
    return "".join(letters)


def racks():
    chance = random.Random(2)
    letters = "".join(map(tiles, running_words(1000, chance))).replace("ء", "")
    return ["".join(chance.sample(letters, 12)) for _ in range(50)]


def write_text(path, tokens):
    chance = random.Random(3)
    with path.open("w", encoding="utf-8") as file:
        for _ in range(tokens // WORDS_IN_A_LINE):
            words = running_words(WORDS_IN_A_LINE, chance)
            words = [slipped(word, chance) if chance.random() < SHARE_OF_SLIPS else word for word in words]
            words[chance.randrange(WORDS_IN_A_LINE - 1)] += chance.choice(["", "،"])
            file.write(" ".join(words) + ".\n")


def each(work, inputs):
    """A pass over the inputs, which returns the seconds that one takes."""

    def one_pass():
        started = time.process_time()
        for one in inputs:
            work(one)
        return (time.process_time() - started) / len(inputs)

    return one_pass


def loaded_in_turns(*passes):
    """The median of each pass. They take turns, so that a change in the machine's load meets them all."""
    _warming, *rounds = [[one_pass() for one_pass in passes] for _ in range(8)]
    return [median(seconds) for seconds in zip(*rounds, strict=True)]


def has_peer(command):
    works = shutil.which(command[0]) and not subprocess.run([*command, "-a"], input=b"", capture_output=True).returncode
    if not works:
        print(f"{command[0]} or its Persian dictionary is not installed: not measured")
    return works


def report_ratio(work, ours, peer, theirs, target=None):
    report(work, ours / theirs, f"× {peer} ({ours * 1000:.4g} / {theirs * 1000:.4g} ms)", target)


def report(work, value, unit, target=None):
    verdict = "" if target is None else f"at most {target:.3g}: {'met' if value <= target else 'MISSED'}"
    print(f"{work:50} {value:7.2f} {unit:48} {verdict}".rstrip(), flush=True)


PARTS = {
    part.__name__: part
    for part in (one_word, suggestions, words_from_letters, long_texts, first_screens, flat_array, growth)
}


def main(parts=()):
    if not hasattr(os, "wait4") or not set(parts) <= set(PARTS):
        raise SystemExit(f"This runs on Linux and macOS. Its parts are: {', '.join(PARTS)}")
    with tempfile.TemporaryDirectory() as name:
        installed = Installed(Path(name))
        for part in parts or PARTS:
            PARTS[part](installed, Path(name))


if __name__ == "__main__":
    main(sys.argv[1:])
