"""Tests the coach and the guided deal on a phone."""

import re

from playwright.sync_api import expect

from ginromi import Match, Player, Record, Rules, parse_cards
from tests.browser.coach_tour import open_record, record_with_a_mistake, tap_cards
from tests.browser.layout import LAYOUT_FAULTS, SMALL_WINDOWS
from tests.browser.puzzle_tour import answer, shown_exercise
from tests.browser.tour import STACK
from tests.browser.visitor import PHONE
from tests.positions import played_match
from tests.server.process import Server

BOXES = "all => all.map(each => JSON.stringify(each.getBoundingClientRect()))"
LONGEST_REASON = (
    "Maradjon {9H}, menjen {KS}: az ellenfélnél van {KC}{KD}, ezért a másik lap szinte biztosan"
    " kellene neki, ez viszont alig, és így is kopoghatsz."
)


def wait_for_coach(anna, selector):
    """A browser's Python takes its time, the more so on a busy computer."""
    anna.find(selector).first.wait_for(timeout=600_000)


def repeat_the_worst_mistake(anna):
    """Miss the first drill, look at its review, and come back to the verdict."""
    # The worst mistake is drilled first, and it need not be of the costliest kind.
    worst = max(
        anna.find(".habit .moves li").all(),
        key=lambda row: int(re.search(r"\d+|$", row.locator(".graded").text_content())[0] or 0),
    )
    played = worst.locator("strong").text_content().replace("\ufe0e", "")
    action = played.partition(" ")[0].lower().rstrip(",")
    card = parse_cards(played[-3:]) if action in ("discard", "knock") else ""
    anna.press(".overall a.button")
    shown_exercise(anna)
    expect(anna.find(".badge")).to_have_text("From your match")
    answer(anna, f"{action} {card}")
    expect(anna.find(".solution")).to_contain_text("Comes back in 5 minutes")
    anna.press(".solution a")
    expect(anna.find(".decision .grade")).to_have_text(re.compile("Mistake|Blunder"))
    anna.page.go_back()
    expect(anna.find(".solution h2")).to_contain_text("Not this one")


def follow_a_hint(anna):
    """Ask at the first move, look at the other moves, and play the marked one."""
    anna.press(anna.button("Hint"))
    wait_for_coach(anna, ".hint .reason")
    expect(anna.find("dialog")).to_have_count(0)
    expect(anna.find(".hint")).not_to_contain_text("±")
    marked = anna.find(".actions .hinted")
    expect(anna.find(".hint[role=status]")).to_contain_text(f"Hint: {marked.inner_text()}")
    anna.press(".hint button")
    expect(anna.find(".advice-list li")).to_contain_text(["best", "±"])
    anna.press(anna.button("Close"))
    anna.press(marked)
    expect(anna.find(".hint, .hinted")).to_have_count(0)


def test_a_hint_then_habits_and_a_drill_unasked_then_a_review_and_the_trend(carrier):
    anna = carrier.visitor(PHONE)
    anna.start(carrier.url, deals=1)
    anna.in_deal()
    follow_a_hint(anna)
    anna.play_match()
    record = Record.parse(anna.download_record())
    assert len(record.hints) == 1
    at_the_table = anna.page.url
    anna.press(anna.page.get_by_role("link", name="Home").first)
    anna.open_choices(".to-practice")
    anna.press(".more [href$='/habits']")
    wait_for_coach(anna, ".habit")
    expect(anna.find(".overall")).to_contain_text("10 deals for a habit to show")
    expect(anna.find(".level-panel")).to_contain_text(
        re.compile(r"Play \d+ more deals? to find out")
    )
    repeat_the_worst_mistake(anna)
    anna.page.goto(at_the_table)
    anna.press(".open-review")
    points = record.match.standing.totals
    lead = f"{points[0] - points[1]:+}".replace("-", "−")
    wait_for_coach(anna, ".summary")
    expect(anna.find(".summary tbody td").first).to_have_text(lead)
    anna.page.goto(carrier.url)
    won = record.match.result.winner == 0
    expect(anna.find(".results tbody td")).to_have_text([str(int(won)), str(int(not won))])


