"""The meld search and the settlement against brute force."""

import random
from collections import Counter

import pytest

import ginromi
from ginromi import Cards, Rules
from ginromi.game.masks import cards_of, mask_of, melds_in
from ginromi.game.melds import deadwood_after_discards, layouts
from tests.game import reference

RULES = [
    Rules.preset("romi", knock_limit=10),
    Rules.preset("romi", knock_limit=10, set_aside="points", spades_double=True),
    Rules.preset("oklahoma", knock_limit=10),
    Rules.preset("romi", knock_limit=10, knock_bonus=0, gin_bonus=7, undercut_bonus=0),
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
