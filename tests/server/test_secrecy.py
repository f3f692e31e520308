"""Every byte that one seat can get, by every route, against what it may know at that moment."""

import json
import re

from ginromi import Deal, Record
from tests.server.client import Seat, play, request

CARD = re.compile(r"(?<![\w/+%-])[A2-9TJQK][CDHS](?![\w/+%-])")
ROUTES = {
    "/api/setup",
    "/api/tables",
    "/api/tables/{name}",
    "/api/tables/{name}/record",
    "/api/tables/{name}/tickets",
    "/api/tables/{name}/hints",
    "/api/tables/{name}/reviews",
    "/api/tickets/look",
    "/api/tickets/claim",
    "/healthz",
}
# These know no table: only a record, a pad or the fixed lesson.
OTHER_ROUTES = {
    "/api/reviews",
    "/api/review",
    "/api/review/deals/{number}",
    "/api/review/deals/{number}/retries",
    "/api/lesson",
    "/api/pads",
    "/api/pad",
    "/api/pad/edits",
    "/api/pad/referee",
    "/api/pad/link",
    "/api/pad/csv",
    "/api/cards",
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

    def try_every_route():
        bela.send(type="move", position=bela.now["position"], move="knock AC: 2C 3C 4C")
        refusals = [each for each in bela.drain() if each["type"] == "problem"]
        ticket = bela.ask("POST", "/tickets", json={"purpose": "move"})
        answers = [
            ticket,
            bela.ask("GET"),
            bela.ask("POST", "/hints", json={"position": bela.now["position"]}),
            request(server, "POST", "/api/tickets/look", json=ticket.json()),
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
            known, over = may_know(deals[view["number"] - 1], len(view["history"]), seat=1)
            finished = view["number"] - (not over)
        assert set(CARD.findall(text)) <= known
        assert anna.secret not in text
        for deal in deals[finished:]:
            for secret in (deal.shuffle.secret, deal.shuffle.added[0]):
                assert secret.hex() not in text + (record or "")
        if record:
            assert Record.parse(record).match.deals == deals[:finished]
    assert any(set(CARD.findall(text)) for _, text, _ in sent)
