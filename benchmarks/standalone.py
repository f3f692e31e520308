"""Compares the app's size, speed and memory in Chromium with a server's page and the last release.

Each app is measured at full speed, and again with the browser's processes slowed about four times.
The subjects take turns, so that the machine's changing speed affects all alike. It takes about
half an hour, much of it for the release's reviews. `benchmarks.standalone 1` skips the slowed runs.
"""

import gzip
import os
import shutil
import statistics
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, Playwright, sync_playwright

from ginromi import Match, Player, Record, Rules, bots

from .rig.release import NOW, release
from .rig.server import Server
from .rig.static_host import StaticHost
from .rig.throttle import renderers, throttled

ROUNDS, STARTS = 3, 3
SLOWED = 4
REVIEWED_DEALS = 3
_SETTLE_MS = 2000
"""Wait this long after launching the browser, so that its own start-up is not measured."""
_AUTOPLAY = Path(__file__).with_name("rig") / "autoplay.js"

Figures = dict[str, list[float]]
# The release, which is measured beside this version, reads the second key.
_NO_PAUSE = """try {
    localStorage["ginromi-app.settings"] = '{"pace": "instant"}';
    localStorage["ginromi-app.bot-pause"] = 0;
} catch {}"""


@contextmanager
def browser(playwright: Playwright, profile: Path) -> Iterator[Page]:
    """Start a new browser with a phone's window, which has only what the profile has kept."""
    with playwright.chromium.launch_persistent_context(
        profile,
        executable_path=shutil.which(os.environ.get("CHROMIUM", "chromium")),
        args=["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
        viewport={"width": 360, "height": 640},
        locale="en-GB",
        reduced_motion="reduce",
    ) as context:
        context.add_init_script(path=_AUTOPLAY)
        context.add_init_script(_NO_PAUSE)
        context.set_default_timeout(120_000)
        context.pages[0].goto("about:blank")
        context.pages[0].wait_for_timeout(_SETTLE_MS)
        yield context.pages[0]


def start(page: Page, url: str) -> float:
    page.goto(url, wait_until="commit")
    seconds: float = page.evaluate("autoplay.firstDecision()")
    return seconds


def record_to_review(seed: int = 1) -> str:
    """Play the one match that every version reviews, since a review's time depends on its deals."""
    match, bot = Match(Rules(target=None, deals=REVIEWED_DEALS)), bots.create("simple", 1)
    while not match.result:
        match = match.next_deal(seed) if match.between_deals else match
        match = match.play(bot.choose(match.view(match.turn)))
    return str(Record(match, (Player("Anna"), Player("Béla"))))


def measure(
    playwright: Playwright, url: str, slowed: int, host: StaticHost | None, *, reviews: bool
) -> Figures:
    found: Figures = {}
    with tempfile.TemporaryDirectory() as folder, throttled(slowed):
        profile = Path(folder)
        with browser(playwright, profile) as page:
            found["a fixed sum in a worker, s"] = [page.evaluate("autoplay.busyWorker()") / 1000]
            found["a first visit, to the first decision, s"] = [start(page, url)]
            if host:
                page.evaluate("navigator.serviceWorker.ready")
                host.stop()
        starts = found["a later start, to the first decision, s"] = []
        for _ in range(STARTS):
            with browser(playwright, profile) as page:
                starts.append(start(page, url))
        with browser(playwright, profile) as page:
            start(page, url)
            moves, found["a hint, s"] = page.evaluate("autoplay.playMatch()")
            found["the best bot's move, as a match's mean, ms"] = [statistics.fmean(moves)]
            # Memory does not depend on speed, and a slowed review by the release takes minutes.
            if reviews and slowed == 1:
                found |= _memory_after_review(page)
            if reviews:
                seconds = page.evaluate("autoplay.reviewRecord", record_to_review())
                found["a deal's review, s"] = [seconds / REVIEWED_DEALS]
                found["memory after opening a record too, MB"] = [_memory().uss / 1e6]
    return found


def _memory_after_review(page: Page) -> Figures:
    page.evaluate("autoplay.reviewMatch()")
    memory = _memory()
    return {
        "memory after the match and its review, MB": [memory.uss / 1e6],
        "the same with what the browser's processes share, MB": [memory.rss / 1e6],
    }


def _memory() -> Any:
    return max(each.memory_full_info() for each in renderers(os.getpid()))


def download(host: StaticHost) -> float:
    names = {name.partition("?")[0] or "index.html" for name in host.served}
    return sum(len(gzip.compress((host.folder / name).read_bytes(), 6)) for name in names) / 1e6


def summary(values: list[float]) -> str:
    spread = f" (worst {max(values):.2f} of {len(values)})" * (len(values) > 1)
    return f"{statistics.median(values):.2f}{spread}"


def main() -> None:
    found = defaultdict[str, Figures](lambda: defaultdict(list))

    def add(name: str, figures: Figures) -> None:
        for measured, values in figures.items():
            found[name][measured] += values

    versions, factors = (NOW, release()), list(map(int, sys.argv[1:])) or [1, SLOWED]
    with sync_playwright() as playwright:
        for first in [True] + [False] * (ROUNDS - 1):
            # A server that has reviewed the record before would only look the review up.
            with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
                add("server", measure(playwright, server.url, 1, None, reviews=True))
            for slowed, version in product(factors if first else [1], versions):
                name = f"app, {version.name}" + ", slowed" * (slowed > 1)
                with StaticHost(version.site) as host:
                    reviews = first or version is NOW
                    add(name, measure(playwright, host.url, slowed, host, reviews=reviews))
                print(f"{name}: the whole download is {download(host):.2f} MB with gzip")
    for measured, peer in found["server"].items():
        print(measured)
        for name, figures in found.items():
            if values := figures.get(measured):
                ratio = statistics.median(values) / statistics.median(peer)
                print(f"  {name:22}{summary(values)}, {ratio:.1f} times the server's")


if __name__ == "__main__":
    main()
