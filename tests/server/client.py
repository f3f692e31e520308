"""A seat that talks to the server as the page does, and keeps all that it is sent."""

import json
from hashlib import sha256

import httpx
from websockets.sync.client import connect


def request(server, method, path, secret=None, **options):
    headers = options.pop("headers", {}) | ({"Authorization": f"Bearer {secret}"} if secret else {})
    with httpx.Client(trust_env=False, verify=False) as client:
        return client.request(method, server.url + path, headers=headers, **options)


def open_socket(server, table, **options):
    address = f"{server.url.replace('http', 'ws')}/api/tables/{table}/socket"
    return connect(address, proxy=None, max_queue=None, **options)


class Seat:
    def __init__(self, server, key):
        self.server, self.table, self.secret = server, key["table"], key["secret"]
        self.heard, self.socket, self.bytes = [], None, {}

    @classmethod
    def new(cls, server, **wanted):
        return cls(
            server, request(server, "POST", "/api/tables", json={"name": "Anna"} | wanted).json()
        )

    def ticket(self, purpose):
        return self.ask("POST", "/tickets", json={"purpose": purpose}).json()["token"]

    def claim(self, token, claim="a-claim-word", name="Béla"):
        body = {"token": token, "claim": claim, "name": name}
        return request(self.server, "POST", "/api/tickets/claim", json=body)

    def invite(self):
        return Seat(self.server, self.claim(self.ticket("invite")).json())

    def ask(self, method, path="", **options):
        return request(
            self.server, method, f"/api/tables/{self.table}{path}", self.secret, **options
        )

    def __enter__(self):
        self.socket = open_socket(self.server, self.table).__enter__()
        self.send(type="hello", secret=self.secret)
        self.receive()
        return self

    def __exit__(self, *_):
        self.socket.close()

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def receive(self):
        self.heard.append(self.socket.recv(timeout=20))
        message = json.loads(self.heard[-1])
        if message["type"] == "snapshot":
            self.now = message
        return message

    def until(self, wanted):
        while not wanted(self.now):
            assert self.receive()["type"] == "snapshot", self.heard[-1]
        return self.now

    def drain(self):
        """All that was sent before now."""
        self.send(type="ping")
        return list(iter(self.receive, {"type": "pong"}))

    def refusal(self, **message):
        self.send(**message)
        return [each["code"] for each in self.drain() if each["type"] == "problem"]

    def next_message(self):
        """What this seat would send now: its part of the shuffle, or a greedy move."""
        seat, shuffle, deal = self.now["seat"], self.now["shuffle"], self.now["deal"]
        if shuffle:
            commitment, other = shuffle["commitment"], self.now["players"][1 - seat]
            mine = self.bytes.setdefault(
                commitment, sha256(f"{seat} {commitment}".encode()).digest()
            )
            if not shuffle["commitments"][seat]:
                return {
                    "type": "commit",
                    "commitment": commitment,
                    "value": sha256(mine).hexdigest(),
                }
            if not shuffle["revealed"][seat] and (shuffle["commitments"][1 - seat] or other["bot"]):
                return {"type": "reveal", "commitment": commitment, "value": mine.hex()}
            return None
        if deal["choices"]:
            best = min(deal["choices"], key=lambda choice: choice["leaves"]["deadwood"])
            move = f"{'knock' if best['knocks'] else 'discard'} {best['card']}"
        elif deal["pick_ups"]:
            melds = deal["after_take"] and deal["after_take"]["deadwood"] < deal["hand"]["deadwood"]
            move = "take" if melds else deal["pick_ups"][-1]
        else:
            return None
        return {"type": "move", "position": self.now["position"], "move": move}


def play(*seats, until=lambda now: now["end"], after_each=lambda: None):
    """Play every seat until the first one's snapshot is as wanted."""
    while not until(seats[0].now):
        position = seats[0].now["position"]
        for seat in seats:
            if message := seat.next_message():
                seat.send(**message)
                break
        for seat in seats:
            seat.until(lambda now, position=position: now["position"] > position)
        after_each()


def my_move(now):
    return now["deal"] and now["deal"]["pick_ups"]
