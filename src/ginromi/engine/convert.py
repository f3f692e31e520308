"""Turns the game's rules, views and deals into positions."""

from collections.abc import Collection
from functools import lru_cache

from ginromi.game.cards import DECK, Card
from ginromi.game.deal import Deal
from ginromi.game.masks import BIT, mask_of
from ginromi.game.moves import Action
from ginromi.game.rules import Rules
from ginromi.game.standing import Standing
from ginromi.game.view import Phase, View, turns_without_a_draw

from .position import NO_CARD, NOBODY, Position

NUMBER = {card: BIT[card].bit_length() - 1 for card in DECK}
CARD = {number: card for card, number in NUMBER.items()}
_PHASES = list(Phase)


def blank(rules: Rules) -> Position:
    """Make a position that has the rules and nothing else."""
    return Position.from_buffer_copy(_blank(rules))


@lru_cache(maxsize=64)
def _blank(rules: Rules) -> Position:
    deal = Position()
    deal.taken = NO_CARD
    deal.recent[0][:] = deal.recent[1][:] = [NO_CARD] * 3
    deal.limit = deal.usual_limit = -1 if rules.knock_limit == "upcard" else rules.knock_limit
    deal.winner, deal.ace_limit = NOBODY, rules.ace_limit
    deal.loser_deals, deal.winner_deals = (
        rules.next_dealer == "loser",
        rules.next_dealer == "winner",
    )
    deal.debit, deal.aside_points = rules.scoring == "debit", rules.set_aside == "points"
    deal.knock_bonus, deal.gin_bonus = rules.knock_bonus, rules.gin_bonus
    deal.big_gin_bonus = -1 if rules.big_gin_bonus is None else rules.big_gin_bonus
    deal.undercut_bonus, deal.spades_double = rules.undercut_bonus, rules.spades_double
    deal.return_taken, deal.last_offer = rules.return_taken, rules.last_offer
    return deal


def set_standing(deal: Position, standing: Standing) -> None:
    target, deals = standing.rules.target, standing.rules.deals
    deal.target, deal.totals[:] = target or 0, standing.totals
    deal.deals_left = max(deals - standing.deals, 1) if deals else 0


def from_view(view: View, forgotten: Collection[Card] = ()) -> Position:
    """Make a position of what the seat knows, less the discards that it has `forgotten`."""
    known, thrown, refused = [0, 0], [0, 0], [0, 0]
    recent = [[NO_CARD] * 3, [NO_CARD] * 3]
    top, taken, kept = view.upcard, NO_CARD, ~mask_of(forgotten)
    for event in view.history:
        seat, card = event.seat, event.move.card
        if card:
            known[seat] &= ~BIT[card]
            thrown[seat] |= BIT[card] & kept
            recent[seat] = [NO_CARD if card in forgotten else NUMBER[card], *recent[seat][:2]]
            top, taken = card, NO_CARD
        elif event.move.action is Action.TAKE:
            known[seat] |= BIT[top]
            taken = NUMBER[top]
        else:
            refused[seat] |= BIT[top] & kept
    deal = blank(view.rules)
    deal.limit, deal.factor = view.knock_limit, 1 + view.rules.doubles(view.upcard)
    deal.dealer, deal.turn, deal.phase = view.dealer, view.turn, _PHASES.index(view.phase)
    deal.next, deal.stalled = len(DECK) - view.stock_count, turns_without_a_draw(view)
    deal.pile, deal.top, deal.taken = mask_of(view.discards) & kept, NUMBER[top], taken
    deal.known[:], deal.thrown[:], deal.refused[:] = known, thrown, refused
    deal.recent[0][:], deal.recent[1][:] = recent
    deal.hands[view.seat] = mask_of(view.hand)
    return deal


def from_deal(deal: Deal) -> Position:
    """Make a position with both hands. The stock is sorted, so that its real order is hidden."""
    position = from_view(deal.view(deal.turn))
    position.hands[:] = [mask_of(hand) for hand in deal.hands]
    position.deck[position.next :] = sorted(NUMBER[card] for card in deal.stock)
    return position
