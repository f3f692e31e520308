"""Tests the score pad. What needs a second phone or a network runs only against the server."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.coach_tour import DEFENDER, choose, end_deal, save, start_pad, tap_cards
from tests.browser.layout import layout_faults
from tests.browser.test_accidents import Finger, middle
from tests.browser.visitor import PHONE
from tests.positions import BIG_GIN

STORE = "([key, text]) => localStorage.setItem(key, text)"


def totals(visitor, *wanted):
    expect(visitor.find(".totals strong")).to_have_text(list(wanted))


def test_an_evening_with_real_cards(carrier):
    anna = carrier.visitor(PHONE)
    start_pad(anna, carrier.url, "=Anna", "<i>Béla</i>")
    anna.press("form [type=submit]")
    end_deal(anna, "4H", mode=0, knocker=0)
    expect(anna.find(".current-limit strong")).to_have_text("4")
    anna.find("dialog input[type=number]").fill("5")
    for value in "842":
        anna.press(anna.button(value))
    anna.press(anna.button("Save"))
    expect(anna.find("dialog .error")).to_have_text("5 deadwood is over this deal's limit of 4.")
    anna.page.reload()
    anna.press(anna.button("Change the upcard"))
    tap_cards(anna, "7H", ".current-deal")
    anna.press(anna.button("End the deal"))
    expect(anna.find("dialog .sum")).to_contain_text("set aside, worth up to 5: 4")
    save(anna)
    totals(anna, "25", "−10")
    expect(anna.find(".dealer")).to_contain_text("<i>Béla</i> deals")

    end_deal(anna, "AS", mode=2)
    save(anna)
    end_deal(anna, "QD", mode=1, knocker=1)
    typed = anna.find("dialog input[type=text]")
    typed.fill("kőr 5, 5c 5d 4h 4c 4d 3h 3c 3d, ace of diamonds")
    expect(anna.find(".read .chip")).to_have_count(10)
    choose(anna, 2, 0)
    typed.fill(DEFENDER.lower())
    expect(anna.find("dialog .error")).to_have_text("AD (ace of diamonds) is in both hands.")
    tap_cards(anna, "AD 8S")
    anna.find(".layouts input").nth(1).check()
    save(anna)
    anna.press(anna.button("Undo"))
    anna.press(anna.button("End the deal"))
    save(anna)
    totals(anna, "−12", "15")

    anna.page.reload()
    anna.press(anna.find(".sheet button").first)
    anna.find("dialog input[type=text]").fill("3")
    save(anna)
    totals(anna, "−37", "52")
    anna.press(anna.find(".sheet button").last)
    anna.press(anna.button("Remove the row"))
    totals(anna, "0", "27")
    anna.press(anna.button("Undo"))
    totals(anna, "−37", "52")

    # A row is opened here, and is removed elsewhere.
    anna.press(anna.find(".sheet button").first)
    key = anna.page.url.rpartition("#")[2]
    removal = {"type": "remove", "index": 0}
    position = carrier.ask("/pad", key)["position"]
    carrier.ask("/pad/edits", key, {"position": position, "edit": removal})
    totals(anna, "−37", "25")
    anna.press(anna.button("Remove the row"))
    elsewhere = "in another tab" if carrier.standalone else "on another device"
    expect(anna.find("dialog .error")).to_contain_text(f"changed {elsewhere}")
    anna.press(anna.button("Close"))
    anna.press(anna.button("Undo"))
    totals(anna, "−37", "52")

    with anna.page.expect_download() as download:
        anna.press(anna.button("Excel (CSV)"))
    last = download.value.path().read_text(encoding="utf-16").splitlines()[-1].split("\t")
    assert last[1:] == [
        "'<i>Béla</i>",
        "queen of diamonds",
        "10",
        "knock",
        "'<i>Béla</i>",
        "-37",
        "25",
        "-37",
        "52",
    ]
    anna.press(anna.button("Names"))
    anna.page.emulate_media(media="print")
    expect(anna.find(".sheet tbody tr:visible")).to_have_count(3)
    expect(anna.find(".button:visible, .current-deal:visible, dialog:visible")).to_have_count(0)
    anna.page.emulate_media(media="screen")
    anna.press(anna.button("Close"))

    # Under classic, the upcard does not matter, and the match's end adds bonuses.
    start_pad(anna, carrier.url, "Anna", "Béla")
    anna.page.get_by_label("Classic").check()
    expect(anna.find(".about")).to_contain_text("big gin")
    anna.page.get_by_label("Points to win").fill("90")
    anna.press("form [type=submit]")
    expect(anna.find(".current-limit strong")).to_have_text("10")
    end_deal(anna, "", mode=2)
    save(anna)
    expect(anna.find(".sheet tbody th")).to_have_text("Correct: 1 · void")
    end_deal(anna, "", mode=0, knocker=0)
    anna.page.get_by_label("Big gin").check()
    key_in(anna, "87")
    save(anna)
    end_deal(anna, "", mode=1, knocker=0)
    anna.page.get_by_label("Big gin: all").check()
    ten, _, last = BIG_GIN[0].rpartition(" ")
    typed.fill(ten)
    anna.press(anna.button("Save"))
    expect(anna.find("dialog .error")).to_contain_text("Only ten of the eleven cards")
    tap_cards(anna, last)
    typed.fill(BIG_GIN[1])
    expect(anna.find("dialog .sum")).to_contain_text("for big gin+31")
    save(anna)
    totals(anna, "342", "0")
    anna.page.emulate_media(media="print")
    expect(anna.find(".sheet tfoot tr:visible")).to_have_text(
        [
            "Total920",
            "Game bonus for winning the match+100",
            "Shutout bonus for winning every deal+100",
            "Box bonus 2 deals won × 25+50",
            "Final score3420",
        ]
    )


def test_a_second_phone_follows_through_a_restart_of_the_server(server, visitor):
    anna, bela = visitor(PHONE), visitor(PHONE, "hu")
    start_pad(anna, server.url, "Anna", "<i>Béla</i>")
    anna.press("form [type=submit]")
    anna.press(anna.button("Second phone"))
    bela.page.goto(anna.link())
    anna.press(anna.button("Close"))
    end_deal(anna, "7H", mode=0, knocker=0)
    expect(bela.find(".current-limit strong")).to_have_text("7")
    anna.find("dialog input[type=number]").fill("5")
    key_in(anna, "842")
    save(anna)
    totals(bela, "25", "−10")
    expect(bela.find(".dealer")).to_contain_text("<i>Béla</i> oszt")
    expect(bela.find(".current-deal button")).to_have_count(0)

    server.kill()
    server.start()
    other = visitor(PHONE)
    other.page.goto(anna.page.url)
    other.press(".sheet button")
    other.press(other.button("Remove the row"))
    for each in (anna, bela):
        totals(each, "0", "0")

    anna.page.goto(server.url)
    anna.press(anna.button("Remove: Anna – <i>Béla</i>"))
    anna.press(anna.button("Remove"))
    expect(bela.find(".error")).to_have_text("Ezt az eredménylapot törölték.")
    expect(bela.find(".sheet")).to_have_count(0)


class Pad:
    """This writes on the pad behind the page's back, as another device or tab does."""

    def __init__(self, carrier, rows):
        wanted = {"names": ["Anna", "Béla"], "rules": "gin:scoring=debit"}
        self.carrier = carrier
        self.key = carrier.ask("/pads", body=wanted)["key"]
        self.url = f"{carrier.url}/pad#{self.key}"
        for index in range(rows):
            self.write(index, "9")

    def view(self):
        return self.carrier.ask("/pad", self.key)

    def edit(self, **edit):
        change = {"position": self.view()["position"], "edit": edit}
        self.carrier.ask("/pad/edits", self.key, change)

    def write(self, index, loose):
        finish = {"by": "numbers", "knocker": 0, "deadwood": 0, "loose": loose}
        self.edit(type="write", index=index, deal={"upcard": "TC", "finish": finish})


