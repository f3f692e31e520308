"""What the server holds. The players run on the same machine, and so take one of its cores."""

import argparse
import asyncio
import gc
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from statistics import median, quantiles

import httpx
import orjson
import psutil
import uvloop
from websockets.asyncio.client import ClientConnection, connect

from .rig.postgres import PostgreSQL, free_port
from .rig.seat import Json, client, matches, new_cookie, new_table, next_message, sit
from .rig.server import ROOT, Server

_ENDLESS = "romi:target=none,deals=none"
_PACE = 2.0
_LIST_SECONDS = 5
_ROUNDS = 9

Step = Callable[[], Awaitable[object]]


class Table:
    """Plays all the human seats of one table, each over its socket."""

    def __init__(self, sockets: list[ClientConnection], cookie: str) -> None:
        self.sockets, self.cookie, self.bytes = sockets, cookie, 0
        self.now: list[Json] = [{"position": -1} for _ in sockets]

    async def reach(self, seat: int, position: int) -> None:
        while self.now[seat]["position"] < position:
            data = await self.sockets[seat].recv(decode=False)
            self.now[seat], self.bytes = orjson.loads(data), self.bytes + len(data)

    async def step(self, *, ahead: bool = False) -> float:
        """Send the next message, or one of the next shuffle. Give when the other seat had it."""
        position = self.now[0]["position"] + 1
        for seat, now in enumerate(self.now):
            if message := next_message(now | {"shuffle": now["next_shuffle"]} if ahead else now):
                await self.sockets[seat].send(orjson.dumps(message), text=True)
                break
        else:
            raise RuntimeError("no seat has anything to send")
        await self.reach((seat + 1) % len(self.now), position)
        arrived = time.perf_counter()
        await self.reach(seat, position)
        return arrived

    async def shuffle(self) -> None:
        while self.now[0]["shuffle"]:
            await self.step()
        while (early := self.now[0]["next_shuffle"]) and not all(early["revealed"]):
            await self.step(ahead=True)

    async def move(self) -> float:
        arrived = await self.step()
        await self.shuffle()
        return arrived


@asynccontextmanager
async def seated(url: str, count: int, bot: str | None = None) -> AsyncIterator[list[Table]]:
    """Make tables that stand at random points of their first deals."""
    few, rng = asyncio.Semaphore(20), random.Random(1)

    async def one() -> Table:
        async with few:
            keys = await new_table(http, _ENDLESS, bot)
            table = Table([await sit(url, key) for key in keys], keys[0]["cookie"])
            for seat in range(len(table.sockets)):
                await table.reach(seat, 0)
            await table.shuffle()
            for _ in range(0 if bot else rng.randrange(25)):
                await table.move()
            return table

    async with client(url) as http:
        tables = await asyncio.gather(*(one() for _ in range(count)))
    gc.collect()
    yield tables
    await asyncio.gather(*(socket.close() for table in tables for socket in table.sockets))


async def rate(steps: Sequence[Step], seconds: float) -> float:
    """Count the steps a second, taking each again as soon as it is answered."""
    started = time.perf_counter()

    async def repeat(step: Step) -> int:
        done = 0
        while time.perf_counter() < started + seconds:
            await step()
            done += 1
        return done

    return sum(await asyncio.gather(*map(repeat, steps))) / (time.perf_counter() - started)


def cpu_seconds(server: Server) -> float:
    return sum(sum(worker.cpu_times()[:2]) for worker in server.workers())


def spread(delays: list[float]) -> str:
    cuts = quantiles(delays, n=100, method="inclusive")
    return (
        f"median {cuts[49] * 1e3:.1f} ms, 99% {cuts[98] * 1e3:.1f}, worst {max(delays) * 1e3:.0f}"
    )


