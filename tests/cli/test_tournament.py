"""A class's tournament, as a teacher runs it."""

import csv
import json
import os
import shutil
import unicodedata
from pathlib import Path

import pytest
from rich.cells import cell_len

from ginromi import Record
from ginromi.arena.entrants import read_entrants
from ginromi.arena.run import Run
from ginromi.bots import BotError
from ginromi.bots.submission import main_file
from tests.cli.test_arena import figures

EXAMPLES = Path(__file__).parents[2] / "examples"
COPYCAT = """
import ginromi
from helpers import LIKE

class Base:
    def choose(self, view):
        print("\\x1b[2Jthinking")
        return self.bot.choose(view)

class Mine(Base):
    def __init__(self, seed):
        self.bot = ginromi.bots.create(LIKE + open("suffix.txt").read(), seed)
"""
LONG_NAME = "Nagybányai-Kővári Béla Zsigmond 山田太郎_1234567_assignsubmission_file_"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def copycat(name, like):
    helpers = f"LIKE = {like[:3]!r}"
    return {
        f"{name}/bot.py": COPYCAT,
        f"{name}/helpers.py": helpers,
        f"{name}/suffix.txt": like[3:],
    }


def bot_that(does):
    return (
        f"class B:\n def __init__(self, seed): self.seed = seed\n def choose(self, view):\n  {does}"
    )


def sheet(path):
    return list(csv.reader(path.read_text(encoding="utf-16").splitlines(), "excel-tab"))


def test_entries_keep_their_own_helpers_and_files_and_play_as_they_would_alone(ginromi, tmp_path):
    entries = copycat("Kovács Anna", "greedy") | copycat("=cmd()/unpacked", "random")
    folder = write(tmp_path / "9.B osztály", entries | {"helpers.py": "LIKE = 'expert'"})
    options = "--deals", 8, "--seed", 1, "--jobs", 2
    output = "--csv", tmp_path / "result.csv", "--records", tmp_path / "games", "--json"
    run = ginromi("arena", "--folder", folder, "Tanár úr=simple", *options, *output)
    result = json.loads(run.out)
    assert result["bots"] == ["Tanár úr", "=cmd()", "Kovács Anna"]
    alone = figures(ginromi, "simple", "random", "greedy", *options[:4], "--jobs", 1)
    for key in ("ratings", "cross_table"):
        assert result[key] == alone[key]
    assert [each["name"] for each in result["left_out"]] == ["helpers"]
    assert "with your own rights" in run.err
    assert ("thinking" in run.err, "Meetings: 3 of 3" in run.err) == (False, True)

    last, (against_random, _, against_greedy) = result["leaderboard"][-1], result["contests"]
    assert (last["rank"], last["name"], last["bot"], last["forfeits"]) == (3, "=cmd()", 1, 0)
    assert last["lead"] == (against_greedy["lead"] - against_random["lead"]) / 2
    assert last["rating_interval"][0] < last["rating"] < last["rating_interval"][1]
    heading, *rows = sheet(tmp_path / "result.csv")
    assert heading[-2] == rows[2][1] == "'=cmd()"
    share = result["cross_table"][0][1]
    assert next(row for row in rows if row[1] == "Tanár úr")[-2] == f"{100 * share:.1f}"
    assert (rows[3][1], "no class has a method choose" in rows[3][-1]) == ("helpers", True)
    players = Record.load(tmp_path / "games" / "1v3-000001a.ginromi").players
    assert [each.name for each in players] == ["simple", "Kovács Anna"]


def test_broken_entries_are_listed_with_their_reasons_and_the_rest_play_on(
    ginromi, tmp_path, monkeypatch
):
    monkeypatch.setenv("COLUMNS", "200")
    broken = {
        "syntax.py": ("def (:", "SyntaxError: invalid syntax (syntax.py, line 1)"),
        "hangs.py": ("import time; time.sleep(600)", "it does not load: gave no answer in 6 s"),
        "loops.py": (bot_that("while True: pass"), "3 of 3 trial games: gave no answer in 1 s"),
        "raises.py": (bot_that("1 / 0"), "ZeroDivisionError: division by zero (raises.py:4)"),
        "peeks.py": ("import syntax", "No module named 'syntax'"),
        "SHOUTS.PY": ("LOUD = True", "no class has a method choose(view) in SHOUTS.PY"),
        "late.zip": ("PK", "late.zip is an archive; unpack it"),
        "essay/README.md": ("", "there is no bot.py"),
    }
    folder = write(tmp_path / "class", {name: text for name, (text, _) in broken.items()})
    shutil.copy(EXAMPLES / "bot.js", folder / f"{LONG_NAME}.js")
    # This entry's name must not replace Python's own module, for itself or for another.
    shaky = "assert self.seed % 5; return view.legal_moves()[0]"
    write(folder, {"json.py": bot_that(f"print('x' * 70_000); {shaky}"), "dora.py.txt": ""})
    options = "--deals", 8, "--move-seconds", 1, "--seed", 1, "--jobs", 2
    run = ginromi("arena", "--folder", folder, *options)
    assert run.status == 0, run.err
    board, _, left_out = run.out.partition("Left out")
    assert max(map(cell_len, run.out.splitlines())) == 100
    first, second = (line.split() for line in board.splitlines()[3:5])
    assert (first[:2], second[:2]) == (["1", "Nagybányai-Kővári"], ["2", "json"])
    assert int(second[-2]) > 0
    assert "Passed over as documents: dora.py.txt" in run.err
    assert "json: failed: AssertionError" in board
    reasons = dict(line.split(": ", 1) for line in left_out.replace("\n    ", " ").splitlines()[1:])
    assert len(reasons) == len(broken)
    for name, (_, reason) in broken.items():
        assert reason in reasons[Path(name.partition("/")[0]).stem]


