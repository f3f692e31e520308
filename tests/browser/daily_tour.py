"""Visits the screens of the daily deal."""

from datetime import datetime

from playwright.sync_api import expect

from tests.browser.visitor import Visitor

NOON = datetime.fromisoformat("2026-12-31T12:00:00Z")


def finish_daily(visitor):
    """Play the daily deal out, and wait until its result is complete."""
    visitor.play_deal()
    visitor.press_continue()
    expect(visitor.find(".share")).to_be_enabled(timeout=120_000)


def daily_tour(browser, server, size, locale, **options):
    with Visitor(browser, size, locale, **options) as anna:
        anna.context.clock.set_fixed_time(NOON)
        anna.page.goto(f"{server.url}/daily")
        anna.press(anna.find("button.missed").last)
        yield "daily-missed", anna
        anna.press("dialog .primary")
        anna.in_deal()
        anna.page.go_back()
        anna.press(".daily-open")
        finish_daily(anna)
        yield "daily-result", anna
        anna.press(".share")
        yield "daily-share", anna
        anna.page.keyboard.press("Escape")
        anna.press(".watch-expert")
        anna.find(".playback input").fill("3")
        yield "daily-expert", anna
        anna.page.go_back()
        anna.press(".week")
        expect(anna.find("button.counted")).to_be_visible()
        yield "daily-calendar", anna
