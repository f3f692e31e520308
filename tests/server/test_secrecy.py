"""Every byte that one seat can get, by every route, against what it may know at that moment."""

import json
import re
from itertools import product

from ginromi import Deal, Record
from ginromi.app.application import ROUTES
from ginromi.app.core.grants import PAD_KEY, pad_name
from ginromi.app.core.tokens import hashed
from tests.app.organiser import new_club
from tests.server.browser import Browser
from tests.server.client import Seat, my_move, play, request

CARD = re.compile(r"(?<![\w/+%-])[A2-9TJQK][CDHS](?![\w/+%-])")
AT_A_TABLE = [each for each in ROUTES if each.request.who == "table"]


def example(schema, values, definitions):
    """Make the least value that fits a JSON Schema. A field that `values` names gets that value."""
    if "$ref" in schema:
        return example(definitions[schema["$ref"].rpartition("/")[2]], values, definitions)
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return example(choices[-1], values, definitions)
    if "const" in schema or "enum" in schema:
        return schema.get("const") or schema["enum"][-1]
    if schema["type"] == "array":
        return [example(schema["items"], values, definitions)] * schema.get("minItems", 1)
    if schema["type"] == "object":
        return {
            name: values[name] if name in values else example(field, values, definitions)
            for name, field in schema["properties"].items()
            if name in schema.get("required", ()) or name in values
        }
    return {"string": "any-word", "integer": 0, "boolean": False, "null": None}[schema["type"]]


def ask(server, route, table, token, cookie=None, **values):
    """Make a declared request, with a body that is well formed."""
    body = None
    if route.body and route.body.annotation is not bytes:
        schema = route.body.annotation.model_json_schema()
        body = example(
            schema,
            values | ({"token": token[:64].replace(":", "-")} if token else {}),
            schema.get("$defs"),
        )
    path = re.sub(r"{\w+}", "1", route.request.path.replace("{name}", table))
    headers = {"X-Requested-With": "ginromi", "Cookie": cookie} if cookie else {}
    return request(server, route.request.method, f"/api{path}", token, json=body, headers=headers)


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


def test_the_server_has_no_route_that_the_table_of_requests_lacks(server):
    declared = {f"/api{each.request.path}" for each in ROUTES} | {"/healthz", "/readyz"}
    assert set(request(server, "GET", "/api/openapi.json").json()["paths"]) == declared


def test_a_seat_is_sent_no_card_and_no_secret_that_it_may_not_know_yet(server):
    sent = []  # (the snapshot at the time, the text, the record as downloaded then)
    browser = Browser(server)

    def try_every_route():
        bela.send(type="move", position=bela.now["position"], move="knock AC: 2C 3C 4C")
        refusals = [each for each in bela.drain() if each["type"] == "problem"]
        answers = [
            ask(server, each, bela.table, bela.secret, position=bela.now["position"])
            for each in AT_A_TABLE
            # The record has its own check, and the seat must outlast the match.
            if each.handler.__name__ != "record"
            and not (each.handler.__name__ == "remove_match" and bela.now["end"])
        ]
        ticket = bela.ask("POST", "/tickets", json={"purpose": "move"})
        answers += [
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
    club = post("/api/clubs", **new_club(["Titkos"]))["token"]
    before = owner.ask("GET").json()
    others = [
        None,
        Seat.new(server).secret,
        post("/api/pads", names=["C", "D"])["key"],
        owner.table,
    ]
    others += [*map(hashed, (owner.secret, ticket, review)), hashed(pad)[32:], pad_name(pad)]
    others += [PAD_KEY + pad_name(pad), hashed(club), hashed(f"club {club}")]
    for route, key, signed_in in product(ROUTES, others, (False, True)):
        who, cookie = route.request.who, Browser(server).cookie if signed_in else None
        values = {"position": before["position"], "key": hashed(review), "frame": 0}
        values |= {
            "seats": [key or "no-token"],
            "pads": [key or "no-token"],
            "clubs": [key or "no-token"],
        }
        answer = ask(server, route, owner.table, key, cookie, **values)
        for private in ("Titkos", owner.secret, ticket, review, pad, club):
            assert private not in everything(answer), route.request
        # A stranger's own pad is the one thing that its keys may open.
        may_ask = who == "anybody" or (who, signed_in) == ("player", True)
        if not (may_ask or (who, key) == ("pad", others[2])):
            assert answer.status_code == 403, (route.request, answer.text)
    assert owner.ask("GET").json() == before
    assert request(server, "GET", "/api/pad", pad).json()["position"] == 1
    assert post("/api/habits", matches=[{"key": hashed(review), "seat": 0}])["unreviewed"] == [0]
