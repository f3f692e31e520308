"""Visits every screen of the page, for the screenshots and the accessibility test."""

from playwright.sync_api import expect

from tests.browser.club_tour import club_tour
from tests.browser.coach_tour import DEFENDER, KNOCKER, coach_tour
from tests.browser.daily_tour import daily_tour
from tests.browser.lesson_tour import lesson_tour
from tests.browser.level_tour import level_tour
from tests.browser.puzzle_tour import puzzle_tour
from tests.browser.start_tour import start_tour
from tests.browser.visitor import Visitor
from tests.positions import stacked

# Seat 0 may take the queen and knock with a choice of layouts; as runs, cards are laid off.
STACK = stacked(KNOCKER, DEFENDER, "QD")


def tour(browser, honest, cheating, size, locale, **options):
    """Yields (name, visitor) at each screen. The `cheating` server must deal STACK."""
    with (
        Visitor(browser, size, locale, **options) as anna,
        Visitor(browser, size, locale, **options) as bela,
    ):
        yield from start_tour(anna, honest)
        yield from puzzle_tour(anna, honest)
        yield from lesson_tour(anna, honest)
        yield from _against_a_bot(anna, honest)
        yield from _with_a_friend(anna, bela, cheating)
        anna.page.goto(honest.url)
        expect(anna.find(".matches .rows li")).to_have_count(1)
        anna.find(".matches .rows li").scroll_into_view_if_needed()
        yield "matches", anna
        yield from _dialog(anna, "remove", ".matches .rows .icon-button")
        yield from _on_two_devices(anna, bela, honest)
    yield from daily_tour(browser, honest, size, locale, **options)
    with Visitor(browser, size, locale, **options) as phone:
        yield from _on_one_phone(phone, honest)
    with Visitor(browser, size, locale, **options) as anna:
        yield from level_tour(anna, honest)
        yield from club_tour(anna, honest)
    yield from coach_tour(browser, honest, cheating, size, locale, **options)


def _dialog(visitor, name, opener, shown="dialog"):
    visitor.press(opener)
    expect(visitor.find(shown).first).to_be_visible()
    yield name, visitor
    visitor.page.keyboard.press("Escape")


def _against_a_bot(anna, server):
    anna.start(server.url, deals=1)
    anna.in_deal()
    yield "opening", anna
    anna.page.go_back()
    expect(anna.find(".waiting a")).to_be_visible()
    yield "waiting", anna
    anna.press(".waiting a")
    anna.in_deal()
    anna.press(anna.find(".table-screen > header > button.icon-button").last)
    yield from _dialog(anna, "rules", anna.find(".menu-actions button").first, ".example")
    yield from _dialog(anna, "menu", anna.find(".table-screen > header > button.icon-button").last)
    for _ in range(6):
        if anna.in_deal():
            anna.move()
    while anna.in_deal() and not anna.holds_eleven():
        anna.move()
    if anna.in_deal():
        anna.pick(anna.worst_card())
        yield "discard", anna
        anna.page.keyboard.press("Escape")
    anna.play_deal()
    expect(anna.find(".showdown footer .primary")).to_be_enabled()
    yield "showdown", anna
    with anna.details():
        yield "deal-details", anna
        yield from _dialog(anna, "fair-deal", ".fair-mark", "dialog dialog")
    anna.play_match()
    expect(anna.find(".coach-says")).to_have_attribute("aria-busy", "false")
    yield "match-end", anna
    with anna.details():
        yield "match-details", anna
    anna.press(".open-review")
    expect(anna.find(".summary")).to_be_visible()


def _on_one_phone(phone, server):
    phone.start_on_one_phone(server.url, "Anna", "Nagybányai-Kővári Béla Zsigmond", deals=1)
    for _ in range(3):
        phone.press(".hand-over button")
        phone.in_deal()
        phone.play_turn()
    expect(phone.find(".hand-over .chip")).to_be_visible()
    yield "hand-over", phone
    phone.press(phone.find(".table-screen > header > button.icon-button").last)
    yield from _dialog(phone, "who-resigns", ".menu-actions .danger", ".who-resigns")


def _with_a_friend(anna, bela, server):
    anna.start(server.url, name="Anna")
    link = anna.link()
    yield "invite", anna
    bela.page.goto(link)
    bela.find("form input").fill("Nagybányai-Kővári Béla Zsigmond")
    yield "join", bela
    bela.press("form [type=submit]")
    expect(bela.find(".board")).to_be_visible()
    anna.press(anna.find(".actions button").last)
    expect(bela.find(".backs .card")).to_have_count(11)
    expect(anna.find(".table-screen > header > button.icon-button")).to_have_count(2)  # No hint.
    yield "their-turn", bela
    anna.press(".knock button")
    anna.find(".layouts input").nth(1).check()
    yield "knock", anna
    anna.press("dialog .gold")
    yield "lay-offs", anna
    anna.press_continue()
    bela.press_continue()
    expect(anna.find(".board")).to_be_visible()
    yield "second-deal", anna
    yield from _dialog(anna, "deadline", ".deadline > button")
    bela.page.goto(f"{server.url}/healthz")
    bela.context.clear_cookies()
    bela.page.evaluate("localStorage.clear()")
    bela.page.goto(link)
    expect(bela.find(".used-link")).to_be_visible()
    yield "used-link", bela


def _on_two_devices(anna, laptop, server):
    anna.press(".devices > .button")
    link = anna.link()
    yield "device-link", anna
    laptop.page.goto(link)
    expect(laptop.find("main .primary")).to_be_visible()
    yield "link-device", laptop
    laptop.press("main .primary")
    expect(laptop.find(".devices li")).to_have_count(2)
    laptop.find(".devices").scroll_into_view_if_needed()
    yield "devices", laptop
    yield from _dialog(laptop, "delete-data", ".devices > .quiet")
