"""Turns a `Pad` and its rows into wire types."""

from collections.abc import Sequence
from typing import NamedTuple

from ginromi.game.cards import Card, Cards
from ginromi.game.melds import layouts
from ginromi.game.result import Result
from ginromi.game.rules import ANY_UPCARD, Rules, upcard_counts
from ginromi.game.scoring import sets_cards_aside
from ginromi.game.seats import by_seat
from ginromi.pad.sheet import Row, ScoredRow

from ..core.responses import laid_out, layouts_to_offer, showdown
from ..core.score import score
from . import wire
from .state import State, replay


class Snapshot(NamedTuple):
    """A pad's state, with its rows as wire types. The next snapshot reuses the unchanged rows."""

    state: State
    rows: list[wire.PadRow]


def snapshot(state: State, earlier: Snapshot | None) -> Snapshot:
    pad, earlier = state.pad, earlier or Snapshot(state, [])
    shared = min(pad.rows_shared_with(earlier.state.pad), len(earlier.rows))
    # Below a correction, only the dealers and the totals change.
    below = zip(earlier.state.pad.rows[shared:], earlier.rows[shared:], strict=False)
    known = {id(row): shown for row, shown in below}
    changed = [_row(pad.rules, line, known.get(id(line.row))) for line in pad.lines[shared:]]
    return Snapshot(state, earlier.rows[:shared] + changed)


def replayed(earlier: Snapshot | None, texts: Sequence[str]) -> Snapshot:
    return snapshot(replay(earlier and earlier.state, texts), earlier)


def summary(state: State) -> wire.PadSummary:
    pad = state.pad
    return wire.PadSummary(
        names=list(pad.names),
        position=state.position,
        changed=max((row.time or 0 for row in pad.rows), default=0),
        rules_text=str(pad.rules),
        finished=pad.standing.winner is not None,
        **score(pad.standing),
    )


def pad_view(
    now: Snapshot, before: Snapshot, since: int | None, *, can_write: bool
) -> wire.PadView:
    """Show the pad. A client that has it as it was `before` is spared the unchanged rows."""
    pad, position, revisions = now.state
    rows_from = pad.rows_shared_with(before.state.pad) if since == before.state.position else 0
    rules, standing = pad.rules, pad.standing
    current = pad.upcard if upcard_counts(rules) else ANY_UPCARD
    return wire.PadView(
        position=position,
        names=list(pad.names),
        rules=rules,
        rules_text=str(rules),
        rows_from=rows_from,
        rows=now.rows[rows_from:],
        revisions=list(revisions),
        deal_id=pad.deal_id,
        sets_cards_aside=sets_cards_aside(rules),
        dealer=standing.dealer or 0,
        upcard=_upcard(rules, pad.upcard) if pad.upcard else None,
        upcard_counts=upcard_counts(rules),
        current_upcard=_upcard(rules, current) if current else None,
        winner=standing.winner,
        can_write=can_write,
        can_undo=pad.before is not None,
        **score(standing),
    )


def scored(rules: Rules, row: Row) -> wire.Scored:
    hands, limit = _hands(row), rules.limit_for(row.upcard)
    choices = layouts(hands[row.finish.knocker], limit) if hands and row.finish else ()
    return wire.Scored(sum=_sum(rules, row), layouts=[*map(laid_out, layouts_to_offer(choices))])


def _row(rules: Rules, line: ScoredRow, earlier: wire.PadRow | None) -> wire.PadRow:
    row = line.row
    return wire.PadRow(
        deal=earlier.deal if earlier else _as_entered(row),
        upcard=earlier.upcard if earlier else _upcard(rules, row.upcard),
        sum=earlier.sum if earlier else _sum(rules, row),
        dealer=line.dealer,
        totals=list(line.after.totals),
        counts=line.counts,
        id=row.id,
        time=row.time,
        corrected=row.corrected,
    )


def _upcard(rules: Rules, card: Card) -> wire.Upcard:
    return wire.Upcard(
        card=str(card), knock_limit=rules.limit_for(card), doubled=rules.doubles(card)
    )


def _sum(rules: Rules, row: Row) -> wire.Sum:
    finish, hands = row.finish, _hands(row)
    result = Result(hands, finish.knocker, finish.settlement) if finish and hands else None
    return wire.Sum(
        outcome=row.outcome,
        big_gin=row.big_gin,
        points=list(row.points),
        winner=row.winner,
        knocker=finish.knocker if finish else None,
        deadwood=finish.deadwood if finish else 0,
        loose=list(finish.loose if finish else ()),
        values_aside=finish.values_set_aside(rules) if finish else [],
        steps=list(finish.steps if finish else ()),
        showdown=showdown(result, None) if result else None,
    )


def _as_entered(row: Row) -> wire.PadDeal:
    finish, hands = row.finish, _hands(row)
    entered: wire.ByCards | wire.ByNumbers | None = None
    if finish and finish.settlement and hands:
        melds = str(finish.settlement.knocker)
        entered = wire.ByCards(
            by="cards", knocker=finish.knocker, hands=[*map(str, hands)], melds=melds
        )
    elif finish:
        loose = " ".join(map(str, finish.loose)) or "0"
        entered = wire.ByNumbers(
            by="numbers",
            knocker=finish.knocker,
            deadwood=finish.deadwood,
            loose=loose,
            big_gin=finish.big_gin,
        )
    return wire.PadDeal(upcard=str(row.upcard), finish=entered)


def _hands(row: Row) -> tuple[Cards, Cards] | None:
    """Give both hands by seat, if the row was entered by its cards."""
    if not (row.finish and (settled := row.finish.settlement)):
        return None
    knocker, defender = settled.knocker, settled.defender
    laid_off = [each.cards for each in settled.lay_offs]
    groups = (*knocker.melds, knocker.loose), (*defender.melds, defender.loose, *laid_off)
    hands = (Cards(card for group in hand for card in group).sorted() for hand in groups)
    return by_seat(row.finish.knocker, *hands)
