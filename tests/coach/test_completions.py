import random
from statistics import fmean

from hypothesis import given, settings

from ginromi import Cards, Deal, bots, coach
from ginromi.coach.completions import completions
from ginromi.coach.moments import positions
from ginromi.coach.partial_position import PartialPosition
from ginromi.coach.reasons.facts import taken_by_opponent
from ginromi.coach.search import Search
from ginromi.engine import Analysis
from ginromi.engine.convert import from_view
from ginromi.game.masks import cards_of
from ginromi.game.melds import best_layout
from ginromi.game.moves import TAKE
from ginromi.game.rules import ROMI
from tests.coach.test_advice import HAND
from tests.coach.test_analysis import ELEVEN
from tests.positions import any_rules, seeds, wander


def remembered(view, latest, passed=()):
    pile, last = view.discards[-latest:], view.history[-1] if view.history else None
    return PartialPosition(
        view.hand,
        view.upcard,
        top=pile[-1] if pile else None,
        discards=Cards(pile[:-1]),
        taken=taken_by_opponent(view),
        stock=view.stock_count,
        rules=view.rules,
        took=last.card if last and last.move == TAKE else None,
        passed=Cards(passed),
    )


def refused_by_opponent(view):
    return cards_of(from_view(view).refused[1 - view.seat])


def test_forgotten_discards_do_not_flatter_a_late_position():
    def lead(views, move):
        found = (Analysis(view).roll_out([move], 40 // len(views)) for view in views)
        return fmean(fmean(points.leads) for (points,) in found)

    network, off = bots.create("expert", rollouts=0), []
    for seed in range(150):
        deal = Deal.shuffled("oklahoma", seed)
        while not deal.result:
            deal = deal.play(network.choose(deal.view(deal.turn)))
        for view in [at.view(at.turn) for at, _ in positions(deal) if 6 < len(at.stock) < 14][::3]:
            move = next(iter(Analysis(view).policy()))
            off.append(lead(completions(remembered(view, 5), 4), move) - lead([view], move))
    assert len(off) > 50
    assert abs(fmean(off)) < 2.5


@settings(max_examples=5)
@given(any_rules(), seeds)
def test_the_network_is_told_what_the_opponent_passed(rules, seed):
    rng = random.Random(seed)
    for deal in list(wander(Deal.shuffled(rules, seed), seed))[:-1]:
        view = deal.view(deal.turn)
        # A user can say so of the upcard, and of cards that are still under the top discard.
        known = {view.upcard, *view.discards[:-1]} - {*taken_by_opponent(view)}
        passed = [it for it in refused_by_opponent(view) if it in known and rng.random() < 0.7]
        position = remembered(view, rng.choice([1, 5, 52]), passed)
        for made in (position.remembered(), *completions(position, 2)):
            assert {*passed} <= {*refused_by_opponent(made)}
            assert made.legal_moves()


def test_the_dealer_is_offered_an_upcard_that_the_opponent_passed():
    (view,) = completions(PartialPosition.parse(HAND, "QC", passed="QC", rules=ROMI), 4)
    assert (view.dealer, refused_by_opponent(view)) == (view.seat, Cards("QC"))


def test_the_player_is_guessed_to_have_taken_some_melded_cards():
    position = PartialPosition.parse(ELEVEN, "6C", stock=15, rules=ROMI)
    taken = {it for view in completions(position, 32) for it in cards_of(from_view(view).known[0])}
    assert taken == {*position.hand} - {*best_layout(position.hand).loose}


def test_the_guesses_are_the_same_on_every_python():
    position = PartialPosition.parse(ELEVEN, "6C", top="QD", taken="7S", stock=20, rules=ROMI)
    assert str(completions(position, 16)[-1].discards) == "6C TS TD KS 6H 2D 7D 3H 9D 3C QD"


def test_guesses_with_the_same_pile_sample_different_deals():
    view = PartialPosition.parse(ELEVEN, "6C", stock=30, rules=ROMI).remembered()
    search = Search(view, 100, [view, view])
    one, other = search.evaluator.trials.points(search.best, search.best)
    assert one != other


def test_the_lead_has_an_error_that_grows_with_what_is_forgotten():
    told = coach.analyse(ELEVEN, "6C", discards="KD QS JD TS KH QD 7S JS TD 5C", stock=20)
    assert coach.analyse(ELEVEN, "6C", stock=20).lead_error > 2 * told.lead_error > 0
    assert coach.analyse(HAND, "QC", top="KD", stock=30).lead_error > 0
    assert coach.analyse(HAND, "QC").lead_error is None
