"""Taking back and the warning before a blunder, as a player meets them."""

from playwright.sync_api import expect

from ginromi import Record
from ginromi.notation.record.aids import AidKind, count_aids
from tests.browser.visitor import PHONE


def switch_warnings(anna):
    anna.press(anna.button("Menu"))
    anna.press(anna.button("Settings"))
    anna.page.get_by_text("Warn me before a blunder").click()
    anna.press(anna.button("Close"))


def break_melds_until_warned(anna):
    """The coach does not call every broken meld a blunder."""
    while anna.in_deal() and not anna.find("dialog").count():
        if anna.holds_eleven() and anna.find(".hand .melded").count():
            anna.pick(anna.find(".hand .melded").nth(1).get_attribute("data-card"))
            anna.press(".actions button")
        else:
            anna.move()


def test_a_warned_discard_can_be_thought_over_played_and_taken_back(carrier):
    anna = carrier.visitor(PHONE)
    anna.start(carrier.url, deals=1)
    take_back = anna.button("Take back")
    expect(take_back).to_be_disabled()
    switch_warnings(anna)
    break_melds_until_warned(anna)
    hand = sorted(anna.hand())
    anna.press(anna.button("Think again"))
    assert sorted(anna.hand()) == hand
    anna.press(".actions button")
    anna.press(anna.button("Play it anyway"))
    expect(anna.find(".actions .draw-or-pass")).to_be_enabled()
    anna.page.reload()
    anna.press(take_back)
    expect(anna.find(".hand .card")).to_have_count(11)
    expect(take_back).to_be_disabled()
    assert sorted(anna.hand()) == hand

    switch_warnings(anna)
    anna.play_match()
    record = Record.parse(anna.download_record())
    assert [count_aids(record.aids, kind) for kind in AidKind] == [0, 1, 1]
