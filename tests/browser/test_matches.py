import re

from playwright.sync_api import expect

from ginromi import Record
from tests.browser.visitor import LAN_NAME, PHONE, play_deal_together
from tests.server.process import Server


def test_a_match_against_a_bot_by_touch_in_hungarian(carrier):
    anna = carrier.visitor(PHONE, locale="hu-HU")
    anna.start(carrier.url, deals=2)
    anna.in_deal()
    expect(anna.page).to_have_title("● Te jössz · Gin römi")
    expect(anna.find(".limit")).to_contain_text("Kopogási határ")
    while anna.in_deal():
        anna.move()
    anna.play_match()
    match = Record.parse(anna.download_record()).match
    totals = [str(total).replace("-", "−") for total in match.standing.totals]
    expect(anna.find(".final-score dd")).to_have_text(totals)
    checked = 0 if carrier.standalone else len(match.deals)
    with anna.details():
        expect(anna.find(".verdict")).to_have_count(checked)
        expect(anna.find(".verdict.fair")).to_have_count(checked)

    anna.press(anna.button("Visszavágó"))
    expect(anna.find(".board.my-turn")).to_be_visible()
    anna.page.goto(carrier.url)
    outcome = "Vesztettél" if match.result.winner else "Nyertél"
    expect(anna.find(".rows .state")).to_have_text(["Te jössz", outcome])
    anna.press(anna.button("English"))
    anna.page.reload()
    expect(anna.find(":is(.list, .results) h2")).to_have_text(
        ["Unfinished matches", "Your results", "Past matches"]
    )
    expect(anna.find("html")).to_have_attribute("lang", "en")
    expect(anna.find(".devices")).to_have_count(0 if carrier.standalone else 1)

    anna.press(anna.find(".rows .icon-button").first)
    anna.press(anna.button("Remove"))
    expect(anna.find(".rows li")).to_have_count(1)
    anna.press(".rows a")
    expect(anna.find(".match-end")).to_be_visible()
    expect(anna.button("Play again")).to_have_count(0)
    anna.press(anna.button("See the last deal"))
    anna.press_continue()
    expect(anna.find(".match-end")).to_be_visible()


def test_a_stranger_sees_nobodys_matches(server, visitor):
    anna, stranger = visitor(), visitor()
    anna.start(server.url)
    stranger.page.goto(server.url)
    expect(stranger.button("Play")).to_be_visible()
    expect(stranger.find(".rows")).to_have_count(0)


def test_two_friends_on_a_lan_over_plain_http(tmp_path, visitor):
    with Server(tmp_path, "--lan") as server:
        assert "On the local network: http://" in server.log()
        assert "▄" in server.log()
        anna, bela, name = visitor(), visitor(PHONE), "<img src=x onerror=alert(1)>"
        anna.start(f"http://{LAN_NAME}:{server.port}", deals=1, name="Anna")
        assert anna.page.evaluate("[isSecureContext, crypto.subtle]") == [False, None]
        link = anna.link()
        expect(anna.find(".ticket .notice")).to_have_count(0)
        anna.press(anna.button("Copy"))
        expect(anna.button("Copied")).to_be_visible()
        bela.join(link, name)
        expect(anna.find(".opponent .who")).to_have_text(f"{name}connected")

        late = visitor()
        late.page.goto(link)
        expect(late.find(".error")).to_contain_text("used already")
        bela.page.goto("about:blank")
        expect(anna.find(".opponent .presence")).to_have_text("not connected")
        bela.page.goto(link)

        while not anna.find(".match-end").count():
            play_deal_together(anna, bela)
            for each in (anna, bela):
                each.expect_mark("Fair deal")
                each.press_continue()
            for each in (anna, bela):
                expect(each.find(".showdown")).to_have_count(0)
        bela.press(bela.page.get_by_role("link", name="Home").last)
        anna.press(anna.button("Play again"))
        expect(anna.find(".friend-status")).to_have_text(
            "You have offered a rematch. not connected"
        )
        bela.press(bela.find(".waiting").get_by_role("link", name="Rematch offered").first)
        expect(bela.find(".notice")).to_contain_text("Anna would like a rematch.")
        bela.press(bela.button("No, thanks"))
        expect(anna.find(".notice")).to_contain_text(f"{name} declined the rematch.")
        anna.press(anna.button("Play again"))
        expect(bela.find(".notice")).to_be_visible()
        bela.press(bela.button("Play again"))
        for each in (anna, bela):
            expect(each.find(".hand .card")).to_have_count(10)
        bela.page.goto(link)
        expect(bela.page).to_have_url(anna.page.url)


