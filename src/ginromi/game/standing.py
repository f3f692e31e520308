"""Works out a match's totals, its next dealer and its end, without any cards."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Protocol

from .errors import NotationError, quote
from .rules import Rules, as_rules
from .scoring import Outcome
from .seats import by_seat


class BonusReason(StrEnum):
    GAME_BONUS = "game_bonus"
    BOX_BONUS = "box_bonus"
    SHUTOUT_BONUS = "shutout_bonus"
    EXTRA_BOXES = "extra_boxes"


@dataclass(frozen=True, slots=True)
class Bonus:
    """A bonus is one line of a match's final score."""

    seat: int
    reason: BonusReason
    points: int
    count: int = 1
    """This is the number of boxes: one for each deal that the seat has won, or its extra ones."""


class Scored(Protocol):
    """A finished deal's result, whether it was played here or written on a pad."""

    @property
    def outcome(self) -> Outcome: ...
    @property
    def winner(self) -> int | None: ...
    @property
    def points(self) -> tuple[int, int]: ...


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
    extra_boxes: tuple[int, int] = (0, 0)
    """Each seat has earned this many by `gin_boxes` and `undercut_boxes`."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", as_rules(self.rules))

    def after(
        self,
        dealer: int,
        winner: int | None,
        points: tuple[int, int],
        outcome: Outcome | str = Outcome.KNOCK,
    ) -> "Standing":
        """Return the standing after one more deal. A void deal has no winner.

        `outcome` says how the deal was won, which matters only for extra boxes.
        """
        if winner is None:
            return replace(self, dealer=dealer)
        rules, loser = self.rules, 1 - winner
        boxes = {"knock": 0, "gin": rules.gin_boxes, "undercut": rules.undercut_boxes}
        if outcome not in boxes:
            raise NotationError(
                "not_an_outcome",
                'a deal is won by "knock", "gin" or "undercut", not by "{text}"',
                text=quote(outcome),
            )
        return Standing(
            rules,
            (self.totals[0] + points[0], self.totals[1] + points[1]),
            self.deals + 1,
            {"loser": loser, "winner": winner, "alternate": 1 - dealer}[rules.next_dealer],
            by_seat(winner, self.wins[winner] + 1, self.wins[loser]),
            by_seat(winner, self.extra_boxes[winner] + boxes[outcome], self.extra_boxes[loser]),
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
        return () if winner is None else match_bonuses(self, winner)

    @property
    def final_totals(self) -> tuple[int, int]:
        """Return the totals with the match's bonuses, which never change who has won."""
        totals = list(self.totals)
        for bonus in self.bonuses:
            totals[bonus.seat] += bonus.points
        return totals[0], totals[1]


def standing_after(standing: Standing, dealer: int, deal: Scored) -> Standing:
    return standing.after(dealer, deal.winner, deal.points, deal.outcome)


def match_bonuses(standing: Standing, winner: int) -> tuple[Bonus, ...]:
    """List the bonuses that are paid if this seat wins the match at this standing."""
    rules, loser = standing.rules, 1 - winner
    boxes = (BonusReason.BOX_BONUS, standing.wins), (BonusReason.EXTRA_BOXES, standing.extra_boxes)
    earned = (
        Bonus(winner, BonusReason.GAME_BONUS, rules.game_bonus),
        Bonus(
            winner, BonusReason.SHUTOUT_BONUS, 0 if standing.wins[loser] else rules.shutout_bonus
        ),
        *(
            Bonus(seat, reason, rules.box_bonus * counts[seat], counts[seat])
            for seat in (winner, loser)
            for reason, counts in boxes
        ),
    )
    return tuple(bonus for bonus in earned if bonus.points)
