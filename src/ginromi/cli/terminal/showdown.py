"""Shows the end of a deal: both hands, and each step of the score."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text

from ginromi.game.cards import Card
from ginromi.game.melds import Layout, best_layout
from ginromi.game.result import Result, VoidReason
from ginromi.game.rules import Rules, gin_word
from ginromi.game.scoring import Outcome, Reason, Side, Step
from ginromi.game.settlement import Settlement

from .screen import Screen


def knock_limit(screen: Screen, rules: Rules, upcard: Card) -> Text:
    text = screen.text
    limit = rules.limit_for(upcard) or text("{gin} only", gin=gin_word(rules))
    parts = [text("Upcard: {card}", card=upcard), text("Knock limit: {limit}", limit=limit)]
    if rules.doubles(upcard):
        parts.append(text("Spade upcard: double points"))
    return Text("   ").join(parts)


def show_result(screen: Screen, result: Result, rules: Rules, names: Sequence[str]) -> None:
    if result.settlement and result.knocker is not None:
        knocker, defender = names[result.knocker], names[1 - result.knocker]
        show_settlement(screen, result.settlement, rules, knocker, defender)
        return
    if result.void_reason is VoidReason.NO_DRAWS:
        why = screen.text("Void deal: thirty turns went by without a draw. Nobody scores.")
    else:
        why = screen.text("Void deal: the stock ran out. Nobody scores.")
    screen.show(why, style="bold")
    hands = zip(names, map(best_layout, result.hands), strict=True)
    screen.columns([row for name, layout in hands for row in _hand_rows(screen, name, layout)])
    screen.show()


def show_settlement(
    screen: Screen, settlement: Settlement, rules: Rules, knocker: str, defender: str
) -> None:
    screen.show(_announcement(screen, settlement, rules, knocker), style="bold")
    lay_offs = [
        screen.text("Laid off: {cards} onto {meld}", cards=each.cards, meld=screen.meld(each.meld))
        for each in settlement.lay_offs
    ]
    screen.columns(
        _hand_rows(screen, knocker, settlement.knocker)
        + _hand_rows(screen, defender, settlement.defender, lay_offs)
    )
    screen.show()
    screen.show(_verdict(screen, settlement, rules, knocker, defender))
    names = {Side.KNOCKER: knocker, Side.DEFENDER: defender}
    screen.columns(
        [
            score_line(
                names[step.side], step.points, _describe_step(screen, step, settlement, rules)
            )
            for step in settlement.steps
        ]
    )
    pairs = zip((knocker, defender), settlement.points, strict=True)
    points = ", ".join(f"{name} {_signed(points)}" for name, points in pairs)
    screen.show(screen.text("This deal: {points}", points=points), style="bold")


def score_line(name: str, points: int, reason: Text | str) -> tuple[object, ...]:
    return name, _signed(points).rjust(4), reason


def _signed(points: int) -> str:
    return f"{points:+}" if points else "0"


def _hand_rows(
    screen: Screen, name: str, layout: Layout, lay_offs: Sequence[Text] = ()
) -> list[tuple[object, object]]:
    values = sorted(card.value for card in layout.loose)
    addition = " + ".join(map(str, values)) + " = " if len(values) > 1 else ""
    deadwood = screen.text("Deadwood: {deadwood}", deadwood=addition + str(layout.deadwood))
    return [(name, layout), *(("", line) for line in (*lay_offs, deadwood))]


def _announcement(screen: Screen, settlement: Settlement, rules: Rules, name: str) -> Text:
    deadwood, gin = settlement.knocker.deadwood, gin_word(rules)
    if settlement.big_gin:
        return screen.text("Big {gin}! {name} has melded all eleven cards.", gin=gin, name=name)
    if settlement.outcome is Outcome.GIN:
        return screen.text("{gin}! {name} has melded all ten cards.", gin=gin.title(), name=name)
    return screen.text("{name} knocks with {deadwood}.", name=name, deadwood=deadwood)


def _verdict(
    screen: Screen, settlement: Settlement, rules: Rules, knocker: str, defender: str
) -> Text:
    knocked, left = settlement.knocker.deadwood, settlement.defender.deadwood
    winner = defender if settlement.outcome is Outcome.UNDERCUT else knocker
    text = partial(screen.text, name=winner, knocked=knocked, left=left)
    if settlement.outcome is Outcome.GIN:
        return text("{name} wins. Nothing is laid off on {gin}.", gin=gin_word(rules))
    if settlement.outcome is Outcome.KNOCK:
        return text("{name} wins: {knocked} is less than {left}.")
    if knocked == left:
        return text("Undercut! {name} wins: both have {left}, and a tie goes against the knocker.")
    return text("Undercut! {name} wins: {left} is less than {knocked}.")


def _describe_step(screen: Screen, step: Step, settlement: Settlement, rules: Rules) -> Text:
    knocked, left = settlement.knocker.deadwood, settlement.defender.deadwood
    text = partial(screen.text, cards=settlement.set_aside, limit=knocked, gin=gin_word(rules))
    match step.reason:
        case Reason.GIN_BONUS:
            return text("for {gin}")
        case Reason.BIG_GIN_BONUS:
            return text("for big {gin}")
        case Reason.KNOCK_BONUS:
            return text("for the knock")
        case Reason.UNDERCUT_BONUS:
            return text("for the undercut")
        case Reason.DIFFERENCE:
            more, less = max(knocked, left), min(knocked, left)
            return text("the difference in deadwood: {more} - {less}", more=more, less=less)
        case Reason.DEBIT:
            return text("the deadwood, as minus points")
        case Reason.SET_ASIDE if rules.set_aside == "points":
            return text("the knocker's deadwood is taken off")
        case Reason.SET_ASIDE if settlement.set_aside:
            return text("set aside: {cards} (whole cards worth at most {limit})")
        case Reason.SET_ASIDE:
            return text("no card to set aside: each is worth more than {limit}")
        case Reason.DOUBLED:
            return text("doubled by the spade upcard")
