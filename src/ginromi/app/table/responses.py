"""What a seat is shown. The cards of a running deal come from its `View` and nowhere else."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from ginromi import bots
from ginromi.game.deal import Deal
from ginromi.game.masks import BIT, mask_of
from ginromi.game.melds import best_melding, best_meldings_without
from ginromi.game.moves import TAKE, Action, Move
from ginromi.game.rules import DEFAULT_PRESET, OPTIONS, PRESETS, Rules
from ginromi.game.settlement import is_big_gin
from ginromi.game.shuffle import Shuffle
from ginromi.game.view import View, draws_left, last_move_to_take_back, turn_after
from ginromi.notation.players import Player
from ginromi.notation.record import Record
from ginromi.notation.record.syntax import Unrated

from ..core.responses import (
    history_entry,
    laid_out,
    layouts_to_offer,
    melded,
    names,
    row_of,
    showdown,
)
from ..core.score import score
from ..core.store import SeatRow
from ..core.wire import LaidOutHand, Link, Named
from . import wire
from .state import Handshake, TableState


class Sent(NamedTuple):
    """Counts the score rows, and the moves of the deal numbered `deal`, that a subscriber has.

    The next snapshot leaves them out, so that snapshots do not grow with the match.
    """

    rows: int = 0
    deal: int = 0
    moves: int = 0
    seat: int = 0
    take_backs: int = 0
    """The moves must be sent again for another seat's view, and after a take-back."""

    @classmethod
    def after(cls, shown: wire.Snapshot) -> "Sent":
        rows, deal = shown["sheet_from"] + len(shown["sheet"]), shown["deal"]
        if deal is None:
            return cls(rows)
        moves = deal["history_from"] + len(deal["history"])
        return cls(rows, deal["number"], moves, shown["seat"], shown["take_backs"])


NOTHING = Sent()


def snapshot(
    state: TableState, seat: int, connected: Collection[int], sent: Sent = NOTHING
) -> wire.Snapshot:
    match, deals = state.match, state.match.deals
    deal = last_deal = None
    friends, can_take_back = state.between_friends, False
    if deals:
        proof = match.deal.shuffle if match.deal.result else None
        same = (sent.deal, sent.seat, sent.take_backs) == (len(deals), seat, state.take_backs)
        view, playing = match.view(seat), match.result is None
        deal = _deal(view, len(deals), sent.moves if same else 0, proof, playing=playing)
        can_take_back = playing and state.allows_aids and last_move_to_take_back(view) is not None
    if friends and len(deals) > max(sent.deal, 1) and not _has_moved(match.deal, seat):
        last = deals[-2]
        last_deal = _deal(last.view(seat), len(deals) - 1, 0, last.shuffle, playing=False)
    handshake = None if match.result else state.handshake
    shuffle = _shuffle(handshake, len(deals) + 1) if handshake else None
    return wire.Snapshot(
        type="snapshot",
        seat=seat,
        rules=match.rules,
        rules_text=_text_of(match.rules),
        players=[
            wire.Seated(
                name=player.name,
                bot=player.bot,
                connected=player.bot or state.one_device or at in connected,
                seed=str(player.seed) if player.bot and match.result else None,
                last_active=state.last_active[at] if friends else None,
            )
            if player
            else None
            for at, player in enumerate(state.players)
        ],
        allows_aids=state.allows_aids,
        can_take_back=can_take_back,
        take_backs=state.take_backs,
        sheet_from=sent.rows,
        sheet=[row_of(each.result) for each in deals[sent.rows :] if each.result],
        shuffle=shuffle if match.between_deals else None,
        next_shuffle=None if match.between_deals else shuffle,
        deal=deal,
        last_deal=last_deal,
        **_outline(state),
    )


def frames(states: Sequence[TableState]) -> list[wire.Snapshot]:
    """Give seat 0's snapshot of each state, for a deal that the page shows without a table."""
    return [snapshot(state, 0, {0}) for state in states]


def deal_to_play(view: View) -> wire.DealView:
    """Lay a position out for the board, with its legal moves, where there is no table."""
    return _deal(view, view.match.deals + 1 if view.match else 1, 0, None, playing=True)


def summary(state: TableState) -> wire.Summary:
    players = [Named(name=who.name, bot=who.bot) if who else None for who in state.players]
    match = state.match
    return wire.Summary(
        players=players,
        changed=max(state.last_active),
        rules_text=_text_of(match.rules),
        recorded_deals=len(_recorded_deals(state)),
        in_deal=not (match.result or match.between_deals),
        **_outline(state),
    )


def _outline(state: TableState) -> wire.Outline:
    result = state.match.result
    return wire.Outline(
        position=state.position,
        deal_count=len(state.match.deals),
        awaited=state.awaited,
        deadline=state.deadline,
        end=wire.MatchEnd(winner=result.winner, ending=result.ending) if result else None,
        offer=state.offer,
        declined=state.declined,
        rematch=state.rematch,
        left=sorted(state.left),
        unseen=sorted(state.unseen),
        practice=state.practice,
        daily=_daily(state),
        one_device=state.one_device,
        **score(state.match.standing),
    )


