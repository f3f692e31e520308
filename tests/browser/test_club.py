"""A club's evening in a real browser: the organiser's phone, a member's, and a table's."""

import random
import re
from collections import Counter, defaultdict
from fractions import Fraction

from playwright.sync_api import expect

from tests.browser.club_tour import (
    ROSTER,
    SAVE,
    closed,
    draw,
    enter,
    open_table,
    pairs_shown,
    save,
    start_club,
    tab,
    tick,
    tick_everybody,
    type_totals,
)
from tests.browser.coach_tour import end_deal
from tests.browser.visitor import PHONE

SIDES = "top", "right", "bottom", "left"
FOUR = ["Anna", "<b>Béla</b>", "=Cili", "Dezső"]


def standings(visitor):
    """Read each line's name, wins and spread."""
    rows = visitor.find(".standings tbody tr").evaluate_all(
        "all => all.map(row => [row.querySelector('bdi'), row.cells[2], row.cells[3]]"
        ".map(cell => cell.textContent))"
    )
    return [
        (name, float(wins.replace(",", ".")), int(spread.replace("−", "-")))
        for name, wins, spread in rows
    ]


def own_sums(scores, sat_out):
    margins = defaultdict(list)
    for (one, other), (first, second) in scores.items():
        margins[one].append(first - second)
        margins[other].append(second - first)
    sums = {}
    for name, own in margins.items():
        rounds = Fraction(len(own) + sat_out[name], len(own))
        wins = sum(margin > 0 for margin in own) + Fraction(own.count(0), 2)
        spread = sum(own) * rounds
        whole = int(spread + Fraction(1 if spread > 0 else -1, 2))
        sums[name] = round(float(wins * rounds), 2), whole
    return sums


def test_thirteen_people_play_six_rounds_with_a_latecomer_a_leaver_and_a_wrong_score(carrier):
    phone, rng = carrier.visitor(PHONE, "hu"), random.Random(1)
    start_club(phone, carrier.url)
    tick_everybody(phone)
    tick(phone, "Papp Jenő", present=False)
    present = {*ROSTER, "Kiss Anna (2)"} - {"Papp Jenő"}
    scores, sat_out, rounds = {}, Counter(), []
    for number in range(1, 7):
        if number in (2, 6):
            name = "Papp Jenő" if number == 2 else "Ősz Cili"
            present ^= {name}
            tick(phone, name, present=name in present)
        rounds.append(pairs := draw(phone, number))
        sitting = present.difference(*pairs)
        assert len(sitting) == len(present) % 2 == len(present) - 12
        assert phone.find(".aside bdi").all_inner_texts() == [*sitting]
        sat_out.update(sitting)
        for table, both in enumerate(pairs):
            totals = (40, 40) if table == number else (rng.randint(-40, 125), rng.randint(-40, 125))
            scores[tuple(both)] = totals
            enter(phone, table, *(totals[::-1] if (number, table) == (2, 0) else totals))
    assert len({frozenset(both) for both in scores}) == 36
    assert set(sat_out.values()) == {1}
    wanted = own_sums(scores, sat_out)
    assert {name: (wins, spread) for name, wins, spread in standings(phone)} != wanted

    phone.press(phone.find(".round-tabs button").nth(1))
    enter(phone, 0, *scores[tuple(rounds[1][0])])
    phone.page.reload()
    for page in 0, 1:
        tab(phone, page)
        expect(phone.find(".paper" if page else ".games")).to_be_visible()
        expect(phone.find(".standings tbody tr")).to_have_count(13)
        shown = standings(phone)
        assert {name: (wins, spread) for name, wins, spread in shown} == wanted
        assert [line[1:] for line in shown] == sorted(wanted.values(), reverse=True)
    with phone.page.expect_download() as download:
        phone.press(phone.button("Excel (CSV)"))
    rows = download.value.path().read_text(encoding="utf-16").splitlines()[1:]
    assert [row.split("\t")[1] for row in rows] == [name for name, _, _ in shown]


def first_round(visitor, url, names=FOUR):
    start_club(visitor, url, names)
    tick_everybody(visitor)
    return draw(visitor, 1)


def score_a_knock(visitor):
    end_deal(visitor, "7H", 0, knocker=0)
    visitor.find("dialog input[type=number]").fill("5")
    visitor.find("dialog input[type=text]").fill("8 4 2")
    expect(visitor.find("dialog .outcome")).to_be_visible()
    save(visitor)


def link_for(visitor, kind):
    tab(visitor, 3)
    visitor.press(f".links .{kind} .tools button:first-child")
    link = visitor.link()
    visitor.page.keyboard.press("Escape")
    closed(visitor)
    tab(visitor, 0)
    return link


