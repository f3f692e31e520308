"""Asks a person until they give a legal move, and answers their questions on the way."""

from enum import Enum, auto

from rich.text import Text

from ginromi.game.errors import GinromiError, IllegalMoveError
from ginromi.game.moves import KNOCKS, Action, Move
from ginromi.game.rules import Rules, gin_word
from ginromi.game.view import View, big_gin_knock, check_move, goes_gin
from ginromi.notation.cards import parse_card
from ginromi.notation.moves import first_word, names_big_gin, parse_short_move
from ginromi.vocabulary import words

from .keyboard import Keyboard
from .position import can_go_gin, show_choices
from .scoreboard import show_card_values
from .screen import Screen


class Request(Enum):
    HINT = auto()
    RESIGN = auto()
    QUIT = auto()


def ask_move(
    screen: Screen, keyboard: Keyboard, view: View, *, drill: bool = False
) -> Move | Request:
    while True:
        try:
            answer = _answer(screen, keyboard, view, keyboard.ask(), drill=drill)
        except GinromiError as error:
            why = screen.language.explain(error)
            screen.show(Text(f"{why[0].upper()}{why[1:]}.", "yellow"))
            answer = None
        if answer:
            return answer
        show_choices(screen, view)


def _answer(
    screen: Screen, keyboard: Keyboard, view: View, line: str, *, drill: bool
) -> Move | Request | None:
    word, rest = first_word(line)
    alone = "" if rest else word
    if not line or line.startswith("#"):
        return None
    if line == "?" or alone in words("help") + words("help_key", screen.language.code):
        _show_help(screen, view.rules, drill=drill)
        return None
    if word in words("layouts"):
        _show_layouts(screen, view, rest)
        return None
    if alone in words("hint"):
        return Request.HINT
    if alone in words("quit") or (drill and alone in words("resign")):
        return Request.QUIT
    if alone in words("resign"):
        return Request.RESIGN if keyboard.confirm(screen.text("Resign the match? (y/n)")) else None
    if names_big_gin(line) and (big_gin := big_gin_knock(view)):
        return big_gin
    move = check_move(view, parse_short_move(line, screen.language.code, view.discards[-1:]))
    if move.card is None or goes_gin(move) or not can_go_gin(view):
        return move
    if move.action is Action.DISCARD:
        question = screen.text(
            "You could go {gin} now. Only discard? (y/n)", gin=gin_word(view.rules)
        )
    else:
        question = screen.text(
            "You could go {gin} now. Only knock? (y/n)", gin=gin_word(view.rules)
        )
    return move if keyboard.confirm(question) else None


def _show_layouts(screen: Screen, view: View, typed: str) -> None:
    if not typed:
        raise IllegalMoveError("card_missing", "name the card to discard")
    card = parse_card(typed)
    check_move(view, KNOCKS[card])
    for layout in view.layouts(card):
        screen.show(layout, screen.text("Deadwood: {deadwood}", deadwood=layout.deadwood))
        screen.unwrapped(f"  k {card}: {layout}", "dim")


def _show_help(screen: Screen, rules: Rules, *, drill: bool) -> None:
    _, gin, knocks = screen.language.translate, gin_word(rules), rules.knock_limit != 0
    refuse = (
        _("refuse the upcard, or the last discard") if rules.last_offer else _("refuse the upcard")
    )
    finish = (
        _("discard it and knock, or go {gin}", gin=gin)
        if knocks
        else _("discard it and go {gin}", gin=gin)
    )
    in_a_match = [
        (_("hint"), _("ask the coach, against a bot; the record notes it")),
        (_("resign"), _("give the match up")),
        (_("q, quit"), _("stop for now; every move is saved")),
    ]
    in_a_drill = [
        (_("hint"), _("see the answer; the drill will come back later")),
        (_("q, quit"), _("stop practising")),
    ]
    screen.columns(
        [
            (_("t, take"), _("take the top discard")),
            (_("d, draw"), _("draw from the stock")),
            (_("p, pass"), refuse),
            (_("7h, discard 7h"), _("discard a card")),
            (_("k 7h, knock 7h"), finish),
            (_("layouts 7h"), _("list the melds that this knock could lay down")),
            *(in_a_drill if drill else in_a_match),
        ]
    )
    screen.say("Cards: c clubs, d diamonds, h hearts, s spades: 10s, qh, ad. Or: queen of hearts.")
    screen.say("A meld is a run of three or more in one suit, or three or four of one rank.")
    if knocks:
        screen.say("You may knock when your deadwood, the cards in no meld, is within the limit.")
    else:
        screen.say("There is no knocking: only {gin}, all ten cards melded, wins.", gin=gin)
    show_card_values(screen)
