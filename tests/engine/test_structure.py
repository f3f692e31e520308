"""The engine's front and its stored weights hold together."""

import io
from unittest.mock import Mock

import numpy as np
import pytest

from ginromi import Deal
from ginromi.coach.advice import advise
from ginromi.engine.network import features, weights
from ginromi.engine.search import analysis
from tests.positions import after


@pytest.mark.parametrize("moves", [(), ("pass", "pass", "draw")], ids=["offer", "discard"])
def test_a_hint_converts_its_view_once(moves, monkeypatch):
    deal, convert = after(Deal.shuffled(seed=1), *moves), Mock(wraps=analysis.from_view)
    monkeypatch.setattr(analysis, "from_view", convert)
    assert len(advise(deal.view(deal.turn), rollouts=20).choices) > 1
    assert convert.call_count == 1


def test_the_shipped_weights_have_a_row_for_each_feature():
    # Compiled code checks no bounds, so a mismatch would read past the weights.
    network = weights.shipped()
    assert len(network.belief.table) == features.BELIEF.rows
    assert len(network.hand_sampler.table) == features.SAMPLER.rows
    assert len(network.discriminator.table) == features.DISCRIMINATOR.rows
    assert len(network.policy.row) == features.ROW_FEATURES
    assert len(network.critic.row) == features.CRITIC_FEATURES
    assert len(network.policy.context) == len(network.critic.context) == features.CONTEXT_FEATURES


def test_a_network_is_saved_under_the_names_of_the_shipped_file():
    saved = io.BytesIO(weights.to_bytes(weights.shipped()))
    with np.load(saved) as ours, np.load(weights.SHIPPED) as theirs:
        assert ours.files == theirs.files
        assert all(np.array_equal(ours[name], theirs[name]) for name in ours.files)
