"""Plays pairs of games. A game is a deal or a match.

Both games of a pair have the same shuffles, with the seats swapped. Each is played by newly made
bots, so that none can remember the cards.
"""

import time
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from hashlib import sha256

from ginromi.bots.errors import ForfeitError
from ginromi.bots.runner import BotRunner
from ginromi.bots.spec import is_built_in, player_of
from ginromi.game.match import MOST_VOID_DEALS_IN_A_ROW, Ending, Match
from ginromi.game.rules import Rules, has_match_bonuses
from ginromi.game.scoring import worst_loss
from ginromi.game.seats import SEATS, by_seat
from ginromi.game.shuffle import fresh_bot_seed
from ginromi.game.standing import match_bonuses
from ginromi.i18n.encodings import decode_name
from ginromi.notation.players import Player
from ginromi.notation.record import Record

from .tally import Forfeit, Tally, Timing

MOST_DEALS = 1000


@dataclass(frozen=True, slots=True)
class Matchup:
    bots: tuple[str, str]
    rules: Rules
    seed: int
    whole_matches: bool
    move_seconds: float
    keep_records: bool
    quiet: bool = False
    """What the bots print is dropped."""
    names: tuple[str, str] = ("", "")
    """The names that the two bots get in the saved records."""


@dataclass(slots=True)
class Batch:
    """The results of one task. A worker saves no records: it returns them to the main process."""

    tally: Tally = field(default_factory=Tally)
    records: dict[str, str] = field(default_factory=dict)
    """Records are keyed by game. Unless all are wanted, only the forfeits' are here."""
    starting: float = 0.0
    """The seconds that it took to start the bots' processes."""
    playing: float = 0.0
    """The seconds that the rest of the task took."""


def play_pairs(matchup: Matchup, numbers: range) -> Batch:
    batch, started = Batch(), time.perf_counter()
    with ExitStack() as stack:
        # A bot has one process for each seat, so that none sees both halves of a pair.
        halves = [
            [
                stack.enter_context(BotRunner(spec, matchup.move_seconds, quiet=matchup.quiet))
                for spec in matchup.bots
            ]
            for _ in SEATS
        ]
        for number in numbers:
            _play_pair(matchup, number, halves, batch)
    batch.starting = sum(runner.start_seconds for half in halves for runner in half)
    batch.playing = time.perf_counter() - started - batch.starting
    return batch


def _play_pair(matchup: Matchup, number: int, halves: list[list[BotRunner]], batch: Batch) -> None:
    seed = int.from_bytes(sha256(f"ginromi arena {matchup.seed} {number}".encode()).digest())
    tally, lead, deals, wins, decided, bonuses = batch.tally, 0, 0, 0, 0, 0
    for seat, runners in enumerate(halves):
        match = play_game(matchup, seed, by_seat(seat, *runners), by_seat(seat, *tally.clocks))
        name, wanted = f"{number + 1:06}{'ab'[seat]}", matchup.keep_records
        results = [deal.result for deal in match.deals if deal.result]
        for result in results:
            lead += result.points[seat] - result.points[1 - seat]
            tally.add_ending(
                result.outcome, None if result.winner is None else result.winner ^ seat
            )
        deals += len(results)
        match_end = match.result
        if match_end and match_end.ending is Ending.FORFEIT and match_end.winner is not None:
            # A forfeit costs more than any lost deal, so that it is never a way out of a bad deal.
            loss = worst_loss(matchup.rules, match.deal.upcard)
            lead, deals = lead + (loss if match_end.winner == seat else -loss), deals + 1
            place = len(match.deals), len(match.deal.history) + 1
            failed = 1 - (match_end.winner ^ seat)
            wanted |= tally.add_forfeit(Forfeit(failed, name, match_end.reason, *place))
            winner: int | None = match_end.winner
        elif matchup.whole_matches:
            tally.cut_off += match_end is None
            winner = match_end.winner if match_end else None
        else:
            winner = results[0].winner
        decided, wins = decided + (winner is not None), wins + (winner == seat)
        # A forfeit pays the match's bonuses here, or it would be a way to save them.
        for bonus in () if winner is None else match_bonuses(match.standing, winner):
            bonuses += bonus.points if bonus.seat == seat else -bonus.points
        if wanted:
            batch.records[name] = _record(match, matchup, seat, seed)
    tally.lead.add(lead, deals)
    if matchup.whole_matches and has_match_bonuses(matchup.rules):
        tally.final_lead.add(lead + bonuses, len(halves))
    tally.add_wins(number, wins, decided)


def play_game(
    matchup: Matchup, seed: int, runners: tuple[BotRunner, BotRunner], clocks: tuple[Timing, Timing]
) -> Match:
    """Play one deal or match. `runners` and `clocks` are indexed by seat."""
    match, void_in_a_row, seat = Match(matchup.rules).next_deal(seed), 0, 0
    try:
        for seat in SEATS:
            runners[seat].begin(fresh_bot_seed(seed, seat))
        for dealt in range(1, MOST_DEALS + 1):
            while (result := match.deal.result) is None:
                seat = match.turn
                view = match.view(seat) if matchup.whole_matches else match.deal.view(seat)
                started = time.perf_counter()
                try:
                    move = runners[seat].choose(view)
                finally:
                    clocks[seat].add(time.perf_counter() - started)
                match = match.play(move)
            void_in_a_row = void_in_a_row + 1 if result.winner is None else 0
            endless = void_in_a_row == MOST_VOID_DEALS_IN_A_ROW or dealt == MOST_DEALS
            if match.result or endless or not matchup.whole_matches:
                break
            match = match.next_deal(seed)
    except ForfeitError as error:
        return match.forfeit(seat, error)
    return match


def _record(match: Match, matchup: Matchup, first_bots_seat: int, seed: int) -> str:
    def player(seat: int) -> Player:
        spec, name = matchup.bots[seat ^ first_bots_seat], matchup.names[seat ^ first_bots_seat]
        found = player_of(spec, fresh_bot_seed(seed, seat))
        is_unnamed = name in ("", decode_name(spec)) or name.isspace()
        # The audit knows a built-in bot by its name. So it keeps that, and no other may take it.
        keeps_its_own = is_unnamed or any(map(is_built_in, (spec, name)))
        return found if keeps_its_own else replace(found, name=name)

    return str(Record(match, (player(0), player(1))))