def test_a_hint_moves_no_card_and_is_played_by_the_keyboard_as_it_was_given(visitor, tmp_path):
    def knock_with_the_ace(route):
        """Neither the card nor the melds are the ones that the Knock button would choose."""
        hint = route.fetch().json()
        runs = [[f"{rank}{suit}" for rank in "543"] for suit in "HDC"]
        hint["choices"][0]["move"] |= {"action": "knock", "card": "AS", "melds": runs}
        route.fulfill(json=hint | {"why": {"en": LONGEST_REASON}})

    anna = visitor(PHONE)
    page, cards = anna.page, anna.find(".hand .card, .pile > button, .board .button")
    with Server(tmp_path, stack=STACK) as server:
        anna.start(server.url)
        anna.press(anna.button("Take"))
        expect(anna.find(".knock [aria-disabled=false]")).to_be_visible()
        page.route("**/hints", lambda route: route.fulfill(status=409, json={"code": "stale"}))
        page.keyboard.press("h")
        expect(anna.find(".hint .error")).to_be_visible()
        page.route("**/hints", knock_with_the_ace)
        for window in SMALL_WINDOWS:
            page.keyboard.press("Escape")
            expect(anna.find(".hint, .hinted")).to_have_count(0)
            page.set_viewport_size(window)
            expect(anna.find(".two-rows")).to_have_count(int(window["width"] < window["height"]))
            before = cards.evaluate_all(BOXES)
            page.keyboard.press("h")
            expect(anna.card("AS")).to_have_accessible_name("ace of spades, Hint")
            assert cards.evaluate_all(BOXES) == before
            assert page.evaluate(LAYOUT_FAULTS, "100%") == []
        page.keyboard.press("k")
        expect(anna.find("dialog p .chip")).to_have_accessible_name("ace of spades")
        meld = anna.find(".layouts label:has(:checked) .group").first.locator(".card")
        assert len({card.get_attribute("aria-label").split()[-1] for card in meld.all()}) == 1


def test_a_saved_record_is_reviewed_stepped_through_and_tried_again(carrier):
    anna, record = carrier.visitor(PHONE), record_with_a_mistake().replace("Anna", "<b>Anna</b>")
    anna.page.goto(carrier.url)
    open_record(anna, record.replace("discard 5D", "discard 6D").encode())
    expect(anna.find(".more .error")).to_have_text(re.compile(r"Line \d+: .*6D.* not in the hand"))
    open_record(anna, record.replace("\n", "\r\n").encode("utf-16"))
    wait_for_coach(anna, ".summary")
    expect(anna.find(".summary thead")).to_contain_text("<b>Anna</b>")
    anna.press(anna.page.get_by_role("link", name="Home"))
    anna.press(anna.page.get_by_role("link", name="<b>Anna</b> – Medium bot"))
    expect(anna.find(".review-nav + .turning-points li")).to_have_count(3)
    anna.press(anna.find(".deals button").first)
    anna.press(anna.find(".review-nav + .turning-points button", has_text="Discard 5♦"))
    graded = re.compile(r"^Blunder \d+ points worse than the best move$")
    expect(anna.find(".decision .graded")).to_have_text(graded)
    expect(anna.find(".decision h2")).to_be_focused()
    anna.page.go_back()
    expect(anna.find(".course")).to_be_visible()
    anna.page.go_forward()
    expect(anna.find(".position .card")).to_have_count(21)
    expect(anna.find(".position .card.blunder")).to_have_accessible_name("5 of diamonds")
    expect(anna.find(".belief .held")).to_have_count(10)
    anna.press(anna.button("Next move"))
    expect(anna.find(".decision h2")).to_have_text("Medium bot: Draw")
    anna.page.reload()
    expect(anna.find(".decision h2")).to_have_text("Medium bot: Draw")
    anna.page.keyboard.press("ArrowLeft")
    expect(anna.find(".position .card.blunder")).to_have_accessible_name("5 of diamonds")
    expect(anna.find(".decision .reason")).to_contain_text("Knock now, discarding Q♠︎: ")
    anna.press(anna.page.get_by_role("link", name="Change this position"))
    wait_for_coach(anna, ".answer")
    expect(anna.find(".answer .reason")).to_be_in_viewport(ratio=1)
    expect(anna.find(".answer .card")).to_have_count(11)
    expect(anna.find(".assumed li")).to_have_text("The deal went as in the review.")
    expect(anna.page.get_by_label("Score before this deal")).to_have_value("0:0")
    played = anna.find(".answer li", has_text="compared").locator("strong")
    expect(played).to_have_text("Discard 5♦︎")
    anna.page.get_by_label("Compare with").select_option("discard 4H")
    expect(played).to_have_text("Discard 4♥︎", timeout=600_000)
    assert "played=discard+4H" in anna.page.url
    anna.press(anna.page.get_by_role("link", name="Back to the review"))
    anna.press(anna.button("Try again from here"))
    expect(anna.card("5D")).to_be_visible()
    assert anna.holds_eleven()
    anna.play_deal()
    expect(anna.find(".showdown .open-review")).to_be_visible()
    with anna.details():
        expect(anna.find("dialog .sum")).to_be_visible()
        expect(anna.find(".fair-mark")).to_have_count(0)
    anna.page.goto(f"{carrier.url}/review#")
    expect(anna.find(".error")).to_contain_text("The end of this link is missing.")