async def live_tables(server: Server, count: int, seconds: float) -> None:
    """Play for half the time with no lists, and for the other half with them."""
    async with seated(server.url, count) as tables, client(server.url) as http:
        # At every tenth table, a player also has the first page open.
        for watching in [], tables[::10]:
            await live_round(server, http, tables, watching, seconds / 2)


async def live_round(
    server: Server,
    http: httpx.AsyncClient,
    tables: list[Table],
    watching: list[Table],
    seconds: float,
) -> None:
    delays, rng, memory = list[float](), random.Random(2), 0

    async def keep_pace(table: Table) -> None:
        # Counted from when the move was due, so that a slow answer cannot hide the next one.
        due = started + rng.uniform(0, _PACE)
        while due < started + seconds:
            await asyncio.sleep(due - time.perf_counter())
            delays.append(await table.move() - due)
            due += _PACE

    async def watch_list(table: Table) -> None:
        await asyncio.sleep(rng.uniform(0, _LIST_SECONDS))
        while (asked := time.perf_counter()) < started + seconds:
            await matches(http, table.cookie)
            lists.append(time.perf_counter() - asked)
            await asyncio.sleep(_LIST_SECONDS)

    started, spent, lists = time.perf_counter(), cpu_seconds(server), list[float]()
    playing = asyncio.gather(*map(keep_pace, tables), *map(watch_list, watching))
    while not (await asyncio.wait([playing], timeout=1))[0]:
        memory = max(memory, sum(worker.memory_info().rss for worker in server.workers()))
    await playing
    cores = (cpu_seconds(server) - spent) / seconds
    print(f"  {len(tables)} tables, {len(delays)} moves to the opponent: {spread(delays)}")
    if lists:
        print(f"  {len(lists)} lists: {spread(lists)}")
    print(f"  at most {memory / 1e6:.0f} MB; {cores:.2f} cores", flush=True)


async def ceiling(server: Server, folder: Path) -> None:
    async def bare_step(socket: ClientConnection) -> None:
        await socket.send(orjson.dumps({"type": "move", "position": 1, "move": "draw"}), text=True)
        orjson.loads(await socket.recv())

    port = free_port()
    command = [sys.executable, "-m", "benchmarks.rig.bare", str(port), str(folder / f"{port}")]
    with subprocess.Popen(command, cwd=ROOT) as bare:
        try:
            async with seated(server.url, 100) as tables:
                while not psutil.Process(bare.pid).net_connections():
                    await asyncio.sleep(0.1)
                steps: dict[str, list[Step]] = {"ginromi": [table.move for table in tables]}
                for where in ("loop", "thread"):
                    url = f"ws://127.0.0.1:{port}/{where}"
                    sockets = [await connect(url, proxy=None, ping_interval=None) for _ in tables]
                    steps[where] = [partial(bare_step, socket) for socket in sockets]
                rounds = [
                    {name: await rate(each, 2) for name, each in steps.items()}
                    for _ in range(_ROUNDS)
                ]
        finally:
            bare.kill()
    rates = {name: median(each[name] for each in rounds) for name in steps}
    print("  ceiling, a second: " + ", ".join(f"{name} {n:.0f}" for name, n in rates.items()))
    for peer in ("thread", "loop"):
        ratios = sorted(each["ginromi"] / each[peer] for each in rounds)
        print(f"  to {peer}: {median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})")


async def long_matches(server: Server) -> None:
    """Ten deals are a usual match."""

    async def cost(tables: list[Table], deal: int) -> tuple[float, float]:
        """Play each table up to `deal`, and give the processor time and the bytes of a move."""

        async def play(table: Table) -> int:
            moves = 0
            while table.now[0]["deal"]["number"] < deal:
                await table.move()
                moves += 1
            return moves

        spent, sent = cpu_seconds(server), sum(table.bytes for table in tables)
        moves = sum(await asyncio.gather(*map(play, tables)))
        sent = sum(table.bytes for table in tables) - sent
        return (cpu_seconds(server) - spent) / moves, sent / moves

    async with seated(server.url, 20) as young, seated(server.url, 20) as old:
        await cost(old, 101)
        rounds = [(await cost(old, 101 + n), await cost(young, 1 + n)) for n in range(2, 11, 2)]
    for at, what in enumerate(("processor time", "bytes")):
        ratios = sorted(late[at] / early[at] for late, early in rounds)
        print(
            f"  {what} of a move, deals 101-110 to 1-10:"
            f" {median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})"
        )


