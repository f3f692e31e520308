"""Two players who pass one phone between them."""

from playwright.sync_api import expect

from ginromi import Record
from tests.browser.visitor import PHONE


def is_covered(phone):
    expect(phone.find(".hand-over")).to_be_visible()
    return phone.find(".hand, [data-card]").count() == 0


def test_no_hand_shows_until_its_player_asks_and_the_match_ends_like_any_other(carrier):
    phone = carrier.visitor(PHONE)
    phone.start_on_one_phone(carrier.url, "Anna", "Béla", deals=1)
    hands = {}
    for _ in range(4):
        assert is_covered(phone)
        name = phone.find(".hand-over h2").inner_text()
        phone.press(phone.button("Show my cards"))
        phone.in_deal()
        hands.setdefault(name, set(phone.hand()))
        phone.play_turn()
    assert not hands["Anna to play"] & hands["Béla to play"]

    def back_and_forward():
        phone.page.go_back()
        phone.page.go_forward()

    def switch_apps():
        phone.page.evaluate(
            "document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))"
        )

    for interrupt in phone.page.reload, back_and_forward, switch_apps:
        phone.press(phone.button("Show my cards"))
        expect(phone.find(".hand .card")).to_have_count(10)
        interrupt()
        assert is_covered(phone)

    phone.play_match()
    record = Record.parse(phone.download_record())
    assert [player.name for player in record.players] == ["Anna", "Béla"]
    expect(phone.find(".match-end h2")).to_contain_text(
        record.players[record.match.result.winner].name
    )
