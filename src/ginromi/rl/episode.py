"""One deal or one match, move by move, with the points as they are scored."""

from typing import Any

from ginromi.game.errors import GinromiError, RulesError, quote
from ginromi.game.match import MOST_VOID_DEALS_IN_A_ROW, Match
from ginromi.game.moves import Move
from ginromi.game.rules import Rules, as_rules
from ginromi.game.view import View

RENDER_MODES = ["ansi", "human"]
REWARDS = ["points", "lead"]


class Episode:
    def __init__(self, rules: Rules, whole_match: bool, seed: int) -> None:
        self._whole_match, self._seed = whole_match, seed
        self._void_in_a_row = 0
        self.match = Match(rules).next_deal(seed)
        self.terminated = self.truncated = False

    @property
    def over(self) -> bool:
        return self.terminated or self.truncated

    def view(self, seat: int) -> View:
        return self.match.view(seat) if self._whole_match else self.match.deal.view(seat)

    def play(self, move: Move | str) -> dict[str, Any]:
        """Gives what both seats learn if the move ends a deal. A match then deals the next."""
        self.match = self.match.play(move)
        result = self.match.deal.result
        if result is None:
            return {}
        self._void_in_a_row = self._void_in_a_row + 1 if result.winner is None else 0
        self.terminated = bool(self.match.result) or not self._whole_match
        self.truncated = self._void_in_a_row == MOST_VOID_DEALS_IN_A_ROW
        if not self.over:
            self.match = self.match.next_deal(self._seed)
        hands = tuple(map(str, result.hands))
        return {"outcome": result.outcome.value, "points": result.points, "hands": hands}

    def render(self, seat: int, mode: str | None) -> str | None:
        text = _text(self.view(seat))
        if mode == "human":
            print(text)
        return text if mode == "ansi" else None


def rules_for(rules: Rules | str, whole_match: bool) -> Rules:
    rules = as_rules(rules)
    if whole_match and rules.target is None and rules.deals is None:
        raise RulesError("endless_match", "such a match never ends; set target or deals")
    return rules


def check_option(option: str, value: object, allowed: list[Any]) -> None:
    if value not in allowed:
        raise GinromiError(
            "bad_option_value",
            '{option} cannot be "{value}"; it takes {allowed}',
            option=option,
            value=quote(value),
            allowed=", ".join(map(str, allowed)),
        )


def _text(view: View) -> str:
    layout, result = view.layout, view.result
    melds = "".join(f"[{meld}] " for meld in layout.melds)
    lines = [
        f"Seat {view.seat}: {melds}{layout.loose} (deadwood {layout.deadwood})",
        f"Upcard {view.upcard}, knock limit {view.knock_limit}, stock {view.stock_count}",
        f"Discards: {view.discards}",
        *(f"Seat {event.seat} played: {event}" for event in view.history[-2:]),
    ]
    if view.match:
        lines.append("Totals before this deal: {} and {}".format(*view.match.totals))
    if result:
        lines.append("{}: {} and {} points".format(result.outcome, *result.points))
    elif moves := view.legal_moves():
        lines.append("Moves: " + ", ".join(map(str, moves)))
    return "\n".join(lines)
