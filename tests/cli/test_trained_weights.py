"""A level that plays by a file of weights, whose path only its user can give."""

import json
import shutil
import tracemalloc

import pytest

from ginromi import GinromiError, Record, bots
from ginromi.engine.network import weights
from ginromi.engine.network.weights import SHIPPED
from tests.cli.test_arena import figures
from tests.positions import CASES

SHORT = "--deals", 20, "--seed", 1, "--jobs", 1


@pytest.fixture
def path(tmp_path):
    (tmp_path / "My Runs").mkdir()
    return shutil.copy(CASES / "weights-1.npz", tmp_path / "My Runs" / "Ősz.NPZ")


@pytest.mark.parametrize("level", ["easy:", "hard:", "Expert:Rollouts=0,"])
def test_any_level_plays_by_the_file_and_the_record_holds_its_hash(ginromi, path, tmp_path, level):
    def lead(spec, *more):
        return figures(ginromi, spec, "simple", *SHORT, *more)["lead"]

    own = lead(f"{level}Weights={path}", "--records", tmp_path / "games")
    assert own != lead(level) == lead(f"{level}weights={SHIPPED}")
    saved = min((tmp_path / "games").iterdir())
    player = Record.load(saved).players[0]
    assert (
        player.weights == bots.create("easy", weights=path).version != bots.create("easy").version
    )
    assert "my runs" not in saved.read_text(encoding="utf-8").lower()
    assert "other_weights" in ginromi("verify", saved, "--json").out


def test_a_match_is_resumed_only_with_the_same_weights_wherever_they_are(ginromi, path, save):
    said = ginromi("play", "--bot", f"easy:weights={path}", "--save", save, "--seed", 1).out
    assert f"--bot 'easy:weights={path}'" in said
    for wrong in [], ["--bot", "easy"], ["--bot", f"easy:weights={SHIPPED}"]:
        refused = ginromi("play", "--resume", save, *wrong)
        assert (refused.status != 0, "easy" in refused.err) == (True, True)
    moved = path.rename(save.with_name("moved"))
    assert ginromi("play", "--resume", save, "--bot", f"easy:weights={moved}").status == 0


def test_a_record_that_names_a_path_has_no_file_read(ginromi, path, save, monkeypatch):
    ginromi("play", "--bot", "easy", "--save", save, "--seed", 1)
    text = save.read_text(encoding="utf-8").replace(": easy", f": easy:WEIGHTS={path}")
    save.write_text(text, encoding="utf-8")
    monkeypatch.setattr("ginromi.bots.levels.load_weights", pytest.fail)
    assert "give it with --bot" in ginromi("play", "--resume", save).err
    assert "other_weights" in json.dumps(ginromi("verify", save, "--json").out)


@pytest.mark.parametrize(
    "content", [None, b"", b"text", SHIPPED.read_bytes()[:-99], "folder"], ids=range(5)
)
def test_a_missing_damaged_or_foreign_file_is_refused_by_name(ginromi, tmp_path, content):
    path = tmp_path / "Mine.npz"
    if content == "folder":
        path.mkdir()
    elif content is not None:
        path.write_bytes(content)
    with pytest.raises(GinromiError, match=r"Mine\.npz"):
        bots.create("expert", weights=path)
    spec = f"medium:weights={path}"
    for command in ["play", "--bot", spec], ["arena", spec, "simple"], ["bot", spec]:
        refused = ginromi(*command)
        assert (refused.status != 0, "Mine.npz" in refused.err.replace("\n", "")) == (True, True)


@pytest.mark.parametrize("name", ["007", "none", "no", "a,b.npz", "x=y:z"])
def test_a_path_is_never_taken_for_a_number_a_word_or_two_options(path, monkeypatch, name):
    monkeypatch.chdir(path.rename(path.with_name(name)).parent)
    specs = f"expert:weights={name},rollouts=0", f"expert:rollouts=0, weights={name}"
    [player] = {bots.identity(spec, 1) for spec in specs}
    assert player.weights == bots.create("easy", weights=CASES / "weights-1.npz").version


def test_reading_weights_sets_aside_no_more_than_a_few_times_their_size(path):
    tracemalloc.start()
    weights.load(path)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert path.stat().st_size < peak < 10 * path.stat().st_size
