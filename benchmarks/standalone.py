"""The standalone app's size, speed and memory in Chromium, beside the server's page.

It is measured at full speed, and again with the browser's processes slowed about four times.
"""

import gzip
import os
import shutil
import statistics
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, Playwright, sync_playwright

from .rig.server import Server
from .rig.static_host import SITE, StaticHost
from .rig.throttle import renderers, throttled

STARTS = 3
SLOWED = 4
_SETTLE_MS = 2000
"""The browser's own start is given this long to end."""
_AUTOPLAY = Path(__file__).with_name("rig") / "autoplay.js"

Figures = dict[str, list[float]]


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
        context.add_init_script("try { localStorage['ginromi-app.bot-pause'] = 0 } catch {}")
        context.set_default_timeout(120_000)
        context.pages[0].goto("about:blank")
        context.pages[0].wait_for_timeout(_SETTLE_MS)
        yield context.pages[0]


def start(page: Page, url: str) -> list[float]:
    page.goto(url, wait_until="commit")
    seconds: list[float] = page.evaluate("autoplay.firstDecision()")
    return seconds


def measure(playwright: Playwright, url: str, slowed: int, host: StaticHost | None) -> Figures:
    with tempfile.TemporaryDirectory() as folder, throttled(slowed):
        profile = Path(folder)
        with browser(playwright, profile) as page:
            busy = page.evaluate("autoplay.busyWorker()") / 1000
            first_page, first_visit = start(page, url)
            if host:
                page.evaluate("navigator.serviceWorker.ready")
                host.stop()
        starts = []
        for _ in range(STARTS):
            with browser(playwright, profile) as page:
                starts.append(start(page, url)[1])
        with browser(playwright, profile) as page:
            start(page, url)
            replies, hints = page.evaluate("autoplay.playMatch()")
            reviews = page.evaluate("autoplay.reviewMatch()")
            memory = max(each.memory_full_info() for each in renderers(os.getpid()))
    return {
        "a fixed sum in a worker, s": [busy],
        "first visit: the first page, s": [first_page],
        "first visit: the first decision, s": [first_visit],
        "from the cache to the first decision, s": starts,
        "a bot's reply, ms": [1000 * each for each in replies],
        "a hint, s": hints,
        "a deal's review, s": reviews,
        "memory after the match and its review, MB": [memory.uss / 1e6],
        "the same with what the browser's processes share, MB": [memory.rss / 1e6],
    }


def download(host: StaticHost) -> None:
    names = {name.partition("?")[0] or "index.html" for name in host.served}
    files = [(SITE / name).read_bytes() for name in names]
    plain, packed = sum(map(len, files)), sum(len(gzip.compress(each, 6)) for each in files)
    print(f"the whole download: {packed / 1e6:.1f} MB with gzip, {plain / 1e6:.1f} MB without")


def summary(values: list[float]) -> str:
    spread = f" (worst {max(values):.2f} of {len(values)})" * (len(values) > 1)
    return f"{statistics.median(values):.2f}{spread}"


def main() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        with Server(Path(folder)) as server:
            server.wait_for("/readyz")
            peer = measure(playwright, server.url, 1, None)
        with StaticHost() as host:
            full = measure(playwright, host.url, 1, host)
        download(host)
        with StaticHost() as host:
            slow = measure(playwright, host.url, SLOWED, host)
    for name, values in full.items():
        ratio = statistics.median(values) / statistics.median(peer[name])
        print(f"{name}\n  app     {summary(values)}\n  slowed  {summary(slow[name])}")
        print(f"  server  {summary(peer[name])}, so the app takes {ratio:.1f} times that")


if __name__ == "__main__":
    main()
