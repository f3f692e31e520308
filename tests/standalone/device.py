"""Uses the worker's entry point as the page does, with a dictionary in place of IndexedDB."""

import asyncio
import json

from benchmarks.rig.seat import next_message, whole
from ginromi.app.core.grants import pad_name
from ginromi.standalone.worker import Worker

KNOCK = {"by": "numbers", "knocker": 0, "deadwood": 5, "loose": "8 4 2"}


class Device:
    def __init__(self, rows=()):
        self.rows = {tuple(row[:3]): list(row) for row in rows}
        self.failure = None
        self.worker = Worker(self.call, bot_pause=0)

    def restarted(self):
        return Device(self.rows.values())

    async def call(self, method, arguments):
        await asyncio.sleep(0)
        rows = [self.rows[key] for key in sorted(self.rows)]
        match method, json.loads(arguments):
            case "write", [added, removed]:
                gone = [key for key in self.rows if list(key[:2]) in removed]
                taken = (self.rows.keys() - gone) & {tuple(row[:3]) for row in added}
                if taken or (self.failure and added):
                    return json.dumps({"error": self.failure or "stale"})
                for key in gone:
                    del self.rows[key]
                self.rows |= {tuple(row[:3]): row for row in added}
                return "{}"
            case "read", [kind, name, position]:
                found = [row for row in rows if row[:2] == [kind, name] and row[2] >= position]
            case "firstRow", [kind, name]:
                found = self.rows.get((kind, name, 0))
            case "firstRows" | "lastRows", [kind]:
                ordered = rows if method == "lastRows" else reversed(rows)
                found = list({row[1]: row for row in ordered if row[0] == kind}.values())
        return json.dumps({"value": found})

    async def file(self, url, token="", body=b""):
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        ok, answer = await self.worker.request(url, token, body)
        assert ok, answer
        return answer

    async def ask(self, *request, **options):
        return json.loads(await self.file(*request, **options))

    async def refusal(self, url, token="", body=b""):
        ok, answer = await self.worker.request(url, token, body)
        return None if ok else json.loads(answer)["code"]

    async def sit(self, table):
        seat = Seat(self.worker, table)
        await seat.until(lambda: seat.now or seat.problems)
        return seat

    async def new_match(self, bot="simple", rules="romi:deals=1"):
        key = await self.ask("/tables", body={"name": "Őrs", "bot": bot, "rules": rules})
        return await self.sit(key["table"])

    async def new_pad(self, rows=1):
        key = (await self.ask("/pads", body={"names": ["Őrs", "Béla"]}))["key"]
        for _ in range(rows):
            await self.write_row(key)
        return key

    async def write_row(self, key, upcard="7H"):
        pad = await self.ask("/pad", key)
        deal = {"upcard": upcard, "finish": KNOCK}
        edit = {"type": "write", "index": len(pad["rows"]), "deal": deal}
        return await self.ask("/pad/edits", key, {"position": pad["position"], "edit": edit})

    async def lists(self, **presented):
        return await self.ask("/player", body=presented)

    async def shows(self):
        """Give each listed table's and pad's position and totals, by its name or its key."""
        listed = await self.lists()
        keys = {pad_name(name): name for kind, name, _ in self.rows if kind == "pad_key"}
        rows = {keys[each["name"]]: each for each in listed["pads"]}
        seen = {key: await self.ask("/pad", key) for key in rows}
        for each in listed["matches"]:
            rows[each["table"]], seen[each["table"]] = (
                each,
                await self.ask(f"/tables/{each['table']}"),
            )
        in_list, opened = (
            {name: [now["position"], now["totals"]] for name, now in each.items()}
            for each in (rows, seen)
        )
        # A bot that is to move does so as soon as its table is looked at.
        assert all(in_list[name] == opened[name] or 1 in rows[name]["awaited"] for name in rows)
        return opened


class Seat:
    def __init__(self, worker, table):
        self.table, self.now, self.problems = table, None, []
        self.connection = worker.connect(table, self._receive)

    def _receive(self, text):
        message = json.loads(text)
        if message["type"] == "problem":
            self.problems.append(message["code"])
        else:
            self.now = whole(self.now, message)

    def send(self, message):
        self.connection.receive(json.dumps(message))

    async def until(self, check):
        while not check():
            await asyncio.sleep(0)

    async def step(self, message=None):
        """Send one message, and wait until there is another to send or the match is over."""
        position = self.now["position"]
        self.send(message or next_message(self.now))
        await self.until(lambda: self.now["position"] > position)
        await self.until(lambda: self.now["end"] or next_message(self.now))

    async def play(self, steps=1000):
        await self.until(lambda: self.now["end"] or next_message(self.now))
        for _ in range(steps):
            if not self.now["end"]:
                await self.step()
        return self
