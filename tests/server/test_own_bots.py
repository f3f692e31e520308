import shutil
import signal

import psutil

from ginromi import Record, bots
from tests.cli.test_own_bots import OWN, rogue
from tests.positions import CASES
from tests.processes import eventually, running
from tests.server.client import Seat, bots_turn, play, request
from tests.server.process import Server


def test_the_owners_bots_play_under_their_names_and_a_request_can_name_no_other(tmp_path):
    js, trap = "cmd:node examples/bot.js", rogue("none", tmp_path / "notes")
    (tmp_path / "notes").mkdir()
    with Server(tmp_path, "--bot", f"JS={js}", "--bot", f"cheat={OWN}:Cheat") as server:
        assert request(server, "GET", "/api/setup").json()["bots"][-3:] == ["expert", "js", "cheat"]
        for bot in (trap, js, f"{OWN}:Cheat"):
            answer = request(server, "POST", "/api/tables", json={"name": "A", "bot": bot})
            assert answer.json()["code"] == "bot_options"
        with Seat.new(server, bot="cheat") as anna:
            play(anna)
        assert (
            Record.parse(anna.ask("GET", "/record").content).match.result.reason == "the bot failed"
        )
        assert 'The bot cheat played "draw"' in server.log()
        with Seat.new(server, bot="js", rules="romi:deals=1") as anna:
            play(anna)
        record = anna.ask("GET", "/record").text
        assert ("Bot 1: js\n" in record, "node" in record) == (True, False)

        upload = record.replace("Bot 1: js", f"Bot 1: {trap}")
        key = request(server, "POST", "/api/reviews", content=upload).json()["key"]
        retry = {"seat": 0, "frame": 0, "name": "A"}
        table = request(server, "POST", "/api/review/deals/1/retries", key, json=retry).json()
        assert Seat(server, table).ask("GET").json()["players"][1]["name"] == "expert"
        assert list((tmp_path / "notes").iterdir()) == []

        programs = [
            each for each in psutil.Process(server.process.pid).children() if "node" in each.name()
        ]
        server.process.send_signal(signal.SIGTERM)
        assert (server.process.wait(30), [running(each.pid) for each in programs]) == (0, [False])


def test_a_match_waits_for_a_bot_that_the_server_was_restarted_without(tmp_path):
    with (
        Server(tmp_path, "--bot", "mine=greedy", bot_pause=60_000) as server,
        Seat.new(server, bot="mine") as anna,
    ):
        play(anna, until=bots_turn)
    with Server(tmp_path) as anna.server, anna:
        eventually(lambda: "waits for the bot mine" in anna.server.log())
        assert anna.ask("GET").json()["end"] is None


def test_the_owners_network_is_recorded_by_its_hash_and_a_request_can_name_no_file(tmp_path):
    path = shutil.copy(CASES / "weights-1.npz", tmp_path / "weights.npz")
    spec, version = f"easy:weights={path}", bots.create("easy", weights=path).version
    with Server(tmp_path, "--bot", f"mine={spec}") as server:
        path.write_text("Training has begun to write this again.")
        answer = request(server, "POST", "/api/tables", json={"name": "A", "bot": spec})
        assert answer.json()["code"] == "bot_options"
        with Seat.new(server, bot="mine", rules="romi:deals=1") as anna:
            play(anna)
            anna.send(type="rematch")
            eventually(lambda: anna.ask("GET").json()["rematch"])
        record = Record.parse(anna.ask("GET", "/record").content)
    assert record.match.result.ending == "points"
    assert (record.players[1].name, record.players[1].weights) == (
        "mine",
        version,
    )
