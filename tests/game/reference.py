"""A slow and obvious referee. It shares no code with the rules, and works on card names."""

from functools import cache, lru_cache
from itertools import combinations, product

RANKS = "A23456789TJQK"


def value(cards):
    return sum(min(RANKS.index(card[0]) + 1, 10) for card in cards)


def subsets(cards):
    return [frozenset(each) for size in range(len(cards) + 1) for each in combinations(cards, size)]


def alike(cards):
    """Every set of the cards that are all of one rank or of one suit, as those of any meld are."""
    groups = ([card for card in cards if sign in card] for sign in RANKS + "CDHS")
    return {each for group in groups for each in subsets(group)}


def is_meld(cards):
    if len(cards) < 3:
        return False
    if len({card[1] for card in cards}) > 1:
        return len({card[0] for card in cards}) == 1
    ranks = sorted(RANKS.index(card[0]) for card in cards)
    return ranks == list(range(ranks[0], ranks[-1] + 1))


def layouts(hand):
    """Every set of melds that share no card."""
    melds = [cards for cards in alike(hand) if is_meld(cards)]
    return [
        frozenset(chosen)
        for count in range(4)
        for chosen in combinations(melds, count)
        if sum(map(len, chosen)) == len(frozenset().union(*chosen))
    ]


def loose(hand, melds):
    return frozenset(hand).difference(*melds)


def deadwood(hand):
    return min(value(loose(hand, melds)) for melds in layouts(hand))


@lru_cache(maxsize=256)
def _additions(hand, meld):
    return [cards for cards in alike(hand) if is_meld(meld | cards)]


def lay_offs(hand, melds):
    """Every set of cards that can be shared out among the melds so that each stays a meld."""
    additions = [_additions(frozenset(hand), meld) for meld in melds]
    return {
        frozenset().union(*chosen)
        for chosen in product(*additions)
        if sum(map(len, chosen)) == len(frozenset().union(*chosen))
    }


@cache
def leftovers_of(defender, open_melds):
    """Every set of cards that the defender can be left with."""
    laid_off = lay_offs(defender, open_melds)
    unmelded = [loose(defender, own) for own in layouts(defender)]
    return {left - cards for left in unmelded for cards in laid_off if cards <= left}


def settle(rules, upcard, knocker, melds, defender):
    """The outcome and the (knocker's, defender's) points."""
    knocked = value(loose(knocker, melds))
    leftovers = leftovers_of(defender, melds if knocked else frozenset())
    least = min(map(value, leftovers))
    bonus = rules.knock_bonus if knocked else rules.gin_bonus
    if len(knocker) == 11:
        bonus = rules.big_gin_bonus
    outcome = "knock" if knocked else "gin"
    if knocked and least <= knocked:
        outcome, points = "undercut", (0, rules.undercut_bonus + knocked - least)
    elif rules.scoring == "difference":
        points = bonus + least - knocked, 0
    elif rules.set_aside == "points":
        points = bonus, knocked - least
    else:
        debits = [
            value(left - aside)
            for left in leftovers
            for aside in subsets([card for card in left if value([card]) <= knocked])
            if value(aside) <= knocked
        ]
        points = bonus, -min(debits)
    factor = 2 if rules.spades_double and upcard[1] == "S" else 1
    return outcome, (points[0] * factor, points[1] * factor)


def laid_down(rules, eleven, card):
    """The cards that a knock with `card` puts on the table."""
    ten = frozenset(eleven) - {card}
    big_gin = rules.big_gin_bonus is not None and deadwood(ten) == deadwood(eleven) == 0
    return frozenset(eleven) if big_gin else ten


def final_totals(rules, deals):
    """The totals and bonuses of a finished match, from each deal's (winner, points, outcome)."""
    totals = [sum(points[seat] for _, points, _ in deals) for seat in (0, 1)]
    champion = totals.index(max(totals))
    winners = [winner for winner, _, _ in deals if winner is not None]
    totals[champion] += rules.game_bonus
    if 1 - champion not in winners:
        totals[champion] += rules.shutout_bonus
    for winner, _, outcome in deals:
        if winner is not None:
            totals[winner] += rules.box_bonus * (1 + getattr(rules, f"{outcome}_boxes", 0))
    return tuple(totals)