def rows(visitor, count):
    expect(visitor.find(".sheet tbody tr")).to_have_count(count)


def key_in(visitor, digits):
    for digit in digits:
        visitor.press(visitor.button(digit))


def test_a_draft_stays_with_its_deal(carrier):
    anna, pad = carrier.visitor(PHONE), Pad(carrier, rows=2)
    draft = {"by": "numbers", "upcard": "TC", "knocker": 1, "deadwood": 0, "loose": "8 4"}
    by_row_number = json.dumps({2: draft | {"hands": ["", ""], "melds": None}})
    anna.page.goto(carrier.url)
    anna.page.evaluate(STORE, [f"{carrier.storage_prefix}draft.{pad.key}", by_row_number])
    anna.page.goto(pad.url)
    anna.page.reload()
    loose = anna.find("dialog input[type=text]")

    def offered(count, text):
        rows(anna, count)
        anna.press(anna.button("End the deal"))
        expect(loose).to_have_value(text)
        anna.press(anna.button("Close"))

    offered(2, "8 4")
    pad.edit(type="remove", index=0)
    offered(1, "8 4")
    pad.write(1, "7")
    offered(2, "")

    # A correction goes to its own row, although the one above it is removed meanwhile.
    anna.press(anna.find(".sheet button").last)
    loose.fill("6")
    pad.edit(type="remove", index=0)
    rows(anna, 1)
    save(anna)
    assert [row["sum"]["loose"] for row in pad.view()["rows"]] == [[6]]


