import random

import pytest

from ginromi import Standing, bots
from tests.game.test_reference import BIG_GIN_RULES, with_eleven_melded


@pytest.mark.parametrize("name", bots.NAMES)
def test_no_bot_gives_up_a_big_gin_even_where_it_loses_the_match(name):
    rng = random.Random(1)
    for seed, rules in enumerate(BIG_GIN_RULES * 5):
        deal = with_eleven_melded(rng, rules.replace(target=None, deals=2))
        for standing in (None, Standing(deal.rules, (0, 900), deals=1, dealer=1)):
            result = deal.play(bots.create(name, seed).choose(deal.view(0, standing))).result
            assert result, deal.hands[0]
            assert result.big_gin, deal.hands[0]
