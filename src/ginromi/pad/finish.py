"""Scores the end of a deal, from a few numbers or from both hands."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ginromi.game import scoring
from ginromi.game.cards import HAND_SIZE, Card, Cards
from ginromi.game.errors import IllegalMoveError, NotationError
from ginromi.game.rules import Rules, gin_word
from ginromi.game.scoring import Outcome, Side, Step
from ginromi.game.seats import by_seat
from ginromi.game.settlement import Settlement, check_limit, settle

_MAX_DEADWOOD = 98


@dataclass(frozen=True)
class Finish:
    """Holds the score of a knock or a römi."""

    knocker: int
    deadwood: int
    loose: tuple[int, ...]
    """These are the values of the defender's loose cards."""
    steps: tuple[Step, ...]
    settlement: Settlement | None = None
    """There is a settlement only if the cards were given."""
    big_gin: bool = False

    @classmethod
    def from_numbers(
        cls,
        rules: Rules,
        upcard: Card,
        knocker: int,
        deadwood: int,
        loose: Sequence[int],
        *,
        big_gin: bool = False,
    ) -> "Finish":
        if big_gin:
            _check_big_gin(rules, deadwood)
        check_limit(rules, upcard, deadwood)
        _check_values(loose, each_card=bool(deadwood) and scoring.sets_cards_aside(rules))
        steps = scoring.score(
            rules, deadwood, loose, doubled=rules.doubles(upcard), big_gin=big_gin
        )
        return cls(knocker, deadwood, tuple(loose), steps, big_gin=big_gin)

    @classmethod
    def from_cards(
        cls,
        rules: Rules,
        upcard: Card,
        knocker: int,
        hands: Sequence[Cards],
        melds: Sequence[Cards] | None,
    ) -> "Finish":
        """Score the two hands, which are given in seat order."""
        settled = settle(rules, upcard, hands[knocker], hands[1 - knocker], melds)
        loose = tuple(card.value for card in settled.defender.loose)
        return cls(
            knocker, settled.knocker.deadwood, loose, settled.steps, settled, settled.big_gin
        )

    @property
    def outcome(self) -> Outcome:
        return scoring.outcome_of(self.deadwood, sum(self.loose))

    @cached_property
    def winner(self) -> int:
        return scoring.winner_of(self.outcome, self.knocker)

    @cached_property
    def points(self) -> tuple[int, int]:
        """Return each seat's points."""
        return by_seat(self.knocker, *(scoring.total(self.steps, side) for side in Side))

    def values_set_aside(self, rules: Rules) -> list[int]:
        if self.outcome is not Outcome.KNOCK or not scoring.sets_cards_aside(rules):
            return []
        return [self.loose[place] for place in scoring.set_aside(self.loose, self.deadwood)]


def _check_big_gin(rules: Rules, deadwood: int) -> None:
    if rules.big_gin_bonus is None:
        raise IllegalMoveError("no_big_gin", "these rules have no big {gin}", gin=gin_word(rules))
    if deadwood:
        raise IllegalMoveError(
            "not_big_gin",
            "a big {gin} has no deadwood, not {deadwood}",
            deadwood=deadwood,
            gin=gin_word(rules),
        )


def _check_values(values: Sequence[int], *, each_card: bool) -> None:
    """Refuse values of loose cards that no hand can have.

    A single number is taken as the cards' total, unless `each_card` asks for them one by one.
    """
    if len(values) == 1 and not each_card:
        if values[0] > _MAX_DEADWOOD:
            raise NotationError(
                "total_too_high",
                "loose cards add up to {limit} at most, not {total}",
                limit=_MAX_DEADWOOD,
                total=values[0],
            )
        return
    for value, times in Counter(values).items():
        if value > 10:
            raise NotationError(
                "value_too_high",
                "no card is worth {value}; give each card by itself, with spaces: 8 4 2",
                value=value,
            )
        if value < 10 and times > 4:
            raise NotationError("value_too_often", "only 4 cards are worth {value}", value=value)
    if len(values) > HAND_SIZE:
        raise NotationError(
            "value_count", "a hand has 10 cards, but {count} are given", count=len(values)
        )
