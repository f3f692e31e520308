from dataclasses import replace

import pytest
from hypothesis import given, settings

from ginromi import Deal, Match, Player, Record, Rules, Standing, bots, deadwood
from ginromi.bots.audit import Audit, audit
from ginromi.engine import Analysis
from tests.positions import after, any_rules, played_match, seeds, stacked, wander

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


def test_the_audit_makes_no_allowance_even_for_a_tie():
    network, ties = bots.create("expert:rollouts=0", 5), 0
    match = Match(Rules(deals=None, target=None)).next_deal(142)
    while not match.deal.result:
        view = match.view(match.turn)
        move, (_, *others) = network.choose(view), Analysis(view).policy().items()
        if view.phase == "discard" and others and others[0][1] == 0 and not ties:
            move, ties, seat, place = others[0][0], 1, match.turn, len(view.history) + 1
        match = match.play(move)
    player = bots.identity("expert:rollouts=0", 5)
    assert audit(match, seat, player) == Audit("differs", deal=1, move=place)
    assert audit(match, 1 - seat, player) == Audit("confirmed")


@pytest.mark.parametrize("released", ["6ad8498c5ba3", "92e013fc88b6"])
def test_the_audit_cannot_tell_of_an_earlier_releases_bot_whatever_it_played(released):
    match, player = played_match(Rules(deals=2), seed=1), bots.identity("expert", 5)
    assert audit(match, 0, player).finding == "differs"
    assert audit(match, 0, replace(player, weights=released)) == Audit("other_weights")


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
