"""Reads what `scripts/lessons.py` measured, and says which rules of thumb a lesson may show."""

import json
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ginromi.game.options import split_options
from ginromi.game.rules import OPTIONS, PRESETS, Rules, has_effect

from ..puzzles import Theme
from .rules_of_thumb import RULES_OF_THUMB, RuleOfThumb

FILE = Path(__file__).with_name("findings.json")

LEAST_POSITIONS = 50
LEAST_AGREEMENT = 0.6
LEAST_GAIN = 0.5
"""A rule holds if the 95% intervals of its agreement and its gain both lie above these."""

_MATCH_BONUSES = {name for name, option in OPTIONS.items() if option.match_bonus}
_MATCH = {"target", "deals", "next_dealer", *_MATCH_BONUSES}
_BONUSES = {"knock_bonus", "gin_bonus", "undercut_bonus", "big_gin_bonus"}
_SCORING = {"scoring", "set_aside", "spades_double", *_BONUSES}
_LARGEST_USUAL_BONUS = 31
"""No preset has a larger bonus for a deal."""


class Finding(NamedTuple):
    """Says how one rule fared under one preset. Each range is a 95% interval."""

    positions: int
    agreement: float
    """In this share of the positions, the engine prefers following the rule to breaking it."""
    agreement_range: tuple[float, float]
    gain: float
    """On average, following the rule is this many points better than breaking it."""
    gain_range: tuple[float, float]

    @property
    def holds(self) -> bool:
        return (
            self.positions >= LEAST_POSITIONS
            and self.agreement_range[0] > LEAST_AGREEMENT
            and self.gain_range[0] > LEAST_GAIN
        )


@cache
def findings() -> dict[str, dict[str, Finding]]:
    """Map each rule's name to its finding under each preset where its situation arose."""
    stored = json.loads(FILE.read_text(encoding="ascii"))["rules"]
    return {
        name: {preset: Finding(**each) for preset, each in by_preset.items()}
        for name, by_preset in stored.items()
    }


def preset_of(rules: Rules) -> str:
    """Name the preset that is nearest to these rules."""
    return split_options(str(rules))[0]


def holding(preset: str) -> list[RuleOfThumb]:
    """List the rules of thumb that hold under a preset."""
    return [rule for rule in RULES_OF_THUMB if _holds(rule, preset)]


def could_upset(rules: Rules, rule: RuleOfThumb) -> bool:
    """Tell whether the options in which these rules differ from their preset may matter to a rule.

    An option matters unless it is known not to, so changing a new option puts every rule in doubt.
    """
    usual = asdict(PRESETS[preset_of(rules)])
    changed = {name for name, value in asdict(rules).items() if value != usual[name]}
    changed = {name for name in changed if has_effect(rules, name)}
    harmless = {"return_taken", *(_MATCH_BONUSES if rule.theme is Theme.MATCH_SCORE else _MATCH)}
    if rule.theme is not Theme.END_OF_STOCK:
        harmless.add("last_offer")
    # A rule for picking up or discarding that holds under every preset rests neither on the scoring
    # nor on the knock limit, as long as those stay within what the presets have.
    about_cards = rule.theme not in (Theme.KNOCK_OR_PLAY_ON, Theme.MATCH_SCORE)
    modest = all((getattr(rules, name) or 0) <= _LARGEST_USUAL_BONUS for name in _BONUSES)
    if about_cards and modest and all(_holds(rule, preset) for preset in PRESETS):
        harmless |= {*_SCORING, "ace_limit"}
        if any(rules.knock_limit == each.knock_limit for each in PRESETS.values()):
            harmless.add("knock_limit")
    return not changed <= harmless


def _holds(rule: RuleOfThumb, preset: str) -> bool:
    finding = findings()[rule.name].get(preset)
    return finding is not None and finding.holds
