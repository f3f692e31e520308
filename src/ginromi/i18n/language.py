"""Translates messages. The English text of a message is its gettext key."""

import gettext
import locale
import os
import re
import sys
from pathlib import Path

from ginromi.game.cards import Card
from ginromi.game.errors import GinromiError, quote
from ginromi.vocabulary import LANGUAGES, words

_CODES = {name: code for code in LANGUAGES for name in (code, *words("language", code))}
_CODES |= dict.fromkeys(words("english"), "en")


def translatable(template: str) -> str:
    """Mark a message for the catalogue without translating it yet."""
    return template


_SUITS = {
    "C": translatable("clubs"),
    "D": translatable("diamonds"),
    "H": translatable("hearts"),
    "S": translatable("spades"),
}
_RANKS = {
    1: translatable("ace"),
    11: translatable("jack"),
    12: translatable("queen"),
    13: translatable("king"),
}


class Language:
    """Translates messages and errors into one language, and formats numbers for it."""

    def __init__(self, name: str) -> None:
        """Find the language by its code, its name or a locale's name."""
        code = _code(name)
        if code is None:
            raise GinromiError(
                "unknown_language",
                'there is no language "{name}"; the languages are {known}',
                name=quote(name),
                known=", ".join(LANGUAGES),
            )
        self.code = code
        folder = Path(__file__).with_name("locale")
        self._catalogue = gettext.translation("ginromi", folder, [code], fallback=code == "en")

    @classmethod
    def of_system(cls) -> "Language":
        """Return the user's language if it is one of ours, or else English."""
        return cls(next(filter(None, map(_code, _system_preferences())), "en"))

    def gettext(self, template: str) -> str:
        return self._catalogue.gettext(template)

    def translate(self, template: str, /, **params: object) -> str:
        return self.gettext(template).format(**params)

    def plural(self, one: str, many: str, count: int) -> str:
        return self._catalogue.ngettext(one, many, count).format(count=count)

    def decimal(self, number: float, sign: str = "", places: int = 1) -> str:
        """Write a number with its decimal places. With `sign="+"`, a plus is written too."""
        from babel.numbers import format_decimal  # Babel is slow to import.

        digits = "0." + "0" * places
        # Adding zero turns -0.0 into 0.0.
        return format_decimal(round(number, places) + 0.0, f"{sign}{digits};-{digits}", self.code)

    def either(self, choices: list[str]) -> str:
        """Join alternatives, as in "gin or oklahoma"."""
        from babel.lists import format_list

        return format_list(choices, "or", self.code)

    def card_name(self, card: Card) -> str:
        rank = self.gettext(_RANKS[card.rank]) if card.rank in _RANKS else card.rank
        return self.translate("{rank} of {suit}", rank=rank, suit=self.gettext(_SUITS[card.suit]))

    def explain(self, error: GinromiError) -> str:
        """Translate an error's message, with its cards named in words too."""
        params = {name: self._describe(value) for name, value in error.params.items()}
        return self.translate(error.template, **params)

    def _describe(self, value: object) -> object:
        if isinstance(value, GinromiError):
            return self.explain(value)
        return f"{value} ({self.card_name(value)})" if isinstance(value, Card) else value


def _code(name: str) -> str | None:
    return _CODES.get(re.split(r"[-_.@]", name.strip().lower())[0])


def _system_preferences() -> list[str]:
    """List the entries of LANGUAGE and then the locale, in the order that gettext tries them."""
    variables = map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))
    chosen = next(filter(None, variables), "")
    if not chosen and sys.platform == "win32":
        chosen = locale.setlocale(locale.LC_CTYPE)
    return [*os.environ.get("LANGUAGE", "").split(":"), chosen]
