from playwright.sync_api import expect

from tests.browser.visitor import PHONE, play_deal_together
from tests.server.client import request
from tests.server.process import Server


def test_a_reload_and_a_second_tab_show_the_same_position(server, visitor):
    anna = visitor()
    anna.start(server.url)
    anna.play_to_my_discard()
    hand, first = anna.hand(), anna.page
    first.reload()
    anna.in_deal()
    assert anna.hand() == hand

    anna.page = anna.context.new_page()
    anna.page.goto(first.url)
    anna.in_deal()
    assert anna.hand() == hand
    anna.play_deal()
    first.reload()
    first.locator(".open-details").click()
    expect(first.locator(".fair-mark")).to_have_text("Fair deal")
    anna.expect_mark("Fair deal")
    anna.press_continue()
    expect(first.locator(".board")).to_be_visible()


def test_a_killed_server_resumes_on_the_bots_turn(tmp_path, visitor):
    with Server(tmp_path, bot_pause=60_000) as server:
        anna = visitor(PHONE)
        anna.start(server.url)
        anna.find(".board").wait_for()
        if anna.has_a_move():
            anna.move()
        expect(anna.find(".prompt")).to_contain_text("Medium bot is playing")
        hand = anna.hand()
        server.kill()
        expect(anna.find(".reconnecting")).to_be_visible()
        server.bot_pause = 0
        server.start()
        expect(anna.find(".reconnecting")).to_have_count(0)
        anna.in_deal()
        assert anna.hand() == hand or anna.find(".showdown").count()
        anna.play_deal()
        anna.expect_mark("Fair deal")


def test_moves_show_at_once_and_are_sent_again_after_a_dead_socket(server, visitor):
    anna, socket = visitor(), {"dead": False}

    def relay(page_side):
        socket["dead"], server_side = False, page_side.connect_to_server()
        page_side.on_message(lambda message: socket["dead"] or server_side.send(message))

    anna.page.route_web_socket("**/socket", relay)
    anna.start(server.url)
    while anna.in_deal() and not anna.button("Draw").count():
        anna.move()

    socket["dead"] = True
    anna.button("Draw").dblclick()
    expect(anna.card("??")).to_have_attribute("aria-label", "face-down card")
    expect(anna.find(".hand .new")).to_have_count(1)
    assert len(anna.hand()) == 11

    socket["dead"], card = True, anna.worst_card()
    anna.pick(card)
    anna.press(anna.button("Discard"))
    expect(anna.find(f'.pile [data-card="{card}"]')).to_be_visible()
    assert (socket["dead"], len(anna.hand())) == (True, 10)
    anna.page.reload()
    anna.in_deal()
    assert len(anna.hand()) != 11
    anna.play_deal()
    anna.expect_mark("Fair deal")


def test_a_cancel_that_arrives_after_the_friend_has_joined_resigns_nothing(server, visitor):
    anna, sockets = visitor(PHONE), []

    def relay(page_side):
        sockets.append(page_side)
        page_side.connect_to_server()

    anna.page.route_web_socket("**/socket", relay)
    anna.start(server.url, name="Anna")
    claim = {"token": anna.link().partition("#")[2], "claim": "a-claim-word", "name": "Béla"}
    anna.page.route("**/healthz", lambda route: route.abort())
    sockets[0].close()
    expect(anna.find(".reconnecting")).to_be_visible()
    assert request(server, "POST", "/api/tickets/claim", json=claim).is_success
    anna.press(anna.button("Cancel the invitation"))
    anna.page.unroute("**/healthz")
    expect(anna.find("dialog")).to_contain_text("too late to cancel the invitation")
    anna.press(anna.button("Close"))
    expect(anna.find(".no-deal-yet")).to_contain_text("Waiting for Béla")


def move_seat(old, new):
    old.press(old.button("Menu"))
    old.press(old.button("Move to another device"))
    new.join(old.find("dialog .ticket input").input_value())
    expect(old.find(".error")).to_have_text("Your seat has moved to another device.")
    old.press(old.page.get_by_role("link", name="Home"))
    expect(old.find(".devices")).to_be_visible()
    expect(old.find(".rows li")).to_have_count(0)


def test_a_seat_moves_in_mid_deal_and_the_new_device_checks_from_the_next(server, visitor):
    desk, phone = visitor(), visitor(PHONE)
    desk.start(server.url)
    desk.play_to_my_discard()
    hand = desk.hand()
    move_seat(desk, phone)
    phone.in_deal()
    assert phone.hand() == hand
    phone.play_deal()
    phone.expect_mark("Not checked here")
    phone.press_continue()
    expect(phone.find(".showdown")).to_have_count(0)
    phone.play_deal()
    phone.expect_mark("Fair deal")


def test_a_seat_moves_in_mid_shuffle(server, visitor):
    desk, phone, bela = visitor(), visitor(PHONE), visitor()
    desk.start(server.url, name="Anna")
    first_link = desk.link()
    expect(desk.find(".ticket .notice")).to_contain_text("ginromi serve --lan")
    desk.page.reload()
    assert desk.link() == first_link
    move_seat(desk, phone)
    bela.join(phone.link())
    play_deal_together(phone, bela)
    for each in (phone, bela):
        each.expect_mark("Fair deal")
