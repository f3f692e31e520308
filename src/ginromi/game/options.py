"""Checks options' values, and reads and writes the text `NAME:option=value,...`."""

from collections.abc import Mapping
from dataclasses import Field, dataclass
from types import NoneType
from typing import Any, Literal, get_args, get_origin

from ..vocabulary import words
from .errors import RulesError, quote

_CONSTANTS = {"true": True, "false": False, "none": None}
SPELLINGS = {word: value for meaning, value in _CONSTANTS.items() for word in words(meaning)}

Word = str | bool | None


@dataclass(frozen=True, slots=True)
class Option:
    """Lists the whole numbers and the words that one field of `Rules` may take."""

    name: str
    words: tuple[Word, ...]
    numbers: range = range(0)
    needs: tuple[str, Word] | None = None
    """This is another option's name, and the value that it must have for this option to apply."""
    moot_if: tuple[Mapping[str, int | None], ...] = ()
    """It has no effect either if the rules have all the values in any one of these."""
    match_length: bool = False
    """It is true if the option sets how long a match lasts, not how a deal is played."""
    match_bonus: bool = False
    """It is true if the option is a bonus that is paid when the match is over."""

    @classmethod
    def of(cls, field: Field[Any]) -> "Option":
        """Make the option for a field of `Rules`, from the field's type and its metadata."""
        return cls(field.name, _words_of(field.type), **field.metadata)

    def check(self, value: object) -> None:
        # Types are compared too, because True == 1.
        if type(value) is int and value in self.numbers:
            return
        if any(type(value) is type(word) and value == word for word in self.words):
            return
        allowed = [f"{self.numbers[0]}-{self.numbers[-1]}"] if self.numbers else []
        raise RulesError(
            "bad_option_value",
            '{option} cannot be "{value}"; it takes {allowed}',
            option=self.name,
            value=quote(_spell(value)),
            allowed=", ".join([*allowed, *map(_spell, self.words)]),
        )


def _words_of(kind: object) -> tuple[Word, ...]:
    if get_origin(kind) is Literal:
        return get_args(kind)
    if kind is bool:
        return True, False
    if kind is NoneType:
        return (None,)
    return tuple(word for member in get_args(kind) for word in _words_of(member))


def split_options(text: str) -> tuple[str, dict[str, object]]:
    """Read `NAME[:option=value,...]`. Values are whole numbers, yes, no, none or words."""
    name, _, rest = text.partition(":")
    options: dict[str, object] = {}
    for item in filter(str.strip, rest.split(",")):
        option, equals, word = (part.strip() for part in item.partition("="))
        if not equals:
            raise RulesError(
                "option_without_value", '"{text}" should be option=value', text=quote(option)
            )
        option = option.replace("-", "_")
        number = word.removeprefix("-").isdecimal() and len(word) < 20
        value = int(word) if number else SPELLINGS.get(word.lower(), word)
        if options.setdefault(option, value) != value:
            raise RulesError(
                "option_twice", "{option} is given two different values", option=quote(option)
            )
    return name.strip(), options


def join_options(name: str, options: Mapping[str, object]) -> str:
    spelled = ",".join(f"{option}={_spell(value)}" for option, value in options.items())
    return f"{name}:{spelled}" if spelled else name


def _spell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)
