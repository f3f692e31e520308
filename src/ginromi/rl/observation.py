"""Turns a view into arrays. Tests check that `engine/kernels/env/observation.py` agrees with it."""

from collections.abc import Mapping
from functools import lru_cache
from operator import index
from types import MappingProxyType
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ginromi.engine.kernels.env import encoding
from ginromi.game.cards import DECK, Card
from ginromi.game.errors import IllegalMoveError, quote
from ginromi.game.melds import deadwood
from ginromi.game.moves import DISCARDS, DRAW, KNOCKS, PASS, TAKE, Action, Move
from ginromi.game.rules import OPTIONS, Rules
from ginromi.game.standing import Standing
from ginromi.game.view import Phase, View, deadwood_by_discard

Observation = dict[str, NDArray[Any]]

MOVES: tuple[Move, ...] = (TAKE, DRAW, PASS, *DISCARDS.values(), *KNOCKS.values())
"""`MOVES[action]` is the action's move."""


def _rule_fields(rules: Rules, standing: Standing | None, seat: int) -> dict[str, int]:
    """Give the last fields of an observation. Trained policies rely on their order."""
    return {
        "limit_from_upcard": rules.knock_limit == "upcard",
        "debit": rules.scoring == "debit",
        "set_aside_points": rules.set_aside == "points",
        "knock_bonus": rules.knock_bonus,
        "gin_bonus": rules.gin_bonus,
        "undercut_bonus": rules.undercut_bonus,
        "spades_double": rules.spades_double,
        "return_taken": rules.return_taken,
        "last_offer_rule": rules.last_offer,
        "loser_deals": rules.next_dealer == "loser",
        "target": (rules.target or 0) if standing else 0,
        "most_deals": (rules.deals or 0) if standing else 0,
        "my_total": standing.totals[seat] if standing else 0,
        "their_total": standing.totals[1 - seat] if standing else 0,
        "deals_played": standing.deals if standing else 0,
        "big_gin": rules.big_gin_bonus is not None,
        "big_gin_bonus": rules.big_gin_bonus or 0,
        "game_bonus": rules.game_bonus if standing else 0,
        "box_bonus": rules.box_bonus if standing else 0,
        "shutout_bonus": rules.shutout_bonus if standing else 0,
        "my_wins": standing.wins[seat] if standing else 0,
        "their_wins": standing.wins[1 - seat] if standing else 0,
        "winner_deals": rules.next_dealer == "winner",
        "ace_limit": rules.ace_limit,
        "gin_boxes": rules.gin_boxes if standing else 0,
        "undercut_boxes": rules.undercut_boxes if standing else 0,
    }


_NUMBERS = (*(each.name.lower() for each in encoding.Scalar), *_rule_fields(Rules(), None, 0))
SIZE = encoding.FIRST_SCALAR + len(_NUMBERS)

FIELDS: Mapping[str, slice] = MappingProxyType(
    {plane.name.lower(): slice(52 * plane, 52 * plane + 52) for plane in encoding.Plane}
    | {name: slice(at, at + 1) for at, name in enumerate(_NUMBERS, encoding.FIRST_SCALAR)}
)
"""`FIELDS[name]` is the field's slice of `observation`, which is the same under all rules."""

CLASSIC_FIELDS: Mapping[str, slice] = MappingProxyType(
    {
        name: at
        for name, at in FIELDS.items()
        if FIELDS["big_gin"].start <= at.start <= FIELDS["their_wins"].start
    }
)
"""These are the `FIELDS` for big gin and for the bonuses that are paid when a match is over."""

_INDEX = {card: at for at, card in enumerate(DECK)}
_ACTION = {(move.action, move.card): action for action, move in enumerate(MOVES)}
_HIGHEST = {
    **dict.fromkeys(("deadwood", "deadwood_after"), 110),
    "stock_count": encoding.FULL_STOCK,
    **{name: each.numbers[-1] for name, each in OPTIONS.items() if name in FIELDS and each.numbers},
    # A match's figures share one wide bound, since its totals have none.
    **dict.fromkeys(("target", "most_deals", "my_total", "their_total", "deals_played"), 2**32),
    **dict.fromkeys(("my_wins", "their_wins"), 2**32),
}


