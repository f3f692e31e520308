"""A view as arrays. `engine/observation.py` is its twin, and tests hold the two together."""

from collections.abc import Mapping
from functools import lru_cache
from operator import index
from types import MappingProxyType
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ginromi.engine.encoding import (
    ACTIONS,
    FIRST_NUMBER,
    LONGEST_HISTORY,
    OF_THE_DEAL,
    OWN_DRAW,
    PLANES,
)
from ginromi.game.cards import DECK, Card
from ginromi.game.errors import IllegalMoveError, quote
from ginromi.game.melds import deadwood
from ginromi.game.moves import DISCARDS, DRAW, KNOCKS, PASS, TAKE, Action, Move
from ginromi.game.rules import Rules
from ginromi.game.standing import Standing
from ginromi.game.view import Phase, View, deadwood_by_discard

Observation = dict[str, NDArray[Any]]

MOVES: tuple[Move, ...] = (TAKE, DRAW, PASS, *DISCARDS.values(), *KNOCKS.values())
"""By action."""
_OF_THE_RULES = (
    *("limit_from_upcard", "debit", "set_aside_points", "knock_bonus", "gin_bonus"),
    *("undercut_bonus", "spades_double", "return_taken", "last_offer_rule", "loser_deals"),
    *("target", "most_deals", "my_total", "their_total", "deals_played"),
)
_NUMBERS = (*OF_THE_DEAL, *_OF_THE_RULES)
SIZE = FIRST_NUMBER + len(_NUMBERS)

FIELDS: Mapping[str, slice] = MappingProxyType(
    {name: slice(52 * at, 52 * at + 52) for at, name in enumerate(PLANES)}
    | {name: slice(at, at + 1) for at, name in enumerate(_NUMBERS, FIRST_NUMBER)}
)
"""Where each part of `observation` is."""

_INDEX = {card: at for at, card in enumerate(DECK)}
_ACTION = {(move.action, move.card): action for action, move in enumerate(MOVES)}
_PHASES = tuple(Phase)[:-1]
_HIGHEST = dict.fromkeys(("deadwood", "deadwood_after"), 110) | {
    "stock_count": 31,
    "knock_limit": 10,
    **dict.fromkeys(("knock_bonus", "gin_bonus", "undercut_bonus"), 1000),
    **dict.fromkeys(("target", "most_deals", "my_total", "their_total", "deals_played"), 2**32),
}


def observe(view: View) -> Observation:
    """What the environments give, so that a trained policy can be a bot too."""
    seat, top = view.seat, view.upcard
    takes: tuple[set[Card], set[Card]] = set(), set()
    discards, refusals, history = [], [], []
    for event in view.history:
        move, mine = event.move, event.seat == seat
        if move.card:
            top = move.card
            takes[event.seat].discard(top)
            discards += [] if mine else [top]
        elif move.action is Action.TAKE:
            takes[event.seat].add(top)
        elif not mine:
            refusals.append(top)
        drawn = event.card if move.action is Action.DRAW else None
        history.append(OWN_DRAW + _INDEX[drawn] if drawn else 1 + action_of(move))
    on_pile = [top] if view.discards[-1:] == (top,) else []
    planes = view.hand, (), on_pile, view.discards, [view.upcard]
    planes_too = takes[seat], takes[1 - seat], discards, refusals
    marked = enumerate((*planes, *planes_too))
    numbers, after = np.zeros(SIZE, np.float32), deadwood_by_discard(view)
    numbers[[52 * plane + _INDEX[card] for plane, cards in marked for card in cards]] = 1
    numbers[[52 + _INDEX[card] for card in after]] = [*after.values()]
    moves = view.legal_moves()
    numbers[FIRST_NUMBER:] = (
        *(bool(moves), view.dealer == seat, *[view.phase is each for each in _PHASES]),
        *(view.stock_count, view.knock_limit, view.rules.doubles(view.upcard), deadwood(view.hand)),
        *rule_numbers(view.rules, view.match, seat),
    )
    mask, moved = np.zeros(ACTIONS, np.int8), np.zeros(LONGEST_HISTORY, np.uint8)
    mask[[*map(action_of, moves)]] = 1
    moved[: len(history)] = history
    return {"observation": numbers, "history": moved, "action_mask": mask}


@lru_cache(maxsize=64)
def rule_numbers(rules: Rules, standing: Standing | None, seat: int) -> tuple[int, ...]:
    match = (0, 0, 0, 0, 0)
    if standing:
        totals = standing.totals[seat], standing.totals[1 - seat]
        match = (rules.target or 0, rules.deals or 0, *totals, standing.deals)
    return (
        *(rules.knock_limit == "upcard", rules.scoring == "debit", rules.set_aside == "points"),
        *(rules.knock_bonus, rules.gin_bonus, rules.undercut_bonus, rules.spades_double),
        *(rules.return_taken, rules.last_offer, rules.next_dealer == "loser", *match),
    )


def observation_space() -> spaces.Space[Any]:
    high = np.ones(SIZE, np.float32)
    for name, most in _HIGHEST.items():
        high[FIELDS[name]] = most
    low = np.zeros(SIZE, np.float32)
    low[FIELDS["my_total"]] = low[FIELDS["their_total"]] = -(2**32)
    return spaces.Dict(
        observation=spaces.Box(low, high),
        history=spaces.Box(0, OWN_DRAW + 51, (LONGEST_HISTORY,), np.uint8),
        action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8),
    )


def action_of(move: Move) -> int:
    return _ACTION[move.action, move.card]


def checked(action: Any) -> int:
    try:
        if 0 <= (number := index(action)) < ACTIONS:
            return number
    except TypeError:
        pass
    raise IllegalMoveError(
        "not_an_action",
        'an action is a whole number from 0 to {most}, not "{text}"',
        most=ACTIONS - 1,
        text=quote(action),
    )
