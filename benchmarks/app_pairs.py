"""Times the app's later start against the last release's, and its review against a server's.

Each comparison is timed back to back, because the machine's speed drifts too much during a round of
`standalone.py` to show differences this small. It takes about four minutes.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Playwright, sync_playwright

from .against_release import report
from .rig.release import release
from .rig.server import Server
from .rig.static_host import StaticHost
from .standalone import REVIEWED_DEALS, browser, record_to_review, start

STARTS, RECORDS = 10, 4


def first_decision(playwright: Playwright, profile: Path, url: str) -> float:
    with browser(playwright, profile) as page:
        seconds = start(page, url)
        page.wait_for_timeout(1000)  # A first visit goes on to keep its snapshot.
    return seconds


def review(playwright: Playwright, profile: Path, url: str, seed: int) -> float:
    with browser(playwright, profile) as page:
        start(page, url)
        seconds: float = page.evaluate("autoplay.reviewRecord", record_to_review(seed))
    return seconds / REVIEWED_DEALS


def main() -> None:
    with (
        sync_playwright() as playwright,
        TemporaryDirectory() as folder,
        StaticHost() as ours,
        StaticHost(release().site) as theirs,
        Server(Path(folder)) as server,
    ):
        app, earlier = (Path(folder, "app"), ours.url), (Path(folder, "earlier"), theirs.url)
        _, *starts = (
            [first_decision(playwright, *each) for each in (app, earlier)]
            for _ in range(1 + STARTS)
        )
        report("a later start, to the release's", "s", starts)
        served = Path(folder, "served"), server.url
        reviews = [
            [review(playwright, profile, url, seed) for profile, url in (app, served)]
            for seed in range(RECORDS)
        ]
        report("a deal's review, to the server's", "s", reviews)


if __name__ == "__main__":
    main()