def test_undo_keeps_the_draft_of_each_deal_until_it_is_written(on_server):
    anna, pad = on_server.visitor(PHONE), Pad(on_server, rows=1)
    pad.write(1, "7")
    draft = {"by": "numbers", "upcard": "TC", "knocker": 1, "deadwood": 0, "loose": "8 4"}
    single = {"deal": pad.view()["deal_id"], "draft": draft | {"hands": ["", ""], "melds": None}}
    key = f"{on_server.storage_prefix}deal-draft.{pad.key}"
    anna.page.goto(on_server.url)
    anna.page.evaluate(STORE, [key, json.dumps(single)])
    anna.page.goto(pad.url)
    anna.page.reload()
    for count in (1, 0):
        anna.press(anna.button("Undo"))
        rows(anna, count)
        expect(anna.find(".undone")).to_be_visible()
    anna.page.reload()
    for text in ("9", "7", "8 4"):
        anna.press(anna.button("End the deal"))
        expect(anna.find("dialog input[type=text]")).to_have_value(text)
        save(anna)
    assert [row["sum"]["loose"] for row in pad.view()["rows"]] == [[9], [7], [8, 4]]
    anna.page.wait_for_function("() => !Object.keys(localStorage).some(key => /draft/.test(key))")


def test_a_write_whose_answer_is_lost_is_there_once(on_server, visitor):
    pad, anna = Pad(on_server, rows=0), visitor(PHONE)
    anna.page.goto(pad.url)
    end_deal(anna, "", mode=2)
    anna.page.route("**/api/pad/edits*", lambda route: (route.fetch(), route.abort()))
    anna.press(anna.button("Save"))
    expect(anna.find("dialog .error")).to_contain_text("has not answered yet")
    rows(anna, 1)
    anna.press(anna.button("Save"), force=True)
    anna.page.unroute_all(behavior="wait")
    expect(anna.find("dialog, .error")).to_have_count(0)
    assert pad.view()["position"] == 2


def hold(visitor, url):
    """Leave the requests to this address unanswered, and give the list that collects them."""
    held = []
    visitor.page.route(url, lambda route: held.append(route))
    return held


