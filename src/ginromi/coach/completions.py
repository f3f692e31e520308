"""Makes plausible guesses at what a user left out of a position. Each guess is a completion."""

from random import Random

from ginromi.game.cards import DECK, Cards
from ginromi.game.melds import makes_meld
from ginromi.game.view import View

from .made_up_view import made_up_view, upcard_is_at_the_bottom
from .partial_position import PartialPosition

_RARELY = 0.05


def completions(position: PartialPosition, count: int) -> list[View]:
    """Return up to `count` different full views, each with other guesses for what is missing.

    The guesses are seeded, so the same position always gives the same views.
    """
    rng, sizes = Random(0), position.stock_sizes
    stocks = [sizes[(2 * each + 1) * len(sizes) // (2 * count)] for each in range(count)]
    views = [
        made_up_view(position, stock, _filled(position, position.pile_size(stock), rng), rng)
        for stock in stocks
    ]
    return list(dict.fromkeys(views))


def _filled(position: PartialPosition, size: int, rng: Random) -> Cards:
    """Fill the pile up to `size`, mostly with high cards that would not meld in the hand."""
    pile, placed = list(position.pile), {*position.hand, *position.pile, *position.theirs}
    odds = {
        card: card.value * (_RARELY if makes_meld(card, position.hand) else 1)
        for card in DECK
        if card not in placed
    }
    # The upcard stays at the bottom, and a known top on top.
    first = upcard_is_at_the_bottom(position, position.pile)
    last = position.holds_eleven and not position.top
    while len(pile) < size:
        (card,) = rng.choices(list(odds), list(odds.values()))
        del odds[card]
        pile.insert(rng.randint(first, len(pile) - 1 + last), card)
    return Cards(pile)
