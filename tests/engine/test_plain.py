"""As plain Python, the engine plays as it does compiled."""

import subprocess
import sys

import pytest

from ginromi import Deal, Match, bots
from ginromi.coach.advice import advise
from ginromi.coach.hindsight import expected_lead
from ginromi.engine import Analysis, plain_python
from ginromi.game.rules import PRESETS
from tests.positions import after


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("name", ["easy", "medium", "hard", "expert:rollouts=24"])
def test_a_bot_makes_the_same_moves(name, preset):
    for seed in range(1 if "expert" in name else 3):
        match = Match(PRESETS[preset].replace(deals=1)).next_deal(seed)
        compiled, plain = bots.create(name, seed), bots.create(name, seed)
        while not match.deal.result:
            view = match.view(match.turn)
            move = compiled.choose(view)
            with plain_python():
                assert plain.choose(view) == move, view
            match = match.play(move)


def test_equal_cards_tie_exactly_and_keep_their_order():
    ties = 0
    for seed in range(150):
        view = after(Deal.shuffled(seed=seed, dealer=1), "pass", "pass", "draw").view(0)
        compiled = Analysis(view).policy()
        with plain_python():
            plain = Analysis(view).policy()
        assert list(plain) == list(compiled)
        assert len(set(plain.values())) == len(set(compiled.values()))
        ties += len(compiled) - len(set(compiled.values()))
    assert ties


def test_the_coach_finds_the_same_figures():
    deal = after(Deal.shuffled(seed=1), "pass", "pass", "draw")

    def figures():
        choices = advise(deal.view(deal.turn), 30).choices
        return [expected_lead(deal), *(each.lead for each in choices)]

    compiled = figures()
    with plain_python():
        assert figures() == pytest.approx(compiled, abs=0.001)


def test_a_bot_plays_where_numba_is_not_installed():
    code = (
        "import sys; sys.modules.update(numba=None, llvmlite=None, platformdirs=None);"
        "from ginromi import Deal, bots; deal = Deal.shuffled(seed=1);"
        "print(bots.create('hard', 1).choose(deal.view(deal.turn)))"
    )
    deal = Deal.shuffled(seed=1)
    move = bots.create("hard", 1).choose(deal.view(deal.turn))
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == f"{move}\n"
