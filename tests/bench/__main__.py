"""Every benchmark, one after another: python -m tests.bench"""

import subprocess
import sys

BENCHMARKS = ("speed", "dictionaries", "amirza_bots", "poison_bots", "detective_bots", "phone_table")

if __name__ == "__main__":
    codes = []
    for name in BENCHMARKS:
        print(f"\n{name}", flush=True)
        # A process each, so that one's memory and warm caches do not reach the next.
        codes.append(subprocess.run([sys.executable, "-m", f"tests.bench.{name}"]).returncode)
    sys.exit(any(codes))