def test_a_tables_pad_opens_with_its_names_and_counts_by_itself(carrier):
    phone = carrier.visitor(PHONE)
    pairs = first_round(phone, carrier.url)
    assert sorted(name for both in pairs for name in both) == sorted(FOUR)
    open_table(phone, 1)
    phone.press("dialog .tools a")
    expect(phone.find(".current-deal .totals bdi")).to_have_text(pairs[1])
    score_a_knock(phone)
    phone.press(".current-deal a")
    expect(phone.find(".game .total")).to_have_text(["25", "−10"])
    assert standings(phone)[0] == (pairs[1][0], 1, 35)


def test_a_table_keeps_its_pad_by_its_code_and_a_member_follows_until_withdrawn(server, visitor):
    anna, table, member = visitor(PHONE), visitor(PHONE), visitor()
    first_round(anna, server.url)
    member.page.goto(link_for(anna, "members"))
    expect(member.find(".game")).to_have_count(2)
    assert member.find("main button").count() == 0
    open_table(anna, 0)
    anna.press(anna.button("QR code"))
    table.page.goto(anna.link())
    score_a_knock(table)
    expect(table.find(".current-deal")).to_contain_text("The result has gone to the club.")
    expect(member.find(".game .total")).to_have_text(["25", "−10"])

    anna.page.reload()
    tab(anna, 3)
    for kind, other in ("members", member), ("tables", table):
        anna.press(f".links .{kind} .tools button:last-child")
        anna.press("dialog footer button:first-child")
        closed(anna)
        expect(other.find(".next-step .error")).to_contain_text("withdrawn")


def test_a_second_organiser_does_not_overwrite_a_result_unseen(server, visitor):
    anna, bela = visitor(PHONE), visitor(PHONE)
    first_round(anna, server.url)
    bela.page.goto(link_for(anna, "organisers"))
    bela.page.wait_for_url(anna.page.url)
    open_table(bela, 0)
    type_totals(bela, 1, 2)
    enter(anna, 0, 30, -4)
    expect(bela.find("dialog .notice")).to_contain_text("30 : −4")
    bela.press(SAVE)
    expect(bela.find("dialog .error")).to_contain_text("Somebody else")
    save(bela)
    expect(anna.find(".game .total")).to_have_text(["1", "2"])


def test_a_tap_outside_a_lost_answer_and_a_double_tap_lose_and_double_nothing(server, visitor):
    anna = visitor(PHONE, real_time=True)
    pairs = first_round(anna, server.url)
    open_table(anna, 0)
    type_totals(anna, 12, -7)
    anna.page.touchscreen.tap(3, 3)
    closed(anna)
    open_table(anna, 0)
    expect(anna.find(".total-field input").last).to_have_value("−7")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    anna.context.route("**/club/edits*", lose_the_answer, times=1)
    anna.find(".total-field input").last.press("Enter")
    closed(anna)
    expect(anna.find(".game .total")).to_have_text(["12", "−7"])
    enter(anna, 1, 0, 0)
    anna.page.wait_for_timeout(1300)
    anna.find(".draw").dblclick()
    expect(anna.find(".round-tabs button")).to_have_count(2)
    for _ in range(2):
        anna.page.wait_for_timeout(500)
        anna.press(".tabs .icon-button")
        save(anna)
    assert pairs_shown(anna) == pairs
    expect(anna.find(".game .total")).to_have_text(["12", "−7"])


def test_a_result_saved_in_an_outage_is_stored_when_the_club_is_next_opened(server, visitor):
    anna = visitor(PHONE)
    first_round(anna, server.url)
    anna.context.route("**/club/edits*", lambda route: route.abort())
    open_table(anna, 0)
    type_totals(anna, 77, 1)
    anna.press(SAVE)
    expect(anna.find("dialog .unanswered")).to_be_visible()
    anna.page.goto(f"{server.url}/club")
    anna.context.unroute("**/club/edits*")
    anna.press(".list a")
    expect(anna.find(".game .total")).to_have_text(["77", "1"])


def test_an_evening_goes_on_past_midnight_and_the_next_day_offers_a_new_one(server, visitor):
    anna = visitor(PHONE, timezone_id="UTC")
    anna.page.clock.set_fixed_time("2026-03-05T20:00:00Z")
    first_round(anna, server.url)
    for time, offered in ("00:30", 0), ("18:00", 1):
        anna.page.clock.set_fixed_time(f"2026-03-06T{time}:00Z")
        anna.page.reload()
        expect(anna.find(".game")).to_have_count(2)
        assert anna.button("Start tonight's evening").count() == offered


def test_pairings_standings_and_four_score_cards_each_fit_a_page_of_a4(server, visitor):
    anna = visitor()
    first_round(anna, server.url, [*ROSTER, *(f"Vendég {each}" for each in "ABCDEFG")])
    enter(anna, 0, 1, 0)
    anna.press(".draw + .tools a")
    pages = []
    for paper in range(3):
        anna.find(".choice input").nth(paper).check()
        expect(anna.find(".score-cards img")).to_have_count(10 * (paper == 1))
        pdf = anna.page.pdf(format="A4", margin=dict.fromkeys(SIDES, "15mm"))
        pages.append(len(re.findall(rb"/Type /Page\b", pdf)))
    assert pages == [1, 3, 1]
