"""Talks to the server as a page does, with the cookie, and with a secret only if given one."""

from tests.server.client import Seat, open_socket, request


class Browser:
    def __init__(self, server, label="Test"):
        self.server, self.label, self.cookie = server, label, ""
        assert self.visit()["player"] is None

    def ask(self, method, path, secret=None, **options):
        headers = {"X-Requested-With": "ginromi"} | ({"Cookie": self.cookie} if self.cookie else {})
        answer = request(self.server, method, f"/api{path}", secret, headers=headers, **options)
        self.cookie = answer.headers.get("set-cookie", self.cookie).partition(";")[0]
        return answer

    def post(self, path, secret=None, **body):
        answer = self.ask("POST", path, secret, json=body)
        return answer.json() if answer.content else None

    def visit(self, **presented):
        return self.post("/player", label=self.label, **presented)

    def tables(self):
        return {each["table"]: each for each in self.visit()["matches"]}

    def new_table(self, **wanted):
        return self.post("/tables", **{"name": "Anna", "rules": "romi:deals=1"} | wanted)

    def invite(self, table, friend):
        token = self.post(f"/tables/{table}/tickets", purpose="invite")["token"]
        return friend.post("/tickets/claim", token=token, claim="a-claim-word", name="Béla")

    def new_link(self):
        return self.post("/player/links")["url"].partition("#")[2]

    def link(self, other):
        assert other.post("/player/links/use", token=self.new_link()) is None

    def seat(self, table):
        return CookieSeat(self, table)


class CookieSeat(Seat):
    def __init__(self, browser, table, origin=None):
        super().__init__(browser.server, {"table": table, "secret": None})
        self._options = {
            "origin": origin or browser.server.url,
            "additional_headers": {"Cookie": browser.cookie},
        }

    def __enter__(self):
        self.socket = open_socket(self.server, self.table, **self._options).__enter__()
        self.send(type="hello")
        self.receive()
        return self