def test_a_whole_match_with_the_keyboard_alone(on_server):
    anna = on_server.visitor()
    keys = anna.page.keyboard

    def tab_to(target):
        target.wait_for()
        for _ in range(40):
            if target.evaluate("element => element === document.activeElement"):
                return
            keys.press("Tab")
        raise AssertionError(f"Tab does not reach {target}")

    anna.page.goto(on_server.url)
    tab_to(anna.find(".chosen"))
    keys.press("Enter")
    tab_to(anna.page.get_by_label("Deals at most"))
    keys.type("1")
    keys.press("Enter")
    while not anna.find(".match-end").count():
        while anna.in_deal():
            if not anna.holds_eleven():
                keys.press("p" if anna.button("Pass").count() else "d")
            elif anna.can_knock():
                keys.press("k")
                expect(anna.find("dialog .gold")).to_be_focused()
                keys.press("Enter")
            else:
                expect(anna.find(".hand .new")).to_be_focused()
                hand, new_card = anna.hand(), anna.find(".new").get_attribute("data-card")
                for _ in range(hand.index(anna.worst_card()) - hand.index(new_card)):
                    keys.press("ArrowRight")
                keys.press("Enter")
                expect(anna.find(".hand [aria-pressed=true]")).to_have_count(1)
                keys.press("Enter")
        expect(anna.find(".showdown h2")).to_be_focused()
        tab_to(anna.find(".showdown .primary[aria-disabled=false]"))
        keys.press("Enter")
        expect(anna.find(".showdown")).to_have_count(0)
    expect(anna.find(".match-end h2")).to_have_text(re.compile("wins? the match"))


def read_the_rules(visitor):
    visitor.press(visitor.button("Rules"))
    expect(visitor.find("dialog")).to_contain_text("There is no knocking: only gin wins a deal.")
    expect(visitor.find("dialog .example .won")).to_have_text(["+64"])
    visitor.press(visitor.button("Close"))


def test_house_rules_reach_the_table_and_resigning_asks_first(on_server):
    anna = on_server.visitor()
    anna.page.goto(on_server.url)
    anna.open_choices()
    anna.page.get_by_label("Oklahoma").check()
    anna.page.get_by_label("Easy").check()
    anna.page.get_by_label("Points to win").fill("")
    anna.press("summary")
    anna.page.get_by_label("Knock limit").select_option("0")
    anna.page.get_by_label("For gin").fill("40")
    anna.press(anna.button("Close"))
    read_the_rules(anna)
    anna.press(anna.button("Play"))
    expect(anna.find(".limit strong")).to_have_text("gin only")
    read_the_rules(anna)
    anna.press(anna.button("Menu"))
    anna.press(anna.button("Resign"))
    expect(anna.button("Play on")).to_be_focused()
    anna.press(anna.button("Resign"))
    expect(anna.find(".match-end")).to_contain_text("Easy bot wins the matchYou resigned.")
    record = Record.parse(anna.download_record())
    assert (str(record.match.rules), record.match.deals) == (
        "oklahoma:knock_limit=0,gin_bonus=40,target=none",
        (),
    )


def test_a_limit_on_new_matches_says_how_long_to_wait(strict_server, visitor):
    anna, server = visitor(), strict_server
    anna.start(server.url)
    anna.in_deal()
    for name in ("Menu", "Resign", "Resign", "Play again"):
        anna.press(anna.button(name))
    expect(anna.find(".error")).to_contain_text("Try again in 60 minutes.")
    anna.page.goto(server.url)
    anna.press(anna.button("Play"))
    expect(anna.find(".error")).to_contain_text("Try again in 60 minutes.")


def test_an_option_that_no_longer_applies_is_hidden_and_reset(on_server):
    anna = on_server.visitor()
    anna.page.goto(on_server.url)
    anna.open_choices()
    anna.press("summary")
    anna.page.get_by_label("Points", exact=True).check()
    anna.page.get_by_label("Difference").check()
    expect(anna.page.get_by_label("Whole cards")).to_have_count(0)
    expect(anna.find("summary")).to_have_text("House rules (1 changed)")
    anna.press(anna.button("Deal"))
    anna.in_deal()
    anna.press(anna.button("Menu"))
    assert str(Record.parse(anna.download_record()).match.rules) == "romi:scoring=difference"


def test_a_host_on_the_first_page_hears_of_a_friend_and_can_cancel_an_invitation(server, visitor):
    anna, bela = visitor(), visitor()
    anna.start(server.url, name="Anna")
    cancelled = anna.link()
    anna.press(anna.button("Cancel the invitation"))
    anna.page.wait_for_url(f"{server.url}/")
    bela.page.goto(cancelled)
    expect(bela.find(".error")).to_contain_text("has been cancelled")

    anna.start(server.url, name="Anna")
    link = anna.link()
    anna.page.goto(server.url)
    expect(anna.find(".matches .state")).to_have_text(["Invitation open"])
    # The first look at the invitation meets no network.
    bela.page.route("**/tickets/look", lambda route: route.abort(), times=1)
    bela.join(link)
    expect(bela.find(".no-deal-yet")).to_contain_text("dealt when Anna next opens this match")
    expect(anna.page).to_have_title("● Your turn · Gin römi")

    anna.context.set_offline(True)
    anna.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(anna.find(".stale")).to_contain_text("No connection to the server. This page is as")
    anna.context.set_offline(False)
    anna.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(anna.find(".stale")).to_have_count(0)
    anna.press(".first a")
    expect(bela.find(".hand .card")).to_have_count(10)