def _daily(state: TableState) -> wire.Daily | None:
    day, begun = state.match.daily, state.begun
    if not (day and begun):
        return None
    return wire.Daily(date=str(day), begun=begun.isoformat(), counts=begun.date() == day)


def _has_moved(deal: Deal, seat: int) -> bool:
    return any(event.seat == seat for event in deal.history)


def record_text(state: TableState) -> str:
    """Write a record of the deals that are over. It has a bot's seed only once the match is too."""
    match, result = state.match.without_deals(), state.match.result
    for deal in _recorded_deals(state):
        match = match.with_deal(deal)
    # At a practice table the first moves are not this bot's, so its seed would prove nothing.
    seeded = result and not state.practice
    first, second = (
        replace(player, seed=player.seed if seeded else None) if player else Player("?")
        for player in state.players
    )
    aids = tuple(aid for aid in state.aids if aid.place[0] <= len(match.deals))
    match = replace(match, result=result)
    return str(Record(match, (first, second), aids=aids, unrated=_unrated(state)))


def _recorded_deals(state: TableState) -> list[Deal]:
    """List the finished deals, and one that the match's end cut short after a move.

    Nobody plays on with that one's cards: a rematch takes over only the next deal's shuffle.
    """
    ended = state.match.result
    return [deal for deal in state.match.deals if deal.result or (ended and deal.history)]


def _unrated(state: TableState) -> Unrated | None:
    if state.one_device:
        return Unrated.ONE_DEVICE
    daily = _daily(state)
    return Unrated.PAST_DAILY_DEAL if daily and not daily["counts"] else None


def setup(offered_bots: list[str]) -> wire.Setup:
    options = [
        wire.RuleOption(
            name=each.name,
            numbers=[each.numbers[0], each.numbers[-1]] if each.numbers else None,
            words=list(each.words),
            needs=dict([each.needs] if each.needs else []),
            moot_if=[*map(dict, each.moot_if)],
            match_length=each.match_length,
            match_bonus=each.match_bonus,
        )
        for each in OPTIONS.values()
    ]
    return wire.Setup(
        bots=offered_bots,
        default_bot=bots.DEFAULT,
        presets=PRESETS,
        default_preset=DEFAULT_PRESET,
        options=options,
    )


def ticket_info(row: SeatRow, state: TableState, link: Link) -> wire.TicketInfo:
    holder = state.players[row.seat]
    named = holder or state.players[1 - row.seat]
    return wire.TicketInfo(
        table=row.table_id,
        purpose="move" if holder else "invite",
        name=named.name if named else "",
        rules=state.match.rules,
        rules_text=str(state.match.rules),
        **dict(link),
    )


@lru_cache(maxsize=256)
def _text_of(rules: Rules) -> str:
    return str(rules)


def _shuffle(handshake: Handshake, number: int) -> wire.ShuffleView:
    return wire.ShuffleView(
        deal=number,
        commitment=handshake.shuffle.commitment.hex(),
        commitments=list(handshake.commitments),
        revealed=[added is not None for added in handshake.shuffle.added],
    )


def _deal(
    view: View, number: int, known: int, proof: Shuffle | None, *, playing: bool
) -> wire.DealView:
    moves = view.legal_moves() if playing else ()
    held, pick_ups = mask_of(view.hand), [move for move in moves if move.card is None]
    return wire.DealView(
        number=number,
        dealer=view.dealer,
        turn=view.turn,
        phase=view.phase,
        hand=_best_laid_out(held),
        upcard=str(view.upcard),
        knock_limit=view.knock_limit,
        doubled=view.rules.doubles(view.upcard),
        discards=names(view.discards),
        stock_count=view.stock_count,
        draws_left=draws_left(view),
        history_from=known,
        history=[*map(history_entry, view.history[known:])],
        pick_ups=[move.action for move in pick_ups],
        after_take=_best_laid_out(held | BIT[view.discards[-1]]) if TAKE in pick_ups else None,
        choices=_choices(view, held, moves) if moves and not pick_ups else [],
        big_gin=is_big_gin(view.rules, view.hand),
        previews={action: _preview(view, action) for action in {move.action: 0 for move in moves}},
        showdown=showdown(view.result, proof) if view.result else None,
    )


def _preview(view: View, action: Action) -> wire.Preview:
    (turn, phase), drawn = turn_after(view, action), action is Action.DRAW
    stock_count, left = view.stock_count - drawn, draws_left(view) - drawn
    return {"turn": turn, "phase": phase, "stock_count": stock_count, "draws_left": left}


def _choices(view: View, held: int, moves: Sequence[Move]) -> list[wire.Discard]:
    leaves = best_meldings_without(held)
    knocks = [move.card for move in moves if move.action is Action.KNOCK]
    return [
        {
            "card": str(card),
            "leaves": melded(leaves[BIT[card]]),
            "knocks": [*map(laid_out, layouts_to_offer(view.layouts(card)))]
            if card in knocks
            else [],
        }
        for move in moves
        if (card := move.card) and move.action is Action.DISCARD
    ]


@lru_cache(maxsize=4096)  # A hand stays as it is while the other seat plays.
def _best_laid_out(held: int) -> LaidOutHand:
    return melded(best_melding(held))
