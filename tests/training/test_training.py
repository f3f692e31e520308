import re

import numpy as np
import pytest

from ginromi import bots
from ginromi.cli.main import main
from ginromi.engine.kernels.blanks import blank_deals, blank_matches
from ginromi.engine.network import weights
from ginromi.engine.network.features import FIRST_OF_THE_MATCH
from ginromi.game.rules import PRESETS
from ginromi.training import equity, model, run
from ginromi.training.contest import paired_leads
from ginromi.training.self_play import collect


@pytest.fixture(autouse=True)
def short_stages(monkeypatch):
    monkeypatch.setattr(run, "_STAGES", 2)
    monkeypatch.setattr(run, "_EVALUATION_PAIRS", 50)
    for name, value in ("_HOUSE_RULES", 8), ("_PRESET_WEIGHT", 1), ("_BATCHES_A_DRAW", 8):
        monkeypatch.setattr(equity, name, value)


def test_a_few_seconds_of_training_improve_the_policy(tmp_path, capsys):
    assert main(["train", "--rounds", "7", "--out", str(tmp_path)]) == 0
    said = capsys.readouterr()
    steps = (
        "Training for 8",
        "Compiling",
        "for points",
        "Round 1 of 8",
        "hand",
        "worth",
        "the match",
    )
    assert re.search(".*".join(steps), said.err, re.DOTALL)
    assert bots.create(said.out.split()[-1]).weights.has_trained_equity
    initial = model.untrained(np.random.default_rng(1), run.Plan(7).width)
    trained = run.read_weights(tmp_path / "weights.npz")
    leads = paired_leads(trained, initial, blank_deals([PRESETS["romi"]]), np.array([7]), 1000)
    assert leads.mean() > 3 * leads.std() / len(leads) ** 0.5
    assert weights.load(tmp_path / "weights.npz").has_trained_equity
    assert trained.policy.context[FIRST_OF_THE_MATCH:].any()
    assert "<svg" in (tmp_path / "strength.svg").read_text(encoding="utf-8")


def test_an_interrupted_run_resumes_to_the_same_weights(tmp_path):
    plan = run.Plan(rounds=2, past_share=0.25, match_rounds=2)
    whole, broken = tmp_path / "a", tmp_path / "b"

    def interrupt(_step, done):
        if done == 3:
            raise KeyboardInterrupt

    for folder in (whole, broken):
        folder.mkdir()
    run.train(plan, whole, lambda *_: None)
    with pytest.raises(KeyboardInterrupt):
        run.train(plan, broken, interrupt)
    resumed = []
    run.train(plan, broken, lambda _, done: resumed.append(done))
    assert resumed == [0, 2, 3, 4]
    for one, other in zip(
        *(run.read_weights(f / "weights.npz") for f in (whole, broken)), strict=True
    ):
        assert all(map(np.array_equal, one, other))
    with pytest.raises(ValueError, match="other settings: rounds=2"):
        run.train(run.Plan(rounds=5), broken, interrupt)


def test_a_start_that_is_no_network_is_refused_by_name(tmp_path, capsys):
    (path := tmp_path / "start.npz").write_text("text")
    assert main(["train", "--start", str(path), "--out", str(tmp_path / "run")]) != 0
    assert "start.npz does not hold a network's weights" in capsys.readouterr().err
    assert not (tmp_path / "run").exists()


def test_the_compiled_networks_and_the_ones_that_learn_agree():
    network, played = run.read_weights(weights.SHIPPED), run.empty_experience()
    rules = blank_matches([*PRESETS.values()])
    collect(network, network, 0.0, rules, np.array([1]), 0.0, 0.7, played, 500)
    played = played._make(column[:500] for column in played)
    logits = np.array(model.scores(network.policy, played.rows, played.context))
    logits += played.prior.reshape(500, -1)
    probabilities = np.exp(logits - np.logaddexp.reduce(logits, axis=1, keepdims=True))
    assert probabilities == pytest.approx(played.probabilities, abs=1e-3)
    rewards = np.array(model.scores(network.critic, played.played_row[:, None], played.opponent))
    discarded = played.move % 2 == 0
    assert rewards[discarded, 0] == pytest.approx(played.expected[discarded], abs=1e-3)
