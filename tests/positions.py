"""Ways to reach a position."""

import json
import random
from pathlib import Path

from hypothesis import strategies as st

from ginromi import Cards, Deal, Match, Rules, bots
from ginromi.game.cards import DECK

CASES = Path(__file__).with_name("cases")

BIG_GIN = "AS 2S 3S 4S 4H 4D 4C 9C TC JC QC", "6H 7H 8H KC KD KS KH 8S 5S 2D"
"""These are the two hands of the rules' example, which scores 31 + 15 under `classic`."""


def cases(name):
    return json.loads((CASES / f"{name}.json").read_text(encoding="utf-8"))


def stacked(first, second, upcard, draws="", rules=None, dealer=1):
    """A deal in which the non-dealer holds `first`, and the stock begins with `draws`."""
    dealt = [card for pair in zip(first.split(), second.split(), strict=True) for card in pair]
    top = Cards.of([*dealt, upcard, *draws.split()])
    return Deal.from_deck([*top, *DECK.without(*top)], rules or Rules(), dealer)


def after(position, *moves):
    for move in moves:
        position = position.play(move)
    return position


def before_big_gin(rules):
    """A deal in which seat 0 opens, and the upcard is the last card of `BIG_GIN`."""
    ten, _, last = BIG_GIN[0].rpartition(" ")
    return stacked(ten, BIG_GIN[1], last, rules=Rules.parse(rules))


def wander(deal, seed):
    """Every position of a deal whose moves are random at times, and greedy enough to knock."""
    rng, greedy = random.Random(seed), bots.create("greedy", seed=seed)
    random_share = rng.choice([0.05, 0.3, 1])
    yield deal
    while deal.result is None:
        if rng.random() < random_share:
            deal = deal.play(rng.choice(deal.legal_moves()))
        else:
            deal = deal.play(greedy.choose(deal.view(deal.turn)))
        yield deal


def played_match(rules, seed, moves=None):
    """A match between two greedy bots, whole or stopped after some moves.

    In place of the rules, it takes a match to go on with.
    """
    match = rules if isinstance(rules, Match) else Match(rules)
    bot, played = bots.create("greedy", seed=seed), 0
    while match.result is None and played != moves:
        if match.between_deals:
            match = match.next_deal(seed)
        else:
            match, played = match.play(bot.choose(match.view(match.turn))), played + 1
    return match


@st.composite
def any_rules(draw):
    scoring = draw(st.sampled_from(["debit", "difference"]))
    return Rules(
        knock_limit=draw(st.sampled_from(["upcard", 0, 3, 10])),
        ace_limit=draw(st.integers(0, 1)),
        scoring=scoring,
        set_aside=draw(st.sampled_from(["cards", "points"])) if scoring == "debit" else "cards",
        knock_bonus=draw(st.sampled_from([0, 25])),
        gin_bonus=draw(st.sampled_from([0, 20, 25])),
        undercut_bonus=draw(st.sampled_from([0, 10, 25])),
        spades_double=draw(st.booleans()),
        return_taken=draw(st.booleans()),
        last_offer=draw(st.booleans()),
        next_dealer=draw(st.sampled_from(["loser", "winner", "alternate"])),
        target=draw(st.sampled_from([None, 30, 100])),
        deals=draw(st.integers(1, 3)),
        big_gin_bonus=draw(st.sampled_from([None, 0, 31])),
        game_bonus=draw(st.sampled_from([0, 100])),
        box_bonus=draw(st.sampled_from([0, 25])),
        shutout_bonus=draw(st.sampled_from([0, 100])),
        gin_boxes=draw(st.sampled_from([0, 2])),
        undercut_boxes=draw(st.sampled_from([0, 1])),
    )


seeds = st.integers(0, 2**32)