def test_a_position_is_tapped_and_typed_refused_by_name_and_kept_in_its_link(on_server):
    anna = on_server.visitor(PHONE)
    anna.page.goto(f"{on_server.url}/analyse")
    anna.press(anna.button("Ask the coach"))
    expect(anna.find(".error")).to_have_text("Enter the hand first.")
    anna.find(".typing input").fill("spades A 2 3, 4h 4d 8h 9h 2c 4h")
    expect(anna.find(".typing .error")).to_contain_text("4H (4 of hearts) is given twice")
    anna.press(anna.button("Ask the coach"))
    expect(anna.find(".error")).to_have_count(1)
    error, button = (anna.find(each).bounding_box() for each in (".error", ".ask"))
    assert 0 < error["y"] < error["y"] + error["height"] <= button["y"]
    anna.find(".typing input").fill("spades A 2 3, 4h 4d 8h 9h 2c 6d")
    expect(anna.find(".parts label").first).to_contain_text("Hand (9)")
    tap_cards(anna, "KC QC QC", "form")
    anna.press(anna.button("Ask the coach"))
    expect(anna.find(".error")).to_have_text("Name the upcard, since it sets the knock limit.")
    expect(anna.find(".parts input").nth(1)).to_be_checked()
    tap_cards(anna, "5C 6C", "form")
    anna.find(".parts input").nth(2).check()
    tap_cards(anna, "8H", "form")
    expect(anna.find("form [role=alert] > span")).to_have_text("8♥︎ is already in your hand.")
    anna.press(anna.button("Move it here"))
    expect(anna.find(".parts label").first).to_contain_text("Hand (9)")
    tap_cards(anna, "7H", "form")
    anna.find(".parts input").first.check()
    tap_cards(anna, "8H", "form")
    anna.find("[name=stock]").fill("20.5")
    anna.press(anna.button("Ask the coach"))
    expect(anna.find(".error")).to_have_text('Stock: "20.5" is not a whole number.')
    anna.find("[name=stock]").fill("")
    expect(anna.find(".error")).to_have_count(0)
    anna.press(anna.button("Ask the coach"))
    expect(anna.find(".reason")).to_contain_text("Take 7♥︎")
    expect(anna.find(".assumed")).to_contain_text("Cards in the stock: 21–29.")
    link, figures = anna.find(".copy input").input_value(), anna.find(".advice-list").inner_text()
    assert link.endswith("/analyse#hand=AS+2S+3S+4H+4D+9H+2C+6D+KC+8H&upcard=6C&top=7H")
    bela = on_server.visitor(PHONE)
    bela.page.goto(link.replace("7H", "QD"))
    expect(bela.find(".reason")).to_contain_text("Q♦︎")
    bela.page.goto(link)
    expect(bela.find(".advice-list")).to_have_text(figures, use_inner_text=True)
    bela.page.goto(f"{link}&stock=31")
    expect(bela.find(".assumed li").first).to_contain_text("The opponent took the upcard, 6♣︎")
    assumed, reason = (bela.find(each).bounding_box() for each in (".assumed", ".reason"))
    assert 0 < assumed["y"] < reason["y"] < PHONE[1]
    bela.press(bela.button("Nobody took it"))
    expect(bela.find(".assumed")).not_to_contain_text("upcard")
    assert bela.page.url.endswith("&passed=6C&stock=30")
    bela.press(bela.button("Give the score"))
    expect(bela.find("[name=score]")).to_be_focused()


