"""Whether a server's other work slows a player down: other people's habits, and `prune`.

It takes about twenty minutes, most of them to store the players' matches.
"""

import argparse
import asyncio
import json
import sqlite3
import subprocess
import tempfile
import time
from collections.abc import Awaitable
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import httpx
import uvloop

from ginromi import Match, Player, Record, Rules, bots
from ginromi.app.coach.state import read_record

from .load import Table, seated, spread
from .rig.release import NOW, Version, release
from .rig.seat import Json, ask, client, new_cookie
from .rig.server import Server

_MATCHES = 30
_ROUNDS = 5
_TABLES = 50


def played(seed: int) -> Match:
    match, bot = Match(Rules()), bots.create("greedy", seed=seed)
    while match.result is None:
        if match.between_deals:
            match = match.next_deal(1000 * seed + len(match.deals))
        else:
            match = match.play(bot.choose(match.view(match.turn)))
    return match


async def moves_during(tables: list[Table], work: Awaitable[object]) -> list[float]:
    """Move once a second at each table while the work lasts, and time that from when it was due."""

    async def keep_pace(table: Table, due: float) -> None:
        while not task.done():
            await asyncio.sleep(due - time.perf_counter())
            delays.append(await table.move() - due)
            due += 1

    task, delays, now = asyncio.ensure_future(work), list[float](), time.perf_counter()
    paces = (keep_pace(table, now + at / len(tables)) for at, table in enumerate(tables))
    await asyncio.gather(task, *paces)
    return delays


async def new_player(http: httpx.AsyncClient, name: str, matches: list[Match]) -> tuple[str, Json]:
    """Give the cookie of a player with these matches, and the request for their habits."""
    cookie, keys = await new_cookie(http), []
    headers = {"X-Requested-With": "ginromi", "Cookie": cookie}
    for match in matches:
        text = str(Record(match, (Player(name), Player("Béla"))))
        keys.append((await http.post("/api/reviews", content=text, headers=headers)).json()["key"])
    return cookie, {"matches": [{"key": key, "seat": 0} for key in keys]}


async def review_all(server: Server, http: httpx.AsyncClient, key: str, games: list[Match]) -> None:
    """Reviewing every deal would take minutes, so they all get a copy of one real review."""
    while not (summary := (await ask(http, "/api/review", key)).json()["deals"][0]["summary"]):
        await asyncio.sleep(0.5)
    records = [read_record(str(Record(match, (Player("A"), Player("B"))))) for match in games]
    rows = [(deal.name, json.dumps(summary)) for each in records for deal in each.deals]
    with closing(sqlite3.connect(server.database)) as db, db:
        db.executemany("INSERT OR IGNORE INTO reviews VALUES (?, ?, '{}', 0)", rows)


async def habits(server: Server, count: int) -> None:
    async def timed(asking: list[tuple[str, Json]], times: list[float]) -> None:
        for cookie, body in asking:
            started = time.perf_counter()
            answer = await ask(http, "/api/habits", body=body, cookie=cookie)
            times.append(time.perf_counter() - started)
            assert not answer.json()["unreviewed"]

    # Each player has the same games under another name, so no two records are equal.
    games = [played(seed) for seed in range(_MATCHES)]
    async with client(server.url) as http:
        players = [await new_player(http, f"Anna {number}", games) for number in range(count)]
        await review_all(server, http, players[0][1]["matches"][0]["key"], games)
    async with client(server.url) as http, seated(server.url, _TABLES) as tables:
        turns, share = cycle(players), max(1, count // _ROUNDS)
        times: dict[str, list[float]] = {"one player": [], f"{count} players": []}
        delays: dict[str, list[float]] = {name: [] for name in times}
        for _ in range(_ROUNDS):
            askers = players[:1] * share, list(islice(turns, share))
            for name, asking in zip(times, askers, strict=True):
                delays[name] += await moves_during(tables, timed(asking, times[name]))
    for name in times:
        print(f"  {name}, habits: {spread(times[name])}; moves meanwhile: {spread(delays[name])}")
    alone, among_many = map(median, times.values())
    print(f"  among many, to alone: {among_many / alone:.2f}")


def add_old_tables(database: Path, count: int) -> None:
    """Add tables of 300 entries, which is about a match, that were last used in 1970."""
    names = [(f"old{number}",) for number in range(count)]
    with closing(sqlite3.connect(database)) as db, db:
        db.executemany("INSERT INTO tables VALUES (?, 'romi', 0)", names)
        rows = ((name, at) for (name,) in names for at in range(300))
        db.executemany("INSERT INTO entries VALUES (?, ?, 'moved', 0, 'discard KS', 0)", rows)


async def prune(server: Server, version: Version, count: int) -> None:
    add_old_tables(Path(server.database), count)
    command = [version.python, "-m", "ginromi", "prune", "--days", "30", "--db", server.database]
    async with seated(server.url, _TABLES) as tables:
        quiet = await moves_during(tables, asyncio.sleep(5))
        started = time.perf_counter()
        pruning = asyncio.to_thread(lambda: subprocess.check_output([*map(str, command), "--json"]))
        delays = await moves_during(tables, task := asyncio.ensure_future(pruning))
        seconds, deleted = time.perf_counter() - started, json.loads(task.result())["tables"]
    print(f"  {version.name}: moves before it: {spread(quiet)}")
    print(f"  {version.name}: {deleted} tables in {seconds:.0f} s; moves: {spread(delays)}")


def main() -> None:
    parts = "habits", "prune"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--players", type=int, default=200, help=f"with {_MATCHES} matches each")
    parser.add_argument("--tables", type=int, default=10_000, help="for prune to delete")
    wanted = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if "habits" in wanted.only:
            print("Habits, asked for without a pause")
            with Server(folder) as server:
                uvloop.run(habits(server, wanted.players))
        if "prune" in wanted.only:
            print("prune, on SQLite")
            for version in release(), NOW:
                with Server(
                    folder, database=folder / version.name, python=version.python
                ) as server:
                    uvloop.run(prune(server, version, wanted.tables))


if __name__ == "__main__":
    main()
