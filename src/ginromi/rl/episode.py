"""One deal or one match, move by move, with the points as they are scored."""

from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded

from ginromi.engine import bridge, lone
from ginromi.engine.deal import OVER
from ginromi.engine.encoding import ACTIONS, FIRST_KNOCK, FIRST_OF_THE_RULES, LONGEST_HISTORY
from ginromi.game.cards import Card
from ginromi.game.deal import Deal
from ginromi.game.errors import GinromiError, RulesError, quote
from ginromi.game.masks import cards_of
from ginromi.game.match import MOST_VOID_DEALS_IN_A_ROW
from ginromi.game.result import Result
from ginromi.game.rules import Rules, as_rules
from ginromi.game.scoring import worst_loss
from ginromi.game.settlement import settle
from ginromi.game.standing import Standing
from ginromi.game.view import View

from .observation import MOVES, SIZE, Observation, rule_numbers

RENDER_MODES = ["ansi", "human"]
REWARDS = ["points", "lead"]


class Episode:
    """It runs on the engine. The rules replay the deal only when somebody wants a `View`."""

    def __init__(self, rules: Rules | str, whole_match: bool) -> None:
        self.rules, self._whole_match = as_rules(rules), whole_match
        if whole_match and self.rules.target is None and self.rules.deals is None:
            raise RulesError("endless_match", "such a match never ends; set target or deals")
        self._blank = bridge.blank_deals([self.rules])
        self._histories = np.zeros((2, LONGEST_HISTORY), np.uint8)
        self.over = self._dealt = False

    def reset(self, seed: int) -> None:
        self._dice, self._void_in_a_row = np.array([seed]), 0
        self.over = self.terminated = self.truncated = False
        self._dealt = True
        self._deal_out(Standing(self.rules))

    def play(self, action: int) -> dict[str, Any]:
        """Gives what both seats learn if the move ends a deal. A match then deals the next."""
        if self.over or not self._dealt:
            raise ResetNeeded("no episode is running; call reset()")
        turn = lone.play(self._deals, action, self._histories, len(self._actions))
        if turn == lone.ILLEGAL:
            self._replayed().play(MOVES[action])  # For the rules' own words.
            raise AssertionError("the engine has refused a legal move")
        self._actions.append(action)
        if turn == lone.ENDED:
            return self._score(knocked=action >= FIRST_KNOCK)
        self.turn = turn
        return {}

    def forfeit(self) -> int:
        """End the episode. Gives more than could be lost in all that is left of it."""
        deals = self.rules.deals or MOST_VOID_DEALS_IN_A_ROW
        left = max(1, deals - self._standing.deals) if self._whole_match else 1
        self._deals["phase"], self.over = OVER, True
        upcard = "AS" if self._whole_match else self.view(0).upcard
        return left * worst_loss(self.rules, Card(upcard))

    def observe(self, seat: int) -> Observation:
        self._check_dealt()
        numbers, mask = self._numbers[seat].copy(), np.zeros(ACTIONS, np.int8)
        lone.observe(self._deals, seat, numbers, mask)
        return {
            "observation": numbers,
            "history": self._histories[seat].copy(),
            "action_mask": mask,
        }

    def view(self, seat: int) -> View:
        return self._replayed().view(seat, self._standing if self._whole_match else None)

    def render(self, seat: int, mode: str | None) -> str | None:
        text = _text(self.view(seat))
        if mode == "human":
            print(text)
        return text if mode == "ansi" else None

    def _deal_out(self, standing: Standing) -> None:
        self._deals, dealer = self._blank.copy(), standing.dealer
        dealer = lone.deal_out(self._deals, self._dice, -1 if dealer is None else dealer)
        self._standing, self.turn = (
            Standing(self.rules, standing.totals, standing.deals, dealer),
            1 - dealer,
        )
        self._dealer = dealer
        self._histories.fill(0)
        self._actions: list[int] = []
        self._twin: Deal | None = None
        self._numbers = [np.zeros(SIZE, np.float32) for _ in range(2)]
        for seat, numbers in enumerate(self._numbers):
            known = self._standing if self._whole_match else None
            numbers[FIRST_OF_THE_RULES:] = rule_numbers(self.rules, known, seat)

    def _score(self, *, knocked: bool) -> dict[str, Any]:
        first, second = map(cards_of, self._deals["hands"][0].tolist())
        hands, seat = (first, second), self.turn
        result = Result(hands)
        if knocked:
            upcard = bridge.CARD[int(self._deals["deck"][0, 20])]
            result = Result(hands, seat, settle(self.rules, upcard, hands[seat], hands[1 - seat]))
        standing = self._standing.after(self._dealer, result.winner, result.points)
        self._void_in_a_row = 0 if knocked else self._void_in_a_row + 1
        self.terminated = standing.winner is not None or not self._whole_match
        self.truncated = self._void_in_a_row == MOST_VOID_DEALS_IN_A_ROW
        self.over = self.terminated or self.truncated
        if not self.over:
            self._deal_out(standing)
        shown = str(first), str(second)
        return {"outcome": result.outcome.value, "points": result.points, "hands": shown}

    def _check_dealt(self) -> None:
        if not self._dealt:
            raise ResetNeeded("call reset() first")

    def _replayed(self) -> Deal:
        self._check_dealt()
        if self._twin is None:
            deck = map(bridge.CARD.__getitem__, self._deals["deck"][0].tolist())
            self._twin = Deal.from_deck(deck, self.rules, self._dealer)
        for action in self._actions[len(self._twin.history) :]:
            self._twin = self._twin.play(MOVES[action])
        return self._twin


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
