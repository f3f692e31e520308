"""Visits the screens of the player's level. A real history would take minutes to review."""

import json
import re

from playwright.sync_api import expect

from ginromi.app.coach.level import level_history
from ginromi.app.coach.state import Index
from ginromi.coach.level_thresholds import THRESHOLDS


def step_up_to_medium():
    """Give the application's answer for uneven but rising play, as if it were all one match."""
    summaries = {}
    for at in range(200):
        loss = THRESHOLDS[0] * 0.985**at * (0.4 + at * 7 % 11 / 9)
        summaries[str(at)] = json.dumps({"first_tries": [{"decisions": 12, "loss": 12 * loss}]})
        names = [*summaries]
        matches = [Index("romi", part, rated=True) for part in (names[:-1], names[-1:])]
        found = level_history(matches, [0, 0], summaries).model_dump(mode="json")
        if found["step_up"] and found["estimates"][-1]["level"] == "medium":
            break
    return found | {"estimates": [each | {"match": 0} for each in found["estimates"]]}


def finish_with_a_step_up(anna, url):
    answer = step_up_to_medium()
    anna.context.route("**/api/level", lambda route: route.fulfill(json=answer))
    anna.start(url, deals=1)
    anna.play_match()
    anna.find(".step-up").wait_for(timeout=120_000)


def level_tour(anna, server):
    """Yields (name, visitor) at each screen. `anna` must be a newcomer."""
    finish_with_a_step_up(anna, server.url)
    yield "step-up", anna
    anna.page.goto(server.url)
    expect(anna.find(".level-link")).to_contain_text(re.compile("Medium|Haladó"))
    yield "start-with-level", anna
    anna.press(".level-link")
    expect(anna.find(".level-chart svg")).to_be_visible()
    expect(anna.find(".overall h2")).to_be_visible()
    yield "level", anna