def test_a_late_answer_is_announced_and_closes_no_other_dialog(on_server, visitor):
    pad, anna = Pad(on_server, rows=2), visitor(PHONE)
    anna.page.goto(pad.url)
    held, loose = hold(anna, "**/api/pad/edits*"), anna.find("dialog input[type=text]")
    anna.press(anna.find(".sheet button").first)
    loose.fill("6")
    anna.press(anna.button("Save"))
    expect(anna.button("Remove the row")).to_be_disabled()
    expect(anna.find("dialog .error")).to_contain_text("has not answered yet", timeout=8000)
    anna.press(anna.button("Close"))
    expect(anna.button("Undo")).to_be_disabled()
    expect(anna.button("The other player deals")).to_be_disabled()

    anna.press(anna.find(".sheet button").last)
    expect(anna.button("Remove the row")).to_be_disabled()
    held.pop().continue_()
    totals(anna, "50", "−15")
    expect(anna.button("Remove the row")).to_be_enabled()
    expect(anna.find("dialog h2")).to_have_text("Deal 2")
    expect(anna.find(".error")).to_have_count(0)
    anna.press(anna.button("Remove the row"))
    expect(anna.button("Save")).to_be_disabled()
    held.pop().continue_()
    totals(anna, "25", "−6")

    anna.press(anna.button("Names"))
    anna.page.get_by_label("Player 1").fill("Cili")
    for name in ("Save", "Close", "Second phone"):
        anna.press(anna.button(name))
    held.pop().continue_()
    expect(anna.find(".totals bdi").first).to_have_text("Cili")
    expect(anna.find("dialog h2")).to_have_text("Second phone")


def test_a_refusal_is_shown_although_its_dialog_was_closed(on_server, visitor):
    pad, anna = Pad(on_server, rows=1), visitor(PHONE)
    anna.page.goto(pad.url)
    held = hold(anna, "**/api/pad/edits*")
    anna.press(".sheet button")
    for name in ("Remove the row", "Close"):
        anna.press(anna.button(name))
    pad.write(1, "7")
    held.pop().continue_()
    expect(anna.find(".error")).to_contain_text("changed on another device")


def test_a_pad_that_does_not_load_says_so(on_server, visitor):
    pad, anna = Pad(on_server, rows=1), visitor(PHONE)
    anna.page.clock.install()
    held = hold(anna, "**/api/pad?*")
    with anna.page.expect_request("**/api/pad?*"):
        anna.page.goto(pad.url)
    anna.page.clock.fast_forward(5000)
    expect(anna.find(".error")).to_contain_text("does not answer", timeout=4000)
    held.pop().continue_()
    rows(anna, 1)
    expect(anna.find(".error")).to_have_count(0)


def test_a_key_is_a_card_in_every_row_unless_a_total_is_chosen(on_server):
    anna = on_server.visitor(PHONE)
    start_pad(anna, on_server.url, "Anna", "Béla")
    anna.press("form [type=submit]")
    end_deal(anna, "7H", mode=0, knocker=0)
    deadwood, loose = (anna.find(f"dialog input[type={kind}]") for kind in ("number", "text"))
    for knock in ("1", "0"):
        loose.fill("")
        deadwood.fill(knock)
        expect(anna.button("0")).to_be_enabled()
        key_in(anna, "84")
        expect(anna.button("0")).to_be_disabled()
        expect(anna.find(".reading")).to_have_text("2 cards: 8 + 4 = 12")
        expect(anna.find(".outcome")).to_have_text("+25 : −12")

    def switch(way, text):
        anna.page.get_by_label(way).check()
        expect(loose).to_have_value(text)

    switch("As a total", "12")
    deadwood.fill("4")
    anna.press(anna.button("Save"))
    expect(anna.find("dialog .error")).to_contain_text("a total is not enough")
    switch("Card by card", "8 4")
    deadwood.fill("0")
    switch("As a total", "12")
    anna.press(anna.button("Erase the last value"))
    key_in(anna, "5")
    expect(anna.find(".reading")).to_have_text("A total of 15")
    save(anna)
    totals(anna, "25", "−15")
    end_deal(anna, "7H", mode=0, knocker=0)
    expect(anna.page.get_by_label("Card by card")).to_be_checked()


