"""Every byte that one seat can get, by every route, against what it may know at that moment."""

import json
import re

from ginromi import Deal, Record
from ginromi.app.core.tokens import hashed
from tests.server.browser import Browser
from tests.server.client import Seat, my_move, play, request

CARD = re.compile(r"(?<![\w/+%-])[A2-9TJQK][CDHS](?![\w/+%-])")
ROUTES = {
    "/api/setup",
    "/api/tables",
    "/api/tables/{name}",
    "/api/tables/{name}/record",
    "/api/tables/{name}/tickets",
    "/api/tables/{name}/hints",
    "/api/tables/{name}/reviews",
    "/api/tables/{name}/final-review",
    "/api/tickets/look",
    "/api/tickets/claim",
    "/api/tables/{name}/remove",
    "/api/player",
    "/healthz",
    "/readyz",
}
# These know no table: only a record, typed cards, a pad or the fixed lesson.
OTHER_ROUTES = {
    "/api/reviews",
    "/api/review",
    "/api/review/deals/{number}",
    "/api/review/deals/{number}/retries",
    "/api/review/deals/{number}/answers",
    "/api/analysis",
    "/api/habits",
    "/api/lesson",
    "/api/pads",
    "/api/examples",
    "/api/pad",
    "/api/pad/edits",
    "/api/pad/referee",
    "/api/pad/link",
    "/api/pad/csv",
    "/api/cards",
    "/api/player/links",
    "/api/player/links/look",
    "/api/player/links/use",
    "/api/player/devices/{device}/sign-out",
    "/api/player/delete",
}


def may_know(deal, moves, seat):
    """The cards that `seat` has held or seen face up after some moves, worked out from the deck."""
    position = Deal.from_deck(deal.deck, deal.rules, deal.dealer)
    known = {deal.upcard, *position.hands[seat]}
    for event in deal.history[:moves]:
        position = position.play(event.move)
        known |= {*position.hands[seat], *position.discards}
    if position.result:
        known |= set(position.hands[1 - seat])
    return set(map(str, known)), position.result is not None


def everything(response):
    return f"{response.headers.items()}\n{response.text}"


def test_this_test_knows_every_route(server):
    assert set(request(server, "GET", "/api/openapi.json").json()["paths"]) == ROUTES | OTHER_ROUTES


def test_a_seat_is_sent_no_card_and_no_secret_that_it_may_not_know_yet(server):
    sent = []  # (the snapshot at the time, the text, the record as downloaded then)
    browser = Browser(server)

    def try_every_route():
        bela.send(type="move", position=bela.now["position"], move="knock AC: 2C 3C 4C")
        refusals = [each for each in bela.drain() if each["type"] == "problem"]
        ticket = bela.ask("POST", "/tickets", json={"purpose": "move"})
        answers = [
            ticket,
            bela.ask("GET"),
            bela.ask("POST", "/final-review"),
            bela.ask("POST", "/hints", json={"position": bela.now["position"]}),
            request(server, "POST", "/api/tickets/look", json=ticket.json()),
            browser.ask("POST", "/player", json={"seats": [bela.secret]}),
            browser.ask("GET", f"/tables/{bela.table}"),
            request(server, "GET", "/api/setup"),
            request(server, "GET", "/healthz"),
            request(server, "GET", f"/t/{bela.table}"),
        ]
        if key := bela.ask("POST", "/reviews").json().get("key"):
            unfinished = f"/api/review/deals/{len(bela.now['sheet']) + 1}"
            assert request(server, "GET", unfinished, key).json()["code"] == "no_such_deal"
        # A refusal may repeat the cards that the seat itself sent.
        text = "\n".join([*map(everything, answers), re.sub("[A234]C", "", json.dumps(refusals))])
        sent.append((bela.now, text, bela.ask("GET", "/record").text))

    with Seat.new(server, rules="romi:deals=2") as anna:
        claimed = anna.claim(anna.ticket("invite"))
        with Seat(server, claimed.json()) as bela:
            sent.append((bela.now, everything(claimed), bela.ask("GET", "/record").text))
            anna.drain()
            play(anna, bela, after_each=try_every_route)
    sent += [
        (now, text, None) for text in bela.heard if (now := json.loads(text))["type"] == "snapshot"
    ]

    deals = Record.parse(anna.ask("GET", "/record").content).match.deals
    assert len(sent) > 2 * sum(len(deal.history) for deal in deals)
    for now, text, record in sent:
        known, finished = set(), 0
        if view := now["deal"]:
            moves = view["history_from"] + len(view["history"])
            known, over = may_know(deals[view["number"] - 1], moves, seat=1)
            finished = view["number"] - (not over)
            if last := now["last_deal"]:
                known |= may_know(deals[last["number"] - 1], None, seat=1)[0]
        assert set(CARD.findall(text)) <= known
        assert anna.secret not in text
        for deal in deals[finished:]:
            for secret in (deal.shuffle.secret, deal.shuffle.added[0]):
                assert secret.hex() not in text + (record or "")
        if record:
            assert Record.parse(record).match.deals == deals[:finished]
    assert any(set(CARD.findall(text)) for _, text, _ in sent)


