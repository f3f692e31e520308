"""Seeded fuzzing of the card parser, the record parser, the routes and the socket.

Nothing may crash, answer 500, stray from its schema, or change a table that is not the caller's.
"""

import argparse
import asyncio
import json
import sqlite3
import tempfile
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

import requests
import schemathesis
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st
from schemathesis.specs.openapi import checks
from websockets.sync.client import connect

from ginromi import GinromiError, Match, Player, Record, Rules, bots
from ginromi.i18n.language import Language
from ginromi.notation.cards import parse_cards
from ginromi.vocabulary import LANGUAGES

from .rig.seat import Json, ask, client, new_table, next_message, sit, whole
from .rig.server import Server

_PIECES = (
    *"AKQJTBDÁ01279 ,;/\n-.♠♥♦♧cdhsHS\ufe0f\u00a0\u0301\0²٣",
    *("10", "kőr", "kor", "káró", "pikk", "treff", "dáma", "ász", "hetes", "-es", "of", "joker"),
)
_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)
_CHECKS: list[Any] = [checks.status_code_conformance, checks.response_schema_conformance]


class Fuzzer:
    def __init__(self, examples: int, number: int = 1) -> None:
        self._seed, self.tally = number, Counter[str]()
        self._settings = settings(
            max_examples=examples,
            deadline=None,
            database=None,
            derandomize=False,
            suppress_health_check=list(HealthCheck),
        )

    def cards(self) -> None:
        def read(typed: str) -> None:
            cards = parse_cards(typed)
            assert parse_cards(str(cards)) == cards

        pieces = st.lists(st.sampled_from(_PIECES)).map("".join)
        self._run(st.text() | pieces, self._read_or_refused("cards", read))

    def records(self) -> None:
        def read(data: bytes) -> None:
            record = Record.parse(data)
            assert Record.parse(str(record)) == record

        self._run(_damaged(_record()) | st.binary(), self._read_or_refused("records", read))

    def server(self, server: Server) -> None:
        watched, own, keys = asyncio.run(_prepare(server))
        before = _rows(server, watched[0]["table"])
        self._routes(server, watched[0]["table"], own["table"], own["cookie"], keys)
        self._socket(server, watched[1])
        assert _rows(server, watched[0]["table"]) == before

    def _routes(
        self, server: Server, watched: str, own: str, cookie: str, keys: dict[str, str]
    ) -> None:
        def call(case: Any, table: str | None, key: str) -> None:
            if table and "name" in (case.path_parameters or {}):
                case.path_parameters["name"] = table
            headers = {"Authorization": f"Bearer {key}"} if key else {}
            # Deleting the player would leave the later requests nothing to reach.
            if key and not case.path.endswith("/delete"):
                headers |= {"X-Requested-With": "ginromi", "Cookie": cookie}
            answer = case.call(server.url, session, headers=headers)
            self.tally[f"answers {answer.status_code // 100}xx"] += 1
            assert answer.status_code < 500 or answer.json()["code"] == "busy"
            case.validate_response(answer, checks=_CHECKS)

        with requests.Session() as session:
            session.trust_env = False
            schema = schemathesis.openapi.from_dict(
                session.get(f"{server.url}/api/openapi.json").json()
            )
            for found in schema.get_all_operations():
                route = found.ok()  # type: ignore[union-attr]
                cases = st.one_of(*map(route.as_strategy, schemathesis.GenerationMode))
                fitting = [key for start, key in keys.items() if route.path.startswith(start)]
                tries = st.tuples(
                    cases,
                    st.sampled_from([own, watched, None]),
                    st.sampled_from([*fitting * 3, *keys.values(), ""]),
                )
                self._run(tries, lambda each: call(*each))

    def _socket(self, server: Server, key: Json) -> None:
        """As the seat whose turn it is not: whatever it sends, short of resigning, is refused."""

        def send(message: object) -> None:
            socket.send(message if isinstance(message, bytes) else json.dumps(message))
            assert json.loads(socket.recv(20))["type"] == "problem"
            self.tally["socket messages refused"] += 1

        address = f"{server.url.replace('http', 'ws')}/api/tables/{key['table']}/socket"
        with connect(address, proxy=None) as socket:
            socket.send(json.dumps({"type": "hello", "secret": key["secret"]}))
            now = json.loads(socket.recv(20))
            words = st.sampled_from(["knock", "discard", "take", "römi", " 7H", ":", "/", " 2C 3C"])
            move = {"position": st.just(now["position"]), "move": st.lists(words).map("".join)}
            fields = dict.fromkeys(("position", "move", "commitment", "value", "secret"), _JSON)
            kinds = st.sampled_from(["move", "commit", "reveal", "reshuffle", "hello", "rematch"])
            self._run(
                st.fixed_dictionaries({"type": st.just("move"), **move})
                | st.fixed_dictionaries({"type": kinds}, optional=fields)
                | _JSON
                | st.binary(),
                send,
            )

    def _read_or_refused(self, what: str, read: Callable[[Any], None]) -> Callable[[Any], None]:
        def attempt(data: object) -> None:
            try:
                read(data)
                self.tally[f"{what} read"] += 1
            except GinromiError as error:
                words = [Language(code).explain(error) for code in LANGUAGES]
                if not all(map(str.isprintable, words)):
                    raise
                self.tally[f"{what} refused"] += 1

        return attempt

    def _run(self, examples: st.SearchStrategy[Any], attempt: Callable[[Any], None]) -> None:
        @seed(self._seed)
        @self._settings
        @given(examples)
        def each(example: object) -> None:
            attempt(example)

        each()