def test_a_comparison_that_gets_no_answer_says_so_and_can_be_asked_again(on_server):
    anna = on_server.visitor(PHONE)
    anna.page.goto(f"{on_server.url}/analyse#hand=AS+2S+3S+4H+4D+8H+9H+2C+6D+KC+7H&upcard=6C")
    compare = anna.page.get_by_label("Compare with")
    compare.scroll_into_view_if_needed()
    anna.page.route("**/api/analys*", lambda route: route.abort(), times=1)
    compare.select_option("discard 4H")
    expect(anna.find(".answer .error")).to_be_in_viewport()
    expect(compare).to_have_value("")
    compare.select_option("discard 4H")
    expect(anna.find(".answer li", has_text="compared")).to_contain_text("Discard 4♥︎")
    expect(anna.find(".error")).to_have_count(0)


def test_the_guided_deal_waits_for_the_move_that_it_teaches_and_keeps_its_place(on_server):
    anna = on_server.visitor(PHONE)
    anna.page.goto(f"{on_server.url}/learn")
    anna.press(anna.button("Take"))
    expect(anna.find(".guide")).to_contain_text("Read this first")
    for _ in range(3):
        anna.press(anna.button("Next"))
    anna.press(anna.button("Pass"))
    expect(anna.find(".guide")).to_contain_text("Not this time.")
    anna.press(anna.button("Take"))
    anna.pick("4S")
    anna.press(anna.button("Discard"))
    expect(anna.find(".guide")).to_contain_text("Not this time. The limit stays 7.")
    assert anna.holds_eleven()
    anna.page.reload()
    expect(anna.find(".guide")).to_contain_text("The limit stays 7.")
    anna.press(anna.page.get_by_role("link").first)
    anna.find(".to-practice").wait_for()
    anna.page.go_back()
    expect(anna.find(".guide")).to_contain_text("The limit stays 7.")
    anna.press(anna.button("Begin again"))
    expect(anna.find(".guide")).to_contain_text("Your aim is")
    expect(anna.find(".hand .card")).to_have_count(10)


def test_a_review_stands_still_while_a_deal_is_played_on_the_device(standalone):
    anna = standalone.visitor(PHONE)
    long_match = played_match(Match(Rules(target=None, deals=20)), seed=1)
    open_record(anna, str(Record(long_match, (Player("Anna"), Player("Béla")))).encode())
    wait_for_coach(anna, ".loading progress")
    anna.until(lambda: anna.find(".loading progress").evaluate("bar => bar.value"))
    key = re.search(r"/review#(\w+)", anna.page.url)[1]

    def progress():
        return sum(deal["progress"] for deal in anna.ask("/review", key)["deals"])

    anna.start(standalone.url)
    anna.in_deal()
    before = progress()
    anna.play_to_my_discard()
    anna.move()
    anna.in_deal()
    assert 0 < before == progress() < 20
    anna.go_home()
    anna.until(lambda: progress() > before)
