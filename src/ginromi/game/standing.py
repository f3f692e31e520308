"""Works out a match's totals, its next dealer and its end, without any cards."""

from dataclasses import dataclass, replace
from enum import StrEnum

from .rules import Rules, as_rules
from .seats import by_seat


class BonusReason(StrEnum):
    GAME_BONUS = "game_bonus"
    BOX_BONUS = "box_bonus"
    SHUTOUT_BONUS = "shutout_bonus"


@dataclass(frozen=True, slots=True)
class Bonus:
    """A bonus is one line of a match's final score."""

    seat: int
    reason: BonusReason
    points: int
    count: int = 1
    """For a box bonus, this is the number of deals that the seat has won."""


def match_bonuses(rules: Rules, winner: int, wins: tuple[int, int]) -> tuple[Bonus, ...]:
    loser = 1 - winner
    earned = (
        Bonus(winner, BonusReason.GAME_BONUS, rules.game_bonus),
        Bonus(winner, BonusReason.SHUTOUT_BONUS, 0 if wins[loser] else rules.shutout_bonus),
        *(
            Bonus(seat, BonusReason.BOX_BONUS, rules.box_bonus * wins[seat], wins[seat])
            for seat in (winner, loser)
        ),
    )
    return tuple(bonus for bonus in earned if bonus.points)


@dataclass(frozen=True, slots=True)
class Standing:
    """Holds a match's score between two deals."""

    rules: Rules
    totals: tuple[int, int] = (0, 0)
    deals: int = 0
    """Only scored deals are counted, not void ones."""
    dealer: int | None = None
    """This seat deals next. It is `None` until the first dealer has been chosen."""
    wins: tuple[int, int] = (0, 0)
    """Each seat has won this many deals."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", as_rules(self.rules))

    def after(self, dealer: int, winner: int | None, points: tuple[int, int]) -> "Standing":
        """Return the standing after one more deal. A void deal has no winner."""
        if winner is None:
            return replace(self, dealer=dealer)
        return Standing(
            self.rules,
            (self.totals[0] + points[0], self.totals[1] + points[1]),
            self.deals + 1,
            1 - (winner if self.rules.next_dealer == "loser" else dealer),
            by_seat(winner, self.wins[winner] + 1, self.wins[1 - winner]),
        )

    @property
    def winner(self) -> int | None:
        """Return the seat that has won on points, if any. A tie plays on."""
        target, deals = self.rules.target, self.rules.deals
        reached = target is not None and max(self.totals) >= target
        played_out = deals is not None and self.deals >= deals
        if (reached or played_out) and self.totals[0] != self.totals[1]:
            return self.totals.index(max(self.totals))
        return None

    @property
    def bonuses(self) -> tuple[Bonus, ...]:
        """List the bonuses for the match, beginning with the winner's.

        There are none until a seat has won on points.
        """
        winner = self.winner
        return () if winner is None else match_bonuses(self.rules, winner, self.wins)

    @property
    def final_totals(self) -> tuple[int, int]:
        """Return the totals with the match's bonuses, which never change who has won."""
        totals = list(self.totals)
        for bonus in self.bonuses:
            totals[bonus.seat] += bonus.points
        return totals[0], totals[1]
