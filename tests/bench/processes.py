"""Measures whole processes: their CPU time, their peak memory, and how soon they ask their first question."""

import compileall
import os
import select
import shutil
import signal
import subprocess
import sys
import time
import venv
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from statistics import median

from tests.paths import PACKAGES

# The launchers that installers write. The older one spends half of Python's start-up time on importing `re`.
LAUNCHER = "import sys\nfrom dorehami.cli.main import main\nsys.exit(main())\n"
OLD_LAUNCHER = "import re, sys\nsys.argv[0] = re.sub(r'(-script\\.pyw|\\.exe)?$', '', sys.argv[0])\n" + LAUNCHER

# A child starts with its parent's peak memory, so a small process in between does the measuring.
_METER = """
import os, sys
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
_, status, used = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)
print(os.waitstatus_to_exitcode(status), used.ru_utime + used.ru_stime, used.ru_maxrss)
"""
_RSS_UNITS_IN_A_MEGABYTE = 1 << (20 if sys.platform == "darwin" else 10)


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


class Installed:
    """A compiled copy in a new environment. An editable install would slow bare Python too, and flatter the ratios."""

    def __init__(self, folder):
        venv.create(folder / "venv", symlinks=True)
        packages = next((folder / "venv" / "lib").glob("python*/site-packages"))
        for name in PACKAGES:
            shutil.copytree(Path(find_spec(f"dorehami.{name}").origin).parent, packages / "dorehami" / name)
        compileall.compile_dir(packages, quiet=1)
        (packages / "dependencies.pth").write_text(str(Path(find_spec("rapidfuzz").origin).parents[1]), "utf-8")
        self.python = folder / "venv" / "bin" / "python"
        self.command = [self.python, self.python.with_name("dorehami")]
        self.old_command = [self.python, self.python.with_name("dorehami-old")]
        self.command[1].write_text(LAUNCHER)
        self.old_command[1].write_text(OLD_LAUNCHER)
        self._environment = {
            "PATH": os.environ["PATH"],
            "LC_ALL": "C.UTF-8",
            "TERM": "xterm",
            "DOREHAMI_HOME": str(folder / "home"),
            "DOREHAMI_RTL": "visual",
        }

    def cost(self, command, stdin=os.devnull, may_refuse=False):
        with open(stdin, "rb") as source:
            done = subprocess.run(
                [self.python, "-S", "-c", _METER, *command], stdin=source, capture_output=True, env=self._environment
            )
        code, seconds, memory = map(float, done.stdout.split())
        if (code not in (0, 1) or done.stderr) and not (may_refuse and code == 2):
            raise RuntimeError(f"{command} ended with {code}: {done.stderr.decode()[-400:]}")
        return Cost(seconds, memory / _RSS_UNITS_IN_A_MEGABYTE)

    def in_turns(self, rounds, *runs):
        """The median cost of each (command, stdin). They take turns, so a busy machine slows them alike."""
        costs = zip(*([self.cost(*run) for run in runs] for _ in range(rounds)), strict=True)
        return [Cost(median(c.seconds for c in each), max(c.megabytes for c in each)) for each in costs]

    def first_question(self, *arguments):
        """The wall time and the CPU time until the command waits at a prompt on a terminal."""
        ours, theirs = os.openpty()
        started = time.perf_counter()
        child = subprocess.Popen(
            [*self.command, *arguments], stdin=theirs, stdout=theirs, stderr=theirs, env=self._environment
        )
        screen = b""
        try:
            while b"> " not in screen and "█".encode() not in screen:  # a plain prompt, or a board's cursor
                if not select.select([ours], [], [], 10)[0]:
                    raise RuntimeError(f"{arguments} asked nothing: {screen.decode()[-400:]}")
                screen += (output := os.read(ours, 65536))
                if b"\x1b[c" in output:  # asked what it can show, a terminal answers
                    os.write(ours, b"\x1b[?62c")
            waited = time.perf_counter() - started
        finally:
            os.kill(child.pid, signal.SIGKILL)  # not `child.kill`, which may reap it and lose its usage
            _, child.returncode, used = os.wait4(child.pid, 0)
            os.close(ours)
            os.close(theirs)
        return waited, used.ru_utime + used.ru_stime
