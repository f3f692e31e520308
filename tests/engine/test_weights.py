"""Weights are read without NumPy, and those that do not fit together never reach the kernels."""

import io
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import ginromi
from ginromi import Deal, GinromiError, Standing
from ginromi.engine import Analysis
from ginromi.engine.kernels.network.weights import network_of, to_bytes
from ginromi.engine.network import weights
from tests.engine.networks import in_format_1, of_width, saved, shipped_arrays
from tests.positions import CASES, wander

VIEWS = [
    deal.view(deal.turn, Standing(deal.rules, (90, 0), 4, deal.dealer))
    for deal in list(wander(Deal.shuffled(seed=2), 2))[3:9]
]


def test_the_weights_are_small():
    assert weights.SHIPPED.stat().st_size < 2_000_000


def test_a_network_is_read_as_numpy_reads_it_and_saved_under_the_same_names():
    with np.load(io.BytesIO(to_bytes(network_of(weights.shipped())))) as ours:
        theirs = shipped_arrays()
        assert ours.files == list(theirs)
        assert all(np.array_equal(ours[name], theirs[name]) for name in theirs)


def test_a_file_in_format_1_is_read_whole_and_what_it_lacks_is_zero():
    converted = to_bytes(network_of(weights.load(CASES / "weights-1.npz")))
    with np.load(CASES / "weights-1.npz") as stored, np.load(io.BytesIO(converted)) as ours:
        assert ours.files == list(shipped_arrays())
        for name in ours.files:
            values = stored[name][stored[name] != 0] if name in stored else []
            assert np.array_equal(ours[name][ours[name] != 0], values)


@pytest.mark.parametrize("unfinished", [False, True], ids=["format 1", "an early checkpoint"])
def test_weights_with_no_equity_play_a_match_for_points(unfinished):
    zeros = {name: 0 * array for name, array in shipped_arrays().items() if "equity" in name}
    loaded = weights.parse(saved(shipped_arrays() | zeros if unfinished else in_format_1()), "mine")
    for view in VIEWS:
        theirs, ours = Analysis(view, 1, for_the_match=True, weights=loaded), Analysis(view, 1)
        moves = list(ours.policy())
        assert theirs.policy() == ours.policy()
        assert theirs.roll_out(moves, 4) == ours.roll_out(moves, 4)


def test_weights_in_format_1_that_do_not_fit_together_are_refused_too():
    arrays = in_format_1()
    for changed in (arrays["critic.row"][1:], arrays["critic.row"][:, :48]):
        with pytest.raises(GinromiError, match=r"do not fit together: critic\.row"):
            weights.parse(saved(arrays | {"critic.row": changed}), "mine.npz")


@pytest.mark.parametrize("width", [192, 960])
def test_a_wider_network_whose_new_units_do_nothing_plays_the_same(width):
    wider = weights.parse(saved(of_width(width), np.savez_compressed), "wider")
    for view in VIEWS:
        one, other = (Analysis(view, 1, for_the_match=True, weights=it) for it in (wider, None))
        assert one.policy() == other.policy()
        assert one.roll_out([*one.policy()], 2) == other.roll_out([*one.policy()], 2)


@pytest.mark.parametrize(
    ("name", "change", "shape"),
    [
        ("policy.row", lambda array: array[1:], "60 × 144"),
        ("policy.second", lambda array: array[:, :48], "144 × 96"),
        ("critic.first_bias", lambda array: np.append(array, array[:6]), "144"),
        ("critic.out", lambda array: array.astype(np.float64), "1 × 96"),
        ("belief.table", np.asfortranarray, "453 × 32"),
        ("guesser.heads", lambda array: array * np.float32("nan"), "1 × 32"),
        ("policy.out", lambda array: array * np.float32(1e20), "2 × 96"),
        ("sceptic.table", lambda _: None, "565 × 32"),
        ("equity.second", lambda _: None, "48 × 48"),
    ],
)
def test_weights_that_do_not_fit_together_are_refused_by_the_array(name, change, shape):
    arrays = shipped_arrays()
    arrays[name] = change(arrays[name])
    content = saved({key: array for key, array in arrays.items() if array is not None})
    with pytest.raises(GinromiError, match=f"mine.npz do not fit together: {name} .* be {shape} "):
        weights.parse(content, "mine.npz")


def test_a_file_that_holds_no_weights_or_is_damaged_is_refused_by_name():
    whole = weights.SHIPPED.read_bytes()
    damaged = whole[:1000] + bytes(8) + whole[1008:]
    for content in (b"", b"text", saved({}), saved({"other": np.ones(3)}), whole[:9999], damaged):
        with pytest.raises(GinromiError, match=r"mine\.npz does not hold a network's weights"):
            weights.parse(content, "mine.npz")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(GinromiError, match=r"mine\.npz.*no such file"):
        weights.load(tmp_path / "mine.npz")


def test_a_network_that_rules_out_every_move_is_a_clear_error():
    arrays = shipped_arrays() | {"policy.out": np.full((2, 96), -1e5, np.float32)}
    with pytest.raises(GinromiError, match="rule out every move"):
        Analysis(VIEWS[0], weights=weights.parse(saved(arrays), "mine")).policy()


@pytest.mark.parametrize("command", [["play"], ["serve", "--port", "0", "--no-browser"]])
def test_bad_weights_in_place_of_the_shipped_ones_stop_a_command_at_once(command, tmp_path):
    package = shutil.copytree(Path(ginromi.__file__).parent, tmp_path / "ginromi")
    (package / "server/page").mkdir(exist_ok=True)
    (package / "server/page/index.html").touch()
    (package / "engine/network/weights.npz").write_bytes(saved({"policy.row": np.ones(3)}))
    how = {"cwd": tmp_path, "input": "", "text": True, "capture_output": True, "timeout": 60}
    ran = subprocess.run([sys.executable, "-m", "ginromi", *command], **how)
    assert (ran.returncode, ran.stderr.count("\n")) == (2, 1)
    assert "weights.npz do not fit together" in ran.stderr
