"""Plays one deal or one match, move by move, and scores it."""

from dataclasses import replace
from operator import sub
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded

from ginromi.engine import is_knock
from ginromi.engine.kernels.env import encoding
from ginromi.engine.kernels.env.single import SingleDeal
from ginromi.game.cards import HAND_SIZE, Card
from ginromi.game.deal import Deal
from ginromi.game.errors import GinromiError, RulesError, quote
from ginromi.game.match import MOST_VOID_DEALS_IN_A_ROW
from ginromi.game.result import Result
from ginromi.game.rules import Rules, as_rules
from ginromi.game.scoring import worst_loss
from ginromi.game.settlement import settle
from ginromi.game.standing import Standing, match_bonuses, standing_after
from ginromi.game.view import View

from .observation import MOVES, SIZE, Observation, rule_numbers

RENDER_MODES = ["ansi", "human", "rgb_array"]
REWARDS = ["points", "lead"]


class Episode:
    """Holds the running deal or match of an environment.

    Moves are played by the compiled kernels. A `Deal` is rebuilt from them only when a `View` is
    asked for.
    """

    def __init__(self, rules: Rules | str, whole_match: bool) -> None:
        self.rules, self._whole_match = as_rules(rules), whole_match
        if whole_match and self.rules.target is None and self.rules.deals is None:
            raise RulesError("endless_match", "such a match never ends; set target or deals")
        self.over = self._dealt = False

    def reset(self, seed: int) -> None:
        self._rng, self._void_in_a_row = np.array([seed]), 0
        self.over = self.terminated = self.truncated = False
        self._dealt = True
        self._deal_out(Standing(self.rules))

    def play(self, action: int) -> dict[str, Any]:
        """Play a move. If it finishes a deal, return the result. A match then deals again."""
        if self.over or not self._dealt:
            raise ResetNeeded("no episode is running; call reset()")
        if not self._deal.play(action):
            self._replayed().play(MOVES[action])  # The rules say why it is illegal.
            raise AssertionError("the engine has refused a legal move")
        self.turn = self._deal.turn
        return self._score(knocked=is_knock(MOVES[action])) if self._deal.over else {}

    def forfeit(self) -> int:
        """End the episode, and return the penalty for forfeiting, as a positive number of points.

        It is larger than any loss that playing on could bring.
        """
        deals = self.rules.deals or MOST_VOID_DEALS_IN_A_ROW
        left = max(1, deals - self._standing.deals)
        self._deal.abandon()
        self.over = True
        if not self._whole_match:
            return worst_loss(self.rules, self.view(0).upcard)
        won = self._standing.deals + left
        boxes = won * max(self.rules.gin_boxes, self.rules.undercut_boxes)
        shutout = match_bonuses(Standing(self.rules, wins=(0, won), extra_boxes=(0, boxes)), 1)
        return left * worst_loss(self.rules, Card("AS")) + sum(each.points for each in shutout)

    def observe(self, seat: int) -> Observation:
        self._check_dealt()
        numbers = self._numbers[seat].copy()
        history, mask = self._deal.observe(seat, numbers)
        return {"observation": numbers, "history": history, "action_mask": mask}

    def view(self, seat: int) -> View:
        return self._replayed().view(seat, self._standing if self._whole_match else None)

    def render(self, seat: int, mode: str | None) -> Any:
        view = self.view(seat)
        text = _text(view)
        if mode == "rgb_array":
            from .picture import picture  # Few users record videos, so few need Pillow loaded.

            return picture(view, text)
        if mode == "human":
            print(text)
        return text if mode == "ansi" else None

    def _deal_out(self, standing: Standing) -> None:
        self._deal = SingleDeal(self.rules, standing.dealer, self._rng)
        self._standing = replace(standing, dealer=self._deal.dealer)
        self.turn = self._deal.turn
        self._replay: Deal | None = None
        self._numbers = [np.zeros(SIZE, np.float32) for _ in range(2)]
        for seat, numbers in enumerate(self._numbers):
            known = self._standing if self._whole_match else None
            numbers[encoding.FIRST_RULE :] = rule_numbers(self.rules, known, seat)

    def _score(self, *, knocked: bool) -> dict[str, Any]:
        hands, seat = (self._deal.hand(0), self._deal.hand(1)), self.turn
        result = Result(hands)
        if knocked:
            upcard = self._deal.deck()[2 * HAND_SIZE]
            result = Result(hands, seat, settle(self.rules, upcard, hands[seat], hands[1 - seat]))
        standing = standing_after(self._standing, self._deal.dealer, result)
        self._void_in_a_row = 0 if knocked else self._void_in_a_row + 1
        self.terminated = standing.winner is not None or not self._whole_match
        self.truncated = self._void_in_a_row == MOST_VOID_DEALS_IN_A_ROW
        self.over = self.terminated or self.truncated
        if not self.over:
            self._deal_out(standing)
        shown = tuple(map(str, hands))
        info = {"outcome": result.outcome.value, "points": result.points, "hands": shown}
        if self._whole_match and standing.bonuses:
            info["bonuses"] = tuple(map(sub, standing.final_totals, standing.totals))
        return info

    def _check_dealt(self) -> None:
        if not self._dealt:
            raise ResetNeeded("call reset() first")

    def _replayed(self) -> Deal:
        self._check_dealt()
        if self._replay is None:
            self._replay = Deal.from_deck(self._deal.deck(), self.rules, self._deal.dealer)
        for action in self._deal.actions[len(self._replay.history) :]:
            self._replay = self._replay.play(MOVES[action])
        return self._replay


def reward_of(info: dict[str, Any], seat: int) -> int:
    """Add up the seat's reward for a finished deal: its points, and any bonuses of the match."""
    return sum(info[key][seat] for key in ("points", "bonuses") if key in info)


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
        outcome = "big gin" if result.big_gin else result.outcome
        lines.append("{}: {} and {} points".format(outcome, *result.points))
    elif moves := view.legal_moves():
        lines.append("Moves: " + ", ".join(map(str, moves)))
    return "\n".join(lines)
