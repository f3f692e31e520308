"""Picks the rules to train under: mostly presets, and house rules to learn the options."""

import numpy as np

from ginromi.game.rules import OPTIONS, PRESETS, Rules

_HOUSE_RULES: dict[str, list[object]] = {
    "knock_limit": ["upcard", "upcard", *OPTIONS["knock_limit"].numbers],
    "scoring": [*OPTIONS["scoring"].words],
    "knock_bonus": [0, 10, 25, 50],
    "gin_bonus": [10, 20, 25, 50],
    "undercut_bonus": [10, 20, 25, 50],
    "return_taken": [True, False],
    "last_offer": [True, False],
}
_MATCH_RULES: dict[str, list[object]] = {
    "spades_double": [False, False, True],
    # The equity has one input for this, so it takes `winner` for `alternate`.
    "next_dealer": ["loser", "alternate"],
    "big_gin_bonus": [None, None, 31, 50],
}


def _drawn(rng: np.random.Generator, rules: Rules, options: dict[str, list[object]]) -> Rules:
    return rules.replace(**{name: each[rng.integers(len(each))] for name, each in options.items()})


def house_rules(rng: np.random.Generator) -> Rules:
    return _drawn(rng, PRESETS["romi"], _HOUSE_RULES)


def house_match(rng: np.random.Generator) -> Rules:
    return _drawn(rng, house_rules(rng), _MATCH_RULES)


def with_any_length(rng: np.random.Generator, rules: Rules) -> Rules:
    """Give the match a target, a number of deals, or both. Short ones are the most likely."""
    unit = max(rules.knock_bonus, rules.gin_bonus, rules.undercut_bonus, 25)
    target, deals = round(unit * 2 ** rng.uniform(0, 4)), round(2 ** rng.uniform(0, 5))
    lengths = (target, None), (None, deals), (target, deals)
    chosen = lengths[rng.integers(len(lengths))]
    return rules.replace(target=chosen[0], deals=chosen[1])


def deals_mix(rng: np.random.Generator) -> list[Rules]:
    presets = [PRESETS["romi"]] * 11 + [PRESETS["gin"]] * 6 + [PRESETS["oklahoma"]] * 2
    return [*presets, house_rules(rng), house_rules(rng)]


def matches_mix(rng: np.random.Generator) -> list[Rules]:
    """Pick the rules for one round of training in matches.

    A fifth of them have no target and no limit on deals, so that the network still learns to play
    for points.
    """
    romi, gin, oklahoma, classic = (PRESETS[it] for it in ("romi", "gin", "oklahoma", "classic"))
    other_lengths = [with_any_length(rng, each) for each in (romi, gin, house_match(rng))]
    endless = [
        each.replace(target=None, deals=None) for each in (romi, romi, gin, house_match(rng))
    ]
    return [*[romi] * 7, *[gin] * 5, classic, oklahoma, *other_lengths, *endless]
