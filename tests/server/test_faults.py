"""A short run of `benchmarks/faults.py`. Its players raise if a move is lost or doubled."""

import asyncio
from collections import Counter

import pytest

from benchmarks.faults import Trial
from benchmarks.rig.players import AuditError, AuditingPlayer
from ginromi import Record, Rules
from tests.positions import played_match
from tests.server.process import Server

TRIAL = Trial(tables=4, rules="romi:deals=1")
UNSEEDED = {"module": "ginromi"}


def survived(trial):
    tally = asyncio.run(asyncio.wait_for(trial, 120))
    assert tally["matches verified"] == tally["matches begun"] >= TRIAL.tables
    return tally


def test_matches_outlive_kills_a_full_disk_and_cut_connections(tmp_path):
    with Server(tmp_path, **UNSEEDED) as server:
        assert survived(TRIAL.kills(server, 2))["connections"] > 6
        assert survived(TRIAL.full_disks(server, None, 1))["refused by the database"] > 0
        assert survived(TRIAL.cuts(server, 30))["faults"] >= 30


def test_matches_outlive_a_crash_of_postgresql_and_the_death_of_a_worker(tmp_path, postgres):
    with Server(tmp_path, "--workers", 2, database=postgres.new_database(), **UNSEEDED) as server:
        assert survived(TRIAL.restarts(server, postgres, 1))["refused by the database"] > 0
        survived(TRIAL.worker_kills(server, 1))
        assert postgres.password not in server.log()


def test_the_players_notice_a_lost_move_and_one_that_they_never_sent():
    record = Record(played_match(Rules(deals=1), seed=1), ("A", "B"))
    with pytest.raises(AuditError, match="never sent"):
        AuditingPlayer({"seat": 0}, Counter()).check(record)
    player = AuditingPlayer({"seat": 0}, Counter())
    history = [{"seat": 0, "action": "discard", "card": "7H"}]
    player._note({"position": 9, "deal": {"number": 1, "history": history}})
    with pytest.raises(AuditError, match="lacks a move"):
        player.check(record)
