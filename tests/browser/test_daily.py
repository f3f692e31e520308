"""Today's deal, from the first screen to the shared text. Its logic is tested below the browser."""

import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.daily_tour import NOON, finish_daily
from tests.browser.visitor import LAN_NAME, PHONE
from tests.server.process import Server

SHARE_SHEET = "void (navigator.share = async ({ text }) => { window.shared = text; })"


def test_one_try_is_played_shared_and_compared_with_the_experts(carrier):
    anna = carrier.visitor(PHONE)
    anna.context.clock.set_fixed_time(NOON)
    anna.page.goto(f"{carrier.url}/")
    anna.press(".daily-open")
    anna.play_to_my_discard()
    table, hand = anna.page.url, anna.hand()
    anna.page.go_back()
    anna.page.reload()
    expect(anna.find(".daily-open")).to_contain_text("Under way")
    anna.press(".daily-open")
    anna.in_deal()
    assert (anna.page.url, anna.hand()) == (table, hand)

    finish_daily(anna)
    own, experts = anna.find(".duel strong").all_inner_texts()
    anna.page.evaluate(SHARE_SHEET)
    anna.press(".share")
    text = anna.page.evaluate("window.shared")
    assert text.startswith(f"Gin römi · Daily deal · Dec 31, 2026\nMe {own} · Expert {experts}\n")
    assert len(re.findall("[🟩🟨🟧🟥]", text)) == anna.find(".decisions li").count() > 0
    anna.expect_mark("The day's own cards")

    anna.press(".watch-expert")
    expect(anna.find(".guide")).to_contain_text(re.compile("Expert (took|drew|passed)"))
    anna.press(anna.button("Pause"))
    anna.find(".playback input").press("End")
    expect(anna.find(".showdown")).to_contain_text(re.compile(f"Expert bot.*{re.escape(experts)}"))
    anna.page.goto(f"{carrier.url}/")
    expect(anna.find(".daily-open")).to_contain_text(f"Played: {own}")
    expect(anna.find(".daily-streak")).to_have_text("1")


def test_midnight_is_noticed_and_yesterdays_deal_still_counts(server, visitor):
    anna = visitor(PHONE, timezone_id="America/Los_Angeles")
    anna.context.clock.install(time=datetime.fromisoformat("2026-12-30T23:55:00-08:00"))
    anna.page.goto(server.url)
    anna.press(".daily-open")
    anna.in_deal()
    anna.page.go_back()
    expect(anna.find(".daily-open")).to_contain_text("Under way")
    anna.context.clock.fast_forward("06:00")
    expect(anna.find(".leaf")).to_have_text("Dec31")
    anna.press(".daily-left")
    finish_daily(anna)
    expect(anna.find(".daily-result .headline")).to_contain_text("December 30")
    expect(anna.find(".week")).to_contain_text("1 day in a row")
    expect(anna.find(".caveat")).to_have_count(0)


@pytest.fixture
def lan_url(tmp_path):
    with Server(tmp_path, "--lan") as server:
        yield f"http://{LAN_NAME}:{server.port}"


def test_a_missed_day_does_not_count_and_is_copied_over_plain_http(lan_url, visitor):
    anna = visitor(PHONE)
    anna.context.clock.set_fixed_time(NOON)
    anna.page.goto(f"{lan_url}/daily")
    anna.press(anna.button("December 24, missed"))
    anna.press("dialog .primary")
    finish_daily(anna)
    anna.press(".share")
    anna.press("dialog .primary")
    expect(anna.find("dialog .primary")).to_have_text("Copied")
    copied = anna.page.evaluate("String(getSelection())")
    assert copied.splitlines()[-1] == "Played on a later day, so it does not count."
    anna.page.keyboard.press("Escape")
    anna.press(".week")
    expect(anna.find("button.late")).to_have_accessible_name(re.compile("^December 24, played l"))
    expect(anna.find(".streaks strong")).to_have_text("0")


def test_a_browser_without_cookies_has_one_try_even_from_an_older_tab(server, visitor):
    def without_cookie(route):
        route.fulfill(json=route.fetch().json())
        anna.context.clear_cookies()

    anna = visitor(PHONE)
    anna.context.route("**/api/player", without_cookie)
    anna.page.goto(f"{server.url}/daily")
    expect(anna.find(".month")).to_be_visible()
    older, anna.page = anna.page, anna.context.new_page()
    anna.page.goto(server.url)
    anna.press(".daily-open")
    anna.in_deal()
    anna.press(older.locator(".daily-open"))
    expect(older).to_have_url(anna.page.url)
    anna.context.unroute_all(behavior="ignoreErrors")
