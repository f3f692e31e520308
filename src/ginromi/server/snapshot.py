"""What one seat is shown. The cards of a running deal come from its `View` and nowhere else."""

from collections.abc import Collection, Iterable
from itertools import pairwise

from ginromi.game.cards import Card
from ginromi.game.deal import NEVER_DRAWN
from ginromi.game.melds import Layout, best_layout
from ginromi.game.moves import TAKE, Action
from ginromi.game.result import Result
from ginromi.game.seats import by_seat
from ginromi.game.shuffle import Shuffle
from ginromi.game.view import View

from . import wire
from .state import Handshake, TableState


def snapshot(state: TableState, seat: int, connected: Collection[int]) -> wire.Snapshot:
    match, deals = state.match, state.match.deals
    deal = None
    if deals:
        proof = match.deal.shuffle if match.deal.result else None
        deal = _deal(match.view(seat), len(deals), proof, playing=match.result is None)
    return wire.Snapshot(
        position=state.position,
        seat=seat,
        rules=match.rules,
        rules_text=str(match.rules),
        players=[
            wire.Seated(
                name=player.name,
                bot=player.bot,
                connected=player.bot or at in connected,
                seed=str(player.seed) if player.bot and match.result else None,
            )
            if player
            else None
            for at, player in enumerate(state.players)
        ],
        sheet=[
            wire.Row(outcome=result.outcome, winner=result.winner, points=list(result.points))
            for each in deals
            if (result := each.result)
        ],
        totals=list(match.standing.totals),
        shuffle=_shuffle(state.handshake, len(deals) + 1) if state.handshake else None,
        deal=deal,
        end=wire.MatchEnd(winner=match.result.winner, ending=match.result.ending)
        if match.result
        else None,
        offer=state.offer,
        rematch=state.rematch,
    )


def _shuffle(handshake: Handshake, number: int) -> wire.ShuffleView:
    return wire.ShuffleView(
        deal=number,
        commitment=handshake.shuffle.commitment.hex(),
        commitments=list(handshake.commitments),
        revealed=[added is not None for added in handshake.shuffle.added],
    )


def _deal(view: View, number: int, proof: Shuffle | None, *, playing: bool) -> wire.DealView:
    moves = view.legal_moves() if playing else ()
    knocks = {move.card for move in moves if move.action is Action.KNOCK}
    return wire.DealView(
        number=number,
        dealer=view.dealer,
        turn=view.turn,
        phase=view.phase,
        hand=_laid(view.layout),
        upcard=str(view.upcard),
        knock_limit=view.knock_limit,
        doubled=view.rules.doubles(view.upcard),
        discards=_names(view.discards),
        stock_count=view.stock_count,
        draws_left=view.stock_count - NEVER_DRAWN,
        history=[
            wire.Happening(
                seat=event.seat,
                action=event.move.action,
                card=str(event.card) if event.card else None,
            )
            for event in view.history
        ],
        pick_ups=[move.action for move in moves if move.card is None],
        after_take=_laid(best_layout(view.hand.plus(view.discards[-1]))) if TAKE in moves else None,
        choices=[
            wire.Discard(
                card=str(move.card),
                leaves=_laid(best_layout(view.hand.without(move.card))),
                knocks=_knock_layouts(view, move.card) if move.card in knocks else [],
            )
            for move in moves
            if move.card and move.action is Action.DISCARD
        ],
        showdown=_showdown(view.result, proof) if view.result else None,
    )


def _knock_layouts(view: View, card: Card) -> list[wire.Laid]:
    """The layouts that are worth a choice: nothing beats römi, and a split run changes nothing."""
    layouts = view.layouts(card)
    if layouts[0].deadwood == 0:
        return [_laid(layouts[0])]
    return [_laid(layout) for layout in layouts if not _splits_a_run(layout)]


def _splits_a_run(layout: Layout) -> bool:
    runs = [meld for meld in layout.melds if meld[0].suit == meld[1].suit]
    return any(
        (low[-1].suit, low[-1].rank + 1) == (high[0].suit, high[0].rank)
        for low, high in pairwise(runs)
    )


def _showdown(result: Result, shuffle: Shuffle | None) -> wire.Showdown:
    settled = result.settlement
    if settled and result.knocker is not None:
        hands = list(by_seat(result.knocker, settled.knocker, settled.defender))
    else:
        hands = [best_layout(hand) for hand in result.hands]
    return wire.Showdown(
        outcome=result.outcome,
        points=list(result.points),
        winner=result.winner,
        knocker=result.knocker,
        void_reason=result.void_reason,
        hands=[_laid(hand) for hand in hands],
        lay_offs=[
            wire.LaidOff(meld=_names(each.meld), cards=_names(each.cards))
            for each in (settled.lay_offs if settled else ())
        ],
        set_aside=_names(settled.set_aside if settled else ()),
        steps=list(settled.steps if settled else ()),
        proof=wire.Proof(
            secret=shuffle.secret.hex(),
            added=[added.hex() if added else None for added in shuffle.added],
        )
        if shuffle
        else None,
    )


def _laid(layout: Layout) -> wire.Laid:
    melds = [_names(meld) for meld in layout.melds]
    return wire.Laid(melds=melds, loose=_names(layout.loose), deadwood=layout.deadwood)


def _names(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]
