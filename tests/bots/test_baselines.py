import pytest
from hypothesis import given, settings

from ginromi import Deal, Match, Player, Record, Rules, bots
from ginromi.bots.audit import audit
from ginromi.bots.baselines import BASELINE_VERSION
from tests.positions import after, any_rules, seeds, stacked

HAND = "AS 2S 3S 4H 4D 4C 9C TC KD QH"
OTHER = "6H 8H TH KC 7C KS KH 8S 6S 6D"


def choice(name, deal, seed=1):
    return str(bots.create(name, seed=seed).choose(deal.view(deal.turn)))


@pytest.mark.parametrize(
    ("upcard", "simple", "greedy"),
    [("JC", "take", "take"), ("2D", "pass", "take"), ("JH", "pass", "pass")],
)
def test_what_they_take(upcard, simple, greedy):
    deal = stacked(HAND, OTHER, upcard)
    assert (choice("simple", deal), choice("greedy", deal)) == (simple, greedy)


@pytest.mark.parametrize("name", ["simple", "greedy"])
def test_they_discard_to_least_deadwood_with_ties_at_random(name):
    deal = stacked(HAND, OTHER, "2D").play("take")
    assert {choice(name, deal, seed) for seed in range(40)} == {
        "discard TC",
        "discard KD",
        "discard QH",
    }


@pytest.mark.parametrize("name", ["simple", "greedy"])
def test_they_knock_at_once(name):
    deal = stacked(HAND.replace("QH", "5D"), OTHER, "JC").play("take")
    assert choice(name, deal) == "knock KD"


def test_random_plays_every_legal_move():
    deal = stacked(HAND, OTHER, "JC").play("take")
    assert {choice("random", deal, seed) for seed in range(200)} == set(
        map(str, deal.legal_moves())
    )


@pytest.mark.parametrize(
    "name", [*(name for name in bots.NAMES if name != "expert"), "expert:rollouts=12"]
)
@settings(max_examples=30)
@given(rules=any_rules(), seed=seeds)
def test_a_move_is_legal_and_depends_only_on_the_seed_and_the_view(name, rules, seed):
    deal, bot = Deal.shuffled(rules, seed), bots.create(name, seed=seed)
    while deal.result is None:
        move = bot.choose(deal.view(deal.turn))
        assert move in deal.legal_moves()
        assert str(move) == choice(name, deal, seed)
        deal = deal.play(move)


def test_bad_requests_are_refused_by_name():
    with pytest.raises(ValueError, match='no bot "oracle"; the bots are easy, medium,'):
        bots.create("oracle")
    with pytest.raises(ValueError, match='simple has no option "depth"'):
        bots.create("simple:depth=3")
    with pytest.raises(ValueError, match="seat 0 has no move"):
        bots.create("simple").choose(after(stacked(HAND, OTHER, "JC"), "pass").view(0))


SPOILED = "2C 4C JC JD 3H 4H JH 2S 4S JS", "6H 8H TH KC 7C KS KH 8S 6S 6D", "3C"


@pytest.mark.parametrize(("preset", "move"), [("romi", "pass"), ("gin", "take")])
def test_simple_leaves_a_card_that_it_would_throw_straight_back(preset, move):
    assert choice("simple", stacked(*SPOILED, rules=Rules.preset(preset))) == move


def test_simple_never_discards_what_it_has_just_taken():
    takes = 0
    for seed in range(40):
        deal, taken = Deal.shuffled(seed=seed), None
        while deal.result is None:
            deal = deal.play(choice("simple", deal, seed))
            event = deal.history[-1]
            assert taken is None or event.move.card != taken
            taken = event.card if str(event.move) == "take" else None
            takes += taken is not None
    assert takes > 100


@pytest.mark.parametrize("name", ["random", "simple", "greedy"])
def test_a_new_record_names_a_baselines_version_and_is_audited(name):
    deal = Deal.shuffled(seed=3)
    while deal.result is None:
        deal = deal.play(choice(name, deal))
    record = Record.parse(str(Record(Match().with_deal(deal), ("Anna", bots.identity(name, 1)))))
    assert record.players[1].weights == BASELINE_VERSION
    assert audit(record.match, 1, record.players[1]).finding == "confirmed"


def test_the_audit_cannot_tell_of_a_baseline_whose_version_is_not_named():
    match = Match().with_deal(after(stacked(*SPOILED), "take", "discard 3C"))
    assert audit(match, 0, bots.identity("simple", 1)).finding == "differs"
    assert audit(match, 0, Player("simple", bot=True, seed=1)).finding == "other_weights"
