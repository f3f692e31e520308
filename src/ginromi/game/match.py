"""Plays a match, deal by deal."""

from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum

from .daily import daily_shuffle
from .deal import Deal
from .errors import GinromiError, IllegalMoveError
from .moves import Move
from .rules import ROMI, Rules, as_rules
from .seats import check_seat
from .shuffle import Shuffle
from .standing import Standing, standing_after
from .view import View

MOST_VOID_DEALS_IN_A_ROW = 50
"""Code that plays bots abandons a match after this many void deals. The rules set no such limit."""


class Ending(StrEnum):
    POINTS = "points"
    RESIGNATION = "resignation"
    FORFEIT = "forfeit"
    TIMEOUT = "timeout"
    CALLED_OFF = "called_off"
    PRACTICE = "practice"
    DAILY = "daily"


@dataclass(frozen=True, slots=True)
class MatchResult:
    winner: int | None
    """This is the winning seat, or `None` if the match was called off or only a single deal."""
    ending: Ending
    reason: str = ""
    """The reason says why a bot forfeited."""


@dataclass(frozen=True, slots=True)
class Match:
    """A match is a series of deals. `Match(rules)` has none yet; each change makes a new match."""

    rules: Rules = ROMI
    result: MatchResult | None = field(default=None, kw_only=True)
    practice_at: Standing | None = field(default=None, kw_only=True, repr=False)
    """If this is set, the match is one deal of practice, played as if the score stood like this."""
    daily: date | None = field(default=None, kw_only=True, repr=False)
    """If this is set, the match is just that date's daily deal."""
    _earlier: tuple[Deal, ...] = field(default=(), kw_only=True, repr=False)
    _latest: Deal | None = field(default=None, kw_only=True, repr=False)
    _before_latest: Standing | None = field(default=None, kw_only=True, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", as_rules(self.rules))

    @property
    def deals(self) -> tuple[Deal, ...]:
        """Return every deal so far, including the running one."""
        return (*self._earlier, self._latest) if self._latest else ()

    @property
    def deal(self) -> Deal:
        """Return the running deal, or the one that just ended."""
        if self._latest is None:
            raise IllegalMoveError("no_deal", "no cards have been dealt yet")
        return self._latest

    @property
    def turn(self) -> int:
        return self.deal.turn

    @property
    def between_deals(self) -> bool:
        """Tell whether the match is waiting for its next deal."""
        return self.result is None and (self._latest is None or self._latest.result is not None)

    @property
    def first_standing(self) -> Standing:
        """Return the standing before the first deal, which is 0:0 except in practice."""
        return self.practice_at or Standing(self.rules)

    @property
    def standing(self) -> Standing:
        """Return the totals and the next dealer, counting finished deals only."""
        before, deal = self._before_latest or self.first_standing, self._latest
        if deal is None or deal.result is None:
            return before
        return standing_after(before, deal.dealer, deal.result)

    def view(self, seat: int) -> View:
        """Return all that `seat` may know of the latest deal, with the standing before it."""
        return self.deal.view(seat, self._before_latest)

    def view_before(self, deal: int, move: int, *, alone: bool = False) -> View:
        """Return what the seat to move saw before this move of this deal. Both count from 1.

        An unfinished deal also has the move that was never made, such as the one that a bot failed
        at. With `alone`, the view has no standing, as when a deal is played outside a match.
        """
        if not 1 <= deal <= len(self.deals):
            raise GinromiError(
                "no_such_deal",
                "there is no deal {number}; the record has {count}",
                number=deal,
                count=len(self.deals),
            )
        played, standing = self.deals[deal - 1], self.first_standing
        count = len(played.history) + (played.result is None)
        if not 1 <= move <= count:
            raise GinromiError("no_such_move", "the deal has {count} moves", count=count)
        for each in self.deals[: deal - 1]:
            standing = (
                standing_after(standing, each.dealer, each.result) if each.result else standing
            )
        position = Deal.from_deck(played.deck, played.rules, played.dealer)
        for event in played.history[: move - 1]:
            position = position.play(event.move)
        return position.view(
            position.turn, None if alone else replace(standing, dealer=played.dealer)
        )

    def next_deal(self, seed: int | None = None) -> "Match":
        """Shuffle and start the next deal.

        For a repeatable match, pass the same `seed` for every deal: each still gets its own deck.
        """
        number = len(self.deals) + 1
        shuffle = daily_shuffle(self.daily) if self.daily else Shuffle.fresh(seed, number)
        return self.with_deal(Deal.from_shuffle(shuffle, self.rules, self.standing.dealer))

    def with_deal(self, deal: Deal) -> "Match":
        """Go on with a deal of your own making, which must have the right rules and dealer."""
        self._check_running()
        if not self.between_deals:
            raise IllegalMoveError("deal_running", "the previous deal is not finished")
        if deal.rules != self.rules:
            raise IllegalMoveError("other_rules", "the deal's rules are not the match's")
        if self.daily and (deal.deck, deal.dealer) != daily_shuffle(self.daily).deck_and_dealer():
            raise IllegalMoveError(
                "not_the_daily_deal", "this is not the daily deal of {date}", date=str(self.daily)
            )
        standing = self.standing
        dealer = standing.dealer
        if dealer is None and deal.shuffle:
            _, dealer = deal.shuffle.deck_and_dealer()
        if dealer not in (None, deal.dealer):
            raise IllegalMoveError("wrong_dealer", "seat {seat} should deal", seat=dealer)
        before = replace(standing, dealer=deal.dealer)
        return replace(self, _earlier=self.deals, _before_latest=before)._with_latest(deal)

    def without_deals(self) -> "Match":
        """Return the match as it was before its first deal."""
        return Match(self.rules, practice_at=self.practice_at, daily=self.daily)

    def play(self, move: Move | str) -> "Match":
        """Play a move, or its text, in the running deal."""
        self._check_running()
        return self._with_latest(self.deal.play(move))

    def take_back(self, seat: int) -> "Match":
        """Undo the seat's last take, pass or discard in the running deal, with any reply to it."""
        self._check_running()
        return self._with_latest(self.deal.take_back(seat))

    def resign(self, seat: int) -> "Match":
        """Give the match to the other seat, without scoring the running deal."""
        self._check_running()
        return replace(self, result=MatchResult(1 - check_seat(seat), Ending.RESIGNATION))

    def forfeit(self, seat: int, reason: object = "") -> "Match":
        """Resign for a bot that failed. The reason is kept as one short line."""
        self._check_running()
        line = " ".join("".join(c if c.isprintable() else " " for c in str(reason)[:200]).split())
        return replace(self, result=MatchResult(1 - check_seat(seat), Ending.FORFEIT, line))

    def time_out(self, seat: int) -> "Match":
        """Give the match to the other seat, because this one has stayed away."""
        self._check_running()
        return replace(self, result=MatchResult(1 - check_seat(seat), Ending.TIMEOUT))

    def call_off(self) -> "Match":
        """End the match with no winner."""
        self._check_running()
        return replace(self, result=MatchResult(None, Ending.CALLED_OFF))

    def _with_latest(self, deal: Deal) -> "Match":
        match = Match(
            self.rules,
            practice_at=self.practice_at,
            daily=self.daily,
            _earlier=self._earlier,
            _latest=deal,
            _before_latest=self._before_latest,
        )
        if deal.result and (self.practice_at or self.daily):
            ending = Ending.DAILY if self.daily else Ending.PRACTICE
            return replace(match, result=MatchResult(None, ending))
        winner = match.standing.winner if deal.result else None
        if winner is None:
            return match
        return replace(match, result=MatchResult(winner, Ending.POINTS))

    def _check_running(self) -> None:
        if self.result:
            raise IllegalMoveError("match_over", "the match is over")
