"""The meld search and the settlement against brute force."""

import random
from collections import Counter

import pytest
from hypothesis import given

import ginromi
from ginromi import Cards, Rules, Standing
from ginromi.game.masks import cards_of, mask_of, melds_in
from ginromi.game.melds import deadwood_after_discards, layouts
from tests.game import reference
from tests.positions import after, any_rules, seeds, stacked

RULES = [
    Rules.preset("romi", knock_limit=10),
    Rules.preset("romi", knock_limit=10, set_aside="points", spades_double=True),
    Rules.preset("oklahoma", knock_limit=10),
    Rules.preset("romi", knock_limit=10, knock_bonus=0, gin_bonus=7, undercut_bonus=0),
]
BIG_GIN_RULES = [
    Rules.preset("classic"),
    Rules.preset("classic", big_gin_bonus=0, gin_bonus=500),
    Rules.preset("romi", big_gin_bonus=40, spades_double=True),
]


def pool(chance, ranks):
    """All suits of a few neighbouring ranks, shuffled: the fewer the ranks, the more melds."""
    start = chance.choice([0, 0, chance.randrange(14 - ranks)])
    cards = [rank + suit for rank in reference.RANKS[start : start + ranks] for suit in "CDHS"]
    return chance.sample(cards, len(cards))


def near_a_knock(chance, cards):
    """Ten of the cards: as many random melds as fit, filled up with low cards."""
    hand, melds = 0, melds_in(mask_of(Cards.of(cards)))
    for meld in chance.sample(melds, len(melds)):
        if not hand & meld and (hand | meld).bit_count() <= 10 and meld.bit_count() < 6:
            hand |= meld
    melded = [str(card) for card in cards_of(hand)]
    rest = [card for card in cards if card not in melded]
    return (melded + sorted(rest[:8], key=lambda card: reference.value([card])))[:10]


def with_eleven_melded(chance, rules):
    """A deal in which seat 0 has just taken or drawn the last of eleven melded cards."""
    hand = 0
    while hand.bit_count() != 11:
        cards = pool(chance, chance.choice([6, 13]))
        hand, melds = 0, melds_in(mask_of(Cards.of(cards)))
        for meld in chance.sample(melds, len(melds)):
            if not hand & meld and (hand | meld).bit_count() <= 11:
                hand |= meld
    last, *ten = chance.sample([str(card) for card in cards_of(hand)], 11)
    rest = [card for card in cards if card not in (last, *ten)]
    hands = " ".join(ten), " ".join(rest[:10])
    if chance.random() < 0.5:
        return stacked(*hands, last, rules=rules).play("take")
    return after(stacked(*hands, rest[10], last, rules), "pass", "pass", "draw")


def knocks_in(deal):
    return [move for move in deal.legal_moves() if move.action == "knock"]


def names(melds):
    return frozenset(frozenset(map(str, meld)) for meld in melds)


@pytest.mark.parametrize("ranks", [3, 4, 5, 7, 13])
def test_deadwood_and_layouts(ranks):
    chance = random.Random(ranks)
    for _ in range(150):
        hand = pool(chance, ranks)[: chance.choice([10, 11])]
        assert ginromi.deadwood(hand) == reference.deadwood(hand), hand
        found = [names(layout.melds) for layout in layouts(Cards.of(hand), 200)]
        assert Counter(found) == Counter(reference.layouts(hand)), hand


@pytest.mark.parametrize("ranks", [3, 5, 13])
def test_deadwood_after_each_discard(ranks):
    chance = random.Random(ranks)
    for _ in range(30):
        hand = pool(chance, ranks)[:11]
        found = {str(card): n for card, n in deadwood_after_discards(Cards.of(hand)).items()}
        assert found == {card: reference.deadwood(set(hand) - {card}) for card in hand}


def test_long_runs():
    chance = random.Random(1)
    for _ in range(60):
        hand = chance.sample([rank + "H" for rank in reference.RANKS] + ["AS", "AC", "KD"], 11)
        assert ginromi.deadwood(hand) == reference.deadwood(hand), hand


@pytest.mark.parametrize("ranks", [5, 6, 8, 13])
def test_settlement(ranks):
    chance, outcomes = random.Random(ranks), Counter()
    while outcomes.total() < 150 * len(RULES):
        cards = pool(chance, ranks)
        knocker = near_a_knock(chance, cards)
        defender = [card for card in cards if card not in knocker][:10]
        choices = layouts(Cards.of(knocker), 10)
        if not choices:
            continue
        melds, upcard = chance.choice(choices).melds, chance.choice(["9S", "9H"])
        for rules in RULES:
            settled = ginromi.settle(rules, upcard, knocker, defender, melds)
            expected = reference.settle(rules, upcard, knocker, names(melds), frozenset(defender))
            assert (settled.outcome, settled.points) == expected, (rules, knocker, melds, defender)
            assert_accounts_for(settled, defender)
            outcomes[settled.outcome] += 1
    assert outcomes["knock"]
    assert outcomes["gin"]
    assert outcomes["undercut"] or ranks == 13


@pytest.mark.parametrize("rules", [*BIG_GIN_RULES, Rules.preset("gin")], ids=str)
def test_every_knock_from_eleven_melded_cards(rules):
    chance, endings = random.Random(1), Counter()
    for _ in range(12):
        deal = with_eleven_melded(chance, rules)
        eleven, defender = (frozenset(map(str, hand)) for hand in deal.hands)
        for move in knocks_in(deal):
            result = deal.play(move).result
            knocker = reference.laid_down(rules, eleven, str(move.card))
            melds = names(result.settlement.knocker.melds)
            assert frozenset(map(str, result.hands[0])) == knocker
            expected = reference.settle(rules, str(deal.upcard), knocker, melds, defender)
            assert (result.outcome, result.points) == expected, (eleven, move)
            endings[len(knocker)] += 1
    assert endings[10] > 5
    assert endings[11] > 20 if rules in BIG_GIN_RULES else not endings[11]


@given(any_rules(), seeds)
def test_final_totals(rules, seed):
    chance, standing, deals = random.Random(seed), Standing(rules), []
    while standing.winner is None:
        assert standing.final_totals == standing.totals
        winner, won, lost = chance.choice([0, 1, None]), chance.randrange(60), -chance.randrange(9)
        points = {0: (won, lost), 1: (lost, won), None: (0, 0)}[winner]
        deals.append((winner, points, chance.choice(["knock", "gin", "undercut"])))
        standing = standing.after(0, *deals[-1])
    assert standing.final_totals == reference.final_totals(rules, deals)


def assert_accounts_for(settled, defender):
    laid_off = [card for lay_off in settled.lay_offs for card in lay_off.cards]
    melded = [card for meld in settled.defender.melds for card in meld]
    assert sorted(map(str, [*melded, *laid_off, *settled.defender.loose])) == sorted(defender)
    assert all(map(reference.is_meld, names(settled.defender.melds)))
    for lay_off in settled.lay_offs:
        assert lay_off.meld in settled.knocker.melds
        assert reference.is_meld(frozenset(map(str, lay_off.meld + lay_off.cards)))
    assert set(settled.set_aside) <= set(settled.defender.loose)
    assert settled.set_aside.value <= settled.knocker.deadwood
