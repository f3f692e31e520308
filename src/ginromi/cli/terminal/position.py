"""Shows the position to the player whose turn it is."""

from collections.abc import Sequence
from itertools import dropwhile, takewhile

from rich.text import Text

from ginromi.game.cards import Card
from ginromi.game.moves import Action, Event
from ginromi.game.rules import gin_word
from ginromi.game.settlement import is_big_gin
from ginromi.game.view import Phase, View, deadwood_by_discard, draws_left

from .scoreboard import show_totals
from .screen import Screen
from .showdown import knock_limit

_FEW_DRAWS = 4


def show_position(screen: Screen, view: View, names: Sequence[str]) -> None:
    screen.show()
    if view.match:
        show_totals(screen, view.match, names, "dim")
    show_last_turn(screen, view, 1 - view.seat, names)
    screen.show(knock_limit(screen, view.rules, view.upcard))
    top = view.discards[-1] if view.discards else screen.language.translate("none")
    screen.show(screen.text("Top discard: {card}", card=top), _stock(screen, view))
    if view.phase is Phase.DISCARD:
        screen.show(turn_summary(screen, view.history[-1:], show_draw=True))
    screen.show()
    screen.columns([(Text(names[view.seat], "bold"), view.layout)])
    screen.show()
    _show_deadwood(screen, view)
    show_choices(screen, view)


def show_last_turn(screen: Screen, view: View, seat: int, names: Sequence[str]) -> None:
    backwards = dropwhile(lambda event: event.seat != seat, reversed(view.history))
    turn = list(takewhile(lambda event: event.seat == seat, backwards))[::-1]
    if turn:
        summary = turn_summary(screen, turn, show_draw=False)
        screen.say("Last move of {name}: {summary}", name=names[seat], summary=summary)


def turn_summary(screen: Screen, turn: Sequence[Event], *, show_draw: bool) -> Text:
    return Text(" ").join(_describe(screen, event, show_draw=show_draw) for event in turn)


def can_go_gin(view: View) -> bool:
    after = deadwood_by_discard(view)
    return any(after[card] == 0 for card in _knock_cards(view))


def show_choices(screen: Screen, view: View) -> None:
    """Show the keys that work now."""
    if view.phase is Phase.DISCARD:
        choices = screen.text("Type a card to discard it, like 7h.")
    elif view.phase is Phase.FIRST_DRAW:
        choices = screen.text("Both passed the upcard. d: draw")
    elif view.phase is Phase.PICK_UP:
        choices = screen.text("t: take {card}   d: draw", card=view.discards[-1])
    else:
        choices = screen.text("t: take {card}   p: pass", card=view.discards[-1])
    screen.show(choices, screen.text("?: help"))


def _describe(screen: Screen, event: Event, *, show_draw: bool) -> Text:
    match event.move.action:
        case Action.PASS:
            return screen.text("Passed.")
        case Action.TAKE:
            return screen.text("Took {card}.", card=event.card)
        case Action.DRAW if show_draw:
            return screen.text("Drew {card}.", card=event.card)
        case Action.DRAW:
            return screen.text("Drew from the stock.")
        case Action.DISCARD:
            return screen.text("Discarded {card}.", card=event.card)
        case Action.KNOCK if event.card is None:
            return screen.text("Laid all eleven cards down.")
        case Action.KNOCK:
            return screen.text("Discarded {card} and laid the hand down.", card=event.card)


def _stock(screen: Screen, view: View) -> Text:
    draws = draws_left(view)
    if draws > _FEW_DRAWS:
        return screen.text("Stock: {count}", count=view.stock_count)
    if draws:
        left = screen.language.plural("{count} draw left", "{count} draws left", draws)
    else:
        left = screen.language.translate("last turn: the deal is void unless it is finished now")
    return screen.text("Stock: {count} ({left})", count=view.stock_count, left=Text(left, "bold"))


def _knock_cards(view: View) -> list[Card]:
    return [move.card for move in view.legal_moves() if move.card and move.action is Action.KNOCK]


def _show_deadwood(screen: Screen, view: View) -> None:
    deadwood = screen.text("Deadwood: {deadwood}", deadwood=view.layout.deadwood)
    if view.phase is not Phase.DISCARD:
        screen.show(deadwood)
        return
    after = deadwood_by_discard(view)
    least = min(after[move.card] for move in view.legal_moves() if move.card)
    screen.show(deadwood, screen.text("After the best discard: {deadwood}", deadwood=least))
    knocks = sorted(_knock_cards(view), key=after.__getitem__)
    if not knocks:
        return
    keys = ", ".join(f"k {_as_typed(card)} ({after[card]})" for card in knocks)
    if least == 0:
        screen.show(_gin_prompt(screen, view, _as_typed(knocks[0])), style="bold green")
        return
    screen.show(screen.text("You can knock: {keys}", keys=keys), style="bold green")
    if len(view.layouts(knocks[0])) > 1:
        screen.say("There is a choice of melds: layouts {card}", card=_as_typed(knocks[0]))


def _gin_prompt(screen: Screen, view: View, card: str) -> Text:
    gin = gin_word(view.rules)
    if is_big_gin(view.rules, view.hand):
        return screen.text("Big {gin}! Type gin to lay all eleven down.", gin=gin)
    return screen.text("{gin}! Type gin {card}", gin=gin.title(), card=card)


def _as_typed(card: Card) -> str:
    return str(card).lower().replace("t", "10")
