"""How long a real server takes to answer a pad's edit at 150 rows, beside one at 15.

The edits are interleaved, so that a busy spell falls on both sizes. It needs Linux.

A correction grows with the pad, because it changes each running total below it and so sends those
rows. Caching JSON by row, or an answer of totals alone, would save 3 ms on that rare edit, which is
not worth a larger interface.
"""

import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import httpx

from benchmarks.rig.server import Server

SIZES = (15, 150)
RUNS = 60
HANDS = ["AS 2S 3S 4H 4D 4C 9C TC JC 5D", "6H 7H 8H KC KD KS KH 8S 4S 2D"]


class Cost(NamedTuple):
    """Holds the seconds of the server's processor time, and those that the client waited."""

    processor: float
    waited: float


def processor_time(pid: int) -> float:
    """Read the clock that `clock_getcpuclockid` names, because psutil counts in steps of 10 ms."""
    return time.clock_gettime(~pid << 3 | 2)


class Pad:
    def __init__(self, http: httpx.Client, pid: int, rows: int) -> None:
        wanted = {"names": ["Anna", "Béla"], "rules": "romi:target=none,deals=200"}
        key = http.post("/api/pads", json=wanted).raise_for_status().json()["key"]
        self._http, self._headers = http, {"Authorization": f"Bearer {key}"}
        self._pid, self.position, self.rows = pid, 1, rows
        for index in range(rows):
            self.edit(write(index, knocker=index % 2))

    def edit(self, edit: dict[str, object], *, whole: bool = False) -> Cost:
        """Make an edit as the page does, or ask for the whole pad in answer."""
        change = {"position": self.position, "edit": edit}
        params = {} if whole else {"since": self.position}
        used, started = processor_time(self._pid), time.perf_counter()
        answer = self._http.post(
            "/api/pad/edits", json=change, params=params, headers=self._headers
        )
        cost = Cost(processor_time(self._pid) - used, time.perf_counter() - started)
        answer.raise_for_status()
        self.position += 1
        return cost


def write(index: int, knocker: int) -> dict[str, object]:
    """Every third row is entered by its cards, and the others by numbers."""
    by_cards = {"by": "cards", "hands": HANDS[::-1] if knocker else HANDS}
    by_numbers = {"by": "numbers", "deadwood": 5, "loose": "8 4 2"}
    finish = {**(by_cards if index % 3 == 1 else by_numbers), "knocker": knocker}
    return {"type": "write", "index": index, "deal": {"upcard": "7H", "finish": finish}}


def main() -> None:
    times = defaultdict[str, defaultdict[int, list[Cost]]](lambda: defaultdict(list))
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=60) as http,
    ):
        pads = [Pad(http, server.process.pid, rows) for rows in SIZES]
        for pad in pads * RUNS:
            for name, edit, whole in (
                ("a new row", write(pad.rows, 0), False),
                ("the upcard", {"type": "upcard", "card": "7H"}, False),
                ("correct the last row", write(pad.rows - 1, pad.rows % 2), False),
                ("correct the first row", write(0, 1), False),
                ("a new row, whole answer", write(pad.rows, 0), True),
            ):
                times[name][pad.rows].append(pad.edit(dict(edit), whole=whole))
                pad.edit({"type": "undo"})
    for clock, title in enumerate(Cost._fields):
        print(f"{title:24}{SIZES[0]:>4} rows{SIZES[1]:>5} rows  ratio")
        for name, by_size in times.items():
            short, long = (
                1000 * statistics.median(cost[clock] for cost in by_size[rows]) for rows in SIZES
            )
            print(f"{name:24}{short:6.1f} ms{long:7.1f} ms{long / short:7.2f}")


if __name__ == "__main__":
    main()
