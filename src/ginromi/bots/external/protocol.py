"""Writes and reads the JSON lines between a host and a bot. See `docs/protocol.md`."""

from dataclasses import asdict, fields
from functools import lru_cache
from typing import Any

from ginromi.game.cards import Card, Cards
from ginromi.game.moves import Event, Move
from ginromi.game.rules import OPTIONS, Rules
from ginromi.game.standing import Standing
from ginromi.game.view import Phase, View, deadwood_by_discard

VERSION = 1
Json = dict[str, Any]
_STANDING = [each.name for each in fields(Standing) if each.name not in ("rules", "dealer")]


def new_game(seed: int) -> Json:
    # As text, since many languages' JSON numbers hold only 53 bits.
    return {"type": "new", "protocol": VERSION, "seed": str(seed)}


def turn(view: View) -> Json:
    layout, standing = view.layout, view.match
    return {
        "type": "turn",
        "legal_moves": [str(move) for move in view.legal_moves()],
        "seat": view.seat,
        "dealer": view.dealer,
        "phase": view.phase,
        "hand": _names(view.hand),
        "melds": [_names(meld) for meld in layout.melds],
        "loose": _names(layout.loose),
        "deadwood": layout.deadwood,
        "deadwood_after": {str(card): left for card, left in deadwood_by_discard(view).items()},
        "upcard": str(view.upcard),
        "knock_limit": view.knock_limit,
        "discards": _names(view.discards),
        "stock_count": view.stock_count,
        "history": [
            {"seat": event.seat, "move": str(event.move), "card": event.card and str(event.card)}
            for event in view.history
        ],
        "rules": _options(view.rules),
        "match": standing and {name: getattr(standing, name) for name in _STANDING},
    }


def view_of(message: Json) -> View:
    """Rebuild a view from a `turn` message."""
    # A later host may send options that this version does not know.
    rules = _rules(*((name, value) for name, value in message["rules"].items() if name in OPTIONS))
    seat, dealer, standing = message["seat"], message["dealer"], message["match"]
    return View(
        seat=seat,
        rules=rules,
        dealer=dealer,
        turn=seat,
        phase=Phase(message["phase"]),
        hand=Cards.of(message["hand"]),
        upcard=Card(message["upcard"]),
        discards=Cards.of(message["discards"]),
        stock_count=message["stock_count"],
        history=tuple(
            Event(each["seat"], Move.parse(each["move"]), each["card"] and Card(each["card"]))
            for each in message["history"]
        ),
        result=None,
        match=standing and _standing(rules, standing, dealer),
    )


def _standing(rules: Rules, match: Json, dealer: int) -> Standing:
    # An earlier host sends fewer fields.
    sent = {name: match[name] for name in _STANDING if name in match}
    values: Json = {name: tuple(it) if isinstance(it, list) else it for name, it in sent.items()}
    return Standing(rules, dealer=dealer, **values)


def _names(cards: Cards) -> list[str]:
    return [str(card) for card in cards]


@lru_cache(maxsize=16)
def _options(rules: Rules) -> Json:
    return asdict(rules)


@lru_cache(maxsize=16)
def _rules(*options: tuple[str, Any]) -> Rules:
    return Rules().replace(**dict(options))
