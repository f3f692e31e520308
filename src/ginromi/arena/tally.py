"""Adds up the results of two bots, in memory that does not grow with the number of deals."""

from dataclasses import dataclass, field

from .statistics import Ratio

MOST_FORFEITS_KEPT = 10
GROUPS = 32
"""Wins are counted apart in this many groups of shuffles.

The ratings' confidence intervals come from how much the groups differ.
"""


@dataclass(slots=True)
class Timing:
    decisions: int = 0
    seconds: float = 0.0
    worst: float = 0.0

    def add(self, seconds: float) -> None:
        self.decisions += 1
        self.seconds += seconds
        self.worst = max(self.worst, seconds)

    def merge(self, other: "Timing") -> None:
        self.decisions += other.decisions
        self.seconds += other.seconds
        self.worst = max(self.worst, other.worst)


@dataclass(slots=True)
class Forfeit:
    bot: int
    game: str
    """The pair's number, and then `a` if the first bot had seat 0, or `b` if it had seat 1."""
    reason: str
    deal: int
    move: int
    """The bot failed at this move of this deal. Both count from 1."""
    record: str | None = None
    """The path is set once the record is saved."""


@dataclass(slots=True)
class Tally:
    """The results of two bots against each other.

    `lead` and `win_rate` are the first bot's. A list of two has an entry for each bot.
    """

    lead: Ratio = field(default_factory=Ratio)
    final_lead: Ratio = field(default_factory=Ratio)
    """The lead a match in final totals. It is kept only for whole matches that have bonuses."""
    win_rate: Ratio = field(default_factory=Ratio)
    wins: list[list[int]] = field(default_factory=lambda: [[0] * GROUPS, [0] * GROUPS])
    """It counts the games that each bot won in each group."""
    cut_off: int = 0
    void: int = 0
    endings: dict[str, list[int]] = field(
        default_factory=lambda: {each: [0, 0] for each in ("gin", "knock", "undercut", "forfeit")}
    )
    """It counts the deals that each bot won by each outcome."""
    first_forfeits: list[Forfeit] = field(default_factory=list)
    clocks: tuple[Timing, Timing] = field(default_factory=lambda: (Timing(), Timing()))

    def add_wins(self, pair: int, wins: int, decided: int) -> None:
        self.win_rate.add(wins, decided)
        self.wins[0][pair % GROUPS] += wins
        self.wins[1][pair % GROUPS] += decided - wins

    def add_ending(self, outcome: str, winner: int | None) -> None:
        if winner is None:
            self.void += 1
        else:
            self.endings[outcome][winner] += 1

    def add_forfeit(self, forfeit: Forfeit) -> bool:
        """Count a forfeit. Return true if it is one of the first few, whose details are kept."""
        self.add_ending("forfeit", 1 - forfeit.bot)
        return bool(self._keep([forfeit]))

    def merge(self, later: "Tally") -> list[Forfeit]:
        """Add a later tally, and return those of its forfeits that are to be reported."""
        self.lead.merge(later.lead)
        self.final_lead.merge(later.final_lead)
        self.win_rate.merge(later.win_rate)
        self.cut_off += later.cut_off
        self.void += later.void
        endings = [(counts, later.endings[outcome]) for outcome, counts in self.endings.items()]
        for counts, added in (*endings, *zip(self.wins, later.wins, strict=True)):
            counts[:] = map(sum, zip(counts, added, strict=True))
        for clock, more in zip(self.clocks, later.clocks, strict=True):
            clock.merge(more)
        return self._keep(later.first_forfeits)

    def _keep(self, forfeits: list[Forfeit]) -> list[Forfeit]:
        kept = forfeits[: MOST_FORFEITS_KEPT - len(self.first_forfeits)]
        self.first_forfeits += kept
        return kept
