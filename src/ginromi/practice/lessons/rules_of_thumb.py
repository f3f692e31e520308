"""Lists every rule of thumb. `findings.py` says under which rules a lesson shows it."""

from collections.abc import Callable
from dataclasses import dataclass

from ..puzzles import Theme
from . import situations as when
from .situations import Decision, Split


@dataclass(frozen=True)
class RuleOfThumb:
    name: str
    """The page has the rule's words under this name."""
    theme: Theme
    situation: Callable[[Decision], Split | None]
    against: bool = False
    """The rule advises against the move that its situation names first."""

    def split(self, decision: Decision) -> Split | None:
        """Return the moves that follow the rule and those that break it, if it applies."""
        split = self.situation(decision)
        return split.reversed() if split and self.against else split


_TAKE, _KEEP, _SAFE, _KNOCK, _END, _SCORE = Theme

RULES_OF_THUMB = (
    RuleOfThumb("take_a_meld", _TAKE, when.offer_melds),
    RuleOfThumb("leave_a_swap", _TAKE, when.offer_only_swaps, against=True),
    RuleOfThumb("leave_a_pair", _TAKE, when.offer_only_pairs, against=True),
    RuleOfThumb("leave_a_low_card", _TAKE, when.offer_is_only_low, against=True),
    RuleOfThumb("take_to_knock", _TAKE, when.offer_allows_a_knock),
    RuleOfThumb("leave_a_knock", _TAKE, when.offer_allows_a_knock, against=True),
    RuleOfThumb("keep_a_high_pair", _KEEP, when.lone_card_or_high_pair),
    RuleOfThumb("keep_many_outs", _KEEP, when.many_outs),
    RuleOfThumb("break_the_thin_pair", _KEEP, when.thin_pair),
    RuleOfThumb("keep_low_cards", _KEEP, when.low_cards_beside_two_melds),
    RuleOfThumb("keep_pairs_under_an_ace", _KEEP, when.only_gin_wins),
    RuleOfThumb("avoid_taken_cards", _SAFE, when.beside_a_taken_card),
    RuleOfThumb("count_the_ways", _SAFE, when.few_ways_or_many),
    RuleOfThumb("follow_the_pile", _SAFE, when.rank_in_the_pile),
    RuleOfThumb("knock_early", _KNOCK, when.early_knock),
    RuleOfThumb("knock_near_gin", _KNOCK, when.knock_near_gin),
    RuleOfThumb("play_for_gin", _KNOCK, when.knock_near_gin, against=True),
    RuleOfThumb("knock_late", _KNOCK, when.late_knock),
    RuleOfThumb("play_on_late", _KNOCK, when.late_knock, against=True),
    RuleOfThumb("throw_a_dead_card", _END, when.dead_card),
    RuleOfThumb("throw_the_safest", _END, when.no_dead_card),
    RuleOfThumb("hold_their_cards", _END, when.taken_card_at_the_end),
    RuleOfThumb("knock_at_the_end", _END, when.last_knock),
    RuleOfThumb("play_on_at_the_end", _END, when.last_knock, against=True),
    RuleOfThumb("knock_for_the_match", _SCORE, when.knock_wins_the_match),
    RuleOfThumb("knock_for_a_few_points", _SCORE, when.few_points_short),
    RuleOfThumb("knock_from_behind", _SCORE, when.undercut_loses_the_match),
    RuleOfThumb("risk_no_undercut", _SCORE, when.undercut_loses_the_match, against=True),
    RuleOfThumb("ignore_minus_points", _SCORE, when.any_loss_loses_the_match),
)
"""Where two rules advise opposite things in one situation, a preset can hold to only one."""
