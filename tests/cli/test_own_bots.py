"""Bots in other processes, in the arena and at the terminal's table."""

import json
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings

from ginromi import Deal, Match, Player, Record, Rules
from ginromi.bots.external import protocol
from ginromi.bots.spec import fingerprint
from ginromi.game.rules import OPTIONS
from tests.cli.test_arena import OWN, figures
from tests.positions import any_rules, played_match, seeds
from tests.processes import eventually, running

ROGUE = Path(__file__).parents[1] / "arena" / "rogue.py"
GINROMI = f"cmd:{shlex.quote(sys.executable)} -m ginromi bot"


@pytest.fixture
def notes(tmp_path):
    (tmp_path / "the notes").mkdir()
    return tmp_path / "the notes"


def rogue(fault, notes):
    return "cmd:" + shlex.join([sys.executable, "-S", str(ROGUE), fault, str(notes)])


def left_behind(notes):
    return [note.name for note in notes.iterdir() if running(int(note.name))]


@settings(max_examples=40)
@given(any_rules(), seeds)
def test_a_view_crosses_the_protocol_whole(rules, seed):
    match = played_match(rules, seed, 1 + seed % 90)
    for view in (match.view(match.turn), match.deal.view(match.turn)) * (not match.deal.result):
        assert protocol.view_of(json.loads(json.dumps(protocol.turn(view)))) == view


def test_a_bot_is_told_every_option():
    assert list(protocol.turn(Deal.shuffled("gin", seed=1).view(0))["rules"]) == list(OPTIONS)


def test_our_bot_ignores_options_that_it_does_not_know_and_takes_missing_ones_from_romi():
    view = Deal.shuffled("romi:knock_limit=7", seed=1, dealer=1).view(0)
    rules = {"knock_limit": 7, "jokers": 2, "wild_cards": ["2C"]}
    assert protocol.view_of(protocol.turn(view) | {"rules": rules}) == view


def test_our_bot_plays_the_same_over_the_protocol(ginromi):
    inside, outside = (
        figures(ginromi, spec, "random", "--matches", 2, "--seed", 1, "--jobs", 1)
        for spec in ("greedy", f"{GINROMI} greedy")
    )
    assert inside | {"bots": 0} == outside | {"bots": 0}


def test_the_bot_command_answers_every_line():
    lines = ['{"type": "turn"}', "", "nonsense", '{"type": "new", "protocol": 1, "seed": "7"}']
    command = [sys.executable, "-m", "ginromi", "bot", "simple"]
    out = subprocess.check_output(command, input="\r\n".join(lines), text=True)
    assert [[*json.loads(line)] for line in out.splitlines()] == [
        ["error"],
        ["error"],
        ["protocol"],
    ]


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ("crash", "exited with status 1: KeyError: 'oops'"),
        ("hang", "gave no answer in 1 s"),
        ("orphan", "exited with status 3"),
        ("flood", "flooded its output"),
        ("shout", "flooded standard error"),
        ("illegal", 'played "knock 1X": "1X" is not a card'),
        ("chat", 'wrote "thinking\\x1b[2J", which is no JSON object'),
        ("mute", 'answered a turn with no "move"'),
        ("future", 'answered a new game with {"protocol": 2}'),
    ],
)
def test_a_failing_program_forfeits_with_its_reason_and_record(ginromi, notes, fault, reason):
    options = "--deals", 2, "--move-seconds", 1 if fault in ("hang", "orphan") else 20, "--json"
    run = ginromi("arena", "simple", rogue(fault, notes), *options, "--jobs", 1, "--seed", 1)
    result = json.loads(run.out)
    assert (result["forfeits"], result["win_rate"], result["lead"]) == ([0, 2], 1, 125)
    for forfeit, winner in zip(result["first_forfeits"], (0, 1), strict=True):
        end = Record.load(forfeit["record"]).match.result
        assert (end.winner, end.ending, end.reason) == (winner, "forfeit", forfeit["reason"])
        assert reason in end.reason
        assert f"{end.reason}\nIts record: {forfeit['record']}" in run.err
    assert len(run.err) < 200_000
    eventually(lambda: not left_behind(notes))


