"""The score sheet's arithmetic: totals, the next dealer and the match's end. It needs no cards."""

from dataclasses import dataclass, replace

from .rules import Rules


@dataclass(frozen=True, slots=True)
class Standing:
    """Where a match stands between two deals."""

    rules: Rules
    totals: tuple[int, int] = (0, 0)
    deals: int = 0
    """The deals scored so far; void ones do not count."""
    dealer: int | None = None
    """Who deals next; `None` until the lot is drawn."""

    def after(self, dealer: int, winner: int | None, points: tuple[int, int]) -> "Standing":
        """The standing once a deal is written down. A void deal has no winner."""
        if winner is None:
            return replace(self, dealer=dealer)
        return Standing(
            self.rules,
            (self.totals[0] + points[0], self.totals[1] + points[1]),
            self.deals + 1,
            1 - (winner if self.rules.next_dealer == "loser" else dealer),
        )

    @property
    def winner(self) -> int | None:
        """The seat that has won on points, if the match is over. A tie plays on."""
        target, deals = self.rules.target, self.rules.deals
        reached = target is not None and max(self.totals) >= target
        played_out = deals is not None and self.deals >= deals
        if (reached or played_out) and self.totals[0] != self.totals[1]:
            return self.totals.index(max(self.totals))
        return None
