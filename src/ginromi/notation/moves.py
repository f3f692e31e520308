"""Parses typed moves, given in words of any language or as one language's keyboard shortcuts."""

import re
from collections.abc import Sequence

from ginromi.game.cards import Card
from ginromi.game.errors import IllegalMoveError, NotationError
from ginromi.game.moves import Action, Move, not_a_move
from ginromi.i18n.accents import without_accents
from ginromi.vocabulary import LANGUAGES, pattern, words

from .cards import check_length, parse_card, parse_melds

_GIN_WORDS = words("gin")
_VERBS = {word: action for action in Action for word in words(action)}
_VERBS |= dict.fromkeys(_GIN_WORDS, Action.KNOCK)
_KEYS = {code: dict(zip(Action, words("move_keys", code), strict=True)) for code in LANGUAGES}
_WITH_A_CARD = (Action.DISCARD, Action.KNOCK)
_KEYS_BEFORE_A_CARD = {keys[action]: action for keys in _KEYS.values() for action in _WITH_A_CARD}
_THE_STOCK = re.compile(pattern("stock"))
_FIRST_WORD = re.compile(r"\s*((?:[^\W\d_]|[\u0300-\u036f])*)(.*)", re.DOTALL)


def first_word(text: str) -> tuple[str, str]:
    """Split the text into its first word, in plain lower case, and the rest."""
    check_length(text)
    word, rest = _FIRST_WORD.findall(text)[0]
    return without_accents(word).lower(), rest.strip()


def names_big_gin(text: str) -> bool:
    """Tell whether the text is "gin" or "big gin", with no card."""
    word, rest = first_word(text)
    word, rest = first_word(rest) if word in words("big") else (word, rest)
    return word in _GIN_WORDS and not rest.strip(".!")


def parse_move(text: str, offered: Sequence[Card] = ()) -> Move:
    """Read a move that is written in words. A take may name the `offered` card."""
    verb, rest = first_word(text)
    if verb not in _VERBS:
        raise not_a_move(text)
    return _move(_VERBS[verb], rest, text, offered, announces_gin=verb in _GIN_WORDS)


def parse_short_move(text: str, language: str, offered: Sequence[Card] = ()) -> Move:
    """Read a move in any of three forms: words, a shortcut such as `k 7h`, or a card to discard."""
    word, rest = first_word(text)
    if word in _VERBS:
        return parse_move(text, offered)
    keys = _KEYS[language]
    keyed = next((each for each in Action if keys[each] == word and each != Action.DISCARD), None)
    if keyed and not rest:
        return Move(keyed)
    if word in words("ambiguous_keys", language) and not rest:
        raise NotationError(
            "ambiguous_key",
            '"{key}" could mean either pile: type {take} to take the discard, or {draw} to draw',
            key=word,
            take=keys[Action.TAKE],
            draw=keys[Action.DRAW],
        )
    try:
        return Move(Action.DISCARD, parse_card(text))
    except NotationError as error:
        action = _KEYS_BEFORE_A_CARD.get(word) or keyed
        if action and rest:
            return _move(action, rest, text, offered)
        if error.code == "not_a_card":
            raise not_a_move(text) from None
        raise


def _move(
    action: Action, rest: str, text: str, offered: Sequence[Card], *, announces_gin: bool = False
) -> Move:
    card, colon, melds = rest.removeprefix(":").partition(":")
    card = card.strip(" .!")
    if action is Action.DRAW and _THE_STOCK.fullmatch(without_accents(card).lower()):
        card = ""
    if action is Action.TAKE and card and offered:
        if parse_card(card) not in offered:
            raise IllegalMoveError("not_on_offer", "only {card} can be taken", card=offered[0])
        card = ""
    if (card and action not in _WITH_A_CARD) or (colon and not melds.strip()):
        raise not_a_move(text)
    return Move(
        action,
        parse_card(card) if card else None,
        parse_melds(melds) if colon else None,
        announces_gin=announces_gin,
    )
