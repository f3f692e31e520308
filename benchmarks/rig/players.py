"""Players who keep playing whatever happens to the server, and then check what it kept."""

import asyncio
import json
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import httpx
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from ginromi import Record
from ginromi.bots.audit import Finding, audit

from .seat import Json, ask, client, matches, new_cookie, new_table, next_message, sit, whole

REFUSED = "refused by the database"
_FINISH_SECONDS = 120


class AuditError(Exception):
    """The server has lost, doubled or changed a move."""


class AuditingPlayer:
    """Plays one seat, and remembers every move that it sent or was shown."""

    def __init__(self, key: Json, tally: Counter[str]) -> None:
        self._key, self._tally = key, tally
        self._position = 0
        self._last: Json | None = None
        self._shown: dict[int, list[Json]] = {}
        self._sent: dict[tuple[int, int], str] = {}

    async def play(self, url: str, pause: float) -> None:
        while True:
            with suppress(OSError, ConnectionClosed, InvalidHandshake):
                return await self._visit(url, pause)
            await asyncio.sleep(0.1)

    def check(self, record: Record) -> None:
        seat, deals = self._key["seat"], record.match.deals
        for number, shown in self._shown.items():
            kept = deals[number - 1].view(seat).history if number <= len(deals) else ()
            wanted = [(each["seat"], each["action"], each["card"]) for each in shown]
            found = [(each.seat, each.move.action, each.card and str(each.card)) for each in kept]
            if found[: len(wanted)] != wanted:
                raise AuditError(f"deal {number} lacks a move that was shown")
        for number, deal in enumerate(deals, 1):
            for at, event in enumerate(deal.history):
                move = str(event).partition(":")[0]
                if event.seat == seat and move != self._sent.get((number, at)):
                    raise AuditError(f"move {at} of deal {number} was never sent")

    async def _visit(self, url: str, pause: float) -> None:
        async with await sit(url, self._key) as socket:
            self._tally["connections"] += 1
            # It cannot know whether this arrived, and sending it again must do no harm.
            if self._last:
                await socket.send(json.dumps(self._last))
            answered, now = None, None
            while True:
                message = json.loads(await socket.recv())
                if message["type"] == "snapshot":
                    message = now = whole(now, message)
                    self._note(message)
                    if message["end"]:
                        return
                    if message["position"] == answered or not self._decide(message):
                        continue
                    answered = message["position"]
                    await asyncio.sleep(pause)
                elif message["code"] == "storage":
                    self._tally[REFUSED] += 1
                    await asyncio.sleep(0.2)
                elif message["code"] in ("stale", "seat_sockets"):
                    continue
                else:
                    raise AuditError(message["message"])
                if self._last:
                    await socket.send(json.dumps(self._last))

    def _decide(self, now: Json) -> bool:
        self._last = next_message(now, ahead=True)
        if self._last and self._last["type"] == "move":
            self._sent[now["deal"]["number"], len(now["deal"]["history"])] = self._last["move"]
        return self._last is not None

    def _note(self, now: Json) -> None:
        if now["position"] < self._position:
            raise AuditError("the table went back")
        self._position = now["position"]
        for deal in filter(None, (now.get("last_deal"), now["deal"])):
            before = self._shown.get(deal["number"], [])
            if deal["history"][: len(before)] != before:
                raise AuditError("a move that was shown has changed")
            self._shown[deal["number"]] = deal["history"]


@asynccontextmanager
async def playing(url: str, tables: int, rules: str, pause: float) -> AsyncIterator[Counter[str]]:
    """Play match after match, half against a bot. At the end, those that run must finish."""
    tally, closing = Counter[str](), asyncio.Event()

    async def keep_playing(http: httpx.AsyncClient, bot: str | None) -> None:
        while not closing.is_set():
            keys = await new_table(http, rules, bot)
            devices = [await _link_device(http, key["cookie"]) for key in keys]
            tally["matches begun"] += 1
            players = [AuditingPlayer(key, tally) for key in keys]
            await asyncio.gather(*(each.play(url, pause) for each in players))
            text = await ask(http, f"/api/tables/{keys[0]['table']}/record", keys[0]["secret"])
            record = Record.parse(text.content)
            _verify(record, players)
            for key, device in zip(keys, devices, strict=True):
                await _check_list(http, key["table"], device, record)
            tally["matches verified"] += 1
            tally["moves"] += sum(len(deal.history) for deal in record.match.deals)

    async def count_refusal(answer: httpx.Response) -> None:
        if answer.status_code == 503:
            tally[REFUSED] += 1

    async with client(url) as http, asyncio.timeout(None) as limit, asyncio.TaskGroup() as group:
        http.event_hooks = {"response": [count_refusal]}
        for number in range(tables):
            group.create_task(keep_playing(http, "greedy" if number % 2 else None))
        yield tally
        closing.set()
        limit.reschedule(asyncio.get_running_loop().time() + _FINISH_SECONDS)


async def _link_device(http: httpx.AsyncClient, cookie: str) -> str:
    other, link = await new_cookie(http), await ask(http, "/api/player/links", "", {}, cookie)
    token = link.json()["url"].partition("#")[2]
    await ask(http, "/api/player/links/use", body={"token": token}, cookie=other)
    return other


async def _check_list(http: httpx.AsyncClient, table: str, cookie: str, record: Record) -> None:
    listed = (await matches(http, cookie)).get(table)
    if not (listed and listed["end"] and listed["totals"] == list(record.match.standing.totals)):
        raise AuditError("the linked device's list does not show the match as it ended")
    # If the answer is lost, the repeated request finds no seat. The list tells whether it worked.
    with suppress(httpx.HTTPStatusError):
        await ask(http, f"/api/tables/{table}/remove", body={}, cookie=cookie)
    if table in await matches(http, cookie):
        raise AuditError("a match that was removed is still listed")


def _verify(record: Record, players: list[AuditingPlayer]) -> None:
    """Reading the record has checked its shuffles, moves and results already."""
    if not record.match.result or record.match.result.ending != "points":
        raise AuditError("the match did not end on points")
    for player in players:
        player.check(record)
    opponent = record.players[1]
    if opponent.bot and audit(record.match, 1, opponent).finding is not Finding.CONFIRMED:
        raise AuditError("the bot's moves are not those of its seed")