async def lists(server: Server, folder: Path) -> None:
    """Time one player's list of 30 matches, on a server with no other table and with 3,000."""

    async def fill(http: httpx.AsyncClient, others: int) -> Step:
        cookie = await new_cookie(http)
        for number in range(others + 30):
            await new_table(http, _ENDLESS, "simple", cookie if number >= others else "")
        return partial(matches, http, cookie)

    with Server(folder, database=folder / "crowded") as other:
        async with client(server.url) as quiet, client(other.url) as crowded:
            steps = [await fill(quiet, 0), await fill(crowded, 3000)]
            rounds = [[await rate([step], 0.5) for step in steps] for _ in range(_ROUNDS)]
    ratios = sorted(alone / among_many for alone, among_many in rounds)
    print(f"  alone: {1e3 / median(alone for alone, _ in rounds):.1f} ms")
    print(f"  among many, to alone: {median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})")


async def expert_tables(server: Server, seconds: float) -> None:
    """A person moves every two seconds. The bot keeps up if 99% of its moves take under one."""
    rng = random.Random(3)

    async def play(table: Table) -> None:
        await asyncio.sleep(rng.uniform(0, 5))
        while time.perf_counter() < started + seconds:
            if next_message(table.now[0]):
                await asyncio.sleep(_PACE)
                await table.move()
            else:
                asked = time.perf_counter()
                await table.reach(0, table.now[0]["position"] + 1)
                delays.append(time.perf_counter() - asked)

    for thread in server.workers()[0].threads():
        psutil.Process(thread.id).cpu_affinity([0])
    for count in range(50, 2000, 25):
        async with seated(server.url, count, "expert") as tables:
            delays: list[float] = []
            started, spent = time.perf_counter(), cpu_seconds(server)
            await asyncio.gather(*map(play, tables))
            cores = (cpu_seconds(server) - spent) / (time.perf_counter() - started)
        print(f"  {count} tables, the bot's move: {spread(delays)}; {cores:.2f} cores", flush=True)
        if quantiles(delays, n=100)[98] > 1:
            return


def main() -> None:
    parts = ("live", "ceiling", "long", "lists", "expert", "postgres")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=120)
    wanted = parser.parse_args()
    gc.disable()  # The players' pauses are not the server's.

    def run(server: Server, part: Callable[[Server], Awaitable[None]]) -> None:
        with server:
            uvloop.run(asyncio.wait_for(part(server), 120 + 10 * wanted.seconds))

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        live = partial(live_tables, count=wanted.tables, seconds=wanted.seconds)
        top = partial(ceiling, folder=folder)
        listing = partial(lists, folder=folder)
        runs: list[Callable[[Server], Awaitable[None]]] = [live, top, long_matches, listing]
        for title, part in zip(parts, runs, strict=False):
            if title in wanted.only:
                print(f"One process on SQLite: {title}")
                run(Server(folder, database=folder / title), part)
        if "expert" in wanted.only:
            print("Against expert, on one core, with its usual pause of 700 ms")
            run(Server(folder, bot_pause=700), partial(expert_tables, seconds=wanted.seconds / 6))
        if "postgres" in wanted.only:
            print("Two processes on PostgreSQL; the ceiling's peer is the same")
            with PostgreSQL() as postgres:
                for each in (live, top):
                    run(Server(folder, "--workers", 2, database=postgres.new_database()), each)


if __name__ == "__main__":
    main()