def test_the_cards_fit_a_finger_and_a_slow_double_tap_picks_none(on_server, visitor):
    anna = visitor((320, 568), real_time=True)
    start_pad(anna, on_server.url, "Anna", "Béla")
    # A tap so soon, and so near the first page's link, would be taken for a double tap.
    anna.find("form [type=submit]").press("Enter")
    finger, cell = Finger(anna), anna.find(".card-grid [value=AH]")
    cell.press("ArrowUp")
    expect(anna.find(".card-grid [value='8D']")).to_be_focused()
    assert layout_faults(anna.page, [{"width": 340, "height": 568}]) == []
    cell.press("Enter")
    change = middle(anna.button("Change the upcard"))
    finger.tap(change)
    expect(cell).to_be_visible()
    finger.tap(change, after=5)
    expect(anna.find(".again")).to_be_visible()
    expect(cell).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize(
    ("locale", "refusal"),
    [
        ("en-GB", "Loose cards add up to 98 at most, not 99."),
        ("hu", "A különálló lapok összege legfeljebb 98 lehet, nem 99."),
    ],
)
def test_a_total_that_is_too_high_is_refused_as_a_total(on_server, locale, refusal):
    anna = on_server.visitor(PHONE, locale)
    anna.page.goto(Pad(on_server, rows=1).url)
    anna.press(".sheet button")
    anna.find("dialog input[type=text]").fill("99")
    expect(anna.find("dialog .error")).to_have_text(refusal)


def test_a_follower_sees_what_changed_and_prints_the_day_of_play(on_server, visitor):
    pad, bela = Pad(on_server, rows=2), visitor(PHONE, "en-US", timezone_id="UTC")
    played = datetime.fromtimestamp(pad.view()["rows"][1]["time"], UTC)
    bela.page.clock.set_fixed_time(played + timedelta(days=400))
    bela.page.goto(on_server.ask("/pad/link", pad.key)["url"])
    rows(bela, 2)
    pad.write(1, "7")
    pad.edit(type="remove", index=0)
    told = ["Deal 1 was removed: +25 : −9", "Deal 2 was corrected: +25 : −9 → +25 : −7"]
    expect(bela.find(".revisions p")).to_have_text(told)
    expect(bela.find(".sheet tbody th")).to_contain_text("corrected")
    expect(bela.find("p.printed")).to_have_text(f"{played:%B} {played.day}, {played.year}")


def test_a_printed_sheet_explains_its_struck_rows_and_marks_no_row(on_server):
    anna, pad = on_server.visitor(PHONE), Pad(on_server, rows=3)
    pad.edit(type="write", index=3, deal={"upcard": "TC", "finish": None})
    pad.write(4, "9")
    pad.write(3, "9")
    anna.page.goto(pad.url)
    row = anna.find(".sheet button").first
    row.focus()
    expect(row).to_have_css("outline-style", "solid")
    anna.page.emulate_media(media="print")
    expect(row).to_have_css("outline-style", "none")
    expect(anna.find("caption")).to_be_visible()
    struck = "The struck rows come after the match's end, and do not count."
    expect(anna.find("caption")).to_have_text(struck, use_inner_text=True)


def test_a_double_tap_undoes_once_and_a_lone_card_reopens_as_a_card(on_server, visitor):
    pad, anna = Pad(on_server, rows=3), visitor(PHONE, real_time=True)
    anna.page.goto(pad.url)
    rows(anna, 3)
    anna.button("Undo").scroll_into_view_if_needed()
    finger, undo = Finger(anna), middle(anna.button("Undo"))
    finger.tap(undo)
    rows(anna, 2)
    finger.tap(undo, after=0.2)
    anna.find(".sheet tbody tr button").first.press("Enter")
    expect(anna.page.get_by_label("Card by card")).to_be_checked()
    assert len(pad.view()["rows"]) == 2


def test_back_escape_and_a_tap_outside_close_only_the_top_dialog(carrier):
    anna, pad = carrier.visitor(PHONE), Pad(carrier, rows=1)
    page = anna.page
    page.goto(pad.url)
    anna.press(".sheet button")
    outside, escape = lambda: page.touchscreen.tap(1, 1), lambda: page.keyboard.press("Escape")
    for close in (page.go_back, escape, outside):
        anna.find("dialog input[type=text]").tap()
        # No control opens a dialog over another, so this one is pressed from beneath.
        anna.find("header [aria-label=Settings]").dispatch_event("click")
        expect(anna.find("dialog[open]")).to_have_count(2)
        close()
        expect(anna.find("dialog[open] h2")).to_have_text(["Deal 1"])
        page.wait_for_function("() => history.state.dialogs === 1")
    page.go_back()
    expect(anna.find("dialog")).to_have_count(0)
    assert page.url == pad.url