def test_an_interrupted_tournament_goes_on_unless_a_helper_has_changed(
    ginromi, tmp_path, monkeypatch
):
    counted = "open('starts.txt', 'a').write('x'); 1 / 0"
    folder = write(tmp_path / "class", copycat("anna", "greedy") | {"béla/bot.py": counted})
    options = "--deals", 4, "--seed", 1, "--jobs", 1
    command, save = ("arena", "simple", "random", "--folder", folder, *options), Run._save

    def save_and_interrupt(run):
        save(run)
        if run.progress.pairs > 2:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("ginromi.arena.run._CHECKPOINT_SECONDS", 0)
        patch.setattr(Run, "_save", save_and_interrupt)
        stopped = ginromi(*command)
    assert (stopped.status, "with --resume" in stopped.err) == (130, True)
    write(folder, copycat("anna", "simple"))
    assert "a bot has changed" in ginromi(*command, "--resume").err
    write(folder, copycat("anna", "greedy"))
    result = figures(ginromi, *command[1:], "--resume")
    whole = figures(ginromi, "simple", "random", "greedy", *options)
    assert [each["lead"] for each in result["contests"]] == [
        each["lead"] for each in whole["contests"]
    ]
    assert result["left_out"][0]["name"] == "béla"
    assert (folder / "béla" / "starts.txt").read_text() == "x"


def test_entrants_are_named_for_their_files_and_litter_is_passed_over(tmp_path):
    litter = "__MACOSX/a/._bot.py", ".DS_Store", "README", "grades.xlsx", "__pycache__/a.pyc"
    apart, garbled = unicodedata.normalize("NFD", "Őrs.py"), os.fsdecode(b"B\x82la.py")
    entries = "anna.py", "anna/bot.py", "simple.js", "J. Kiss/bot.py", apart, garbled, "x\x1b.py"
    entries += (os.fsdecode("Józsi.py".encode("cp1250")),)
    folder = write(tmp_path / "class", dict.fromkeys((*litter, *entries), ""))
    names = {each.name for each in read_entrants(["simple"], folder)}
    assert names == {
        *("simple", "simple.js", "anna.py", "anna/", "J. Kiss", "Őrs", "Béla", "Józsi", "x\\x1b")
    }


@pytest.mark.parametrize(
    ("typed", "name", "spec"),
    [
        ("expert:rollouts=0", "expert:rollouts=0", "expert:rollouts=0"),
        ("net=expert:rollouts=0", "net", "expert:rollouts=0"),
        ("cmd:env A=1 bot", "cmd:env A=1 bot", "cmd:env A=1 bot"),
        ("=cmd()=simple", "=cmd()", "simple"),
        ("9/B Anna=bot:MyBot", "9/B Anna", "bot:MyBot"),
    ],
)
def test_a_name_comes_before_the_first_equals_sign_and_any_colon(typed, name, spec):
    (entrant,) = read_entrants([typed], None)
    assert (entrant.name, entrant.spec) == (name, spec)


def test_a_folders_bot_is_its_bot_file_or_the_only_one_that_chooses(tmp_path):
    write(tmp_path, {"train.py": "", "agent.py": COPYCAT})
    assert main_file(tmp_path).name == "agent.py"
    write(tmp_path, {"old.py": COPYCAT})
    with pytest.raises(BotError, match=r"any of agent\.py, old\.py could be the bot"):
        main_file(tmp_path)
    assert main_file(write(tmp_path, {"Bot.py": ""})).name == "Bot.py"


def test_a_bot_without_a_seed_is_found_among_a_projects_folders(ginromi, tmp_path):
    seedless = "class B:\n def choose(self, view):\n  return view.legal_moves()[0]"
    folder = write(tmp_path / "pkg", {"src/bot.py": seedless, "tests/test_it.py": ""})
    assert figures(ginromi, folder, "simple", "--deals", 2, "--jobs", 1)["forfeits"] == [0, 0]


def test_two_named_bots_get_their_names_and_hungarian_gets_decimal_commas(ginromi):
    arguments = "Anna=greedy", "Béla=random", "--deals", 8, "--seed", 1, "--jobs", 1
    assert figures(ginromi, *arguments)["bots"] == ["Anna", "Béla"]
    out = ginromi("arena", *arguments, "simple", "--lang", "hu").out.partition("\n")[2]
    assert ("100,0%" in out, "Béla" in out, "." in out) == (True, True, False)


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["--folder", "nowhere"], "nowhere: no such file or folder"),
        (["--folder", ""], "a path cannot be empty"),
        (["simple", "--folder", "."], "fewer than two entrants can play"),
        (["a=simple", "a=random"], 'there is a bot "a" already'),
        (["\x1b=simple", "random"], "has a control character"),
        (["simple", "./anna"], 'there is no file "./anna"'),
        (["simple", "random", "--csv", "nowhere/a.csv"], "a.csv: no such file or folder"),
    ],
)
def test_a_tournament_that_cannot_start_says_why(
    ginromi, tmp_path_factory, monkeypatch, arguments, why
):
    monkeypatch.chdir(tmp_path_factory.mktemp("empty"))
    result = ginromi("arena", *arguments, "--jobs", 1)
    assert (result.status, result.out, why in result.err.splitlines()[-1]) == (2, "", True)