def _record() -> str:
    match, bot = Match(Rules(deals=2)), bots.create("greedy", seed=1)
    while match.result is None:
        between = match.between_deals
        match = match.next_deal(1) if between else match.play(bot.choose(match.view(match.turn)))
    return str(Record(match, (Player("Ági"), Player("greedy", bot=True, seed=1))))


@st.composite
def _damaged(draw: st.DrawFn, record: str) -> bytes:
    lines = record.splitlines()
    words = sorted({word for line in lines for word in line.split()})
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(lines) - 1))
        parts = lines[at].split(" ")
        other = st.sampled_from([*words, "9" * 5000, "-1", "hint", "resign", "#", "Weights:"])
        parts[draw(st.integers(0, len(parts) - 1))] = draw(other | st.text(max_size=5))
        line = lines[at]
        harmless = [line.lower()], [f" {line}\r"], [line, ""]
        harmful = [" ".join(parts)], lines[:0], [line, line], [line, lines[-at]]
        lines[at : at + 1] = draw(st.sampled_from([*harmless, *harmful]))
    data = "\n".join(lines).encode(draw(st.sampled_from(["utf-8", "utf-16", "cp1250"])), "replace")
    return data[: draw(st.none() | st.integers(0, len(data)))]


async def _prepare(server: Server) -> tuple[list[Json], Json, dict[str, str]]:
    """A dealt table's seats, the one to move first; the caller's own table; and its own keys."""

    async def dealt(keys: list[Json]) -> Json:
        async def play(key: Json) -> Json:
            async with await sit(server.url, key) as socket:
                now = None
                while not (now := whole(now, json.loads(await socket.recv())))["deal"]:
                    if message := next_message(now):
                        await socket.send(json.dumps(message))
                return now

        return (await asyncio.gather(*map(play, keys)))[0]

    async with client(server.url) as http:
        watched, [own] = await new_table(http, "romi"), await new_table(http, "romi", "simple")
        await dealt([own])
        turn = (await dealt(watched))["deal"]["turn"]
        review = (await http.post("/api/reviews", content=_record())).json()["key"]
        pad = (await ask(http, "/api/pads", body={"names": ["A", "B"]})).json()["key"]
        club = {"key": "k" * 32, "name": "A", "season": "B", "members": ["C", "D"]}
        await ask(http, "/api/clubs", body=club)
    keys = {"/api/tables": own["secret"], "/api/review": review, "/api/pad": pad}
    keys["/api/club"] = str(club["key"])
    return [watched[turn], watched[1 - turn]], own, keys


def _rows(server: Server, table: str) -> list[list[Any]]:
    with closing(sqlite3.connect(server.database)) as database:
        queries = (f"SELECT * FROM {name} WHERE table_id = ?" for name in ("entries", "seats"))
        return [database.execute(query, (table,)).fetchall() for query in queries]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--examples", type=int, default=300, help="for each route")
    parser.add_argument("--seed", type=int, default=2)
    wanted = parser.parse_args()
    parsers, api = Fuzzer(30 * wanted.examples, wanted.seed), Fuzzer(wanted.examples, wanted.seed)
    parsers.cards()
    parsers.records()
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        api.server(server)
    for what, count in sorted((parsers.tally + api.tally).items()):
        print(f"{what}: {count:,}")


if __name__ == "__main__":
    main()