def test_no_process_sits_at_both_seats_and_few_are_started(ginromi, notes):
    result = figures(ginromi, *[rogue("none", notes)] * 2, "--deals", 24, "--jobs", 1)
    seats = sorted("".join(set(note.read_text())) for note in notes.iterdir())
    assert (result["forfeits"], seats) == ([0, 0], ["0"] * 10 + ["1"] * 10)
    assert not left_behind(notes)


@pytest.mark.parametrize(
    ("how", "jobs"), [(signal.SIGINT, 2), (signal.SIGKILL, 1), (signal.SIGKILL, 2)]
)
def test_no_process_outlives_an_arena_that_is_stopped(notes, how, jobs):
    command = [sys.executable, "-m", "ginromi", "arena", rogue("hang", notes), "simple"]
    with subprocess.Popen([*command, f"--jobs={jobs}"], stderr=subprocess.PIPE) as arena:
        for _ in range(jobs):
            assert b"ready" in arena.stderr.readline()
        assert left_behind(notes)
        arena.send_signal(how)
        assert arena.wait(30) == (130 if how == signal.SIGINT else -how)
    eventually(lambda: not left_behind(notes))


def test_an_edited_bot_has_another_fingerprint(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    seen = set()
    for text in ("a", "b"):
        Path("greedy.py").write_text(text)
        seen.add((fingerprint("greedy:Mine"), fingerprint("cmd:python3 greedy.py")))
    assert [len(set(each)) for each in zip(*seen, strict=True)] == [2, 2]


def test_a_python_bot_forfeits_with_its_line_and_only_the_first_ten_are_told(ginromi):
    result = figures(ginromi, f"{OWN}:Quitter", "simple", "--deals", 12, "--jobs", 2, "--seed", 1)
    assert (result["forfeits"], len(result["first_forfeits"])) == ([12, 0], 10)
    assert "SystemExit: (own_bots.py:" in result["first_forfeits"][9]["reason"]
    assert len(list(Path(result["first_forfeits"][0]["record"]).parent.iterdir())) == 10


@pytest.mark.parametrize(
    ("spec", "why"),
    [
        ("cmd:no-such-program x", 'there is no program "no-such-program"'),
        ("cmd: ", "write a whole command"),
        ('cmd:node "bot.js', "with its quotes closed"),
        ("node bot.js", 'or as "cmd:COMMAND"'),
        ("no_such_module:Bot", "No module named 'no_such_module'"),
    ],
)
def test_a_bot_that_could_never_play_is_bad_input(ginromi, spec, why):
    for command in ("arena", "simple", spec), ("play", "--bot", spec), ("serve", f"--bot=x={spec}"):
        result = ginromi(*command)
        assert (result.status, result.err.count("\n"), why in result.err) == (2, 1, True)


def test_a_save_starts_its_bot_only_if_that_is_typed_again(ginromi, save, notes):
    spec = rogue("none", notes)
    Record(Match(Rules()), ("Anna", Player(spec, bot=True, seed=1))).save(save)
    for flags in [], ["--bot", spec.upper()]:
        assert "give it with --bot" in ginromi("play", "--resume", save, *flags).err
    assert ginromi("verify", save).status == 0
    assert list(notes.iterdir()) == []
    result = ginromi("play", "--resume", save, "--bot", spec, "--seed", 1, typed="p\nd\n")
    assert (result.status, shlex.join(["--bot", spec]) in result.out) == (0, True)
    assert any(event.seat == 1 for event in Record.load(save).match.deal.history)
    assert not left_behind(notes)


def test_a_bot_that_fails_at_the_table_forfeits_the_match(ginromi, save):
    result = ginromi("play", "--bot", f"{OWN}:Cheat", "--save", save, typed="p\n")
    assert 'Cheat forfeited the match.   played "draw": the upcard is on offer' in result.out
    assert OWN not in result.out
    assert Record.load(save).match.result.winner == 0


def test_an_answer_with_a_null_error_is_a_move(ginromi, notes):
    run = ginromi("arena", "simple", rogue("tidy", notes), "--deals", 2, "--jobs", 1, "--json")
    assert json.loads(run.out)["forfeits"] == [0, 0]
