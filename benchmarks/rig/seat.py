"""A player's part of the protocol, with greedy moves."""

import asyncio
import json
import secrets
from hashlib import sha256
from http.cookiejar import CookieJar, DefaultCookiePolicy
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin

Json = dict[str, Any]


def next_message(now: Json, *, ahead: bool = False) -> Json | None:
    """Choose what the seat with this snapshot sends: its part of the shuffle, or a move.

    With `ahead`, it shuffles the next deal during this one, as the page does.
    """
    seat, shuffle, deal = now["seat"], now["shuffle"], now["deal"]
    if ahead and (early := now["next_shuffle"]):
        return next_message(now | {"shuffle": early}) or next_message(now)
    if shuffle:
        commitment, other = shuffle["commitment"], now["players"][1 - seat]
        mine = added_bytes(seat, commitment)
        if not shuffle["commitments"][seat]:
            return {"type": "commit", "commitment": commitment, "value": sha256(mine).hexdigest()}
        alone = other["bot"] or now.get("one_device")
        if not shuffle["revealed"][seat] and (shuffle["commitments"][1 - seat] or alone):
            return {"type": "reveal", "commitment": commitment, "value": mine.hex()}
        return None
    if deal["choices"]:
        best = min(deal["choices"], key=lambda choice: choice["leaves"]["deadwood"])
        move = f"{'knock' if best['knocks'] else 'discard'} {best['card']}"
    elif deal["pick_ups"]:
        gains = deal["after_take"] and deal["after_take"]["deadwood"] < deal["hand"]["deadwood"]
        move = "take" if gains else deal["pick_ups"][-1]
    else:
        return None
    return {"type": "move", "position": now["position"], "move": move}


def whole(last: Json | None, now: Json) -> Json:
    """Put back into a snapshot what its socket was sent before."""
    if last and now["sheet_from"]:
        now["sheet"] = last["sheet"][: now["sheet_from"]] + now["sheet"]
    if last and (deal := now["deal"]) and deal["history_from"]:
        deal["history"] = last["deal"]["history"][: deal["history_from"]] + deal["history"]
        deal["history_from"] = 0
    return now | {"sheet_from": 0}


def added_bytes(seat: int, commitment: str) -> bytes:
    return sha256(f"{seat} {commitment}".encode()).digest()


def client(url: str) -> httpx.AsyncClient:
    # One client serves many players, so it must not remember a cookie for them.
    no_cookies = CookieJar(DefaultCookiePolicy(allowed_domains=[]))
    return httpx.AsyncClient(
        base_url=url, cookies=no_cookies, timeout=60, trust_env=False, verify=False
    )


async def ask(
    http: httpx.AsyncClient, path: str, secret: str = "", body: Json | None = None, cookie: str = ""
) -> httpx.Response:
    """Asks until the server is there to answer."""
    headers = {"X-Requested-With": "ginromi"} | ({"Cookie": cookie} if cookie else {})
    headers |= {"Authorization": f"Bearer {secret}"} if secret else {}
    while True:
        try:
            method = "GET" if body is None else "POST"
            answer = await http.request(method, path, headers=headers, json=body)
            if answer.status_code != 503:
                return answer.raise_for_status()
        except httpx.TransportError:
            pass
        await asyncio.sleep(0.1)


async def new_cookie(http: httpx.AsyncClient) -> str:
    return (await ask(http, "/api/player", body={})).headers["set-cookie"].partition(";")[0]


async def matches(http: httpx.AsyncClient, cookie: str) -> dict[str, Json]:
    view = (await ask(http, "/api/player", body={}, cookie=cookie)).json()
    return {each["table"]: each for each in view["matches"]}


async def new_table(
    http: httpx.AsyncClient, rules: str, bot: str | None = None, cookie: str = ""
) -> list[Json]:
    """Make a table, and give the keys of its human seats, each with its player's cookie."""
    wanted, cookie = {"name": "Anna", "rules": rules, "bot": bot}, cookie or await new_cookie(http)
    host = (await ask(http, "/api/tables", body=wanted, cookie=cookie)).json() | {"cookie": cookie}
    if bot:
        return [host]
    path, cookie = f"/api/tables/{host['table']}/tickets", await new_cookie(http)
    ticket = (await ask(http, path, host["secret"], {"purpose": "invite"})).json()
    claim = ticket | {"claim": secrets.token_hex(8), "name": "Béla"}
    guest = await ask(http, "/api/tickets/claim", body=claim, cookie=cookie)
    return [host, guest.json() | {"cookie": cookie}]


async def sit(url: str, key: Json) -> ClientConnection:
    """Connect by the cookie alone, as a player's second device does."""
    socket = await connect(
        f"{url.replace('http', 'ws')}/api/tables/{key['table']}/socket",
        origin=Origin(url),
        additional_headers={"Cookie": key["cookie"]},
        proxy=None,
        ping_interval=None,
        open_timeout=60,
    )
    await socket.send(json.dumps({"type": "hello"}))
    return socket
