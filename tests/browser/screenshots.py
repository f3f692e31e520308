"""`make screenshots` saves every screen, at six sizes and in both languages, in screenshots/.

Arguments such as `360x640-hu` or `1440x900-en-dark` choose particular runs. `320x568-en-large`
has text at 200%.
"""

import sys
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.device_tour import device_tour
from tests.browser.site_copies import seeded
from tests.browser.tour import STACK, tour
from tests.browser.visitor import launch
from tests.server.process import Server

SIZES = ["320x568", "360x640", "390x844", "568x320", "844x390", "1440x900"]
RUNS = [f"{size}-{language}" for size in SIZES for language in ("hu", "en")]


def main():
    with (
        TemporaryDirectory() as one,
        TemporaryDirectory() as other,
        TemporaryDirectory() as copies,
        Server(Path(one)) as honest,
        Server(Path(other), stack=STACK) as cheating,
        sync_playwright() as playwright,
    ):
        browser, site = launch(playwright), seeded(Path(copies, "site"))
        for run in sys.argv[1:] or RUNS:
            size, language, *looks = run.split("-")
            width, height = map(int, size.split("x"))
            options = {
                "color_scheme": "dark" if "dark" in looks else "light",
                "device_scale_factor": 2 if height < 900 else 1,
            }
            looking = (width, height), language
            for name, visitor in chain(
                tour(browser, honest, cheating, *looking, **options),
                device_tour(browser, site, Path(copies, run), *looking, **options),
            ):
                if "large" in looks:
                    visitor.page.evaluate("document.documentElement.style.fontSize = '200%'")
                visitor.page.wait_for_timeout(250)
                visitor.page.screenshot(path=Path("screenshots", run, f"{name}.png"))


if __name__ == "__main__":
    main()
