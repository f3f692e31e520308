"""A seat that talks to the server as the page does, and keeps all that it is sent."""

import json

import httpx
from websockets.sync.client import connect

from benchmarks.rig.seat import next_message, whole


def request(server, method, path, secret=None, **options):
    headers = options.pop("headers", {}) | ({"Authorization": f"Bearer {secret}"} if secret else {})
    with httpx.Client(trust_env=False, verify=False, timeout=180) as client:
        return client.request(method, server.url + path, headers=headers, **options)


def open_socket(server, table, **options):
    address = f"{server.url.replace('http', 'ws')}/api/tables/{table}/socket"
    return connect(address, proxy=None, **{"max_queue": None} | options)


class Seat:
    def __init__(self, server, key):
        self.server, self.table, self.secret = server, key["table"], key["secret"]
        self.heard, self.socket, self.now = [], None, None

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
            self.now = whole(self.now, json.loads(self.heard[-1]))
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
        if message:
            self.send(**message)
        return [each["code"] for each in self.drain() if each["type"] == "problem"]

    def next_message(self):
        return next_message(self.now)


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


def bots_turn(now):
    return now["deal"] and not now["deal"]["showdown"] and now["deal"]["turn"] == 1


def my_move(now):
    return now["deal"] and now["deal"]["pick_ups"]
