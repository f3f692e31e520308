"""Visits the screens of the guided deal, the coach and the score pad."""

import re

from playwright.sync_api import expect

from ginromi import Match, Player, Record, Rules
from tests.browser.puzzle_tour import shown_exercise
from tests.browser.visitor import Visitor
from tests.positions import after, played_match, stacked

LONG_NAME = "Nagybányai-Kővári Béla Zsigmond"
KNOCKER, DEFENDER = "5H 5C 5D 4H 4C 4D 3H 3C 3D AS", "6H 7H 2C KC KD KS 9S TD AD JH"


def record_with_a_mistake():
    """Anna breaks a meld at her second move. The second deal is an ordinary one."""
    first = stacked(KNOCKER.replace("AS", "QS"), DEFENDER, "9H", "8C 2S 2D JD", Rules(deals=2))
    moves = ["pass", "pass", "draw", "discard 5D", "draw", "discard JH", "draw", "discard QS"]
    match = after(Match(first.rules).with_deal(first), *moves, "draw", "discard JD")
    match = played_match(match, seed=1)
    return str(Record(match, (Player("Anna"), Player("medium", bot=True))))


def open_record(visitor, content):
    file = {"name": "match.txt", "mimeType": "text/plain", "buffer": content}
    visitor.find(".more input[type=file]").set_input_files(file)


def coach_tour(browser, server, cheating, size, locale, **options):
    """Yields (name, visitor) at each screen. `cheating` must deal KNOCKER a queen to take."""
    with Visitor(browser, size, locale, **options) as anna:
        yield from guided_deal(anna, server)
        yield from _habits(anna, cheating)
        yield from _review(anna, server)
        yield from _pad(anna, server)


def guided_deal(anna, server):
    def play(*steps):
        for step in steps:
            expect(anna.find(f"[data-focus='{step}']")).to_be_visible()
            if step in ("take", "draw"):
                anna.press(anna.find(".actions button").nth(int(step == "take")))
            elif step == "knock":
                anna.press(".knock button")
                anna.press("dialog .gold")
            else:
                anna.pick(step)
                anna.press(".actions button")

    anna.page.goto(server.url)
    anna.open_choices(".to-practice")
    anna.press("dialog [href$='/learn']")
    expect(anna.find("[data-focus=melds] .hand")).to_be_visible()
    yield "guided-melds", anna
    for _ in range(3):
        anna.press("header .gold")
    play("take")
    yield "guided-discard", anna
    play("KC", "draw", "9H", "take", "knock")
    anna.press_continue()
    yield "guided-score", anna
    anna.press_continue()
    play("knock")
    yield "guided-undercut", anna
    anna.press_continue()
    anna.press_continue()
    yield "guided-ace", anna
    anna.press("header .gold")
    play("take", "6D", "draw", "knock")
    yield "guided-romi", anna
    anna.press_continue()
    anna.press_continue()
    anna.page.wait_for_url(re.compile("/t/"))
    anna.in_deal()


def _habits(anna, server):
    anna.start(server.url, deals=1)
    anna.press(anna.find(".actions [aria-disabled=false]").last)
    expect(anna.find(".knock [aria-disabled=false]")).to_be_visible()
    anna.press(".table-screen > header [aria-label=Hint], .table-screen > header [aria-label=Tipp]")
    expect(anna.find(".hand .hinted")).to_be_visible()
    yield "hint", anna
    anna.press(".hint button")
    expect(anna.find(".advice-list li").first).to_be_visible()
    yield "hint-moves", anna
    anna.page.keyboard.press("Escape")
    anna.pick("3C")
    anna.press(".actions button")
    anna.play_deal()
    anna.page.goto(f"{server.url}/habits")
    anna.find(".habit").first.wait_for(timeout=120_000)
    anna.press(anna.find(".habit summary").first)
    yield "habits", anna
    anna.press(".overall a.button")
    shown_exercise(anna)
    anna.move()
    expect(anna.find(".solution .button")).to_be_enabled()
    yield "drill", anna


