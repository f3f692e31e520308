"""Cuts typed text into ranks and suits, and notes what stands between them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise

from ginromi.game.cards import RANKS, SUITS
from ginromi.game.errors import NotationError, quote
from ginromi.i18n.accents import without_accents
from ginromi.vocabulary import LANGUAGES, pattern, words

COURT_LETTERS = {
    letter.upper(): rank
    for code in LANGUAGES
    for letter, rank in zip(words("court_letters", code), "JQK", strict=True)
}
WORDS = {word: letter for letter in RANKS + SUITS for word in words(letter)}

_NAMES = WORDS | dict(zip("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS", strict=True))
_NAME = re.compile("|".join(sorted(_NAMES, key=len, reverse=True)))
_LETTERS = re.compile(f"(?:10|[{RANKS}{SUITS}{''.join(COURT_LETTERS)}])+")
_PAIRS = re.compile(f"(?:[{RANKS}][{SUITS}]|[{SUITS}][{RANKS}])+")
_SUIT_AT_AN_END = re.compile("^[♣♧♦♢♥♡❤♠♤]|[♣♧♦♢♥♡❤♠♤]$")
_JOKER = re.compile(pattern("joker") + "|🃏|🂿|🃟")
_ARTICLES, _AFTER_ARTICLE = words("article"), re.compile(pattern("after_article"))
# Only a suit may touch such a number. Elsewhere, as in `H8-AS-C4`, a suffix could be a card.
_SUFFIXED = re.compile(r"([a-z]{3,}-?|\W)?" + pattern("number_with_suffix") + r"(-?[a-z]{3,}|\W)?")
_BREAKS = r""";/|\r\n\[\]()"'„”“‘’"""
_WORD = re.compile(rf"[{_BREAKS},:]|[^\s{_BREAKS},:]+")
_PIECE = re.compile(r"(?P<dash>[-‐–—−]+|\.{2,}(?=.))|[a-z]+|\d+|.", re.DOTALL)
_FIRST_PICTURE, _PICTURE_RANKS, _PICTURE_SUITS = ord("🂠"), "-A23456789TJNQK-", "SHDC"


class Gap(IntEnum):
    """Names the separator before a token. Of several separators, the highest value is used."""

    NONE = 0
    DASH = 1
    SPACE = 2
    SPACED_DASH = 3
    DOT = 4
    COMMA = 5
    BREAK = 6


DASHES = (Gap.DASH, Gap.SPACED_DASH)
_GAPS = {".": Gap.DOT, "_": Gap.SPACE, "+": Gap.SPACE, ",": Gap.COMMA, "&": Gap.COMMA}
_GAPS |= dict.fromkeys(words("filler"), Gap.SPACE) | dict.fromkeys(words("and"), Gap.COMMA)


@dataclass(slots=True)
class Token:
    letter: str
    word: str
    """The token is a part of this word, as it was typed."""
    gap: Gap = Gap.NONE
    named: bool = False
    """It is true if the rank or suit was typed as a word or a symbol, not as a bare letter."""
    in_card: bool = False
    """It is true for both letters of a card written like `KD`.

    Such a card's suit applies to a neighbouring rank only if a dash joins them.
    """
    lone: bool = False
    article_cost: int | None = None
    """If this `A` may be the word "a" and not an ace, this is the penalty for reading it so."""


def tokenize(text: str) -> list[Token]:
    tokens: list[Token] = []
    gaps = {Gap.BREAK}
    for word, following in pairwise([*_WORD.findall(text), ""]):
        if word == ":" and tokens and tokens[-1].letter in SUITS and gaps == {Gap.SPACE}:
            tokens[-1].gap = Gap.BREAK
            continue
        # Bridge players write a missing suit as `♦ -`. That suit takes no rank from the one before.
        if word in "-–—" and tokens[1:] and {tokens[0].letter, tokens[-1].letter} <= set(SUITS):
            tokens[-1].gap = Gap.BREAK if tokens[-1].gap is Gap.SPACE else tokens[-1].gap
        for piece in _pieces(word):
            if isinstance(piece, Gap):
                gaps.add(piece)
                continue
            piece.gap, gaps = _strongest(gaps), set()
            # In the middle of a phrase, a capital is no article.
            is_article = (word.lower() if piece.gap >= Gap.DOT else word) in _ARTICLES
            if is_article and _AFTER_ARTICLE.match(_plain(following)):
                # Somebody who has just spelled a rank out would spell the ace out too.
                after_name = tokens and tokens[-1].named and tokens[-1].letter in RANKS
                piece.article_cost = 0 if after_name else 1
            tokens.append(piece)
        gaps.add(Gap.SPACE)
    _doubt_diamonds(tokens)
    _set_cards_apart(tokens)
    return tokens


