"""Parses the values of cards, as people write them on a score pad."""

import re
from collections.abc import Iterator

from ginromi.game.cards import HAND_SIZE, RANKS, SUITS, Card
from ginromi.game.errors import NotationError, quote
from ginromi.i18n.accents import without_accents
from ginromi.vocabulary import LANGUAGES, pattern, words

from .cards import check_length, parse_cards
from .grammar import two_readings
from .tokens import COURT_LETTERS, WORDS

_VALUE = {rank: Card(rank + SUITS[0]).value for rank in RANKS}
_LETTERS = {letter.lower(): _VALUE[rank] for letter, rank in COURT_LETTERS.items()}
_LETTERS |= {"a": 1, "t": 10}
_NAMES = {word: _VALUE[letter] for word, letter in WORDS.items() if letter in RANKS}
_COUNTS = {word: n for code in LANGUAGES for n, word in enumerate(words("counts", code), 1)}
_COUNTS |= {str(n): n for n in range(1, len(SUITS) + 1)}
_PLURAL = re.compile(f"({'|'.join(_NAMES)}){pattern('plural')}")
_SUFFIXED = re.compile(pattern("number_with_suffix"))
# The word for a six ends in an x, which is no sign for times.
_TIMES = re.compile(rf"(?<!si)\s*(?:[x×]|(?<![a-z])(?:{'|'.join(words('times'))})\b)\s*(?=\S)")
_BETWEEN_PHRASES = re.compile(rf"[,;.+#/\r\n]|(?<![\w-])(?:{'|'.join(words('and'))})\b")


def parse_values(text: str) -> list[int]:
    """Read values such as `8 4 2`, `2*5`, `3 kings`, `KQ9` or `K♠ 9♥`. A 0 stands for no card."""
    check_length(text)
    plain = re.sub(r"\s*\*\s*", "*", _TIMES.sub("×", without_accents(text).lower())).strip("*")
    try:
        return [n for phrase in _BETWEEN_PHRASES.split(plain) for n in _phrase(phrase) if n]
    except LookupError as unread:
        try:
            return [card.value for card in parse_cards(text)]
        except NotationError as error:
            if error.code in ("two_readings", "repeated_card"):
                raise
            raise NotationError(
                "not_a_value",
                '"{text}" is not a card value; write them like 8 4 2',
                text=quote(_as_typed(unread.args[0], text)),
            ) from error


def _as_typed(word: str, text: str) -> str:
    return next((each for each in text.split() if word in without_accents(each).lower()), text)


def _phrase(phrase: str) -> list[int]:
    """Read values that are separated only by spaces, where `3 kings` means three cards."""
    rest, counted, doubtful, others = phrase.split(), [], [], False
    while rest:
        word = rest.pop(0)
        plural = _PLURAL.fullmatch(rest[0]) if rest else None
        value = _NAMES[plural[1]] if plural else _named(rest[0]) if rest else None
        if word in _COUNTS and value:
            rest.pop(0)
            counted += [value] * _COUNTS[word]
            may_be_value = not plural and (word.isdigit() or word in _NAMES)
            doubtful += [_COUNTS[word], value] if may_be_value else [value] * _COUNTS[word]
        else:
            values, others = [*_word(word)], True
            counted += values
            doubtful += values
    # Among other values, as in `8 4 2 king`, that number may well be one more of them.
    if others and counted != doubtful:
        raise two_readings(_spelled(counted), _spelled(doubtful))
    return counted


def _named(word: str) -> int | None:
    number = _SUFFIXED.fullmatch(word)
    return int("".join(filter(None, number.groups()))) if number else _NAMES.get(word)


def _word(word: str) -> Iterator[int]:
    if product := re.fullmatch(r"([^*×]+)([*×])([^*×]+)", word):
        yield from _product(*product.groups())
    elif _named(word) is None and len(parts := re.split(r"(?<=\w)[-*](?=\w)", word)) > 1:
        yield from (value for part in parts for value in _word(part))
    elif not word.isdigit() and re.fullmatch(r"(10|[2-9atjqk])+", word):
        yield from map(_one, re.findall("10|.", word))
    else:
        yield _one(word)


def _one(word: str) -> int:
    return int(word) if re.fullmatch(r"[0-9]{1,4}", word) else _named(word) or _LETTERS[word]


def _product(left: str, sign: str, right: str) -> list[int]:
    """Read a multiplication such as `2*5` as that many cards of one value.

    Either number may be the count, as long as a deck has that many such cards.
    """

    def cards(count: str, word: str) -> list[int]:
        times, value = (
            int(count) if re.fullmatch("[0-9]+", count) else _COUNTS.get(count, 0),
            _one(word),
        )
        return [value] * times if times <= (HAND_SIZE if value == 10 else len(SUITS)) else []

    usual = cards(left, right)
    reverse = cards(right, left) if right.isdigit() else []
    # A phone's number pad has no space, so a star may also just part two values.
    if sign == "*" and left.isdigit() and not usual:
        usual = [_one(left), _one(right)]
    if usual and reverse and usual != reverse and left != "1":
        raise two_readings(_spelled(usual), _spelled(reverse))
    if not (usual or reverse):
        raise LookupError(left + sign + right)
    return usual or reverse


def _spelled(values: list[int]) -> str:
    return " ".join(map(str, values))