def _review(anna, server):
    anna.page.goto(server.url)
    open_record(anna, record_with_a_mistake().encode())
    anna.find(".turning-points li").first.wait_for(timeout=120_000)
    yield "review-match", anna
    anna.press(anna.find(".deals button").first)
    expect(anna.find(".course .chart")).to_be_visible()
    yield "review-deal", anna
    anna.press(".course .button")
    anna.press(".steps .button")
    expect(anna.find(".decision .grade.blunder")).to_be_visible()
    yield "review-mistake", anna
    anna.press(".decision summary")
    anna.press(".belief summary")
    anna.find(".belief").scroll_into_view_if_needed()
    yield "review-belief", anna
    anna.page.keyboard.press("End")
    anna.find(".review-nav").scroll_into_view_if_needed()
    yield "review-end", anna
    anna.press(".steps .button")
    anna.press(".decision a.button")
    expect(anna.find(".answer .reason")).to_be_visible()
    yield "analysis", anna


def start_pad(visitor, url, *names, target=None):
    visitor.page.goto(url)
    visitor.press(".to-pad")
    for field, name in zip(range(2), names, strict=True):
        visitor.find("form input[type=text]").nth(field).fill(name)
    if target:
        visitor.find("form input[type=number]").first.fill(str(target))


def tap_cards(visitor, cards, within="dialog"):
    for card in cards.split():
        visitor.press(f"{within} .card-grid [value='{card}']")


def end_deal(visitor, upcard, mode, knocker=None):
    """Note the upcard, and open the end of the deal: `mode` and `knocker` count from 0."""
    tap_cards(visitor, upcard, ".current-deal")
    visitor.press(".current-deal .gold")
    choose(visitor, 0, mode)
    if knocker is not None:
        choose(visitor, 1, knocker)


def choose(visitor, choice, option):
    visitor.find("dialog .choice").nth(choice).locator("input").nth(option).check()


def save(visitor):
    visitor.press("dialog footer .primary")
    expect(visitor.find("dialog")).to_have_count(0)


def _pad(anna, server):
    start_pad(anna, server.url, "Anna", LONG_NAME, target=40)
    yield "pad-new", anna
    anna.press("form [type=submit]")
    expect(anna.find(".current-deal .card-grid")).to_be_visible()
    yield "pad-upcard", anna
    end_deal(anna, "7H", mode=0, knocker=0)
    anna.find("dialog input[type=number]").fill("5")
    anna.find("dialog input[type=text]").fill("8 4 2")
    expect(anna.find("dialog .sum")).to_contain_text("−14")
    yield "pad-numbers", anna
    save(anna)
    tap_cards(anna, "QD", ".current-deal")
    expect(anna.find(".current-limit")).to_be_visible()
    yield "pad-limit", anna
    anna.press(".current-deal .gold")
    choose(anna, 0, 1)
    choose(anna, 1, 0)
    tap_cards(anna, f"{KNOCKER} {DEFENDER[:-3]}")
    yield "pad-cards", anna
    tap_cards(anna, DEFENDER[-2:])
    anna.find(".layouts input").nth(1).check()
    expect(anna.find("dialog .card.laid-off")).to_have_count(3)
    anna.find("dialog .sum").scroll_into_view_if_needed()
    yield "pad-referee", anna
    save(anna)
    expect(anna.find(".current-deal h2")).to_have_text(re.compile("Anna (wins|nyerte)"))
    yield "pad-won", anna
    anna.press(anna.find(".sheet button").first)
    anna.find("dialog input[type=text]").fill("9 4 2")
    expect(anna.find("dialog .sum")).to_contain_text("−15")
    anna.page.route("**/api/pad/edits*", lambda route: route.abort())
    anna.press("dialog footer .primary")
    expect(anna.find("dialog .unanswered")).to_be_visible()
    yield "pad-unanswered", anna
    anna.page.unroute_all(behavior="wait")
    expect(anna.find("dialog")).to_have_count(0)
    anna.find(".revisions p").scroll_into_view_if_needed()
    yield "pad-revisions", anna
