"""Puts a reason into one sentence, for the page, the terminal and the library."""

from collections.abc import Callable

from ginromi.game.cards import Card, Cards
from ginromi.game.moves import TAKE, Action, Move
from ginromi.game.rules import gin_word
from ginromi.game.settlement import is_big_gin
from ginromi.game.view import View
from ginromi.i18n.language import Language

from .reason import Reason, ReasonKind

_MOST_NAMED = 4


def in_english(reason: Reason, view: View) -> str:
    return sentence(reason, view, Language("en"))


def sentence(
    reason: Reason, view: View, language: Language, show: Callable[[Card], str] = str
) -> str:
    return _Writer(reason, view, language, show).sentence()


def percent(chance: float) -> str:
    return "<1%" if chance < 0.005 else ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


class _Writer:
    def __init__(
        self, reason: Reason, view: View, language: Language, show: Callable[[Card], str]
    ) -> None:
        self._reason, self._language, self._show = reason, language, show
        self._offered, self._big = view.discards[-1:], is_big_gin(view.rules, view.hand)
        self._better, self._other = reason.better.move.action, reason.other.move.action
        self._params = {
            "gin": gin_word(view.rules),
            "card": self._card_of(reason.better.move),
            "other": self._card_of(reason.other.move),
        }

    def sentence(self) -> str:
        _ = self._say
        if self._reason.ground is ReasonKind.ONLY_MOVE:
            return _("There is only one move.")
        if self._reason.ground is ReasonKind.CLOSE:
            return _("Either will do: {moves} are worth about the same.", moves=self._both())
        if self._reason.sure:
            return _("{advice}: {because}.", advice=self._advice(), because=self._because())
        return _(
            "{advice}, though its edge is not certain: {because}.",
            advice=self._advice(),
            because=self._because(),
        )

    def _both(self) -> str:
        _ = self._say
        match self._better, self._other:
            case Action.DISCARD, Action.DISCARD:
                return _("discarding {card} and discarding {other}")
            case Action.KNOCK, Action.KNOCK:
                return _("the two knocks")
            case (Action.KNOCK, _) | (_, Action.KNOCK):
                return _("knocking and playing on")
            case (Action.PASS, _) | (_, Action.PASS):
                return _("taking {top} and passing", top=self._cards(self._offered))
        return _("taking {top} and drawing", top=self._cards(self._offered))

    def _advice(self) -> str:
        _ = self._say
        match self._better, self._other:
            case Action.DISCARD, Action.DISCARD:
                return _("Keep {other} and discard {card}")
            case Action.KNOCK, _ if self._reason.ground is ReasonKind.GIN:
                return _("Go big {gin}") if self._big else _("Go {gin}, discarding {card}")
            case Action.KNOCK, Action.KNOCK if self._params["card"] == self._params["other"]:
                return _("Knock with another layout")
            case Action.KNOCK, Action.KNOCK:
                return _("Knock by discarding {card}, not {other}")
            case Action.KNOCK, _:
                return _("Knock now, discarding {card}")
            case Action.DISCARD, _:
                return _("Discard {card} and play on")
            case Action.TAKE, _ if self._reason.ground in (
                ReasonKind.KNOCK,
                ReasonKind.LAST_CHANCE,
            ):
                return _("Take {card} and knock")
            case Action.TAKE, Action.DRAW:
                return _("Take {card} rather than draw")
            case Action.TAKE, _:
                return _("Take {card} rather than pass")
            case Action.DRAW, _:
                return _("Draw rather than take {other}")
        return _("Pass rather than take {other}")

    def _because(self) -> str:
        _, better, other = self._say, self._reason.better, self._reason.other
        ours, theirs = self._unseen(better.cards), self._few(other.cards)
        match self._reason.ground:
            case ReasonKind.MATCH:
                return _("at this score it gives the better chance of winning the match")
            case ReasonKind.GIN:
                return _("all your cards then meld, and {gin} cannot be undercut")
            case ReasonKind.KNOCK:
                return _(
                    "a knock wins the deal now {chance} of the time, and {few} of the unseen cards"
                    " would bring {gin} next turn",
                    chance=percent(better.figure),
                    few=theirs,
                )
            case ReasonKind.KNOCK_AT_ONCE:
                return _(
                    "you can then knock at once, while a draw would allow that with {few} of the"
                    " unseen cards",
                    few=theirs,
                )
            case ReasonKind.LAST_CHANCE:
                return _("you will not draw again, so this may be your last chance to knock")
            case ReasonKind.UNDERCUT:
                risk = percent(other.figure)
                return _("the knock would be undercut {risk} of the time", risk=risk)
            case ReasonKind.LAY_OFFS:
                return _(
                    "{unseen} could be laid off on the other layout, and {few} on this one",
                    unseen=self._unseen(other.cards),
                    few=self._few(better.cards),
                )
            case ReasonKind.GIN_OUTS | ReasonKind.KNOCK_OUTS:
                return self._finishers()
            case ReasonKind.MELD:
                return self._meld()
            case ReasonKind.SURE_MELD:
                return _(
                    "it completes {meld} for certain, while a draw would meld with {few} of the"
                    " unseen cards",
                    meld=self._cards(better.cards),
                    few=theirs,
                )
            case ReasonKind.OUTS if better.move == TAKE:
                return _("{unseen} would then meld it", unseen=ours)
            case ReasonKind.OUTS:
                return _(
                    "{unseen} would then meld {other}, and the other way {few} would meld {card}",
                    unseen=ours,
                    few=theirs,
                )
            case ReasonKind.EXTENSIONS:
                return _(
                    "either stays in a meld, but {unseen} would extend that of {other}, and {few}"
                    " that of {card}",
                    unseen=ours,
                    few=theirs,
                )
            case ReasonKind.NO_MELD:
                return _("it completes no meld, while {unseen} would if drawn", unseen=ours)
            case ReasonKind.SAFETY:
                return self._safety()
            case ReasonKind.SAFE_CARD:
                return self._safe_card()
            case ReasonKind.DEADWOOD:
                return self._deadwood()
        return _("it comes out ahead in the play, but no one simple thing explains that")

    def _finishers(self) -> str:
        _, reason = self._say, self._reason
        unseen = self._unseen(reason.better.cards)
        if reason.ground is ReasonKind.GIN_OUTS:
            ours = _("{unseen} would bring {gin} with your next draw", unseen=unseen)
        else:
            ours = _("{unseen} would let you knock after your next draw", unseen=unseen)
        if self._other in (Action.KNOCK, Action.TAKE):
            return ours
        return _("{ours}, and {few} the other way", ours=ours, few=self._few(reason.other.cards))

    def _meld(self) -> str:
        _, meld = self._say, self._cards(self._reason.better.cards)
        if self._better is Action.TAKE:
            return _("it completes {meld}, so {deadwood}", meld=meld, deadwood=self._deadwood())
        return _("that keeps {meld} together, so {deadwood}", meld=meld, deadwood=self._deadwood())

    def _safety(self) -> str:
        _, better, other = self._say, self._reason.better, self._reason.other
        risks = {"risk": percent(other.figure), "less": percent(better.figure)}
        if other.cards:
            return _(
                "the opponent took {taken}, so {other} melds for them {risk} of the time, and"
                " {card} {less}",
                taken=self._cards(other.cards),
                **risks,
            )
        return _("{other} melds for the opponent {risk} of the time, and {card} {less}", **risks)

    def _safe_card(self) -> str:
        _, fewer, more = self._say, int(self._reason.better.figure), int(self._reason.other.figure)
        ways = self._language.plural("{count} way", "{count} ways", more)
        if fewer:
            return _(
                "the opponent could meld {other} in {ways}, and {card} in only {fewer}",
                ways=ways,
                fewer=fewer,
            )
        return _("the opponent could meld {other} in {ways}, and {card} in none", ways=ways)

    def _deadwood(self) -> str:
        _, ours, theirs = self._say, self._reason.better.figure, self._reason.other.figure
        if self._better is Action.TAKE:
            figures = {"left": int(ours), "mean": self._language.decimal(theirs)}
            return _(
                "you can get down to {left} deadwood, against {mean} after an average draw",
                **figures,
            )
        if self._other is Action.TAKE:
            figures = {"mean": self._language.decimal(ours), "left": int(theirs)}
            return _("an average draw leaves {mean} deadwood, and taking it {left}", **figures)
        return _("you keep {less} deadwood instead of {more}", less=int(ours), more=int(theirs))

    def _unseen(self, cards: Cards) -> str:
        count = self._language.plural("{count} unseen card", "{count} unseen cards", len(cards))
        return f"{count} ({self._cards(cards)})" if 0 < len(cards) <= _MOST_NAMED else count

    def _few(self, cards: Cards) -> str:
        _ = self._say
        return _("only {count}", count=len(cards)) if cards else _("not one")

    def _card_of(self, move: Move) -> str:
        return self._cards(self._offered if move == TAKE else (move.card,) if move.card else ())

    def _cards(self, cards: tuple[Card, ...]) -> str:
        return " ".join(map(self._show, cards))

    def _say(self, template: str, /, **params: object) -> str:
        return self._language.translate(template, **self._params, **params)
