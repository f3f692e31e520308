"""Words each kind of reason as a clause, which can follow "because"."""

from collections.abc import Callable, Iterable
from typing import Protocol

from ginromi.game.cards import Card, Cards
from ginromi.game.moves import TAKE, Action, Move
from ginromi.game.rules import gin_word
from ginromi.game.view import View
from ginromi.i18n.language import Language

from .facts import extends_a_meld, unseen
from .reason import Reason, ReasonKind

_MOST_NAMED = 4
_WORTH_NAMING = 0.05
_LONG_ODDS = 0.25
_ALMOST_ALWAYS = 0.99
_RISKY_KNOCK, _SAFE_KNOCK = 0.6, 0.85
_EARLY_STOCK = 23


def percent(chance: float) -> str:
    return "<1%" if chance < 0.005 else ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


class Say(Protocol):
    def __call__(self, template: str, /, **params: object) -> str: ...


class Clauses:
    def __init__(self, view: View, language: Language, show: Callable[[Card], str]) -> None:
        self._view, self._language, self._show = view, language, show

    def cards(self, cards: Iterable[Card]) -> str:
        return " ".join(map(self._show, cards))

    def any_of(self, cards: Cards) -> str:
        *others, last = map(self._show, cards[:_MOST_NAMED])
        _ = self._language.translate
        return _("{cards} or {last}", cards=" ".join(others), last=last) if others else last

    def saying(self, reason: Reason) -> Say:
        """Return a translator that fills in the cards of the reason's two moves, and the like."""
        known = {
            "gin": gin_word(self._view.rules),
            "top": self.cards(self._view.discards[-1:]),
            "card": self._card_of(reason.better.move),
            "other": self._card_of(reason.other.move),
        }
        return lambda template, /, **params: self._language.translate(template, **known, **params)

    def because(self, reason: Reason, *, brief: bool = False) -> str:
        """A `brief` clause is for a second reason, and leaves the details out."""
        _, better, other = self.saying(reason), reason.better, reason.other
        match reason.ground:
            case ReasonKind.MATCH:
                return self._match(reason)
            case ReasonKind.GIN:
                return _("all your cards then meld, and {gin} cannot be undercut")
            case ReasonKind.KNOCK:
                return self._knock(reason)
            case ReasonKind.KNOCK_AT_ONCE:
                return self._knock_at_once(reason)
            case ReasonKind.LAST_CHANCE:
                chance = percent(better.figure)
                return _("you will not draw again, and it wins {chance} of the time", chance=chance)
            case ReasonKind.UNDERCUT:
                return _("a knock would be undercut {risk} of the time", risk=percent(other.figure))
            case ReasonKind.MAY_IMPROVE if other.move == TAKE:
                return _(
                    "a draw has {chance} of leaving less deadwood",
                    chance=self._chance(better.cards),
                )
            case ReasonKind.MAY_UNDERCUT | ReasonKind.MAY_IMPROVE:
                return self._waiting(reason, brief=brief)
            case ReasonKind.GIN_OUTS if other.move.action is Action.KNOCK:
                return self._waiting(reason, brief=brief)
            case ReasonKind.SKIPS_THE_DRAW:
                return _("it is their own discard, so you give nothing away and need not draw")
            case ReasonKind.LAY_OFFS:
                blocked = self.cards(other.cards.without(*better.cards))
                return _("the opponent then cannot lay off {cards}", cards=blocked)
            case ReasonKind.GIN_OUTS | ReasonKind.KNOCK_OUTS:
                return self._finishers(reason, brief=brief)
            case ReasonKind.MELD | ReasonKind.SURE_MELD:
                return self._meld(reason)
            case ReasonKind.OUTS | ReasonKind.EXTENSIONS:
                return self._outs(reason, brief=brief)
            case ReasonKind.ALL_OUTS:
                outs = _(
                    "you then have {outs} to a meld", outs=self._count(better.cards, named=False)
                )
                return self._instead_of(outs, other.cards)
            case ReasonKind.NO_OUTS:
                return _("no draw would meld {thrown} anyway", thrown=self.cards(better.cards))
            case ReasonKind.AS_MANY_OUTS:
                return _("you still have as many outs")
            case ReasonKind.LOW_RISK:
                return _(
                    "{card} is fairly safe, though they took {taken}",
                    taken=self.cards(better.cards),
                )
            case ReasonKind.AS_NEAR_A_KNOCK:
                return _("you keep as many outs to a knock")
            case ReasonKind.AS_RISKY:
                return _("{other} is no safer")
            case ReasonKind.NO_MELD:
                chance = self._chance(better.cards, named=not reason.also)
                return _("a draw has {chance} of melding", chance=chance)
            case ReasonKind.SAFETY | ReasonKind.SAFE_CARD if brief:
                return _("{card} is the safer discard")
            case ReasonKind.SAFETY | ReasonKind.SAFE_CARD:
                return self._safety(reason)
            case ReasonKind.DEADWOOD:
                return self._deadwood(reason, brief=brief)
        return _("it does better when the deal is played out, though for no single reason")

    def _match(self, reason: Reason) -> str:
        _, wins, loses = self.saying(reason), reason.better.figure, reason.other.figure
        totals = self._view.match.totals if self._view.match else (0, 0)
        score = f"{totals[self._view.seat]}:{totals[1 - self._view.seat]}"
        if wins:
            found = _(
                "at {score}, that wins the match {chance} of the time",
                score=score,
                chance=percent(wins),
            )
            return found if wins >= _SAFE_KNOCK else _("{wins}, and waiting is riskier", wins=found)
        if loses >= _WORTH_NAMING:
            return _(
                "at {score}, a knock loses the match {risk} of the time",
                score=score,
                risk=percent(loses),
            )
        if reason.other.move.action is Action.KNOCK and reason.better.move.action is Action.DISCARD:
            return _(
                "at {score}, a bigger win does more for the match than a knock now", score=score
            )
        if reason.better.move.action is Action.KNOCK and reason.other.move.action is Action.DISCARD:
            return _(
                "at {score}, a sure win does more for the match than a try for {gin}", score=score
            )
        return _("at {score}, it gives the better chance of winning the match", score=score)

    def _knock(self, reason: Reason) -> str:
        _, outs, rules = self.saying(reason), reason.other.cards, self._view.rules
        chance = percent(reason.better.figure)
        if reason.better.figure < _RISKY_KNOCK:
            return _(
                "it wins only {chance} of the time, but they look ready to go out, so waiting"
                " costs more",
                chance=chance,
            )
        wins = _("it wins {chance} of the time", chance=chance)
        if reason.better.figure >= _ALMOST_ALWAYS:
            wins = _("it almost always wins")
        if reason.better.figure < _SAFE_KNOCK and reason.points >= 1:
            return _(
                "{wins}, and waiting costs {points}, as they may go out first",
                wins=wins,
                points=self._about(reason.points),
            )
        if rules.gin_bonus <= rules.knock_bonus:
            return _("{wins}, and waiting for {gin} earns no bigger bonus", wins=wins)
        if not outs:
            return _("{wins}, and you are at least two cards from {gin}", wins=wins)
        return _(
            "{wins}, while your next draw has {chance} of {gin}",
            wins=wins,
            chance=self._chance(outs, only=True),
        )

    def _knock_at_once(self, reason: Reason) -> str:
        _, meld, outs = self.saying(reason), reason.better.cards, reason.other.cards
        if outs:
            chance = self._chance(
                outs, named=not meld, only=2 * len(outs) < len(unseen(self._view))
            )
            draw = _("a draw has {chance} of allowing a knock", chance=chance)
        else:
            draw = _("no card that you could draw would let you knock")
        return (
            _("it gives you {meld}, while {draw}", meld=self.cards(meld), draw=draw)
            if meld
            else draw
        )

    def _waiting(self, reason: Reason, *, brief: bool) -> str:
        """Say what playing on may bring, and how much better that is than a knock."""
        _, better, rules = self.saying(reason), reason.better, self._view.rules
        more = (rules.gin_bonus - rules.knock_bonus) * (1 + rules.doubles(self._view.upcard))
        if reason.ground is ReasonKind.MAY_UNDERCUT:
            left = int(better.figure)
            hope = _("with {left} deadwood you may well undercut their knock", left=left)
        elif reason.ground is ReasonKind.MAY_IMPROVE:
            chance = self._chance(better.cards)
            hope = _("your next draw has {chance} of lowering your deadwood", chance=chance)
        elif more > 0:
            outs = self._count(better.cards, named=True)
            hope = _("you have {outs} to {gin}, which pays {more} more", more=more, outs=outs)
        else:
            hope = _("your next draw has {chance} of {gin}", chance=self._chance(better.cards))
        if brief or reason.also:
            return hope
        if self._view.stock_count >= _EARLY_STOCK:
            return _("this early they are unlikely to go out, and {hope}", hope=hope)
        return _("waiting gains {points}, as {hope}", points=self._about(reason.points), hope=hope)

    def _finishers(self, reason: Reason, *, brief: bool) -> str:
        _, ours = self.saying(reason), reason.better.cards
        gin = reason.ground is ReasonKind.GIN_OUTS
        if reason.other.move != TAKE:
            outs, theirs = self._count(ours, named=not brief), reason.other.cards
            if gin:
                found = self._instead_of(_("you then have {outs} to {gin}", outs=outs), theirs)
            else:
                found = self._instead_of(_("you then have {outs} to a knock", outs=outs), theirs)
            gained = ours.without(*theirs)
            if brief or theirs.without(*ours) or not len(gained) <= _MOST_NAMED < len(ours):
                return found
            return _("{outs}, thanks to {cards}", outs=found, cards=self.cards(gained))
        if brief:
            cards = self.any_of(ours)
            return (
                _("{cards} would give you {gin}", cards=cards)
                if gin
                else _("{cards} would let you knock", cards=cards)
            )
        if gin:
            return _("a draw has {chance} of {gin}", chance=self._chance(ours))
        if len(ours) == len(unseen(self._view)):
            return _("you can knock after any draw")
        return _("a draw has {chance} of letting you knock", chance=self._chance(ours))

    def _meld(self, reason: Reason) -> str:
        _, meld = self.saying(reason), self.cards(reason.better.cards)
        counts = {"less": int(reason.better.figure), "more": round(reason.other.figure)}
        if reason.better.move != TAKE:
            return _(
                "{other} is part of {meld}, and without it you have {more} deadwood, not {less}",
                meld=meld,
                **counts,
            )
        if reason.ground is ReasonKind.MELD:
            return _(
                "you get {meld} and {less} deadwood, against about {more} after a draw",
                meld=meld,
                **counts,
            )
        if self._view.discards[-1] not in reason.better.cards:
            return _("it frees a card from another meld, to make {meld}", meld=meld)
        # A new meld speaks for itself, but a longer one has to be set against a draw.
        if (
            reason.also
            or not extends_a_meld(self._view, reason.better.cards)
            or len(reason.other.cards) > _LONG_ODDS * len(unseen(self._view))
        ):
            return _("it gives you {meld}", meld=meld)
        if not reason.other.cards:
            return _("it gives you {meld}, while no draw would meld", meld=meld)
        chance = self._chance(reason.other.cards, named=False, only=True)
        return _(
            "it gives you {meld}, while a draw has {chance} of melding",
            meld=meld,
            chance=chance,
        )

    def _outs(self, reason: Reason, *, brief: bool) -> str:
        _, better, other = self.saying(reason), reason.better, reason.other
        named = {
            "outs": self._count(better.cards, named=not brief),
            "held": self.cards(better.held),
        }
        if better.move == TAKE:
            counts = {"fewer": int(other.figure), "more": int(better.figure)}
            return _(
                "{top} works with {held}, and lifts your outs from {fewer} to {more}",
                held=named["held"],
                **counts,
            )
        if reason.ground is ReasonKind.EXTENSIONS:
            ours = _("either one stays in a meld, but {other} has {outs} to extend it", **named)
        else:
            ours = _("{other} works with {held}, for {outs} to a meld", **named)
        if brief:
            return ours
        if other.cards:
            return _("{ours}, while {card} has only {fewer}", ours=ours, fewer=len(other.cards))
        if other.held:
            pair = self.cards(Cards((*other.held, better.move.card or self._view.upcard)).sorted())
            return _("{ours}, while the cards that {pair} need are gone", ours=ours, pair=pair)
        return ours if other.figure else _("{ours}, while {card} has none", ours=ours)

    def _safety(self, reason: Reason) -> str:
        _, better, other = self.saying(reason), reason.better, reason.other
        taken, chances = self.cards(other.cards), {"less": percent(better.figure)}
        if other.figure >= 1 and taken:
            return _(
                "the opponent took {taken}, so {other} is sure to give them a meld", taken=taken
            )
        if taken:
            risk = _(
                "the opponent took {taken}, so they may want {other} ({risk} likely)",
                taken=taken,
                risk=percent(other.figure),
            )
        else:
            risk = _("the opponent may want {other} ({risk} likely)", risk=percent(other.figure))
        if reason.ground is ReasonKind.SAFE_CARD:
            return _("{risk}, while they cannot use {card}", risk=risk)
        if better.cards and not taken:
            gone = self.cards(better.cards[:_MOST_NAMED])
            return _(
                "{risk}, while {card} is safer with {gone} gone ({less})",
                risk=risk,
                gone=gone,
                **chances,
            )
        return _("{risk}, while {card} is safer ({less})", risk=risk, **chances)

    def _deadwood(self, reason: Reason, *, brief: bool) -> str:
        _, less, more = self.saying(reason), round(reason.better.figure), round(reason.other.figure)
        if reason.better.move == TAKE and brief:
            return _("you keep less deadwood than after an average draw")
        if reason.better.move == TAKE:
            return _(
                "you have {less} deadwood left, against about {more} after a draw",
                less=less,
                more=more,
            )
        if brief:
            return _("you shed {saved} more deadwood", saved=more - less)
        if not self._view.knock_limit:
            return _(
                "if they go {gin} first, you are caught with {less} deadwood, not {more}",
                less=less,
                more=more,
            )
        return _("you keep {less} deadwood instead of {more}", less=less, more=more)

    def _instead_of(self, outs: str, fewer: Cards) -> str:
        _ = self._language.translate
        if fewer:
            return _("{outs} instead of {fewer}", outs=outs, fewer=len(fewer))
        return _("{outs} instead of none", outs=outs)

    def _about(self, points: float) -> str:
        return self._language.plural("about {count} point", "about {count} points", round(points))

    def _chance(self, outs: Cards, *, named: bool = True, only: bool = False) -> str:
        _ = self._language.translate
        few = self._language.plural("{count} chance", "{count} chances", len(outs))
        counts = {"few": few, "all": len(unseen(self._view))}
        chance = _("only {few} in {all}", **counts) if only else _("{few} in {all}", **counts)
        return f"{chance} ({self.cards(outs)})" if named and len(outs) <= _MOST_NAMED else chance

    def _count(self, outs: Cards, *, named: bool) -> str:
        count = self._language.plural("{count} out", "{count} outs", len(outs))
        return f"{count} ({self.cards(outs)})" if named and len(outs) <= _MOST_NAMED else count

    def _card_of(self, move: Move) -> str:
        return self.cards([move.card] if move.card else [])
