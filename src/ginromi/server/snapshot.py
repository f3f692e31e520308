"""What one seat is shown. The cards of a running deal come from its `View` and nowhere else."""

from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise

from ginromi.game.cards import Card
from ginromi.game.deal import NEVER_DRAWN
from ginromi.game.melds import Layout, best_layout
from ginromi.game.moves import TAKE, Action, Event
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
        sheet=[row_of(each.result) for each in deals if each.result],
        totals=list(match.standing.totals),
        shuffle=_shuffle(state.handshake, len(deals) + 1) if state.handshake else None,
        deal=deal,
        end=wire.MatchEnd(winner=match.result.winner, ending=match.result.ending)
        if match.result
        else None,
        offer=state.offer,
        rematch=state.rematch,
        practice=state.practice,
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
        hand=laid(view.layout),
        upcard=str(view.upcard),
        knock_limit=view.knock_limit,
        doubled=view.rules.doubles(view.upcard),
        discards=names(view.discards),
        stock_count=view.stock_count,
        draws_left=view.stock_count - NEVER_DRAWN,
        history=[happening(event) for event in view.history],
        pick_ups=[move.action for move in moves if move.card is None],
        after_take=laid(best_layout(view.hand.plus(view.discards[-1]))) if TAKE in moves else None,
        choices=[
            wire.Discard(
                card=str(move.card),
                leaves=laid(best_layout(view.hand.without(move.card))),
                knocks=[*map(laid, worth_choosing(view.layouts(move.card)))]
                if move.card in knocks
                else [],
            )
            for move in moves
            if move.card and move.action is Action.DISCARD
        ],
        showdown=showdown(view.result, proof) if view.result else None,
    )


def row_of(result: Result) -> wire.Row:
    return wire.Row(outcome=result.outcome, winner=result.winner, points=list(result.points))


def happening(event: Event) -> wire.Happening:
    card = str(event.card) if event.card else None
    return wire.Happening(seat=event.seat, action=event.move.action, card=card)


def worth_choosing(layouts: Sequence[Layout]) -> list[Layout]:
    """Nothing beats römi, and a split run changes nothing."""
    if layouts and layouts[0].deadwood == 0:
        return [layouts[0]]
    return [layout for layout in layouts if not _splits_a_run(layout)]


def _splits_a_run(layout: Layout) -> bool:
    runs = [meld for meld in layout.melds if meld[0].suit == meld[1].suit]
    return any(
        (low[-1].suit, low[-1].rank + 1) == (high[0].suit, high[0].rank)
        for low, high in pairwise(runs)
    )


def showdown(result: Result, shuffle: Shuffle | None) -> wire.Showdown:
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
        hands=[laid(hand) for hand in hands],
        lay_offs=[
            wire.LaidOff(meld=names(each.meld), cards=names(each.cards))
            for each in (settled.lay_offs if settled else ())
        ],
        set_aside=names(settled.set_aside if settled else ()),
        steps=list(settled.steps if settled else ()),
        proof=wire.Proof(
            secret=shuffle.secret.hex(),
            added=[added.hex() if added else None for added in shuffle.added],
        )
        if shuffle
        else None,
    )


def laid(layout: Layout) -> wire.Laid:
    melds = [names(meld) for meld in layout.melds]
    return wire.Laid(melds=melds, loose=names(layout.loose), deadwood=layout.deadwood)


def names(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]
