"""Times `ginromi score` from start to exit, and compares that with a Python that does nothing."""

import statistics
import subprocess
import sys
import time
from pathlib import Path

RUNS = 30
SCORE = [
    str(Path(sys.executable).with_name("ginromi")),
    *("score", "--lang", "hu", "--upcard", "7H"),
    *("--knocker", "AS 2S 3S 4H 4D 4C 9C TC JC 5D"),
    *("--defender", "6H 7H 8H KC KD KS KH 8S 4S 2D"),
]


def seconds(command: list[str]) -> float:
    started = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - started


def main() -> None:
    runs = [(seconds(SCORE), seconds([sys.executable, "-c", "pass"])) for _ in range(RUNS)]
    ours, bare = (statistics.median(times) for times in zip(*runs, strict=True))
    print(f"ginromi score  {ours:.3f} s (slowest of {RUNS}: {max(runs)[0]:.3f} s)")
    print(f"bare Python    {bare:.3f} s")
    print(f"ratio          {ours / bare:.1f}")


if __name__ == "__main__":
    main()
