"""Times a club of 64 in the app, on its first evening and on its 200th, from a tap to the screen.

Every evening has six rounds. The two clubs are open in two browsers, which take turns.
`benchmarks.club 4` slows the browsers down about four times. It takes about three minutes.
"""

import asyncio
import json
import statistics
import sys
from contextlib import ExitStack
from datetime import date, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Page, sync_playwright

from ginromi.app.club import state
from ginromi.app.club.log import Entry, Opening
from ginromi.standalone.database import Database
from ginromi.standalone.transfer import Transfer

from .against_release import report
from .rig.static_host import StaticHost
from .rig.throttle import throttled
from .standalone import browser

PEOPLE, ROUNDS, EVENINGS = 64, 6, 200
NAME = "benchmarked-club"
_SCRIPT = Path(__file__).with_name("rig") / "club.js"


def log_of(evenings: int) -> list[str]:
    """Write a club's log. Its last evening has reached its last round, which has no result yet."""
    names, rng = [f"Tag {number}" for number in range(PEOPLE)], Random(1)
    log = [
        Opening(time=0, name="Klub", rules="romi", season="2026", members=names).model_dump_json()
    ]
    now = state.replay(None, log)

    def add(**edit: Any) -> None:
        nonlocal now
        entry = Entry.model_validate({"time": 0, "id": f"{rng.getrandbits(96)}", "edit": edit})
        log.append(entry.model_dump_json())
        now = state.apply(now, entry)

    for week in range(evenings):
        add(type="add_evening", date=str(date(2026, 1, 1) + timedelta(weeks=week)))
        evening, members = now.club.evenings[-1].id, [each.id for each in now.club.roster.members]
        add(type="attend", evening=evening, members=members, present=True)
        for number in range(1, ROUNDS + 1):
            add(type="round", evening=evening, pairs=[*map(list, now.club.evenings[-1].draw(week))])
            is_running = (week + 1, number) == (evenings, ROUNDS)
            for game in () if is_running else now.club.evenings[-1].rounds[-1].games:
                totals = [rng.randint(-50, 125), rng.randint(-50, 125)]
                add(type="result", game=game.id, result={"ending": "played", "totals": totals})
    return log


def export_of(log: list[str]) -> bytes:
    async def call(method: str, arguments: str) -> str:
        rows = [["club", NAME, at, text, 0] for at, text in enumerate(log)]
        found = rows[: 1 if method == "firstRows" else None]
        return json.dumps({"value": found if json.loads(arguments)[0] == "club" else []})

    return asyncio.run(Transfer(Database(call, print), bool).export_all())


def install(page: Page, url: str, export: bytes) -> None:
    """Import the club, and start the app again, so that it has nothing of the club in memory."""
    page.context.add_init_script(path=_SCRIPT)
    page.goto(url)
    file = {"name": "club.json", "mimeType": "application/json", "buffer": export}
    page.locator(".import input").first.set_input_files(file)  # type: ignore[arg-type]
    page.get_by_text("Clubs: 1").wait_for()
    page.reload()
    page.locator("a[href*='/club#']").wait_for()


def main() -> None:
    exports = [export_of(log_of(evenings)) for evenings in (EVENINGS, 1)]
    print(f"the export of {EVENINGS} evenings: {len(exports[0]) / 1e6:.1f} MB")
    with ExitStack() as stack:
        playwright, host = stack.enter_context(sync_playwright()), stack.enter_context(StaticHost())
        folder = stack.enter_context(TemporaryDirectory())
        pages = [stack.enter_context(browser(playwright, Path(folder, each))) for each in "ab"]
        for page, export in zip(pages, exports, strict=True):
            install(page, host.url, export)
        stack.enter_context(throttled(int(sys.argv[1]) if sys.argv[1:] else 1))

        def both(script: str) -> list[float]:
            return [page.evaluate(f"club.{script}") for page in pages]

        report("opening the club", "s", [both(f"open('#/club#{NAME}', '.game')")])
        report("entering a result", "s", [both(f"enter({at}, {at})") for at in range(PEOPLE // 2)])
        report("the season's table", "s", [both(f"open('#/club#{NAME}/season', '.paper tbody')")])
        both(f"open('#/club#{NAME}', '.game')")
        for page in pages:
            page.locator(".draw").click()
            page.get_by_role("heading", name=f"Round {ROUNDS + 1}").wait_for()
        draws = [pages[0].evaluate("club.draw()") for _ in range(ROUNDS + 2, PEOPLE + 1)]
        print(
            f"drawing rounds {ROUNDS + 2} to {PEOPLE}: median {statistics.median(draws):.2f} s,"
            f" slowest {max(draws):.2f} s"
        )


if __name__ == "__main__":
    main()