def test_on_every_route_a_stranger_gets_nothing_private_whatever_key_it_brings(server):
    def post(path, **body):
        return request(server, "POST", path, json=body).json()

    with Seat.new(server, name="Titkos", bot="simple", rules="romi:deals=2") as owner:
        play(owner, until=lambda now: now["sheet"] and my_move(now))
    ticket, review = owner.ticket("move"), owner.ask("POST", "/reviews").json()["key"]
    pad = post("/api/pads", names=["Titkos", "B"])["key"]
    before = owner.ask("GET").json()
    others = [None, "", Seat.new(server).secret, post("/api/pads", names=["C", "D"])["key"]]
    others += [owner.table, hashed(owner.secret), hashed(ticket), hashed(review), hashed(pad)[32:]]
    bodies = {
        "NewTicket": {"purpose": "move"},
        "AskHint": {"position": before["position"]},
        "Answer": {"frame": 0, "move": "take"},
        "AskHabits": {"matches": [{"key": hashed(review), "seat": 0}]},
        "Retry": {"seat": 0, "frame": 0, "name": "X"},
        "PadChange": {"position": 1, "edit": {"type": "undo"}},
        "PadDeal": {"upcard": "7H", "finish": None},
    }
    refused = set()
    for path, methods in request(server, "GET", "/api/openapi.json").json()["paths"].items():
        [(method, about)] = methods.items()
        body = next((each for name, each in bodies.items() if f"/{name}'" in str(about)), None)
        for key in others:
            if path.startswith("/api/tickets"):
                body = {"token": key or "no-token"} | (
                    {"claim": "a" * 8} if "claim" in path else {}
                )
            answer = request(
                server, method, path.format(name=owner.table, number=1, device="x"), key, json=body
            )
            for private in ("Titkos", owner.secret, ticket, review, pad):
                assert private not in everything(answer)
            if "security" in about or path.startswith(("/api/tickets", "/api/player/")):
                # A stranger's own pad is the one thing that its keys may open.
                assert answer.status_code in (403, 410) or (key == others[3] and "/pad" in path)
                refused.add(path)
    public = {
        "/api/player",
        "/api/setup",
        "/api/examples",
        "/api/tables",
        "/api/reviews",
        "/api/pads",
        "/api/lesson",
        "/api/analysis",
        "/api/habits",
        "/api/cards",
    }
    assert refused == (ROUTES | OTHER_ROUTES) - public - {"/healthz", "/readyz"}
    assert owner.ask("GET").json() == before
    assert post("/api/habits", **bodies["AskHabits"])["unreviewed"] == [0]
