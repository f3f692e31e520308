from dataclasses import replace

import pytest
from hypothesis import given, settings

from ginromi import Deal, Match, Player, Record, Rules, Standing, bots, deadwood
from ginromi.bots.audit import Audit, audit
from ginromi.engine import Analysis, plain_python
from ginromi.engine.network import weights
from tests.positions import after, any_rules, seeds, stacked, wander

OTHER = "6H 8H TH KC KD 7S KH 8S 6C 2D"


@settings(max_examples=40)
@given(any_rules(), seeds)
def test_every_level_has_a_legal_move_in_positions_that_others_made(rules, seed):
    players = [bots.create(name, seed) for name in ("easy", "expert:rollouts=4")]
    for deal in list(wander(Deal.shuffled(rules, seed), seed))[:-1]:
        for bot in players:
            assert bot.choose(deal.view(deal.turn)) in deal.legal_moves()


@pytest.mark.parametrize("name", bots.LEVELS)
def test_no_level_misses_gin(name):
    for seed in range(20):
        bot, deal = bots.create(name, seed), stacked("AS 2S 3S 4H 4D 4C 9C TC JC 5D", OTHER, "QC")
        for _ in range(2):
            deal = deal.play(bot.choose(deal.view(0)))
        assert deal.result.outcome == "gin"


@pytest.mark.parametrize("name", ["easy", "hard"])
def test_a_weak_level_slips_but_never_breaks_a_meld_for_nothing(name):
    bot, slips = bots.create(name, 1), 0
    for seed in range(100):
        deal = Deal.shuffled(seed=seed)
        while deal.result is None:
            view = deal.view(deal.turn)
            move = bot.choose(view)
            if move.action == "discard":
                left = {card: deadwood(view.hand.without(card)) for card in view.hand}
                slips += left[move.card] > min(left.values())
                assert move.card in view.layout.loose or left[move.card] == min(left.values())
            deal = deal.play(move)
    assert slips > 100


def test_expert_plays_on_for_a_huge_gin_bonus_but_not_for_a_match_that_is_won():
    rules = Rules(gin_bonus=1000)
    deal = stacked("2S 3S 4S 7C 7D 7H 9C TC JC AH", OTHER, "9H", "QD", rules)
    deal, expert = after(deal, "pass", "pass", "draw"), bots.create("expert", 1)
    assert expert.choose(deal.view(0)).action == "discard"
    assert expert.choose(deal.view(0, Standing(rules, (90, 90), dealer=1))).action == "knock"


def test_search_sometimes_overrules_the_network():
    network, expert = (bots.create("expert", 1, rollouts=rollouts) for rollouts in (0, 100))
    views = [
        deal.view(deal.turn)
        for seed in range(8)
        for deal in wander(Deal.shuffled(seed=seed), seed)
        if deal.result is None
    ]
    overruled = sum(network.choose(view) != expert.choose(view) for view in views)
    assert 0 < overruled < len(views) / 4


def test_the_weights_are_small():
    assert weights.SHIPPED.stat().st_size < 2_000_000


def audited(change=None, name="hard", seeds=range(3)):
    """Audit a match in which `change(bot, view, move)` may replace the moves of seat 0."""
    match, bot = Match(Rules(deals=None, target=None)), bots.create(name, 5)
    for seed in seeds:
        match = match.next_deal(seed)
        while match.deal.result is None:
            move = bot.choose(view := match.view(match.turn))
            match = match.play((change and match.turn == 0 and change(bot, view, move)) or move)
    return audit(match, 0, bots.identity(name, 5))


def limited(times, other_move):
    """Play `other_move(bot, view)` the first few times that it differs."""
    left = list(range(times))

    def change(bot, view, move):
        if left and (other := other_move(bot, view) or move) != move:
            left.pop()
            return other
        return None

    return change


def second_choice(lowest, highest):
    def choose(_, view):
        if view.phase != "discard" or view.history[-1].move.action != "draw":
            return None
        logits = list(Analysis(view).policy().items())[1:]
        return logits[0][0] if logits and lowest <= logits[0][1] <= highest else None

    return choose


def test_the_audit_tells_a_tie_that_broke_the_other_way_from_another_move():
    network, deals = "expert:rollouts=0", [142]
    tied, worse = second_choice(-1e-4, 0), second_choice(-1, -0.01)
    assert audited(limited(1, tied), network, deals) == Audit("confirmed", close_calls=1)
    assert audited(limited(1, worse), network).finding == "differs"


def test_the_audit_allows_a_search_other_samples_but_only_a_few_times():
    name = "expert:rollouts=100"

    def resampled(_, view):
        drew = view.phase == "discard" and view.history[-1].move.action == "draw"
        return bots.create(name, 6).choose(view) if drew else None

    assert audited(limited(2, resampled), name, range(8)) == Audit("confirmed", close_calls=2)
    assert audited(limited(3, resampled), name, range(8)).finding == "differs"
    assert audited(limited(1, second_choice(-100, -10)), name).finding == "differs"


def test_a_match_played_without_the_compiler_audits_with_it():
    def plain(_, view, __):
        with plain_python():
            return bots.create("hard", 5).choose(view)

    assert audited(plain).finding == "confirmed"


def test_the_audit():
    player, bot = bots.identity("expert:rollouts=20", 5), bots.create("expert:rollouts=20", 5)
    match = Match(Rules(deals=1)).next_deal(3)
    while match.deal.result is None:
        match = match.play(bot.choose(match.view(match.turn)))
    record = Record.parse(str(Record(match, (Player("Anna"), player))))
    assert audit(record.match, 1, record.players[1]) == Audit("confirmed")
    for change, finding in [
        ({"weights": "0123"}, "other_weights"),
        ({"name": "expert:rollouts=1000000"}, "too_slow"),
        ({"seed": None}, "no_seed"),
        ({"name": "os:system"}, "not_built_in"),
    ]:
        assert audit(match, 1, replace(player, **change)) == Audit(finding)

    lone = stacked("2S 3S 4S 7C 7D 7H 9C TC JC AH", OTHER, "9H", "QD", Rules(gin_bonus=1000))
    lone, expert = after(lone, "pass", "pass", "draw"), bots.create("expert", 5)
    for view in (lone.view(0), Match(lone.rules).with_deal(lone).view(0)):
        played = Match(lone.rules).with_deal(lone).play(expert.choose(view))
        assert audit(played, 0, bots.identity("expert", 5)) == Audit("confirmed")

    passed_a_meld = after(
        Match().with_deal(stacked(OTHER, "AS 2S 3S 4H 4D 4C 9C TC JC 5D", "QC")), "pass", "pass"
    )
    assert audit(passed_a_meld, 1, player) == Audit("differs", deal=1, move=2)
