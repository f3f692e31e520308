"""One pair: the same shuffles played twice, by new bots, with the seats swapped."""

import sys
import time
from collections import Counter
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from ginromi.bots import BotError
from ginromi.game.match import Match
from ginromi.game.rules import Rules
from ginromi.game.seats import SEATS, by_seat
from ginromi.game.shuffle import fresh_bot_seed
from ginromi.text.record import Record

from .entrants import enter, failure

MOST_VOID_DEALS_IN_A_ROW = 50
MOST_DEALS = 1000


@dataclass(frozen=True, slots=True)
class Fixture:
    bots: tuple[str, str]
    rules: Rules
    seed: int
    whole_matches: bool
    records: Path | None = None
    """The start of each record's path."""


@dataclass(slots=True)
class Clock:
    decisions: int = 0
    seconds: float = 0.0
    worst: float = 0.0

    def add(self, other: "Clock") -> None:
        self.decisions += other.decisions
        self.seconds += other.seconds
        self.worst = max(self.worst, other.worst)


@dataclass(slots=True)
class Pair:
    """Counted for the first bot. A game is a deal, or a match if whole ones are played."""

    lead: int = 0
    deals: int = 0
    wins: int = 0
    decided: int = 0
    cut_off: int = 0
    endings: Counter[tuple[str, int | None]] = field(default_factory=Counter)
    """Deals by their outcome and by which bot won."""
    clocks: tuple[Clock, Clock] = field(default_factory=lambda: (Clock(), Clock()))


def play_pair(fixture: Fixture, number: int) -> Pair:
    seed = int.from_bytes(sha256(f"ginromi arena {fixture.seed} {number}".encode()).digest())
    pair = Pair()
    for seat in SEATS:
        # What a bot prints must not get into the JSON.
        with redirect_stdout(sys.stderr):
            record, fault = _play(fixture, seed, seat, pair.clocks)
        if fixture.records:
            record.save(f"{fixture.records}{number + 1:06}{'ab'[seat]}.ginromi")
        if fault:
            raise BotError(
                fault.code,
                "{cause}; in pair {pair} of --seed {seed}, deal {deal}, move {move}",
                cause=fault,
                pair=number + 1,
                seed=fixture.seed,
                deal=len(record.match.deals),
                move=len(record.match.deal.history) + 1,
            )
        results = [deal.result for deal in record.match.deals if deal.result]
        for result in results:
            pair.lead += result.points[seat] - result.points[1 - seat]
            pair.endings[
                result.outcome, None if result.winner is None else result.winner ^ seat
            ] += 1
        pair.deals += len(results)
        decider = record.match.result if fixture.whole_matches else results[0]
        pair.cut_off += decider is None
        if decider and decider.winner is not None:
            pair.decided += 1
            pair.wins += decider.winner == seat
    return pair


def _play(
    fixture: Fixture, seed: int, first_bots_seat: int, clocks: tuple[Clock, Clock]
) -> tuple[Record, BotError | None]:
    """The record, as far as it got, and what stopped it."""
    specs = by_seat(first_bots_seat, *fixture.bots)
    seated = [enter(spec, fresh_bot_seed(seed, seat)) for seat, spec in enumerate(specs)]
    players = seated[0][1], seated[1][1]
    match, void_in_a_row = Match(fixture.rules), 0
    for _ in range(MOST_DEALS if fixture.whole_matches else 1):
        match = match.next_deal(seed)
        while (result := match.deal.result) is None:
            seat = match.turn
            view = match.view(seat) if fixture.whole_matches else match.deal.view(seat)
            started, move = time.perf_counter(), None
            try:
                move = seated[seat][0].choose(view)
                spent = time.perf_counter() - started
                match = match.play(move)
            except (Exception, SystemExit) as error:
                return Record(match, players), failure(specs[seat], error, move)
            clocks[seat ^ first_bots_seat].add(Clock(1, spent, spent))
        void_in_a_row = void_in_a_row + 1 if result.winner is None else 0
        if match.result or void_in_a_row == MOST_VOID_DEALS_IN_A_ROW:
            break
    return Record(match, players), None