def _doubt_diamonds(tokens: list[Token]) -> None:
    """Clear `in_card` where a pair with a `D` may be two ranks, since `D` is also a queen.

    In `♠ 84 ♥ D6`, the `D6` may be the six of diamonds, or the queen and six of hearts.
    """
    for at in range(2, len(tokens) - 2):
        suit, *pair = tokens[at : at + 3]
        after_ranks = all(
            each.letter not in SUITS or each.letter == "D" for each in tokens[at - 2 : at]
        )
        between_words = suit.named and suit.letter in SUITS and suit.gap is pair[0].gap is Gap.SPACE
        if (
            after_ranks
            and between_words
            and pair[0].in_card
            and "D" in (pair[0].letter, pair[1].letter)
        ):
            pair[0].in_card = pair[1].in_card = False


def _set_cards_apart(tokens: list[Token]) -> None:
    """Put a break around each card written like `9H`, so that no other rank gets its suit.

    The exception is a card that completes a sequence of bare ranks, as in `7 8 9H`.
    """
    since_a_card = tokens[0].letter if tokens and not tokens[0].in_card else ""
    for before, token in pairwise(tokens):
        since_a_card = since_a_card * (token.gap is not Gap.BREAK) + token.letter
        ends_a_run = token.in_card and len(since_a_card) > 2 and since_a_card in RANKS
        if (before.in_card or token.in_card) and token.gap not in (*DASHES, Gap.NONE):
            token.gap = token.gap if ends_a_run else Gap.BREAK
        since_a_card *= not token.in_card


def not_a_card(word: str) -> NotationError:
    return NotationError("not_a_card", '"{text}" is not a card', text=quote(word))


def _plain(word: str) -> str:
    return without_accents(word).lower()


def _strongest(gaps: set[Gap]) -> Gap:
    if {Gap.DASH, Gap.SPACE} == gaps:
        return Gap.SPACED_DASH
    return max(gaps, default=Gap.NONE)


def _pieces(word: str) -> Iterator[Token | Gap]:
    plain = _plain(word)
    if _JOKER.search(plain):
        raise NotationError(
            "joker", '"{text}" is a joker, and Gin römi is played without', text=quote(word)
        )
    if number := _SUFFIXED.fullmatch(plain):
        plain = "".join(filter(None, number.groups()))
    # In `♠D7` the symbol is the suit of all the letters, so no two of them are a card.
    letters, may_pair = "", not _SUIT_AT_AN_END.search(plain)
    for match in _PIECE.finditer(plain):
        piece = match[0]
        # No language's word may hide a card's own text, as German would hide `AS`.
        is_word = (piece in _NAMES or piece in _GAPS) and not _PAIRS.fullmatch(piece.upper())
        if _LETTERS.fullmatch(piece.upper()) and not is_word:
            letters += piece.upper().replace("10", "T")
            continue
        yield from _letter_tokens(letters, word, may_pair)
        letters = ""
        if match["dash"]:
            yield Gap.DASH
        elif piece in _GAPS or re.fullmatch(f"[{_BREAKS}]", piece):
            yield _GAPS.get(piece, Gap.BREAK)
        elif "".join(names := _NAME.findall(piece)) == piece:
            yield from (Token(_NAMES[name], word, named=True) for name in names)
        else:
            yield from _letter_tokens(_picture(piece, word), word, True)
    yield from _letter_tokens(letters, word, may_pair)


def _letter_tokens(letters: str, word: str, may_pair: bool) -> Iterator[Token | Gap]:
    in_card = may_pair and bool(_PAIRS.fullmatch(letters))
    for at, letter in enumerate(letters):
        # Cards that are written without spaces, as in `AS2S3S`, stay apart all the same.
        if in_card and at and at % 2 == 0:
            yield Gap.BREAK
        yield Token(letter, word, in_card=in_card, lone=len(letters) == 1)


def _picture(piece: str, word: str) -> str:
    """Read one of Unicode's playing cards, and refuse anything else."""
    suit, rank = divmod(ord(piece[0]) - _FIRST_PICTURE, 16)
    letters = _PICTURE_RANKS[rank] + _PICTURE_SUITS[suit] if 0 <= suit < 4 else "-"
    if letters[0] == "N":
        raise NotationError(
            "knight", '"{text}" is a knight, and Gin römi is played without', text=quote(piece)
        )
    if piece in words("other_deck"):
        raise NotationError(
            "other_deck",
            '"{text}" belongs to another deck; the suits are clubs, diamonds, hearts and spades',
            text=quote(word),
        )
    if letters[0] == "-":
        raise not_a_card(word)
    return letters
