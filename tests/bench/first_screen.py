"""Time from start to the first screen, on a pseudo-terminal, in each drawing mode. Linux only."""

import os
import statistics
import tempfile
from pathlib import Path

from dorehami.cli.terminal.modes import MODES
from tests.cli.pty_screen import Console

RUNS = 7
COMMANDS = {
    "menu": (),
    "amirza": ("amirza", "play", "--players", "سارا,علی"),
    "poison": ("poison", "play", "--players", "سارا,علی,مینا"),
    "detective": ("detective", "play", "--players", "سارا,علی,مینا,رضا"),
}


def processor_seconds(arguments, mode):
    """The processor time used up to the first prompt, which other work on the machine disturbs least."""
    with Console(*arguments, rtl=mode) as console:
        console.wait_for_prompt()
        return int(Path(f"/proc/{console.process.pid}/schedstat").read_text().split()[0]) / 1e9


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ["DOREHAMI_HOME"] = home
        for name, arguments in COMMANDS.items():
            times = {mode: statistics.median(processor_seconds(arguments, mode) for _ in range(RUNS)) for mode in MODES}
            cells = (f"{mode} {seconds:.2f} s ({seconds / times['logical']:.2f}x)" for mode, seconds in times.items())
            print(f"{name:10}", *cells, sep="  ")


if __name__ == "__main__":
    main()