def observe(view: View) -> Observation:
    """Return what the environments would show, so that a trained policy can be a bot too."""
    seat, top = view.seat, view.upcard
    takes: tuple[set[Card], set[Card]] = set(), set()
    discards, refusals, history = [], [], []
    for event in view.history:
        move, mine = event.move, event.seat == seat
        if move.card and event.card:
            top = move.card
            takes[event.seat].discard(top)
            discards += [] if mine else [top]
        elif move.action is Action.TAKE:
            takes[event.seat].add(top)
        elif not (mine or move.card):
            refusals.append(top)
        drawn = event.card if move.action is Action.DRAW else None
        history.append(encoding.OWN_DRAW + _INDEX[drawn] if drawn else 1 + action_of(move))
    planes = {
        "hand": view.hand,
        "top": [top] if view.discards[-1:] == (top,) else [],
        "pile": view.discards,
        "upcard": [view.upcard],
        "my_takes": takes[seat],
        "their_takes": takes[1 - seat],
        "their_discards": discards,
        "their_refusals": refusals,
    }
    moves = view.legal_moves()
    scalars = {
        "my_turn": bool(moves),
        "i_dealt": view.dealer == seat,
        **{phase.value: view.phase is phase for phase in Phase if phase is not Phase.OVER},
        "stock_count": view.stock_count,
        "knock_limit": view.knock_limit,
        "doubled": view.rules.doubles(view.upcard),
        "deadwood": deadwood(view.hand),
    }
    numbers, after = np.zeros(SIZE, np.float32), deadwood_by_discard(view)
    numbers[[FIELDS[name].start + _INDEX[card] for name in planes for card in planes[name]]] = 1
    numbers[FIELDS["deadwood_after"]][[_INDEX[card] for card in after]] = [*after.values()]
    numbers[[FIELDS[name].start for name in scalars]] = [*scalars.values()]
    numbers[encoding.FIRST_RULE :] = rule_numbers(view.rules, view.match, seat)
    mask, moved = np.zeros(len(MOVES), np.int8), np.zeros(encoding.LONGEST_HISTORY, np.uint8)
    mask[[*map(action_of, moves)]] = 1
    moved[: len(history)] = history
    return {"observation": numbers, "history": moved, "action_mask": mask}


@lru_cache(maxsize=64)
def rule_numbers(rules: Rules, standing: Standing | None, seat: int) -> tuple[int, ...]:
    return tuple(_rule_fields(rules, standing, seat).values())


def action_space() -> spaces.Space[Any]:
    return spaces.Discrete(len(MOVES))


def observation_space() -> spaces.Space[Any]:
    high = np.ones(SIZE, np.float32)
    for name, most in _HIGHEST.items():
        high[FIELDS[name]] = most
    low = np.zeros_like(high)
    low[FIELDS["my_total"]] = low[FIELDS["their_total"]] = -(2**32)
    return spaces.Dict(
        observation=spaces.Box(low, high),
        history=spaces.Box(0, encoding.OWN_DRAW + 51, (encoding.LONGEST_HISTORY,), np.uint8),
        action_mask=spaces.Box(0, 1, (len(MOVES),), np.int8),
    )


def action_of(move: Move) -> int:
    return _ACTION[move.action, move.card]


def checked(action: Any) -> int:
    try:
        if 0 <= (number := index(action)) < len(MOVES):
            return number
    except TypeError:
        pass
    raise IllegalMoveError(
        "not_an_action",
        'an action is a whole number from 0 to {most}, not "{text}"',
        most=len(MOVES) - 1,
        text=quote(action),
    )
