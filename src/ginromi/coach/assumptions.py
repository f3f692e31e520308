"""Puts what was assumed of a position into sentences, each with a way to correct it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ginromi.game.cards import Card, Cards
from ginromi.i18n.language import Language

from .history import FULL_STOCK
from .partial_position import PartialPosition


class Assumption(NamedTuple):
    text: str
    otherwise: str = ""
    """What the user would say to correct it. It is empty if there is nothing to correct."""
    field: str = ""
    """If the correction needs more from the user, this part of the position takes it."""
    change: tuple[tuple[str, str], ...] = ()
    """Otherwise the correction gives these parts of the position these texts."""


def assumptions_in_words(
    position: PartialPosition, language: Language, show: Callable[[Card], str] = str
) -> list[Assumption]:
    """List the assumptions. Those that the ± does not allow for come first."""
    _, assumed = language.translate, position.assumptions()
    listed = []
    if position.seen and position.seen.history:
        listed.append(Assumption(_("The deal went as in the review.")))
    elif position.history and not position.seen:
        listed.append(Assumption(_("The review's moves no longer fit, so they are left out.")))
    if not position.seen:
        listed += _of_the_cards(position, language, show)
    if assumed.deals_played is not None:
        text = _(
            "This is deal {number} of at most {most}.",
            number=assumed.deals_played + 1,
            most=position.rules.deals,
        )
        listed.append(Assumption(text, _("Give the deals played"), "deals_played"))
    if position.score is None and (position.rules.target or position.rules.deals):
        text = _("Only this deal's points count.")
        listed.append(Assumption(text, _("Give the score"), "score"))
    if not position.seen:
        listed += _of_the_pile(position, language)
    return listed


def _of_the_cards(
    position: PartialPosition, language: Language, show: Callable[[Card], str]
) -> Iterator[Assumption]:
    _, assumed, upcard = language.translate, position.assumptions(), position.upcard
    passed = "passed", str(Cards((upcard, *position.passed)))
    if assumed.opening:
        text = _("It is the first move, and you are offered {card} first.", card=show(upcard))
        yield Assumption(text, _("The opponent passed it"), change=(passed,))
    if assumed.upcard_taken:
        text = _(
            "The opponent took the upcard, {card}: with {stock} cards in the stock,"
            " the pile has no room for it.",
            card=show(upcard),
            stock=position.stock_sizes[-1],
        )
        # One more card in the pile is one fewer in the stock.
        stock = position.stock_sizes[-1] - 1
        if position.allows_stock(stock):
            yield Assumption(text, _("Nobody took it"), change=(passed, ("stock", str(stock))))
        else:
            yield Assumption(text, _("Change the discards"), "discards")
    if assumed.upcard_passed:
        text = _("Nobody took the upcard, {card}.", card=show(upcard))
        taken = "taken", str(Cards((upcard, *position.taken)))
        yield Assumption(text, _("The opponent took it"), change=(taken,))
    if not (position.taken or assumed.opening or assumed.upcard_taken):
        text = _("The opponent has taken no discard.")
        yield Assumption(text, _("Name what they took"), "taken")
    if position.holds_eleven and not position.took:
        if position.stock == FULL_STOCK:
            text = _("Nobody has drawn yet, so you took your eleventh card from the pile.")
            yield Assumption(text, _("Name the card"), "took")
        elif not position.rules.return_taken:
            yield Assumption(_("You drew your eleventh card."), _("I took it"), "took")


def _of_the_pile(position: PartialPosition, language: Language) -> Iterator[Assumption]:
    _, assumed = language.translate, position.assumptions()
    if assumed.stock:
        text = _("Cards in the stock: {count}.", count=_span(assumed.stock))
        yield Assumption(text, _("Give the number"), "stock")
    if any(assumed.discards):
        text = _("Discards that were made up: {count}.", count=_span(assumed.discards))
        yield Assumption(text, _("Add discards"), "discards")
    if position.discards.without(position.upcard, *position.passed):
        text = _("Who threw each discard is guessed from their order.")
        yield Assumption(text, _("Mark your own"), "passed")


def _span(bounds: tuple[int, ...]) -> str:
    return "–".join(map(str, dict.fromkeys(bounds)))
